//! The options that every command on a set shares.

use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::fields;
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
    columns: Option<Vec<String>>,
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

    /// `own` and `geometry` are the columns that the command writes, and `input` those it read.
    pub fn encoder(
        &self,
        own: &[Column],
        geometry: &[Column],
        input: &[String],
        single: bool,
    ) -> Result<Encoder> {
        let terminal = self.on_terminal();
        let format =
            self.format.unwrap_or(if single && terminal { Format::Grid } else { Format::Csv });
        let fields = match (&self.columns, format) {
            (Some(names), _) => fields::chosen(names, input)?,
            (None, Format::Lines) => {
                // The puzzle comes first, so that the lines read back. A command that reads adds its findings.
                let own = if own.starts_with(Column::GENERATE) { &[Column::Puzzle] } else { own };
                fields::with_input(&[own, geometry].concat(), &[])
            }
            (None, _) => fields::with_input(&[own, geometry].concat(), input),
        };
        Ok(Encoder { format, fields, terminal })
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
