//! The files of `generate -o`: what an earlier run left, and what this one leaves.

use std::fs::File;
use std::io::{BufReader, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use ninefold::write::{Encoder, Format};

use super::destination::Destination;
use super::manifest::{self, Manifest};
use super::part_file::{self, PartFile};
use super::progress::say;
use super::resume::{Whole, whole_records};

/// Gives the spooled bytes of a row by its place in the file.
pub type Remake<'a> = &'a dyn Fn(u64) -> Result<Vec<u8>>;

pub struct Restart<'a> {
    part_file: PartFile,
    to: &'a Destination,
    resume: bool,
    unfinished: Option<Manifest>,
    finished: Option<Manifest>,
}

pub enum Start {
    /// The file is already there and intact.
    Done,
    /// The part file has its header and so many rows.
    From(PartFile, u64),
}

impl<'a> Restart<'a> {
    pub fn lock(path: &Path, to: &'a Destination, resume: bool) -> Result<Self> {
        let part_file = PartFile::lock(path)?;
        let unfinished = if to.force && !resume {
            None
        } else {
            Manifest::load(&manifest::unfinished_path(&part_file.path))?
        };
        // A file whose manifest cannot be read is just a file that exists.
        let finished = Manifest::load(&manifest::finished_path(&part_file.path)).ok().flatten();
        let finished = finished.filter(|_| part_file.path.exists());
        Ok(Self { part_file, to, resume, unfinished, finished })
    }

    /// The seed of the run that is being resumed.
    pub fn seed(&self) -> Option<String> {
        let earlier = self.unfinished.as_ref().or(self.finished.as_ref());
        earlier.filter(|_| self.resume).map(|earlier| earlier.seed.clone())
    }

    /// Whether a run with this manifest would take up the earlier one.
    pub fn takes_up(&self, asked: &Manifest) -> bool {
        self.continues(asked) || self.repeated(asked).is_some()
    }

    pub fn start(mut self, asked: &Manifest, spool: &Encoder, remake: Remake) -> Result<Start> {
        if self.is_done(asked)? {
            self.clear_leftovers(asked, spool, remake)?;
            return Ok(Start::Done);
        }
        let (header, continues) = (spool.header(), self.continues(asked));
        self.check_nothing_is_lost(continues, &header)?;
        let earlier = self.unfinished.as_ref().filter(|it| continues && it.is_earlier());
        let whole = match earlier {
            Some(earlier) => migrated(self.whole_rows(asked, spool)?, [earlier, asked], remake)?,
            None if continues => verified(self.whole_rows(asked, spool)?, remake)?,
            None => Whole::default(),
        };
        self.part_file.file.set_len(whole.bytes)?;
        self.part_file.file.seek(SeekFrom::Start(whole.bytes))?;
        if !continues || earlier.is_some() {
            // Sync the truncation first, so that a crash cannot leave old rows beside the new manifest.
            self.part_file.sync()?;
            asked.save(&manifest::unfinished_path(&self.part_file.path), self.to.force)?;
        }
        self.part_file.set_kept(true);
        if whole.bytes == 0 {
            let written = self.part_file.file.write_all(&header);
            written.with_context(|| format!("cannot write {}", self.part_file.path.display()))?;
        }
        Ok(Start::From(self.part_file, whole.records))
    }

    fn continues(&self, asked: &Manifest) -> bool {
        self.unfinished.as_ref().is_some_and(|earlier| earlier.asks_the_same(asked))
    }

    /// The manifest of a finished run of the same request, unless that is to be replaced anyway.
    pub fn repeated(&self, asked: &Manifest) -> Option<&Manifest> {
        let is_replaced = self.to.force && !self.resume;
        self.finished.as_ref().filter(|finished| finished.asks_the_same(asked) && !is_replaced)
    }

    fn is_done(&self, asked: &Manifest) -> Result<bool> {
        let Some(finished) = self.repeated(asked) else { return Ok(false) };
        let path = &self.part_file.path;
        let sum = File::open(path).and_then(|file| manifest::sha256(&file));
        let sum = sum.with_context(|| format!("cannot read {}", path.display()))?;
        let is_intact = finished.sha256 == Some(sum);
        ensure!(
            is_intact || self.to.force,
            "{} has changed since it was generated: replace it with --force",
            path.display()
        );
        Ok(is_intact)
    }

