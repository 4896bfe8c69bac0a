//! The files, pipes and puzzles that a command is given, as one input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Arg;
use ninefold::Setting;
use ninefold::read::{Options, is_in_known_format};
use ninefold::sets::{Input, Source};

use super::flags::{Configured, Flags};
use super::progress::say;

const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

pub type ReadArgs = Flags<Options>;

impl Configured for Options {
    const TABLE: &[Setting<Self>] = Self::SETTINGS;

    fn unset() -> Self {
        Self::new()
    }

    fn adjusted(name: &str, usual: Arg) -> Option<Arg> {
        let flag = usual.help_heading("Input");
        match name {
            // `--format` is that of the output.
            "format" => Some(flag.id("from").long("from")),
            // Only `score` has it.
            "answer_column" => None,
            _ => Some(flag),
        }
    }
}

#[derive(clap::Args)]
pub struct InputArgs {
    /// Files, pictures (JPEG, PNG, WebP), links or puzzles written out; - is standard input
    #[arg(value_name = "FILE|PUZZLE", default_value = "-", help_heading = "Input")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub read: ReadArgs,
}

impl InputArgs {
    pub fn open(&self) -> Result<Input<'_>> {
        self.read.open(&self.paths)
    }
}

impl ReadArgs {
    pub fn open<'a>(&self, arguments: &'a [PathBuf]) -> Result<Input<'a>> {
        open(arguments, self.value.clone())
    }
}

/// No argument means standard input.
pub fn open(arguments: &[PathBuf], options: Options) -> Result<Input<'_>> {
    check_one_standard_input(arguments)?;
    let mut sources: Vec<Source> = arguments.iter().map(|argument| source(argument)).collect();
    if sources.is_empty() {
        sources.push(source(Path::new("-")));
    }
    Ok(Input::open(sources, options)?)
}

pub fn check_one_standard_input(arguments: &[PathBuf]) -> Result<()> {
    let dashes = arguments.iter().filter(|path| *path == Path::new("-")).count();
    ensure!(dashes < 2, "standard input can be read only once");
    Ok(())
}

fn source(argument: &Path) -> Source<'_> {
    match argument.to_str() {
        Some("-") => {
            if io::stdin().is_terminal() {
                say(&format!("Type or paste puzzles, then press {END_OF_INPUT}."));
            }
            Source::stream("<stdin>", io::stdin())
        }
        Some(text) if !argument.exists() && is_puzzle(text) => {
            Source::stream("<argument>", text.as_bytes())
        }
        _ => Source::file(argument),
    }
}

/// A link may have lost its `https://` on the way.
pub fn is_link(text: &str) -> bool {
    text.contains("://") || text.split_once('?').is_some_and(|(_, query)| query.contains('='))
}

/// Whether an argument is a puzzle and not a file name. A killer or a link need not look like a grid,
/// and a damaged one counts too, so that the message is about the puzzle and not a missing file.
fn is_puzzle(text: &str) -> bool {
    let first = || Options::new().open(text.as_bytes()).ok()?.next()?.ok()?.grid.ok();
    is_link(text) || is_in_known_format(text) || resembles_puzzle(text) || first().is_some()
}

pub fn resembles_puzzle(text: &str) -> bool {
    // No file has a name this long, so the letters of a 25x25 are no sign of one.
    let letters = if text.len() > 255 { "xABCDEFGHIJKLMNOPabcdefghijklmnop" } else { "xABCDEFG" };
    let is_cell = |&c: &char| c.is_ascii_digit() || "._*-".contains(c) || letters.contains(c);
    let cells = text.chars().filter(is_cell).count();
    let others = text.chars().filter(|&c| c.is_alphabetic() && !letters.contains(c)).count();
    cells >= 16 && others * 20 < cells
}

/// The text of a file that holds one picture of a grid, in UTF-8 or with a byte order mark.
pub fn read_small_file(path: &Path) -> Result<String> {
    const MOST_BYTES: usize = 256 << 10;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES as u64).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(bytes.len() < MOST_BYTES, "{} is too large to be one grid", path.display());
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
