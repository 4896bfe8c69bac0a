//! Puzzle books and worksheets as PDF, and single grids and steps as pictures.
//!
//! ```
//! use ninefold::{Request, print::Printer};
//!
//! let puzzles: Vec<_> = Request::new(1).generator()?.iter().take(4).collect::<Result<_, _>>()?;
//! let pdf = Printer::new().title("Winter Sudoku").paper("6x9".parse()?).pdf(&puzzles)?;
//! assert!(pdf.bytes.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
// Sections, front matter and styles are set only by book files, which need `sets`.
#![cfg_attr(not(feature = "sets"), allow(dead_code, unused_imports))]

mod binding;
mod cage;
mod check;
mod document;
mod error;
mod figure;
mod fonts;
mod ink;
mod limits;
mod look;
mod needs;
mod pages;
mod paper;
mod paths;
mod pdf;
mod picture;
mod png;
mod printer;
mod ruling;
mod settings;
mod shapes;
mod step;
mod style;
mod svg;
mod tint;
mod words;
mod wrap;

pub use binding::Warning;
pub use document::{Pdf, Preview};
pub(crate) use error::Fault;
pub use error::PrintError;
pub(crate) use pages::Section;
pub use paper::{Paper, ParsePaperError};
pub use picture::Picture;
pub(crate) use printer::FrontMatter;
pub use printer::Printer;
pub use step::step_svg;
pub(crate) use style::{GridStyle, Style, Typeface};
pub use words::Language;
pub(crate) use words::Words;
