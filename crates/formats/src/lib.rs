//! Puzzles as data: tables, file formats, other programs' formats, and sets with their parallel runs.
//!
//! This is a part of the crate `ninefold`, which has the same names. Depend on that.

#[cfg(any(feature = "read", feature = "write"))]
mod exchange;
#[cfg(feature = "read")]
pub mod read;
#[cfg(feature = "sets")]
pub mod sets;
pub mod table;
mod value;
#[cfg(feature = "write")]
pub mod write;

pub use value::{Kind, Text, Value};
#[cfg(feature = "parquet")]
pub use value::{ParquetType, ParquetValue};
