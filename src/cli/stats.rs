//! `ninefold stats`.

use std::io::Write;

use anyhow::Result;
use indicatif::HumanCount;
use ninefold::sets::{Section, Stats};

use super::destination::Destination;
use super::input::InputArgs;
use super::progress::counted;
use super::running::{RunArgs, conclude};
use super::{Exit, extension, one_of};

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
        value_parser = one_of::<Section>(Section::NAMES),
        help_heading = "Output"
    )]
    columns: Vec<Section>,
    #[command(flatten)]
    run: RunArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let input = args.input.open()?;
    let (format, mut stats) = (args.format()?, Stats::new(&args.columns));
    let (mut outlet, progress) = (args.to.open(&args.input.paths)?, args.run.progress());
    let summary = args
        .run
        .over(input, &progress, |run, input| run.tabulate(input, &stats.table(), &mut stats))?;
    let exit = conclude(&progress, "Read", "", summary);
    let text = match format {
        StatsFormat::Text => histograms(&stats),
        StatsFormat::Json => serde_json::to_string_pretty(&stats)? + "\n",
    };
    outlet.write_all(text.as_bytes())?;
    outlet.publish().map(|()| exit)
}

impl Args {
    fn format(&self) -> Result<StatsFormat> {
        let extension = self.to.path().map(extension::of).unwrap_or_default();
        match (self.format, extension.as_str()) {
            (Some(format), _) => Ok(format),
            (None, "json") => Ok(StatsFormat::Json),
            (None, "txt") => Ok(StatsFormat::Text),
            (None, other) => extension::refuse_known(other, "use .txt or .json, or give --format")
                .map(|()| StatsFormat::Text),
        }
    }
}

fn histograms(stats: &Stats) -> String {
    let mut text = counted(stats.rows(), "row") + "\n";
    let digits = HumanCount(stats.rows()).to_string().len();
    for (section, bins) in stats.sections() {
        let Some(tallest) = bins.iter().map(|&(_, count)| count).max() else { continue };
        text += &format!("\n{section}\n");
        for (label, count) in bins {
            let eighths = (count * BAR_WIDTH * 8).div_ceil(tallest) as usize;
            let bar =
                "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
            let share = 100.0 * count as f64 / stats.rows() as f64;
            let count = HumanCount(count).to_string();
            text += &format!("{label:>16}  {count:>digits$} {share:>5.1}%  {bar}\n");
        }
    }
    text
}
