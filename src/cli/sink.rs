//! Where output goes: a stream, or a file that appears only when it is complete.

use std::fs::File;
use std::io::{self, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;

use super::interrupt;
use crate::batch::draft::{self, Draft};
use crate::batch::manifest::{self, Manifest};
use crate::write::{Encoder, Packer};

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Destination {
    /// Write to this file [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    pub force: bool,
}

impl Destination {
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// The path, unless it is a device or a pipe.
    pub fn file(&self) -> Option<&Path> {
        self.path().filter(|path| !draft::is_stream(path))
    }

    pub fn is_terminal(&self) -> bool {
        match self.path() {
            None => io::stdout().is_terminal(),
            Some(path) => {
                path.starts_with("/dev")
                    && !path.starts_with("/dev/fd")
                    && self.file().is_none()
                    && File::options().append(true).open(path).is_ok_and(|file| file.is_terminal())
            }
        }
    }

    /// Refuses to write over, or onto the end of, what is being read. `-` is standard input.
    pub fn check_not_input(&self, inputs: &[PathBuf]) -> Result<()> {
        let regular = |handle: io::Result<Handle>| {
            handle
                .ok()
                .filter(|handle| handle.as_file().metadata().is_ok_and(|found| found.is_file()))
        };
        let at = |path: &Path| path.is_file().then(|| regular(Handle::from_path(path)))?;
        let written = match self.path() {
            Some(path) => [at(path), at(&draft::part_of(path))],
            None => [regular(Handle::stdout()), None],
        };
        let mut read = inputs.iter().filter_map(|input| {
            if input == Path::new("-") { regular(Handle::stdin()) } else { at(input) }
        });
        ensure!(
            !read.any(|input| written.iter().flatten().any(|output| *output == input)),
            "the output is also an input: write to another file"
        );
        Ok(())
    }

    /// Opens the output from its start, for a command that cannot resume.
    pub fn open<'a>(&self, encoder: Option<&'a Encoder>, inputs: &[PathBuf]) -> Result<Sink<'a>> {
        self.check_not_input(inputs)?;
        let mut sink = match self.file() {
            Some(path) => {
                let mut draft = Draft::lock(path)?;
                self.check_replaceable(&draft.path)?;
                let unfinished = manifest::unfinished_path(&draft.path);
                ensure!(
                    self.force || !unfinished.exists(),
                    "an unfinished `generate` is aimed at {}: resume it, or discard it with --force",
                    path.display()
                );
                draft::remove_if_present(&unfinished)?;
                draft.keep = false;
                draft.file.set_len(0)?;
                interrupt::remove_on_interrupt(draft::part_of(&draft.path));
                Sink::to_file(draft, encoder)
            }
            None => self.stream(encoder)?,
        };
        sink.write(&encoder.map(Encoder::header).unwrap_or_default())?;
        Ok(sink)
    }

    pub fn check_replaceable(&self, path: &Path) -> Result<()> {
        ensure!(self.force || !path.exists(), "{} exists: replace it with --force", path.display());
        Ok(())
    }

    fn stream<'a>(&self, encoder: Option<&'a Encoder>) -> Result<Sink<'a>> {
        let name = self.path().map_or("standard output".into(), |path| path.display().to_string());
        let out: Box<dyn Write + Send> = match self.path() {
            Some(path) => Box::new(
                File::options()
                    .append(true)
                    .open(path)
                    .with_context(|| format!("cannot write {name}"))?,
            ),
            None => Box::new(io::stdout()),
        };
        let packer = match encoder {
            Some(encoder) => encoder.packer(out)?,
            None => Box::new(out),
        };
        Ok(Sink { target: Target::Stream(packer), name, encoder })
    }
}

enum Target {
    Stream(Box<dyn Packer>),
    /// Holds plain bytes, which are packed at the end.
    File(Draft),
}

pub struct Sink<'a> {
    target: Target,
    name: String,
    encoder: Option<&'a Encoder>,
}

impl<'a> Sink<'a> {
    /// Goes on from the draft's present position.
    pub fn to_file(draft: Draft, encoder: Option<&'a Encoder>) -> Self {
        Self { name: draft.path.display().to_string(), target: Target::File(draft), encoder }
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        match &mut self.target {
            Target::Stream(packer) => packer.write_all(bytes),
            Target::File(draft) => draft.file.write_all(bytes),
        }
        .with_context(|| format!("cannot write {}", self.name))
    }

    /// Ends a stream properly, and leaves a file unfinished.
    pub fn abandon(self) -> Result<()> {
        if matches!(self.target, Target::Stream(_)) { self.finish(None) } else { Ok(()) }
    }

    /// Completes the output. A file gets the manifest, if there is one, with its checksum.
    pub fn finish(mut self, manifest: Option<Manifest>) -> Result<()> {
        self.write(self.encoder.map_or(b"", Encoder::footer))?;
        let cannot = || format!("cannot write {}", self.name);
        let mut plain = match self.target {
            Target::Stream(packer) => return packer.finish().with_context(cannot),
            Target::File(draft) => draft,
        };
        let path = plain.path.clone();
        let mut packed = self
            .encoder
            .filter(|encoder| encoder.style.is_packed())
            .map(|encoder| pack(&mut plain, encoder))
            .transpose()
            .with_context(cannot)?;
        let last = packed.as_mut().unwrap_or(&mut plain);
        // The manifest goes first: a crash in between then leaves a run that can still be resumed.
        match manifest {
            Some(manifest) => Manifest {
                sha256: Some(manifest::sha256(&draft::part_of(&last.path))?),
                ..manifest
            }
            .save(&manifest::finished_path(&path))?,
            None => draft::remove_if_present(&manifest::finished_path(&path))?,
        }
        last.publish_as(&path)?;
        plain.keep = false;
        Ok(draft::remove_if_present(&manifest::unfinished_path(&path))?)
    }
}

fn pack(plain: &mut Draft, encoder: &Encoder) -> Result<Draft> {
    let mut packed = Draft::lock(&draft::with_suffix(&plain.path, ".packed"))?;
    packed.keep = false;
    packed.file.set_len(0)?;
    let mut packer = encoder.packer(Box::new(packed.file.try_clone()?))?;
    plain.file.rewind()?;
    io::copy(&mut io::BufReader::with_capacity(1 << 16, &plain.file), &mut packer)?;
    packer.finish()?;
    Ok(packed)
}
