//! The files, pipes and puzzles that a command is given, as one stream of entries.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::{Context, Result, anyhow, ensure};
use ninefold::Variant;
use ninefold::read::{Entry, Format, Options, ReadError, Reader};

use super::one_of;
use super::progress::say;
use crate::record::{Column, Origin};

/// Files past this many are closed after their header is read, and opened again in their turn.
const MOST_OPEN: usize = 16;

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub struct ReadArgs {
    /// The format of the input [default: guessed from its first lines]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(Format::ALL, Format::name))]
    from: Option<Format>,
    /// The name or number of the column that holds the puzzles [default: guessed]
    #[arg(long, value_name = "NAME")]
    puzzle_column: Option<String>,
    /// The variant of puzzles that have no `variant` column
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of(Variant::ALL, Variant::name))]
    variant: Variant,
}

#[derive(clap::Args)]
pub struct InputArgs {
    /// Files, or puzzles written out; - is standard input
    #[arg(value_name = "FILE|PUZZLE", default_value = "-", help_heading = "Input")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub read: ReadArgs,
}

impl InputArgs {
    pub fn open(&self) -> Result<(Header, Entries)> {
        self.read.open(&self.paths)
    }
}

/// What is known of all the inputs before their rows are read.
pub struct Header {
    pub columns: Vec<String>,
    pub origins: Vec<Origin>,
    /// The columns that the output needs to keep the variant.
    pub geometry: &'static [Column],
}

/// Each entry, with the number of its origin.
pub struct Entries {
    opener: Opener,
    waiting: VecDeque<(usize, PathBuf, Option<Reader>)>,
    ahead: VecDeque<Result<(usize, Entry)>>,
    /// The size of all the inputs, where all are files.
    bytes: Option<u64>,
}

struct Opener {
    options: Options,
    bytes_read: Arc<AtomicU64>,
}

impl ReadArgs {
    pub fn open(&self, paths: &[PathBuf]) -> Result<(Header, Entries)> {
        let options =
            self.from.into_iter().fold(Options::new().variant(self.variant), Options::format);
        open(paths, self.puzzle_column.iter().fold(options, Options::puzzle_column), self.variant)
    }
}

pub fn open(paths: &[PathBuf], options: Options, variant: Variant) -> Result<(Header, Entries)> {
    let standard_input = [PathBuf::from("-")];
    let paths = if paths.is_empty() { &standard_input } else { paths };
    ensure!(
        paths.iter().filter(|path| **path == standard_input[0]).count() < 2,
        "standard input can be read only once"
    );
    let opener = Opener { options, bytes_read: Arc::default() };
    let (mut columns, mut origins, mut waiting) =
        (Vec::<String>::new(), Vec::new(), VecDeque::new());
    for (number, path) in paths.iter().enumerate() {
        let reader = opener.open(path)?;
        let mut positions = vec![None; columns.len()];
        for (name, position) in reader.columns() {
            match columns.iter().position(|known| known.eq_ignore_ascii_case(&name)) {
                Some(known) => positions[known] = Some(position),
                None => {
                    columns.push(name);
                    positions.push(Some(position));
                }
            }
        }
        origins.push(Origin { name: name_of(path), positions });
        waiting.push_back((
            number,
            path.clone(),
            (number < MOST_OPEN || !path.is_file()).then_some(reader),
        ));
    }
    origins.iter_mut().for_each(|origin| origin.positions.resize(columns.len(), None));
    let has = |name: &str| columns.iter().any(|column| column == name);
    let stated = [(has("variant"), Variant::X), (has("regions"), Variant::Jigsaw)]
        .into_iter()
        .filter_map(|(has, like)| has.then_some(like));
    let geometry = Column::for_variant(stated.fold(variant, Variant::max));
    let bytes = paths
        .iter()
        .map(|path| path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len()))
        .sum();
    Ok((
        Header { columns, origins, geometry },
        Entries { opener, waiting, ahead: VecDeque::new(), bytes },
    ))
}

