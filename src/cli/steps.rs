//! What `explain` and `hint` share: one puzzle in, and steps out.

use std::io::Write;
use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use anyhow::{Result, bail};
use ninefold::{Geometry, Logic, Mark, Position, Puzzle, Search, Step};

use super::input::ReadArgs;
use super::progress::say;

const PLACED: Style = AnsiColor::Green.on_default().bold().invert();
const REMOVED: Style = AnsiColor::Red.on_default().bold().invert();
const PROOF: Style = AnsiColor::Cyan.on_default().bold();

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum StepFormat {
    /// Sentences
    Text,
    /// One JSON object on each line
    Jsonl,
}

#[derive(clap::Args)]
pub struct LogicArgs {
    /// The most work to spend on rating one puzzle, or `none` for no limit
    #[arg(long, value_name = "WORK", default_value_t = Logic::DEFAULT_BUDGET, value_parser = budget)]
    budget: u64,
}

fn budget(text: &str) -> Result<u64> {
    Ok(if text == "none" { u64::MAX } else { text.parse()? })
}

impl LogicArgs {
    pub fn logic(&self) -> Logic {
        Logic::new().budget(self.budget)
    }
}

#[derive(clap::Args)]
pub struct StepArgs {
    /// One puzzle, written out or in a file [default: standard input]
    #[arg(value_name = "PUZZLE|FILE")]
    puzzle: Option<PathBuf>,
    /// Show the pencil marks before each step, with the step highlighted on a terminal
    #[arg(long)]
    pub grids: bool,
    /// The format
    #[arg(long, default_value = "text")]
    pub format: StepFormat,
    #[command(flatten)]
    logic: LogicArgs,
    #[command(flatten)]
    read: ReadArgs,
}

impl StepArgs {
    pub fn logic(&self) -> Logic {
        self.logic.logic()
    }

    /// The puzzle, or nothing after saying what is wrong with it.
    pub fn puzzle(&self) -> Result<Option<Puzzle>> {
        let mut input = self.read.open(self.puzzle.as_slice())?;
        let name = input.names()[0].clone();
        let Some((_, entry)) = input.next().transpose()? else { bail!("{name} holds no puzzle") };
        if let Some((_, second)) = input.next().transpose()? {
            let line = second.fields.line();
            bail!("{name}:{line}: this is a second puzzle, and the command takes one");
        }
        let fault = match entry.grid.map(|grid| Search::new().run(grid)) {
            Ok(outcome) => match outcome.diagnosis() {
                Some(diagnosis) => diagnosis.to_string(),
                None => return Ok(outcome.into_puzzle().ok()),
            },
            Err(unreadable) => unreadable.cause,
        };
        let warning = entry.fields.warning().map(|warning| format!("; {warning}"));
        say(&format!("{name}:{}: {fault}{}", entry.fields.line(), warning.unwrap_or_default()));
        Ok(None)
    }

    /// `position` is the board before the step.
    pub fn write(
        &self,
        out: &mut impl Write,
        prefix: &str,
        step: &Step,
        position: &Position,
    ) -> std::io::Result<()> {
        if self.format == StepFormat::Jsonl {
            return writeln!(out, "{}", serde_json::to_string(step)?);
        }
        if self.grids {
            let paint = |mark: Mark, symbol: char| {
                let styles = [
                    (step.place.contains(&mark), PLACED),
                    (step.remove.contains(&mark), REMOVED),
                    (step.cells.contains(&mark.cell), PROOF),
                ];
                styles
                    .iter()
                    .find(|(applies, _)| *applies)
                    .map_or(symbol.into(), |(_, style)| format!("{style}{symbol}{style:#}"))
            };
            writeln!(out, "\n{}", position.draw(paint))?;
        }
        let bold = Style::new().bold();
        let is_rated = is_rated(position.entries().geometry());
        let rating = if is_rated { format!(" ({})", step.rating) } else { String::new() };
        writeln!(out, "{prefix}{bold}{}{rating}{bold:#}: {step}", step.technique)
    }
}

/// With constraints, ratings only order the steps, so the text leaves them out.
pub fn is_rated(geometry: &Geometry) -> bool {
    geometry.constraints().is_empty()
}
