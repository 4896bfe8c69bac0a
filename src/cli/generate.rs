//! `ninefold generate`.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ninefold::read::Options;
use ninefold::sets::{By, RunError, Sameness};
use ninefold::table::{Column, Field, Table};
use ninefold::write::{Encoder, Format, Writer};
use ninefold::{Generator, Request, Variant};

use super::draft::part_of;
use super::manifest::{Manifest, Order};
use super::outlet::Outlet;
use super::output::OutputArgs;
use super::progress::{Progress, counted, say};
use super::request::RequestArgs;
use super::restart::{self, Restart, Start};
use super::{Exit, input, interrupt, one_of};

const EXAMPLES: &str = "Examples:
  ninefold generate
  ninefold generate -n 1000 --seed 42 -o puzzles.csv
  ninefold generate --seed 2027-01-01 --level medium --symmetry rotational
  ninefold generate --level easy=50,medium=30,hard=20 --exclude puzzles.csv -o volume2.csv
  ninefold generate -n 10 --size 6 --level easy
  ninefold generate -n 2 --seed 1 --technique x-wing
  ninefold generate -n 2 --seed 1 --guesses 30..
  ninefold generate -n 100000 --seed 7 --shard 2/100 --resume -o part2.parquet";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many puzzles [default: 1, or the total of a mix of levels or efforts]
    #[arg(short = 'n', long, value_name = "N")]
    count: Option<u64>,
    /// A number or any text, such as a date [default: a fresh one, shown on standard error]
    #[arg(long, allow_negative_numbers = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    seed: Option<String>,
    /// The index of the first puzzle
    #[arg(long, value_name = "INDEX", default_value_t = 0)]
    start: u64,
    /// Make only the K-th of M contiguous parts of the set, with K from 1
    #[arg(long, value_name = "K/M", requires = "seed", value_parser = shard)]
    shard: Option<(u64, u64)>,
    /// Replace any puzzle that is in this file, also in disguise. Can be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    /// What --exclude compares: the clues, or the solution, so that no grid is used again
    #[arg(long, value_name = "PART", requires = "exclude", default_value_t, value_parser = one_of::<By>(By::NAMES))]
    exclude_by: By,
    /// Continue an unfinished run into the same file, or start if there is none
    #[arg(long, requires = "output")]
    resume: bool,
    #[command(flatten)]
    request: RequestArgs,
    #[command(flatten)]
    output: OutputArgs,
}

fn shard(text: &str) -> Result<(u64, u64)> {
    let numbers =
        text.split_once('/').and_then(|(part, parts)| part.parse().ok().zip(parts.parse().ok()));
    numbers
        .filter(|(part, parts)| (1..=*parts).contains(part))
        .context("write K/M, with K from 1 to M")
}

/// The puzzles to make, and how they are written.
struct Job<'a> {
    args: &'a Args,
    request: Request,
    generator: Generator,
    exclude_digest: Option<String>,
    indices: Range<u64>,
    encoder: Encoder,
    sudokupad_links: bool,
}

pub fn run(args: Args) -> Result<Exit> {
    let (indices, to) = (args.indices()?, &args.output.to);
    let encoder = args.encoder(indices.end - indices.start == 1)?;
    to.check_not_input(&[&args.exclude, args.request.pattern_file.as_slice()].concat())?;
    ensure!(!args.resume || to.file().is_some(), "--resume needs a regular file as -o");
    match to.file() {
        Some(path) => {
            let restart = Restart::lock(path, to, args.resume)?;
            Job::new(&args, restart.seed(), indices, encoder)?.write_file(path, restart)
        }
        None => Job::new(&args, None, indices, encoder)?.write_stream(),
    }
}

fn has_links(encoder: &Encoder) -> bool {
    encoder.fields().contains(&Column::Link.into())
}

impl Args {
    fn indices(&self) -> Result<Range<u64>> {
        let count = self.count.unwrap_or(self.request.unseeded.implied_count());
        self.start.checked_add(count).context("--start plus -n is too large")?;
        let (part, parts) = self.shard.unwrap_or((1, 1));
        let border = |part: u64| {
            self.start + (u128::from(count) * u128::from(part) / u128::from(parts)) as u64
        };
        Ok(border(part - 1)..border(part))
    }

