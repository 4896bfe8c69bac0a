//! The options that every command on a set shares.

use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::progress::Progress;
use crate::record::Column;
use crate::write::{Encoder, Format};

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// Write to this file [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The format [default: csv; grid for one puzzle on a terminal]
    #[arg(long)]
    format: Option<Format>,
    /// Write exactly these columns, and compute only these
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    columns: Option<Vec<Column>>,
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Show no progress bar and no summary
    #[arg(short, long)]
    quiet: bool,
}

impl OutputArgs {
    pub fn threads(&self) -> usize {
        self.threads.map_or_else(
            || std::thread::available_parallelism().map_or(1, usize::from),
            usize::from,
        )
    }

    fn on_terminal(&self) -> bool {
        self.output.is_none() && std::io::stdout().is_terminal()
    }

    pub fn encoder(&self, defaults: &[Column], single: bool) -> Encoder {
        let format = self.format.unwrap_or(if single && self.on_terminal() {
            Format::Grid
        } else {
            Format::Csv
        });
        let defaults = if format == Format::Lines { &[Column::Puzzle] } else { defaults };
        Encoder { format, columns: self.columns.clone().unwrap_or_else(|| defaults.to_vec()) }
    }

    pub fn open(&self) -> Result<Box<dyn Write + Send>> {
        Ok(match &self.output {
            Some(path) => Box::new(
                std::fs::File::create(path)
                    .with_context(|| format!("cannot write {}", path.display()))?,
            ),
            None => Box::new(std::io::stdout()),
        })
    }

    pub fn progress(&self, total: Option<u64>) -> Progress {
        Progress::new(total, self.quiet, !self.on_terminal())
    }
}
