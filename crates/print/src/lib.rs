//! Puzzles on paper: pages, pictures and books.
//!
//! This is a part of the crate `ninefold`, whose modules `print` and `book` have the same names.
//! Depend on that.

// Sections, front matter and styles are set only by book files.
#![cfg_attr(not(feature = "book"), allow(dead_code, unused_imports))]

mod binding;
mod block;
#[cfg(feature = "book")]
pub mod book;
mod check;
mod colour;
#[cfg(feature = "book")]
mod cover;
mod document;
mod error;
mod figure;
mod files;
mod fonts;
mod heading;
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
mod step;
mod style;
mod svg;
mod symbols;
mod tint;
mod vocabulary;
mod words;
mod wrap;

pub use binding::Warning;
pub use document::{Pdf, Preview, Written};
pub use engine::Language;
pub(crate) use error::Fault;
pub use error::PrintError;
pub use heading::caption_of;
pub(crate) use pages::{Outline, Section};
pub use paper::{Paper, ParsePaperError};
pub use picture::Picture;
pub(crate) use printer::FrontMatter;
pub use printer::Printer;
pub use step::step_svg;
pub(crate) use style::{GridStyle, Style, Typeface};
pub use symbols::Symbols;
pub use vocabulary::Vocabulary;
pub(crate) use words::Words;
