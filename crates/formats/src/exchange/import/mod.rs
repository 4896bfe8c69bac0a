//! Telling which format a text is in, and reading it. Each format has a file of its own.

mod address;
mod fpuzzles;
mod fpuzzles_drawings;
mod fpuzzles_entries;
mod fpuzzles_rules;
mod json;
mod jsudoku;
mod lz;
mod marks;
mod outcome;
mod parts;
mod solo;
mod sudokumaker;
mod sudokumaker_rules;
mod sudokupad;
mod sudokuwiki;
mod sumocue;

pub(crate) use fpuzzles::{are_drawings, is_fpuzzles};
pub(crate) use outcome::Import;

/// A cheap test for a format, and its reader.
type Format = (fn(&str) -> bool, fn(&str) -> Result<Import, String>);

/// JSudoku comes before Solo, since both begin with `3x3:`.
const FORMATS: [Format; 7] = [
    (fpuzzles::is_known, fpuzzles::import),
    (sudokumaker::is_known, sudokumaker::import),
    (sudokupad::is_known, sudokupad::import),
    (sudokuwiki::is_known, sudokuwiki::import),
    (jsudoku::is_known, jsudoku::import),
    (sumocue::is_known, sumocue::import),
    (solo::is_known, solo::import),
];

/// Whether one word or table cell is in one of these formats, sound or damaged. A link that only
/// holds the digits of a classic puzzle is not.
pub(crate) fn is_known(text: &str) -> bool {
    let text = text.trim();
    FORMATS.iter().any(|(is_known, _)| is_known(text))
}

/// Reads a link, a one-line puzzle or the text of one f-puzzles object.
pub(crate) fn import(text: &str) -> Result<Import, String> {
    let text = text.trim();
    let format = FORMATS.iter().find(|(is_known, _)| is_known(text));
    let (_, import) = format.ok_or("this is in no format that ninefold knows")?;
    import(text)
}
