//! The options that every command on a set shares.

use anyhow::{Result, ensure};

use super::fields;
use super::progress::Progress;
use super::sink::Destination;
use crate::record::Column;
use crate::write::{Encoder, Format, Style};

#[derive(clap::Args)]
#[command(next_help_heading = "Running")]
pub struct RunArgs {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Show no progress bar and no summary
    #[arg(short, long)]
    pub quiet: bool,
}

impl RunArgs {
    pub fn threads(&self) -> usize {
        self.threads.map_or_else(
            || std::thread::available_parallelism().map_or(1, usize::from),
            usize::from,
        )
    }

    /// For work that writes nothing until it is done.
    pub fn progress(&self) -> Progress {
        Progress::new(None, self.quiet, false)
    }
}

#[derive(clap::Args)]
pub struct OutputArgs {
    #[command(flatten)]
    pub to: Destination,
    /// The format [default: by the extension, or csv; grid for one puzzle on a terminal]
    #[arg(long, help_heading = "Output", ignore_case = true)]
    format: Option<Format>,
    /// Write exactly these columns, and compute only these
    #[arg(long, value_name = "A,B", value_delimiter = ',', help_heading = "Output", long_help = fields::help())]
    columns: Option<Vec<String>>,
    #[command(flatten)]
    pub run: RunArgs,
}

impl OutputArgs {
    /// `own` and `geometry` are the columns that the command writes, and `input` those it read.
    pub fn encoder(
        &self,
        own: &[Column],
        geometry: &[Column],
        input: &[String],
        single: bool,
    ) -> Result<Encoder> {
        let terminal = self.to.is_terminal();
        let style = Style::choose(
            self.format,
            self.to.path(),
            if single && terminal { Format::Grid } else { Format::Csv },
        )?;
        ensure!(
            !(terminal && style.is_packed()),
            "this format is not text: write it to a file with -o"
        );
        let fields = match (&self.columns, style.format) {
            (Some(names), format) => {
                ensure!(
                    format != Format::Opensudoku || *names == ["puzzle"],
                    "OpenSudoku holds only the puzzle column"
                );
                fields::chosen(names, input)?
            }
            (None, Format::Lines | Format::Opensudoku) => {
                // The puzzle comes first, so that the lines read back. A command that reads adds its findings.
                let own = if own.starts_with(Column::GENERATE) || style.format == Format::Opensudoku
                {
                    &[Column::Puzzle]
                } else {
                    own
                };
                fields::with_input(&[own, geometry].concat(), &[])
            }
            (None, _) => fields::with_input(&[own, geometry].concat(), input),
        };
        Ok(Encoder {
            style,
            fields,
            terminal,
            assumes_classic: self.columns.is_none() && geometry.is_empty(),
        })
    }

    pub fn progress(&self, total: Option<u64>) -> Progress {
        Progress::new(total, self.run.quiet, self.to.is_terminal())
    }
}
