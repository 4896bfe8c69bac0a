//! Other programs' formats: f-puzzles JSON and its links, SudokuMaker's links, and the one-line puzzles of JSudoku,
//! SumoCue, SudokuWiki and Solo. `docs/exchange.md` describes them.

mod fpuzzles;
#[cfg(feature = "read")]
mod import;
#[cfg(all(test, feature = "read", feature = "write"))]
mod tests;

#[cfg(feature = "write")]
pub(crate) use fpuzzles::write::{json, link};
#[cfg(feature = "read")]
pub(crate) use import::{Import, are_drawings, import, is_fpuzzles, is_known};
