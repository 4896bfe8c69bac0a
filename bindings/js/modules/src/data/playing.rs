//! Games, and pictures of steps.

use ninefold::{Position, Spotlight, Stage, Step, Told};
use serde::Serialize;
use ts_rs::TS;

/// How a game stands.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameState {
    /// The clues and the player's digits, with dots for blanks.
    pub entries: String,
    /// The pencil marks of each cell, in reading order.
    pub marks: Vec<Vec<u8>>,
    /// Whether the marks are the candidates, which hints reason from, or the player's own notes.
    pub are_marks_filled: bool,
    pub is_solved: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

/// A step, with the board before it.
#[derive(Serialize, TS)]
pub struct Scene<'a> {
    pub step: &'a Step,
    pub spotlight: Spotlight,
    pub entries: String,
    /// For each cell in reading order.
    pub candidates: Vec<Vec<u8>>,
}

impl<'a> Scene<'a> {
    pub fn of(step: &'a Step, board: &Position) -> Self {
        let (spotlight, entries) = (step.spotlight(Stage::Move), board.entries().line());
        Self { step, spotlight, entries, candidates: candidates(board) }
    }
}

pub fn candidates(board: &Position) -> Vec<Vec<u8>> {
    board.entries().geometry().cells().map(|cell| board.candidates(cell)).collect()
}

/// What `ninefold hint --format jsonl` writes, and what is needed to draw it.
#[derive(Serialize, TS)]
pub struct Hint<'a> {
    #[serde(flatten)]
    pub told: Told<'a>,
    /// What to pick out at each stage: of the hardest step at the first two, then of the first step.
    pub spotlights: [Spotlight; 3],
    /// The candidates that the hint reasons from, for each cell in reading order.
    pub candidates: Vec<Vec<u8>>,
    /// Each of its steps with a picture of its own.
    pub scenes: Vec<Scene<'a>>,
}
