//! Work on whole sets: generating, solving and grading in parallel, duplicates, and statistics.
//!
//! A [`Run`] splits the work into batches, and hands them to a [`Sink`] in order. The result is the
//! same for any number of threads.
//!
//! ```
//! use ninefold::sets::{Input, Run, Source};
//! use ninefold::table::{Column, Table};
//! use ninefold::write::{Encoder, Format};
//!
//! let (run, table) = (Run::new().threads(2), Table::new([Column::Puzzle]));
//! let mut file = Encoder::new(Format::Csv, table.fields()).writer(Vec::new())?;
//! run.generate(&ninefold::Request::new(7).generator()?, 0..100, &table, &mut file)?;
//! let file = file.finish()?;
//!
//! let twice = ["a", "b"].map(|name| Source::stream(name, file.as_slice()));
//! let input = Input::open(twice, ninefold::read::Options::new())?;
//! let summary = run.dedupe(input, Default::default(), &table, &mut Vec::new())?;
//! assert_eq!((summary.rows, summary.written), (200, 100));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chunk;
mod collect;
mod compare;
mod disguise;
mod drafts;
mod error;
mod exclude;
mod expand;
mod fingerprint;
mod generate;
mod header;
mod input;
mod ordered;
mod refresh;
mod row;
mod run;
mod scan;
mod sink;
mod solutions;
mod source;
mod stats;
#[cfg(test)]
mod tests;

pub use collect::Found;
pub use drafts::Draft;
pub use error::RunError;
pub use fingerprint::{By, Fingerprint, Sameness, Seen};
pub use input::Input;
pub use run::{Event, Notice, Run, Summary};
pub use sink::Sink;
pub use source::Source;
pub use stats::{Section, Stats};
