//! One file or stream of an input.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::RunError;
use crate::read::{Options, ReadError, Reader, Texts};

/// A file, a stream or some rows to read puzzles from.
pub struct Source<'a> {
    pub(super) name: String,
    path: Option<PathBuf>,
    content: Option<Content<'a>>,
}

/// What is not a file. A stream and rows can be read only once.
enum Content<'a> {
    Bytes(&'a [u8]),
    Stream(Box<dyn Read + Send + 'a>),
    Rows(Vec<String>, Texts<'a>),
}

impl<'a> Source<'a> {
    /// A file, which is not opened yet.
    pub fn file(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        Self { name: path.display().to_string(), path: Some(path), content: None }
    }

    /// Bytes that messages call by this name.
    pub fn stream(name: impl Into<String>, bytes: impl Read + Send + 'a) -> Self {
        Self { name: name.into(), path: None, content: Some(Content::Stream(Box::new(bytes))) }
    }

    /// A file's content, which messages call by this name. Unlike a stream, it can be read twice.
    pub fn bytes(name: impl Into<String>, bytes: &'a [u8]) -> Self {
        Self { name: name.into(), path: None, content: Some(Content::Bytes(bytes)) }
    }

    /// Rows that are in memory, with a text for each of the `columns`. The first column has the
    /// puzzles. Each row gives exactly one entry, and messages number them from 0.
    pub fn rows(
        name: impl Into<String>,
        columns: Vec<String>,
        rows: impl Iterator<Item = Vec<String>> + Send + 'a,
    ) -> Self {
        Self {
            name: name.into(),
            path: None,
            content: Some(Content::Rows(columns, Box::new(rows))),
        }
    }

    /// The length of a regular file.
    pub(super) fn length(&self) -> Option<u64> {
        let found = self.path.as_ref()?.metadata().ok()?;
        found.is_file().then_some(found.len())
    }

    /// Whether it can be read again from its start.
    pub(super) fn can_reopen(&self) -> bool {
        matches!(self.content, Some(Content::Bytes(_))) || self.length().is_some()
    }

    /// Starts reading, and adds the bytes that are taken from a file to `count`.
    pub(super) fn open(
        &mut self,
        options: &Options,
        count: &Arc<AtomicU64>,
    ) -> Result<Reader<'a>, RunError> {
        let opened = match (&self.path, self.content.take()) {
            (Some(path), _) => match File::open(path) {
                Ok(file) => options.open(Counted(file, count.clone())),
                Err(cause) => return Err(RunError::Open { name: self.name.clone(), cause }),
            },
            (None, Some(Content::Bytes(bytes))) => {
                self.content = Some(Content::Bytes(bytes));
                options.open(bytes)
            }
            (None, Some(Content::Stream(bytes))) => options.open(bytes),
            (None, Some(Content::Rows(columns, rows))) => options.open_rows(columns, rows),
            (None, None) => unreachable!("streams and rows are opened once"),
        };
        opened.map_err(|cause| self.failure(cause))
    }

    pub(super) fn failure(&self, cause: ReadError) -> RunError {
        RunError::Read { name: self.name.clone(), cause }
    }
}

impl std::fmt::Debug for Source<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Source").field("name", &self.name).finish_non_exhaustive()
    }
}

struct Counted(File, Arc<AtomicU64>);

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let amount = self.0.read(buffer)?;
        self.1.fetch_add(amount as u64, Relaxed);
        Ok(amount)
    }
}
