//! The grids that were last asked about, with what solving them found. A caller's puzzle is plain data
//! that may be edited or forged, so it is known by its whole text, and its own `solution` is not trusted.

use std::cell::RefCell;

use ninefold::{Outcome, Puzzle};
use ninefold_js::data::Grid;
use ninefold_js::{Result, Stated, parse, proper, written};

const MOST_KEPT: usize = 16;

thread_local! {
    /// The JSON of each, the oldest first.
    static KEPT: RefCell<Vec<(String, Outcome)>> = const { RefCell::new(Vec::new()) };
}

fn take(json: &str) -> Option<Outcome> {
    KEPT.with_borrow_mut(|kept| Some(kept.remove(kept.iter().position(|it| it.0 == json)?).1))
}

fn keep(json: &str, outcome: Outcome) {
    KEPT.with_borrow_mut(|kept| {
        if kept.len() == MOST_KEPT {
            kept.remove(0);
        }
        kept.push((json.into(), outcome));
    });
}

pub fn outcome(json: &str) -> Result<Outcome> {
    let outcome = take(json).map_or_else(|| parse::<Stated>(json)?.solve(), Ok)?;
    keep(json, outcome.clone());
    Ok(outcome)
}

pub fn puzzle(json: &str) -> Result<Puzzle> {
    proper(outcome(json)?)
}

/// For a puzzle that is about to be handed out.
pub fn remember(puzzle: &Puzzle) {
    let json = written(&Grid::of(puzzle.clues()));
    keep(&json, take(&json).unwrap_or_else(|| puzzle.clone().into()));
}
