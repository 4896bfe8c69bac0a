//! What `generate -o` does about the files that an earlier run left.

use std::io::{Seek, SeekFrom};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::progress::say;
use super::sink::{Destination, Sink};
use crate::batch::draft::{self, Draft};
use crate::batch::manifest::{self, Manifest};
use crate::batch::resume::{Whole, whole_records};
use crate::write::Encoder;

pub struct Restart<'a> {
    draft: Draft,
    to: &'a Destination,
    resume: bool,
    unfinished: Option<Manifest>,
    finished: Option<Manifest>,
}

pub enum Start<'a> {
    /// The file is already there and intact.
    Done(PathBuf),
    /// Go on after so many records.
    From(Sink<'a>, u64),
}

impl<'a> Restart<'a> {
    pub fn lock(path: &Path, to: &'a Destination, resume: bool) -> Result<Self> {
        let draft = Draft::lock(path)?;
        let unfinished = if to.force && !resume {
            None
        } else {
            Manifest::load(&manifest::unfinished_path(&draft.path))?
        };
        // A file whose manifest cannot be read is just a file that exists.
        let finished = Manifest::load(&manifest::finished_path(&draft.path))
            .ok()
            .flatten()
            .filter(|_| draft.path.exists());
        Ok(Self { draft, to, resume, unfinished, finished })
    }

    /// The seed of the run that is being resumed.
    pub fn seed(&self) -> Option<String> {
        self.unfinished
            .as_ref()
            .or(self.finished.as_ref())
            .filter(|_| self.resume)
            .map(|earlier| earlier.seed.clone())
    }

    /// `remake` gives the bytes of a record by its place in the file.
    pub fn start<'e>(
        mut self,
        asked: &Manifest,
        encoder: &'e Encoder,
        remake: impl Fn(u64) -> Result<Vec<u8>>,
    ) -> Result<Start<'e>> {
        let (path, state) = (self.draft.path.clone(), manifest::unfinished_path(&self.draft.path));
        let continues =
            self.unfinished.as_ref().is_some_and(|earlier| earlier.asks_the_same(asked));
        if let Some(finished) = self
            .finished
            .as_ref()
            .filter(|finished| finished.asks_the_same(asked) && (self.resume || !self.to.force))
        {
            if finished.sha256 == Some(manifest::sha256(&path)?) {
                if continues {
                    self.draft.keep = false;
                    draft::remove_if_present(&state)?;
                }
                return Ok(Start::Done(path));
            }
            ensure!(
                self.to.force,
                "{} has changed since it was generated: replace it with --force",
                path.display()
            );
        }
        // A run that made nothing is no loss.
        let header = encoder.header();
        if let Some(earlier) = self.unfinished.as_ref().filter(|_| !continues)
            && (self.resume || self.draft.file.metadata()?.len() > header.len() as u64)
        {
            bail!(
                "the unfinished run on {} has a different request: discard it with --force and no --resume, or continue it with: {} --resume",
                path.display(),
                earlier.command
            );
        }
        self.to.check_replaceable(&path)?;
        if self.unfinished.is_none() && !self.to.force && self.draft.file.metadata()?.len() > 0 {
            bail!(
                "{} has no {} to tell what it holds: discard it with --force",
                draft::part_of(&path).display(),
                state.display()
            );
        }

        let whole = if continues {
            whole_records(&self.draft.file, &header, encoder.has_paragraphs(), asked.rows)?
        } else {
            Whole::default()
        };
        let whole = verified(whole, &remake)?;
        self.draft.file.set_len(whole.bytes)?;
        self.draft.file.seek(SeekFrom::Start(whole.bytes))?;
        if !continues {
            // Old rows must be gone before the new request stands beside them.
            self.draft.file.sync_all()?;
            asked.save(&state)?;
        }
        self.draft.keep = true;
        let mut sink = Sink::to_file(self.draft, Some(encoder));
        sink.write(if whole.bytes == 0 { &header } else { &[] })?;
        Ok(Start::From(sink, whole.records))
    }
}

/// Keeps the records if the last is what it should be. A last one that is torn, though it ends like
/// a record, is dropped. Anything else means that the file was edited, so none is trusted.
fn verified(whole: Whole, remake: impl Fn(u64) -> Result<Vec<u8>>) -> Result<Whole> {
    let Some(last) = whole.records.checked_sub(1) else { return Ok(whole) };
    let expected = remake(last)?;
    Ok(match () {
        () if whole.last == expected => whole,
        () if expected.starts_with(whole.last.trim_ascii_end()) && whole.last.len() > 20 => {
            Whole { records: last, bytes: whole.bytes - whole.last.len() as u64, last: Vec::new() }
        }
        () => {
            say("The unfinished file is not as it was written, so the run starts again.");
            Whole::default()
        }
    })
}
