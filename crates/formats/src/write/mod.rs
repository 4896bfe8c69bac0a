//! Batches of rows as CSV, JSON Lines, Parquet and other formats.
//!
//! ```
//! use ninefold::table::{Column, Table};
//! use ninefold::write::{Encoder, Format};
//!
//! let table = Table::new([Column::Index, Column::Clues]);
//! let mut writer = Encoder::new(Format::Csv, table.fields()).writer(Vec::new())?;
//! writer.write(table.generate(&ninefold::Request::new(42).generator()?, 0..2)?)?;
//! assert_eq!(writer.finish()?, b"index,clues\n0,25\n1,24\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod csv;
mod encoder;
mod error;
mod format;
mod fpuzzles;
mod gzip;
mod jsonl;
mod late_columns;
mod opensudoku;
#[cfg(feature = "parquet")]
mod parquet;
mod printable;
mod spool;
mod text;
mod writer;

pub use encoder::{Encoded, Encoder};
pub use error::WriteError;
pub use format::Format;
pub use fpuzzles::sudokupad_link;
pub use printable::printable;
pub use writer::Writer;
