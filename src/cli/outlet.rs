//! An open output: a stream, or a file that appears only when it is complete.

use std::io::{self, Write};

use anyhow::Result;
use indicatif::ProgressBar;

use super::manifest::{self, Manifest};
use super::part_file::{self, PartFile};
use super::progress::Progress;

pub struct Outlet {
    target: Target,
    name: String,
    /// A bar that shares the terminal with the output.
    bar: Option<ProgressBar>,
}

enum Target {
    Stream(Box<dyn Write + Send>),
    File(PartFile),
}

impl Outlet {
    pub fn stream(stream: impl Write + Send + 'static, name: String) -> Self {
        Self { target: Target::Stream(Box::new(stream)), name, bar: None }
    }

    pub fn file(part_file: PartFile) -> Self {
        Self {
            name: part_file.path.display().to_string(),
            target: Target::File(part_file),
            bar: None,
        }
    }

    /// Moves the progress bar out of the way of each write.
    pub fn beside(self, progress: &Progress) -> Self {
        Self { bar: progress.shared_bar(), ..self }
    }

    pub fn into_part_file(self) -> Option<PartFile> {
        if let Target::File(part_file) = self.target { Some(part_file) } else { None }
    }

    /// Completes the output. A manifest of the file that it replaces would now be false, and goes.
    pub fn publish(mut self) -> Result<()> {
        self.flush()?;
        let Some(part_file) = self.into_part_file() else { return Ok(()) };
        let (path, manifest) = (part_file.path.clone(), manifest::finished_path(&part_file.path));
        if Manifest::is_at(&manifest) {
            part_file::remove_if_present(&manifest)?;
        }
        part_file.publish_as(&path)
    }

    fn attempt<T>(&mut self, act: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        let out: &mut dyn Write = match &mut self.target {
            Target::Stream(stream) => stream,
            Target::File(part_file) => &mut part_file.file,
        };
        let result = match &self.bar {
            Some(bar) => bar.suspend(|| act(out)),
            None => act(out),
        };
        result.map_err(|error| {
            io::Error::new(error.kind(), format!("cannot write {}: {error}", self.name))
        })
    }
}

impl Write for Outlet {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|out| out.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(|out| out.flush())
    }
}
