//! The flags of `ninefold generate`, and the indices and columns that they ask for.

use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use ninefold::sets::By;
use ninefold::table::{Column, Field, Table};
use ninefold::write::{Encoder, Format};

use crate::cli::flags::Flags;
use crate::cli::one_of;
use crate::cli::output::OutputArgs;
use crate::cli::progress::say;

const EXAMPLES: &str = "Examples:
  ninefold generate
  ninefold generate -n 1000 --seed 42 -o puzzles.csv
  ninefold generate --seed 2027-01-01 --level medium --symmetry rotational
  ninefold generate --level easy=50,medium=30,hard=20 --exclude puzzles.csv -o volume2.csv
  ninefold generate -n 10 --size 6 --level easy
  ninefold generate -n 2 --seed 1 --technique x-wing
  ninefold generate -n 2 --seed 1 --guesses 30..
  ninefold generate --draft 1234............ --level easy
  ninefold generate -n 100000 --seed 7 --shard 2/100 --resume -o part2.parquet";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many puzzles [default: 1, or the total of a mix of levels or efforts]
    #[arg(short = 'n', long, value_name = "N")]
    count: Option<u64>,
    /// A number or any text, such as a date [default: a fresh one, shown on standard error]
    #[arg(long, allow_negative_numbers = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub seed: Option<String>,
    /// The index of the first puzzle
    #[arg(long, value_name = "INDEX", default_value_t = 0)]
    start: u64,
    /// Make only the K-th of M contiguous parts of the set, with K from 1
    #[arg(long, value_name = "K/M", requires = "seed", value_parser = shard)]
    shard: Option<(u64, u64)>,
    /// Replace any puzzle that is in this file, also in disguise. Can be repeated
    #[arg(long, value_name = "FILE")]
    pub exclude: Vec<PathBuf>,
    /// What --exclude compares: the clues, or the solution, so that no grid is used again
    #[arg(long, value_name = "PART", requires = "exclude", default_value_t, value_parser = one_of::<By>(By::NAMES))]
    pub exclude_by: By,
    /// Continue an unfinished run into the same file, or start if there is none
    #[arg(long, requires = "output")]
    pub resume: bool,
    #[command(flatten)]
    pub request: Flags<ninefold::Request>,
    #[command(flatten)]
    pub output: OutputArgs,
}

fn shard(text: &str) -> Result<(u64, u64)> {
    let numbers =
        text.split_once('/').and_then(|(part, parts)| part.parse().ok().zip(parts.parse().ok()));
    numbers
        .filter(|(part, parts)| (1..=*parts).contains(part))
        .context("write K/M, with K from 1 to M")
}

impl Args {
    pub fn indices(&self) -> Result<Range<u64>> {
        let count = self.count.unwrap_or(self.request.value.implied_count());
        self.start.checked_add(count).context("--start plus -n is too large")?;
        let (part, parts) = self.shard.unwrap_or((1, 1));
        let border = |part: u64| {
            self.start + (u128::from(count) * u128::from(part) / u128::from(parts)) as u64
        };
        Ok(border(part - 1)..border(part))
    }

    pub fn encoder(&self, single: bool) -> Result<Encoder> {
        let request = &self.request.value;
        let (own, rules) = self.columns();
        let encoder = self.output.encoder(&own, &rules, &[], single)?;
        ensure!(
            encoder.format() != Format::OpenSudoku || request.get_size() == 9 && rules.is_empty(),
            "OpenSudoku holds only classic 9x9 puzzles"
        );
        let variant =
            request.get_draft().map_or(request.get_variant(), |it| it.geometry().variant());
        if variant.is_overlapping() {
            ensure!(
                encoder.format() != Format::FPuzzles,
                "f-puzzles holds only one grid, and so no {variant}"
            );
            if encoder.fields().contains(&Column::Link.into()) {
                say(&format!("No link can hold a {variant}, so that column stays empty."));
            }
        }
        Ok(encoder)
    }

    /// The usual columns, and apart from them those that state the rules.
    fn columns(&self) -> (Vec<Column>, Vec<Column>) {
        let (mut own, mut rules) = (Vec::new(), Vec::new());
        for field in Table::for_request(&self.request.value).fields() {
            match *field {
                Field::Own(rule @ (Column::Variant | Column::Regions | Column::Constraints)) => {
                    rules.push(rule)
                }
                Field::Own(column) => own.push(column),
                _ => {}
            }
        }
        // `--se ..` rules nothing out and leaves no trace in the request, but it asks for ratings.
        let is_rated = self.request.has("se") || self.request.has("technique");
        if is_rated && !own.contains(&Column::Se) {
            own = [Column::GENERATE, Column::RATING, &own[Column::GENERATE.len()..]].concat();
        }
        (own, rules)
    }
}
