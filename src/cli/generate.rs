//! `ninefold generate`.

use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use ninefold::read::Options;
use ninefold::{GenerateError, Generator, Logic, Request};
use serde_json::{Map, Value};

use super::output::OutputArgs;
use super::progress::{Progress, counted, say};
use super::request::RequestArgs;
use super::restart::{Restart, Start};
use super::sink::Sink;
use super::{Exit, compare, input, interrupt};
use crate::batch::fingerprint::{Sameness, Seen};
use crate::batch::manifest::Manifest;
use crate::batch::ordered;
use crate::record::{Column, Field, Record};
use crate::write::{Encoded, Encoder, Format};

const EXAMPLES: &str = "Examples:
  ninefold generate
  ninefold generate -n 1000 --seed 42 -o puzzles.csv
  ninefold generate --seed 2027-01-01 --level medium --symmetry rotational
  ninefold generate --level easy=50,medium=30,hard=20 --exclude puzzles.csv -o volume2.csv
  ninefold generate -n 10 --size 6 --level easy
  ninefold generate -n 2 --seed 1 --technique x-wing
  ninefold generate -n 100000 --seed 7 --shard 2/100 --resume -o part2.parquet";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many puzzles [default: 1, or the total of a level mix]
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

pub fn run(args: Args) -> Result<Exit> {
    let indices = args.indices()?;
    let (encoder, to) = (args.encoder(indices.end - indices.start == 1)?, &args.output.to);
    to.check_not_input(&args.exclude)?;
    ensure!(!args.resume || to.file().is_some(), "--resume needs a regular file as -o");
    let restart = to.file().map(|path| Restart::lock(path, to, args.resume)).transpose()?;
    let remembered = restart.as_ref().and_then(Restart::seed);
    let seed = args.seed.clone().or(remembered).unwrap_or_else(fresh_seed);
    let mut generator = args.request.request(&seed).generator()?;

    let excluded = args.excluded()?;
    let manifest = args.manifest(&seed, &indices, &encoder, excluded.as_ref())?;
    if let Some(excluded) = excluded {
        generator = generator
            .excluding(move |puzzle| excluded.contains(Sameness::default().of_puzzle(puzzle)));
    }
    let job = Job { generator, encoder: &encoder };
    let resume = restart.is_some().then(|| {
        format!("{} --resume{}", manifest.command, if to.force { " --force" } else { "" })
    });
    let (mut sink, done) = match restart
        .map(|restart| {
            restart.start(&manifest, &encoder, |record| job.remake(indices.start + record))
        })
        .transpose()?
    {
        None => (to.open(Some(&encoder), &[])?, 0),
        Some(Start::From(sink, done)) => (sink, done),
        Some(Start::Done(path)) => {
            say(&format!(
                "{} is already there and intact, with {}.",
                path.display(),
                counted(manifest.rows, "puzzle")
            ));
            return Ok(Exit::Success);
        }
    };
    if args.seed.is_none() {
        say(&format!("Seed: {seed}"));
    }
    if done > 0 && !args.output.run.quiet {
        say(&format!("Resuming after {}.", counted(done, "puzzle")));
    }
    resume.iter().for_each(|command| {
        interrupt::say_on_interrupt(format!("Interrupted. To continue: {command}"))
    });

    let progress = args.output.progress(Some(manifest.rows - done));
    let made =
        job.run(indices.start + done..indices.end, args.output.run.threads(), &progress, &mut sink);
    if let Some(error) = made.as_ref().err().and_then(|error| error.downcast_ref::<GenerateError>())
    {
        progress.say(&format!(
            "Stopped at puzzle {}: {error}.",
            indices.start + done + progress.done()
        ));
        if let Some(path) = to.file() {
            let part = crate::batch::draft::part_of(path);
            progress.say(&format!(
                "{} keeps the {} made. --resume continues, and takes a larger --budget.",
                part.display(),
                counted(done + progress.done(), "puzzle")
            ));
        }
        return sink.abandon().map(|()| Exit::Findings);
    }
    let finished = made.and_then(|()| sink.finish(Some(manifest)));
    resume
        .iter()
        .filter(|_| finished.is_err())
        .for_each(|command| progress.say(&format!("To continue: {command}")));
    finished?;
    progress.finish(
        "Generated",
        &to.path().map(|path| format!(" into {}", path.display())).unwrap_or_default(),
    );
    Ok(Exit::Success)
}

impl Args {
    fn indices(&self) -> Result<Range<u64>> {
        let count = self.count.unwrap_or(self.request.implied_count());
        self.start.checked_add(count).context("--start plus -n is too large")?;
        let (part, parts) = self.shard.unwrap_or((1, 1));
        let border = |part: u64| {
            self.start + (u128::from(count) * u128::from(part) / u128::from(parts)) as u64
        };
        Ok(border(part - 1)..border(part))
    }