    /// A run that was killed just after it finished leaves its spool, its manifest or both.
    fn clear_leftovers(mut self, asked: &Manifest, spool: &Encoder, remake: Remake) -> Result<()> {
        let is_whole_spool = || -> Result<bool> {
            let whole = self.whole_rows(asked, spool)?;
            Ok(whole.records > 0
                && whole.records == asked.rows
                && whole.last == remake(asked.rows - 1)?)
        };
        if self.continues(asked) || self.unfinished.is_none() && is_whole_spool()? {
            self.part_file.set_kept(false);
            return discard(self.part_file);
        }
        Ok(())
    }

    fn check_nothing_is_lost(&self, continues: bool, header: &[u8]) -> Result<()> {
        let (path, length) = (&self.part_file.path, self.part_file.file.metadata()?.len());
        // A run that made nothing is no loss.
        if let Some(earlier) = self.unfinished.as_ref().filter(|_| !continues)
            && (self.resume || length > header.len() as u64)
        {
            bail!(
                "the unfinished run on {} has a different request: discard it with --force and no --resume, or continue it with: {} --resume",
                path.display(),
                earlier.command
            );
        }
        self.to.check_replaceable(path)?;
        ensure!(
            self.unfinished.is_some() || self.to.force || length == 0,
            "{} has no {} to tell what it holds: discard it with --force",
            self.part_file.part.display(),
            manifest::unfinished_path(path).display()
        );
        let manifest = manifest::finished_path(path);
        if Manifest::is_at(&manifest) { Ok(()) } else { self.to.check_replaceable(&manifest) }
    }

    fn whole_rows(&self, asked: &Manifest, spool: &Encoder) -> Result<Whole> {
        let paragraphs = spool.format() == Format::Grid;
        Ok(whole_records(&self.part_file.file, &spool.header(), paragraphs, asked.rows)?)
    }
}

/// Keeps the records if the last is what it should be. A last one that is torn, though it ends like
/// a record, is dropped. Anything else means that the file was edited, so none is trusted.
fn verified(whole: Whole, remake: Remake) -> Result<Whole> {
    let Some(last) = whole.records.checked_sub(1) else { return Ok(whole) };
    let expected = remake(last)?;
    Ok(if whole.last == expected {
        whole
    } else if expected.starts_with(whole.last.trim_ascii_end()) && whole.last.len() > 20 {
        Whole { records: last, bytes: whole.bytes - whole.last.len() as u64, last: Vec::new() }
    } else {
        say("The unfinished file is not as it was written, so the run starts again.");
        Whole::default()
    })
}

/// Keeps the records of an earlier release only if this one would have written them alike.
fn migrated(whole: Whole, [earlier, asked]: [&Manifest; 2], remake: Remake) -> Result<Whole> {
    let Some(last) = whole.records.checked_sub(1) else { return Ok(whole) };
    if !earlier.may_differ_from(asked) && whole.last == remake(last)? {
        return Ok(whole);
    }
    say(
        "An earlier release began this run, and it cannot be continued byte for byte. It is made again from its seed.",
    );
    Ok(Whole::default())
}

/// Gives a complete spool its final form, its manifest and its name. `force` lets it take over the
/// part files that a killed run may have left.
pub fn complete(
    mut spool: PartFile,
    encoder: &Encoder,
    asked: &Manifest,
    force: bool,
) -> Result<()> {
    let path = spool.path.clone();
    // The manifest goes first: a crash in between then leaves a run that can still be resumed.
    let publish = |part_file: PartFile| {
        let mut finished = asked.clone();
        finished.sha256 = Some(manifest::sha256(&part_file.file)?);
        finished.save(&manifest::finished_path(&path), force)?;
        part_file.publish_as(&path)
    };
    if !encoder.is_packed() {
        publish(spool)?;
        return Ok(part_file::remove_if_present(&manifest::unfinished_path(&path))?);
    }
    let packed = PartFile::fresh(&part_file::with_suffix(&path, ".packed"), force)?;
    spool.file.rewind()?;
    let written = encoder.pack(BufReader::with_capacity(1 << 16, &spool.file), &packed.file);
    written.with_context(|| format!("cannot write {}", path.display()))?;
    publish(packed)?;
    spool.set_kept(false);
    discard(spool)
}

/// The rows go before their manifest, so that rows are never left with nothing to say what they are.
fn discard(spool: PartFile) -> Result<()> {
    let unfinished = manifest::unfinished_path(&spool.path);
    drop(spool);
    Ok(part_file::remove_if_present(&unfinished)?)
}
