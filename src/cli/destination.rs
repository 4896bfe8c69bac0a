//! Where output is to go, and what may not be overwritten.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;

use super::manifest::{self, Manifest};
use super::outlet::Outlet;
use super::part_file::{self, PartFile};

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
    /// A second output of the same command.
    #[cfg(feature = "print")]
    pub fn with_path(&self, path: &Path) -> Self {
        Self { output: Some(path.to_owned()), force: self.force }
    }

    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// The path, unless it is a device or a pipe.
    pub fn file(&self) -> Option<&Path> {
        self.path().filter(|path| !part_file::is_stream(path))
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

    /// Refuses to write over, or onto the end of, any file that the command reads.
    pub fn check_not_input(&self, inputs: &[PathBuf]) -> Result<()> {
        check_not_input(self.path(), inputs)
    }

    pub fn check_replaceable(&self, path: &Path) -> Result<()> {
        ensure!(self.force || !path.exists(), "{} exists: replace it with --force", path.display());
        Ok(())
    }

    /// Opens the output from its start, for a command that cannot resume.
    pub fn open(&self, inputs: &[PathBuf]) -> Result<Outlet> {
        self.check_not_input(inputs)?;
        match (self.file(), self.path()) {
            (Some(path), _) => self.part_file(path).map(Outlet::file),
            (None, Some(path)) => {
                let device = File::options().append(true).open(path);
                let name = path.display().to_string();
                Ok(Outlet::stream(device.with_context(|| format!("cannot write {name}"))?, name))
            }
            (None, None) => Ok(Outlet::stream(io::stdout(), "standard output".into())),
        }
    }

    fn part_file(&self, path: &Path) -> Result<PartFile> {
        let part_file = PartFile::lock(path)?;
        self.check_replaceable(&part_file.path)?;
        let unfinished = manifest::unfinished_path(&part_file.path);
        if Manifest::is_at(&unfinished) {
            ensure!(
                self.force,
                "an unfinished `generate` is aimed at {}: resume it, or discard it with --force",
                path.display()
            );
            part_file::remove_if_present(&unfinished)?;
        }
        part_file.emptied(self.force)
    }
}

/// The output's part file and manifests count as the output. None is standard output, and the input `-`
/// is standard input.
pub fn check_not_input(output: Option<&Path>, inputs: &[PathBuf]) -> Result<()> {
    let regular = |handle: io::Result<Handle>| {
        handle.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|found| found.is_file()))
    };
    let at = |path: &Path| path.is_file().then(|| regular(Handle::from_path(path)))?;
    let written: Vec<Handle> = match output {
        Some(path) => {
            let path = part_file::target_of(path).unwrap_or_else(|_| path.to_owned());
            let beside = [part_file::part_of, manifest::finished_path, manifest::unfinished_path];
            beside.iter().filter_map(|name| at(&name(&path))).chain(at(&path)).collect()
        }
        None => Vec::from_iter(regular(Handle::stdout())),
    };
    for input in inputs.iter().filter(|_| !written.is_empty()) {
        let read = if input == Path::new("-") { regular(Handle::stdin()) } else { at(input) };
        ensure!(
            read.is_none_or(|read| !written.contains(&read)),
            "the output is also an input: write to another file"
        );
    }
    Ok(())
}