/// The text of a file that holds one picture of a grid, in UTF-8 or with a byte order mark.
pub fn read_small_file(path: &Path) -> Result<String> {
    const MOST_BYTES: usize = 64 << 10;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES as u64).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(bytes.len() < MOST_BYTES, "{} is too large to be one grid", path.display());
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// An argument that names no file is a puzzle, if it looks at all like one.
fn as_puzzle(path: &Path) -> Option<&str> {
    let text = path.to_str().filter(|_| !path.exists())?;
    let cells = text.chars().filter(|&c| c.is_ascii_digit() || "._*-xABCDEFG".contains(c)).count();
    (cells >= 16
        && text.chars().filter(|c| c.is_alphabetic() && !"xABCDEFG".contains(*c)).count() * 20
            < cells)
        .then_some(text)
}

fn name_of(path: &Path) -> String {
    match path.to_str() {
        Some("-") => "<stdin>".into(),
        _ if as_puzzle(path).is_some() => "<argument>".into(),
        _ => path.display().to_string(),
    }
}

fn located(error: ReadError, path: &Path) -> anyhow::Error {
    let line = error.line.map(|line| format!(":{line}")).unwrap_or_default();
    let advice = if error.needs_puzzle_column() { "; choose one with --puzzle-column" } else { "" };
    anyhow!("{}{line}: {}{advice}", name_of(path), error.cause)
}

impl Opener {
    fn open(&self, path: &Path) -> Result<Reader> {
        let opened = if path == Path::new("-") {
            if io::stdin().is_terminal() {
                say("Type or paste puzzles, then press Ctrl-D.");
            }
            self.options.open(io::stdin())
        } else if let Some(text) = as_puzzle(path) {
            self.options.open(Cursor::new(text.to_owned()))
        } else {
            let file =
                File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
            self.options.open(Counted(file, self.bytes_read.clone()))
        };
        opened.map_err(|error| located(error, path))
    }
}

struct Counted(File, Arc<AtomicU64>);

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&amount| _ = self.1.fetch_add(amount as u64, Relaxed))
    }
}

impl Entries {
    /// Whether there is exactly one entry.
    pub fn is_single(&mut self) -> bool {
        self.look_ahead(2) == 1
    }

    /// How many entries there are, if that is few or can be told from the share of the files that
    /// `taken` entries have used.
    pub fn estimate(&mut self, taken: u64) -> Option<u64> {
        let total = self.bytes?;
        // Buffers run ahead of the entries, which skews the share until many have been seen.
        let seen = taken + self.look_ahead(if taken == 0 { 8192 } else { 0 }) as u64;
        let read = self.opener.bytes_read.load(Relaxed);
        let scaled = u128::from(seen) * u128::from(total) / u128::from(read.clamp(1, total.max(1)));
        Some(scaled as u64).filter(|_| read < total || self.waiting.is_empty())
    }

    fn look_ahead(&mut self, amount: usize) -> usize {
        while self.ahead.len() < amount
            && let Some(entry) = self.read()
        {
            self.ahead.push_back(entry);
        }
        self.ahead.len()
    }

    #[inline]
    fn read(&mut self) -> Option<Result<(usize, Entry)>> {
        loop {
            let (number, path, reader) = self.waiting.front_mut()?;
            let entry = match reader {
                Some(reader) => {
                    reader.next().map(|entry| entry.map_err(|error| located(error, path)))
                }
                None => match self.opener.open(path) {
                    Ok(opened) => {
                        *reader = Some(opened);
                        continue;
                    }
                    Err(error) => Some(Err(error)),
                },
            };
            match entry {
                Some(Ok(entry)) => return Some(Ok((*number, entry))),
                Some(Err(error)) => {
                    self.waiting.clear();
                    return Some(Err(error));
                }
                None => drop(self.waiting.pop_front()),
            }
        }
    }

    /// Up to `size` entries. An error comes by itself, after the entries before it.
    pub fn chunk(&mut self, size: usize) -> Result<Vec<(usize, Entry)>> {
        let mut chunk = Vec::with_capacity(size);
        while chunk.len() < size {
            match self.ahead.pop_front().or_else(|| self.read()) {
                Some(Ok(entry)) => chunk.push(entry),
                Some(Err(error)) if chunk.is_empty() => return Err(error),
                failure => {
                    self.ahead.extend(failure);
                    break;
                }
            }
        }
        Ok(chunk)
    }
}