    fn encoder(&self, single: bool) -> Result<Encoder> {
        let own =
            [Column::GENERATE, if self.request.is_rated() { Column::RATING } else { &[] }].concat();
        let encoder =
            self.output.encoder(&own, Column::for_variant(self.request.variant), &[], single)?;
        ensure!(
            encoder.style.format != Format::Opensudoku || self.request.is_classic_9x9(),
            "OpenSudoku holds only classic 9x9 puzzles"
        );
        Ok(encoder)
    }

    fn excluded(&self) -> Result<Option<Seen>> {
        if self.exclude.is_empty() {
            return Ok(None);
        }
        let variant = self.request.variant;
        let (header, entries) =
            input::open(&self.exclude, Options::new().variant(variant), variant)?;
        let (seen, findings) =
            compare::remember(&header, entries, Sameness::default(), &self.output.run)?;
        ensure!(
            findings.unreadable == 0,
            "--exclude has {} that cannot be read, and so cannot be excluded",
            counted(findings.unreadable, "row")
        );
        Ok(Some(seen))
    }

    fn manifest(
        &self,
        seed: &str,
        indices: &Range<u64>,
        encoder: &Encoder,
        excluded: Option<&Seen>,
    ) -> Result<Manifest> {
        let rows = indices.end - indices.start;
        let mut flags = vec![("count", rows.to_string())];
        flags.extend((indices.start > 0).then(|| ("start", indices.start.to_string())));
        flags.extend(self.request.flags());
        flags.push((
            "columns",
            encoder.fields.iter().map(Field::name).collect::<Vec<_>>().join(","),
        ));
        flags.extend(
            encoder
                .style
                .format
                .to_possible_value()
                .map(|format| ("format", format.get_name().to_owned())),
        );
        let mut request: Map<String, Value> =
            flags.iter().map(|(flag, value)| (flag.to_string(), value.as_str().into())).collect();
        request.extend(excluded.map(|seen| ("exclude".into(), seen.digest().into())));

        // These say where things are and how long to try, and do not shape the file.
        flags.insert(0, ("seed", seed.to_owned()));
        flags.extend(
            (self.request.budget != Request::DEFAULT_BUDGET)
                .then(|| ("budget", self.request.budget.to_string())),
        );
        flags.extend(self.exclude.iter().map(|path| ("exclude", path.display().to_string())));
        flags.extend(self.output.to.path().map(|path| ("output", path.display().to_string())));
        let mut command = String::from("ninefold generate");
        for (flag, value) in flags {
            let is_plain = value.chars().all(|c| c.is_ascii_alphanumeric() || ",=./_-".contains(c));
            let word = if is_plain { value.as_str().into() } else { shlex::try_quote(&value)? };
            command +=
                &format!(" --{flag}{}{word}", if value.starts_with('-') { '=' } else { ' ' });
        }
        Ok(Manifest {
            recipe: ninefold::RECIPE_VERSION.into(),
            seed: seed.to_owned(),
            request,
            command,
            rows,
            sha256: None,
        })
    }
}

struct Job<'a> {
    generator: Generator,
    encoder: &'a Encoder,
}

impl Job<'_> {
    /// The rows up to the first failure, how many they are, and that failure.
    fn make(&self, indices: Range<u64>) -> Result<(Encoded, u64, Option<GenerateError>)> {
        let (mut records, mut failure) = (Vec::new(), None);
        for (index, puzzle) in indices.clone().zip(self.generator.puzzles(indices)) {
            match puzzle {
                Ok(puzzle) => records.push(Record::new(index, Ok(puzzle.into()), None)),
                Err(error) => failure = Some(error),
            }
        }
        if self.encoder.needs_rating() {
            records.iter_mut().for_each(|record| record.rate(Logic::new()));
        }
        Ok((self.encoder.encode(&records)?, records.len() as u64, failure))
    }

    fn remake(&self, index: u64) -> Result<Vec<u8>> {
        let (encoded, _, failure) = self.make(index..index + 1)?;
        failure.map_or(Ok(encoded.bytes), |error| Err(error.into()))
    }

    fn run(
        &self,
        mut rest: Range<u64>,
        threads: usize,
        progress: &Progress,
        sink: &mut Sink,
    ) -> Result<()> {
        let threads = threads.min((rest.end - rest.start).min(1024) as usize).max(1);
        let source = |size: usize| {
            // Chunks shrink towards the end, so that the threads finish together.
            let share = (rest.end - rest.start).div_ceil(2 * threads as u64 - 1);
            let chunk = rest.start..rest.start + share.min(size as u64);
            rest.start = chunk.end;
            Ok((!chunk.is_empty()).then_some(chunk))
        };
        ordered::run(
            threads,
            source,
            |chunk| self.make(chunk),
            |made| {
                let (encoded, count, failure) = made?;
                progress.around(|| sink.write(&encoded.bytes))?;
                progress.advance(count);
                failure.map_or(Ok(()), |error| Err(error.into()))
            },
        )
    }
}

/// Twelve digits from the operating system, short enough to type.
fn fresh_seed() -> String {
    rand::random_range(100_000_000_000u64..1_000_000_000_000).to_string()
}
