//! Making the puzzles of one call, into a stream or into a file that can be resumed.

use std::ops::Range;
use std::path::Path;

use anyhow::{Result, ensure};
use ninefold::read::Options;
use ninefold::sets::{RunError, Sameness, Seen};
use ninefold::table::Table;
use ninefold::write::{Encoder, Format, Writer};
use ninefold::{Generator, Request};

use super::args::{Args, has_links};
use crate::cli::draft::part_of;
use crate::cli::manifest::{Manifest, Order};
use crate::cli::outlet::Outlet;
use crate::cli::progress::{Progress, counted, say};
use crate::cli::restart::{self, Restart, Start};
use crate::cli::{Exit, input, interrupt};

/// The puzzles to make, and how they are written.
pub struct Job<'a> {
    args: &'a Args,
    request: Request,
    generator: Generator,
    exclude_digest: Option<String>,
    indices: Range<u64>,
    encoder: Encoder,
    sudokupad_links: bool,
}

impl<'a> Job<'a> {
    pub fn new(
        args: &'a Args,
        remembered_seed: Option<String>,
        indices: Range<u64>,
        encoder: Encoder,
    ) -> Result<Self> {
        let seed = args.seed.clone().or(remembered_seed).unwrap_or_else(fresh_seed);
        let request = args.request.unseeded.clone().with([("seed", seed.as_str())])?;
        let (mut generator, mut exclude_digest) = (request.generator()?, None);
        if !args.exclude.is_empty() {
            let seen = excluded(args, &request)?;
            exclude_digest = Some(seen.digest());
            generator = generator.excluding(move |puzzle| seen.has(puzzle));
        }
        let sudokupad_links = has_links(&encoder) && !args.is_classic_9x9();
        Ok(Self { args, request, generator, exclude_digest, indices, encoder, sudokupad_links })
    }

    pub fn write_stream(self) -> Result<Exit> {
        let progress = self.begin(0);
        let mut writer = self.encoder.writer(self.args.output.to.open(&[])?.beside(&progress))?;
        let exit = self.make(0, &progress, &mut writer)?;
        writer.finish()?;
        Ok(self.report(exit, &progress))
    }

    pub fn write_file(mut self, path: &Path, restart: Restart) -> Result<Exit> {
        self.follow_earlier_run(path, &restart)?;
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
        interrupt::cleanup().message = Some(format!("Interrupted. To continue: {resume}"));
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

    /// A file that an earlier release began is continued as that release would have written it.
    fn follow_earlier_run(&mut self, path: &Path, restart: &Restart) -> Result<()> {
        // Release 0.1 wrote .sdm files as plain lines.
        let as_lines =
            Encoder::new(Format::Lines, self.encoder.fields()).gzip(self.encoder.is_packed());
        if self.encoder.format() == Format::Sdm
            && restart.takes_up(&self.manifest(path, &as_lines)?)
        {
            self.encoder = as_lines;
        }
        // It also left the link empty for all but classic 9x9 puzzles.
        if let Some(earlier) = restart.taken_up(&self.manifest(path, &self.encoder)?) {
            self.sudokupad_links = earlier.sudokupad_links;
        }
        Ok(())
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

/// The fingerprints of the puzzles in the files of `--exclude`.
fn excluded(args: &Args, request: &Request) -> Result<Seen> {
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
    Ok(seen)
}

/// Twelve digits from the operating system, short enough to type.
fn fresh_seed() -> String {
    rand::random_range(100_000_000_000u64..1_000_000_000_000).to_string()
}
