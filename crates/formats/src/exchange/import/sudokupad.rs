//! Links to f-puzzles and SudokuPad, which hold an f-puzzles object packed with lz-string.

use super::address::{Address, unescaped};
use super::outcome::Import;
use super::{fpuzzles, lz};

const F_PUZZLES: &[&str] = &["f-puzzles.com"];
const SUDOKUPAD: &[&str] = &[
    "sudokupad.app",
    "sudokupad.svencodes.com",
    "app.crackingthecryptic.com",
    "test.crackingthecryptic.com",
    "cracking-the-cryptic.web.app",
];

/// The longest name that is taken for the ID of a puzzle on a server. Such an ID may happen to begin
/// with a format's prefix, so only a longer name is taken to hold the puzzle itself.
const LONGEST_SHORT_NAME: usize = 40;

const ON_A_SERVER: &str = "the link only names a puzzle on a server, and ninefold does not use the \
    network: give the long link, which holds the puzzle";

enum Target<'a> {
    Payload(&'a str),
    /// What SudokuPad takes: a format's prefix and a payload, or a short name.
    Name(&'a str),
    Stored,
}

fn target(text: &str) -> Option<Target<'_>> {
    if let Some(address) = Address::at(F_PUZZLES, text) {
        let stored = address.parameter("id").map(|_| Target::Stored);
        address.parameter("load").map(Target::Payload).or(stored)
    } else if let Some(address) = Address::at(SUDOKUPAD, text) {
        let path = address.path.strip_prefix("sudoku/").unwrap_or(address.path);
        let name = address.parameter("puzzleid").unwrap_or(path);
        let stored = address.parameter("id").map(|_| Target::Stored);
        if name.is_empty() { stored } else { Some(Target::Name(name)) }
    } else {
        // Every object packs to these first characters.
        let is_object = |payload: &&str| payload.starts_with("N4Ig") && payload.len() > 40;
        let bare = payload_of(text).unwrap_or(text);
        [Some(bare), on_other_host(text)].into_iter().flatten().find(is_object).map(Target::Payload)
    }
}

/// The payload in a link to another web player, which has it in the path or in a parameter.
fn on_other_host(text: &str) -> Option<&str> {
    let (address, _) = text.split_once("N4Ig")?;
    let is_named = ["fpuzzles", "fpuz", "load="].iter().any(|name| address.ends_with(name));
    let is_address =
        address.contains('/') && !address.contains([' ', ',', ';', '\t', '"', '(', '[', '<']);
    (is_named && is_address).then(|| &text[address.len()..])
}

fn payload_of(name: &str) -> Option<&str> {
    name.strip_prefix("fpuzzles").or_else(|| name.strip_prefix("fpuz"))
}

pub(super) fn is_known(text: &str) -> bool {
    target(text).is_some()
}

pub(super) fn import(text: &str) -> Result<Import, String> {
    let payload = match target(text) {
        Some(Target::Payload(payload)) => payload,
        Some(Target::Name(name)) => payload_of(name).ok_or_else(|| refusal(name))?,
        Some(Target::Stored) | None => return Err(ON_A_SERVER.into()),
    };
    // The payload marks its own end, so anything after it is never looked at.
    fpuzzles::import(&lz::unpack(&unescaped(payload))?)
}

fn refusal(name: &str) -> String {
    match ["scl", "ctc", "scf"].iter().find(|&prefix| name.starts_with(prefix)) {
        Some(prefix) if name.len() > LONGEST_SHORT_NAME => format!(
            "the link is in SudokuPad's own {prefix} format, which ninefold does not read: \
             give a link that has \"fpuzzles\" before its payload"
        ),
        _ => ON_A_SERVER.into(),
    }
}
