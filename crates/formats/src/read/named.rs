//! Other programs' ways to write one classic puzzle. Each gives only the clues, without whatever a
//! player has added. `exchange` has the formats that state more rules.

use super::board::alphabet::is_grid;
use super::board::likeness::resembles_grid;

/// The symbols of the clues, if the text is in one of these formats.
pub(super) fn clues(text: &str) -> Option<Result<String, String>> {
    hodoku(text).or_else(|| link(text)).map(Ok).or_else(|| saved_game(text))
}

/// A line of HoDoKu's library: `:technique:digits:puzzle:removed candidates:…`. A `+` stands before
/// each digit that was placed.
pub(super) fn hodoku(text: &str) -> Option<String> {
    let mut fields = text.strip_prefix(':')?.split(':');
    let (technique, puzzle) = (fields.next()?, fields.nth(1)?);
    technique.get(..4)?.parse::<u16>().ok()?;
    let mut parts = puzzle.split('+');
    let mut clues = parts.next()?.to_owned();
    for part in parts {
        clues.push('.');
        clues.extend(part.chars().skip(1));
    }
    Some(clues)
}

/// An address with the puzzle in one of its parameters, or in its path.
pub(super) fn link(text: &str) -> Option<String> {
    let has_query = || text.split_once('?').is_some_and(|(_, query)| query.contains('='));
    if !text.contains("://") && !has_query() {
        return None;
    }
    let parts = text.split(['?', '&', '=', '#', '/', '"', '\'', '(', ')', '<', '>']);
    let grids = parts.filter(|part| resembles_grid(part));
    // The clues come first, and may be followed by the player's board.
    grids.min_by_key(|part| !is_grid(part)).map(str::to_owned)
}

/// A game that OpenSudoku saved: a line with its version, then `digit|notes|editable|` for each cell.
fn saved_game(text: &str) -> Option<Result<String, String>> {
    const FIELDS: usize = 3 * 81;
    let cells = match text.strip_prefix("version: ") {
        Some(rest) => rest.split_once(char::is_whitespace)?.1.trim(),
        None => Some(text).filter(|text| text.matches('|').count() == FIELDS)?,
    };
    let fields: Vec<&str> = cells.split_terminator('|').take(FIELDS + 1).collect();
    let clue = |cell: &[&str]| match *cell {
        [_, _, "1"] => Some(".".to_owned()),
        [digit, _, "0"] if digit.len() == 1 => Some(digit.to_owned()),
        _ => None,
    };
    let clues =
        fields.chunks(3).map(clue).collect::<Option<String>>().filter(|_| fields.len() == FIELDS);
    Some(clues.ok_or_else(|| "this saved OpenSudoku game does not have 81 whole cells".into()))
}
