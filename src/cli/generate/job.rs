//! Making the puzzles of one call, into a stream or into a file that can be resumed.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use ninefold::read::Options;
use ninefold::sets::{Run, RunError, Seen};
use ninefold::table::Table;
use ninefold::write::{Encoder, Writer};
use ninefold::{Generator, Request};

use super::args::Args;
use super::earlier::check_for_leaks;
use crate::cli::manifest::{Manifest, Order};
use crate::cli::outlet::Outlet;
use crate::cli::part_file::part_of;
use crate::cli::progress::{Progress, counted, say};
use crate::cli::restart::{self, Restart, Start};
use crate::cli::{Exit, input, interrupt};

/// The puzzles to make, and how they are written.
pub struct Job<'a> {
    args: &'a Args,
    request: Request,
    generator: Generator,
    excluded: Option<Arc<Seen>>,
    indices: Range<u64>,
    encoder: Encoder,
}

impl<'a> Job<'a> {
    pub fn new(
        args: &'a Args,
        remembered_seed: Option<String>,
        indices: Range<u64>,
        encoder: Encoder,
    ) -> Result<Self> {
        let seed = args.seed.clone().or(remembered_seed).unwrap_or_else(fresh_seed);
        let request = args.request.value.clone().with([("seed", seed.as_str())])?;
        let (mut generator, mut excluded) = (request.generator()?, None);
        if !args.exclude.is_empty() {
            let seen = excluded.insert(Arc::new(exclusion(args, &request)?)).clone();
            generator = generator.excluding(move |puzzle| seen.has(puzzle));
        }
        Ok(Self { args, request, generator, excluded, indices, encoder })
    }

    pub fn write_stream(self) -> Result<Exit> {
        let progress = self.begin(0);
        let mut writer = self.encoder.writer(self.args.output.to.open(&[])?.beside(&progress))?;
        let exit = self.make(0, &progress, &mut writer)?;
        writer.finish()?;
        Ok(self.report(exit, &progress))
    }

    pub fn write_file(self, path: &Path, restart: Restart) -> Result<Exit> {
        let (manifest, spool) = (self.manifest(path)?, self.encoder.spool());
        let force = self.args.output.to.force;
        let owns_part_files = force || restart.takes_up(&manifest);
        let may_leak = restart.repeated(&manifest).is_some_and(Manifest::is_earlier);
        let remake = |row: u64| self.spooled_row(&spool, row);
        let Start::From(part_file, done) = restart.start(&manifest, &spool, &remake)? else {
            if let Some(excluded) = self.excluded.as_ref().filter(|_| may_leak) {
                check_for_leaks(path, &self.request, excluded)?;
            }
            let rows = counted(manifest.rows, "puzzle");
            say(&format!("{} is already there and intact, with {rows}.", path.display()));
            return Ok(Exit::Success);
        };

        let resume =
            format!("{} --resume{}", manifest.command, if force { " --force" } else { "" });
        interrupt::cleanup().message = Some(format!("Interrupted. To continue: {resume}"));
        let progress = self.begin(done);
        let fill = || -> Result<Exit> {
            let mut writer = spool.appender(Outlet::file(part_file))?;
            let exit = self.make(done, &progress, &mut writer)?;
            if exit == Exit::Success {
                let part_file = writer.finish()?.into_part_file().expect("the outlet is a file");
                restart::complete(part_file, &self.encoder, &manifest, owns_part_files)?;
            }
            Ok(exit)
        };
        let exit = fill().inspect_err(|_| progress.say(&format!("To continue: {resume}")))?;
        interrupt::cleanup().message = None;
        if exit == Exit::Findings {
            progress.say(&format!(
                "{} keeps the {} made. --resume continues, and takes a larger --budget.",
                part_of(path).display(),
                counted(done + progress.done(), "puzzle")
            ));
        }
        Ok(self.report(exit, &progress))
    }

    fn manifest(&self, output: &Path) -> Result<Manifest> {
        let order = Order {
            request: &self.request,
            indices: self.indices.clone(),
            exclude: &self.args.exclude,
            exclude_by: self.args.exclude_by,
            exclude_digest: self.excluded.as_ref().map(|seen| seen.digest()),
            output,
        };
        Manifest::new(&order, &self.encoder)
    }

    fn table(&self) -> Table {
        Table::new(self.encoder.fields().to_vec())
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

/// The fingerprints of the puzzles in the files of `--exclude`.
fn exclusion(args: &Args, request: &Request) -> Result<Seen> {
    let (run, input) = (&args.output.run, input::open(&args.exclude, Options::new())?);
    let exclusion = |run: Run| run.exclusion(input, request, args.exclude_by);
    Ok(run.watched(&run.progress(), exclusion)?.0)
}

/// Twelve digits from the operating system, short enough to type.
fn fresh_seed() -> String {
    rand::random_range(100_000_000_000u64..1_000_000_000_000).to_string()
}
