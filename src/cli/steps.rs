//! What `explain` and `hint` share: one puzzle in, and steps out.

use std::io::Write;
use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use anyhow::{Result, bail};
use ninefold::{Cell, Logic, Mark, Position, Puzzle, Search, Step};
use serde_json::{Value, json};

use super::input::ReadArgs;
use super::progress::say;
use crate::record::Record;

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
        let (header, mut entries) = self.read.open(self.puzzle.as_slice())?;
        let name = &header.origins[0].name;
        let mut first = entries.chunk(2)?.into_iter();
        let entry = match (first.next(), first.next()) {
            (Some((_, entry)), None) => entry,
            (None, _) => bail!("{name} holds no puzzle"),
            (_, Some((_, second))) => bail!(
                "{name}:{}: this is a second puzzle, and the command takes one",
                second.fields.line()
            ),
        };
        let record = Record::new(
            0,
            entry.grid.map(|grid| Search::new().run(grid)),
            Some((&header.origins[0], entry.fields)),
        );
        if record.puzzle().is_none() {
            say(&format!("{}: {}", record.place(), record.note()));
        }
        Ok(record.puzzle().cloned())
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
            return writeln!(out, "{}", step_json(step));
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
        writeln!(out, "{prefix}{bold}{} ({}){bold:#}: {step}", step.technique, step.rating)
    }
}

pub fn cell_json(cell: &Cell) -> Value {
    json!({"row": cell.row + 1, "column": cell.column + 1})
}

pub fn mark_json(mark: &Mark) -> Value {
    json!({"row": mark.cell.row + 1, "column": mark.cell.column + 1, "digit": mark.digit})
}

pub fn step_json(step: &Step) -> Value {
    let link = |link: &ninefold::Link| {
        let mut object = mark_json(&link.mark);
        (object["holds"], object["follows"]) = (link.holds.into(), link.follows.clone().into());
        object
    };
    json!({
        "technique": step.technique.name(),
        "rating": f64::from(step.rating.tenths()) / 10.0,
        "text": step.text,
        "place": step.place.iter().map(mark_json).collect::<Value>(),
        "remove": step.remove.iter().map(mark_json).collect::<Value>(),
        "cells": step.cells.iter().map(cell_json).collect::<Value>(),
        "chains": step.chains.iter().map(|chain| chain.iter().map(link).collect::<Value>()).collect::<Value>(),
    })
}