    fn encoder(&self, single: bool) -> Result<Encoder> {
        let request = &self.request.unseeded;
        let (own, rules) = self.columns();
        let encoder = self.output.encoder(&own, &rules, &[], single)?;
        ensure!(
            encoder.format() != Format::OpenSudoku || self.is_classic_9x9(),
            "OpenSudoku holds only classic 9x9 puzzles"
        );
        if request.get_variant() == Variant::Samurai {
            ensure!(
                encoder.format() != Format::FPuzzles,
                "f-puzzles holds only square boards, and so no samurai"
            );
            if has_links(&encoder) {
                say("No link can hold a samurai, so that column stays empty.");
            }
        }
        Ok(encoder)
    }

    /// The usual columns, and apart from them those that state the rules.
    fn columns(&self) -> (Vec<Column>, Vec<Column>) {
        let (mut own, mut rules) = (Vec::new(), Vec::new());
        for field in Table::for_request(&self.request.unseeded).fields() {
            match *field {
                Field::Own(rule @ (Column::Variant | Column::Regions | Column::Constraints)) => {
                    rules.push(rule)
                }
                Field::Own(column) => own.push(column),
                _ => {}
            }
        }
        // `--se ..` rules nothing out and leaves no trace in the request, but it asks for ratings.
        if self.request.is_rated && !own.contains(&Column::Se) {
            own = [Column::GENERATE, Column::RATING, &own[Column::GENERATE.len()..]].concat();
        }
        (own, rules)
    }

    fn is_classic_9x9(&self) -> bool {
        let request = &self.request.unseeded;
        (request.get_size(), request.get_variant()) == (9, Variant::Classic)
    }
}

impl<'a> Job<'a> {
    fn new(
        args: &'a Args,
        remembered_seed: Option<String>,
        indices: Range<u64>,
        encoder: Encoder,
    ) -> Result<Self> {
        let seed = args.seed.clone().or(remembered_seed).unwrap_or_else(fresh_seed);
        let request = args.request.unseeded.clone().with([("seed", seed.as_str())])?;
        let (mut generator, mut exclude_digest) = (request.generator()?, None);
        if !args.exclude.is_empty() {
            let mut options = Options::new().variant(request.get_variant());
            if let Some(boxes) = request.get_boxes() {
                options = options.boxes(boxes);
            }
            let input = input::open(&args.exclude, options)?;
            let sameness = Sameness::default().by(args.exclude_by);
            let (seen, summary) = args.output.run.remember(input, sameness)?;
            ensure!(
                summary.unreadable == 0,
                "--exclude has {} that cannot be read, and so cannot be excluded",
                counted(summary.unreadable, "row")
            );
            exclude_digest = Some(seen.digest());
            generator = generator.excluding(move |puzzle| seen.has(puzzle));
        }
        let sudokupad_links = has_links(&encoder) && !args.is_classic_9x9();
        Ok(Self { args, request, generator, exclude_digest, indices, encoder, sudokupad_links })
    }

    fn write_stream(self) -> Result<Exit> {
        let progress = self.begin(0);
        let mut writer = self.encoder.writer(self.args.output.to.open(&[])?.beside(&progress))?;
        let exit = self.make(0, &progress, &mut writer)?;
        writer.finish()?;
        Ok(self.report(exit, &progress))
    }

