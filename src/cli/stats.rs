//! `ninefold stats`.

use std::collections::BTreeMap;

use anyhow::Result;
use indicatif::HumanCount;
use ninefold::{Level, Search, Status};
use serde_json::{Map, Value, json};

use super::Exit;
use super::input::InputArgs;
use super::output::RunArgs;
use super::progress::counted;
use super::scan::Scan;
use super::sink::Destination;
use crate::record::Record;

const EXAMPLES: &str = "Examples:
  ninefold stats puzzles.csv
  ninefold stats puzzles.csv --format json";

const BAR_WIDTH: u64 = 40;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum StatsFormat {
    /// Histograms
    Text,
    /// One JSON object
    Json,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Section {
    Status,
    Level,
    Clues,
    Effort,
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    to: Destination,
    /// The format [default: json for a .json file, else text]
    #[arg(long, help_heading = "Output")]
    format: Option<StatsFormat>,
    /// Count only these columns
    #[arg(
        long,
        value_name = "A,B",
        value_delimiter = ',',
        default_value = "status,level,clues,effort",
        help_heading = "Output"
    )]
    columns: Vec<Section>,
    #[command(flatten)]
    run: RunArgs,
}

/// How many rows fall in each bin of each section. A bin is known by a number that sorts it.
type Counts = Vec<BTreeMap<u32, u64>>;

/// The efforts at which bins begin: 0, then 1, 1.5, 2, 3, 5 and 7 times each power of ten.
fn effort_edges() -> impl Iterator<Item = u32> {
    [0].into_iter().chain(
        (0..7).flat_map(|power| [10, 15, 20, 30, 50, 70].map(|edge| edge * 10u32.pow(power))),
    )
}

impl Section {
    fn name(self) -> &'static str {
        ["status", "level", "clues", "effort"][self as usize]
    }

    fn bin(self, record: &Record) -> Option<u32> {
        Some(match self {
            Self::Status => record
                .outcome
                .as_ref()
                .map_or(Status::ALL.len(), |outcome| outcome.status() as usize)
                as u32,
            Self::Level => record.grade()?.level as u32,
            Self::Clues => record.grid()?.clue_count() as u32,
            Self::Effort => {
                let effort = record.grade()?.effort;
                effort_edges().take_while(|&edge| edge <= effort).count() as u32 - 1
            }
        })
    }

    fn label(self, bin: u32) -> String {
        let edge = |bin: u32| effort_edges().nth(bin as usize).unwrap_or(u32::MAX);
        match self {
            Self::Status => {
                Status::ALL.get(bin as usize).map_or("unreadable", |status| status.name()).into()
            }
            Self::Level => Level::ALL[bin as usize].to_string(),
            Self::Clues => bin.to_string(),
            Self::Effort => format!("{}..{}", edge(bin), edge(bin + 1) - 1),
        }
    }
}

pub fn run(args: Args) -> Result<Exit> {
    let (header, entries) = args.input.open()?;
    let (mut sink, progress) = (args.to.open(None, &args.input.paths)?, args.run.progress());
    let mut counts: Counts = vec![BTreeMap::new(); args.columns.len()];
    let scan = Scan {
        header: &header,
        entries,
        search: Search::new(),
        logic: None,
        threads: args.run.threads(),
        progress: &progress,
    };
    let bins = |records: Vec<Record>| {
        args.columns
            .iter()
            .map(|section| records.iter().filter_map(|record| section.bin(record)).collect())
            .collect()
    };
    let findings = scan.run(bins, |sections: Vec<Vec<u32>>| {
        counts.iter_mut().zip(sections).for_each(|(counts, bins)| {
            bins.into_iter().for_each(|bin| *counts.entry(bin).or_default() += 1)
        });
        Ok(())
    })?;
    progress.finish("Read", &findings.details());
    let by_name = args
        .to
        .path()
        .and_then(|path| path.extension())
        .is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    let as_json = args.format.map_or(by_name, |format| format == StatsFormat::Json);
    let sections = args.columns.iter().copied().zip(counts).collect();
    sink.write(
        if as_json { json(progress.done(), sections) } else { text(progress.done(), sections) }
            .as_bytes(),
    )?;
    sink.finish(None).map(|()| findings.exit())
}

fn json(rows: u64, sections: Vec<(Section, BTreeMap<u32, u64>)>) -> String {
    let mut object = json!({"rows": rows});
    for (section, counts) in sections {
        object[section.name()] = counts
            .into_iter()
            .map(|(bin, count)| (section.label(bin), count.into()))
            .collect::<Map<String, Value>>()
            .into();
    }
    format!("{object:#}\n")
}

fn text(rows: u64, sections: Vec<(Section, BTreeMap<u32, u64>)>) -> String {
    let mut text = counted(rows, "row") + "\n";
    let digits = HumanCount(rows).to_string().len();
    for (section, counts) in sections.into_iter().filter(|(_, counts)| !counts.is_empty()) {
        text += &format!("\n{}\n", section.name());
        let tallest = counts.values().copied().max().unwrap_or(1);
        for (bin, count) in counts {
            let eighths = (count * BAR_WIDTH * 8).div_ceil(tallest) as usize;
            let bar =
                "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
            let share = 100.0 * count as f64 / rows as f64;
            text += &format!(
                "{:>16}  {:>digits$} {share:>5.1}%  {bar}\n",
                section.label(bin),
                HumanCount(count).to_string()
            );
        }
    }
    text
}