    fn write_file(mut self, path: &Path, restart: Restart) -> Result<Exit> {
        // The first release wrote .sdm files as plain lines, and those keep their spelling.
        let as_lines =
            Encoder::new(Format::Lines, self.encoder.fields()).gzip(self.encoder.is_packed());
        if self.encoder.format() == Format::Sdm
            && restart.takes_up(&self.manifest(path, &as_lines)?)
        {
            self.encoder = as_lines;
        }
        // It also left most links empty, and a set that it began stays that way.
        if let Some(earlier) = restart.taken_up(&self.manifest(path, &self.encoder)?) {
            self.sudokupad_links = earlier.sudokupad_links;
        }
        let (manifest, spool) = (self.manifest(path, &self.encoder)?, self.encoder.spool());
        let force = self.args.output.to.force;
        let owns_drafts = force || restart.takes_up(&manifest);
        let remake = |row: u64| self.spooled_row(&spool, row);
        let Start::From(draft, done) = restart.start(&manifest, &spool, &remake)? else {
            let rows = counted(manifest.rows, "puzzle");
            say(&format!("{} is already there and intact, with {rows}.", path.display()));
            return Ok(Exit::Success);
        };

        let resume =
            format!("{} --resume{}", manifest.command, if force { " --force" } else { "" });
        interrupt::will().last_words = Some(format!("Interrupted. To continue: {resume}"));
        let progress = self.begin(done);
        let fill = || -> Result<Exit> {
            let mut writer = spool.appender(Outlet::file(draft))?;
            let exit = self.make(done, &progress, &mut writer)?;
            if exit == Exit::Success {
                let draft = writer.finish()?.into_draft().expect("the outlet is a file");
                restart::complete(draft, &self.encoder, &manifest, owns_drafts)?;
            }
            Ok(exit)
        };
        let exit = fill().inspect_err(|_| progress.say(&format!("To continue: {resume}")))?;
        interrupt::will().last_words = None;
        if exit == Exit::Findings {
            progress.say(&format!(
                "{} keeps the {} made. --resume continues, and takes a larger --budget.",
                part_of(path).display(),
                counted(done + progress.done(), "puzzle")
            ));
        }
        Ok(self.report(exit, &progress))
    }

    fn manifest(&self, output: &Path, encoder: &Encoder) -> Result<Manifest> {
        let order = Order {
            request: &self.request,
            indices: self.indices.clone(),
            exclude: &self.args.exclude,
            exclude_by: self.args.exclude_by,
            exclude_digest: self.exclude_digest.clone(),
            output,
            sudokupad_links: self.sudokupad_links,
        };
        Manifest::new(&order, encoder)
    }

    fn table(&self) -> Table {
        Table::new(self.encoder.fields().to_vec()).classic_links_only(!self.sudokupad_links)
    }

    fn spooled_row(&self, spool: &Encoder, row: u64) -> Result<Vec<u8>> {
        let (index, mut bytes) = (self.indices.start + row, Vec::new());
        let batch = self.table().generate(&self.generator, index..index + 1)?;
        spool.appender(&mut bytes)?.write(batch)?;
        Ok(bytes)
    }

    fn begin(&self, done: u64) -> Progress {
        if self.args.seed.is_none() {
            say(&format!("Seed: {}", self.request.get_seed()));
        }
        if done > 0 && !self.args.output.run.quiet {
            say(&format!("Resuming after {}.", counted(done, "puzzle")));
        }
        self.args.output.progress(Some(self.indices.end - self.indices.start - done))
    }

    /// Writes the rows after the first `done`. A puzzle that cannot be found is a finding.
    fn make(&self, done: u64, progress: &Progress, writer: &mut Writer<Outlet>) -> Result<Exit> {
        let rest = self.indices.start + done..self.indices.end;
        let made =
            self.args.output.run.watched(progress, |run| {
                run.generate(&self.generator, rest, &self.table(), writer)
            });
        if let Err(RunError::Generate { index, cause, .. }) = made {
            progress.say(&format!("Stopped at puzzle {index}: {cause}."));
            return Ok(Exit::Findings);
        }
        Ok(made.map(|()| Exit::Success)?)
    }

    fn report(&self, exit: Exit, progress: &Progress) -> Exit {
        if exit == Exit::Success {
            let into = self.args.output.to.path().map(|path| format!(" into {}", path.display()));
            progress.finish("Generated", &into.unwrap_or_default());
        }
        exit
    }
}

/// Twelve digits from the operating system, short enough to type.
fn fresh_seed() -> String {
    rand::random_range(100_000_000_000u64..1_000_000_000_000).to_string()
}
