//! The next thing to tell a player.

use std::fmt;

use super::stages::pattern;
use super::whereabouts::nudge;
use super::{Logic, Mark, Position, Stage, Step, Unsolved, ruled};
use crate::grid::{Cell, by_width};
use crate::solve::Puzzle;

/// What a player should know next. It can be told [in stages](Self::text). It prints in full, and
/// serialises as `ninefold hint` writes it in JSON Lines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "hints come one at a time, and most are steps")]
pub enum Hint {
    /// These entries are wrong.
    Wrong(Vec<Mark>),
    /// The right digit is missing from the pencil marks of these cells.
    Unmarked(Vec<Cell>),
    /// The shortest way to a digit, among those that need no harder technique than they must.
    #[non_exhaustive]
    Step {
        /// Its first step.
        step: Step,
        /// On a board without pencil marks a removal leaves no trace, so these further steps lead
        /// on to the digit.
        then: Vec<Step>,
        /// Which of all those steps is the hardest, counting from 0. The first two stages are about it.
        hardest: usize,
        /// Where to look, and for which technique.
        nudge: String,
        /// That technique in one sentence.
        lesson: String,
        /// What is there to see.
        pattern: String,
    },
    /// The board is complete and right.
    Solved,
    /// The board is of another size or variant than the puzzle.
    OtherGeometry,
}

impl Logic {
    /// Points out a mistake on the board, or else gives the shortest way to a digit. With pencil marks
    /// it gives only the first step of that way. The board need not repeat the clues.
    pub fn hint(&self, puzzle: &Puzzle, board: &Position) -> Result<Hint, Unsolved> {
        let start = match board.checked(puzzle) {
            Ok(start) if start.entries == *puzzle.solution() => return Ok(Hint::Solved),
            Ok(start) => start,
            Err(hint) => return Ok(*hint),
        };
        let (geometry, messages) = (puzzle.clues().geometry(), self.messages());
        let (mut then, ended) = match geometry.rules() {
            Some(rules) => ruled::shortest_way(*self, puzzle, rules, &start),
            None => {
                by_width!(geometry, layout => self.shortest_way(puzzle, layout, &start.marks_at_width()))
            }
        };
        if board.pencilled {
            then.truncate(1);
        }
        let Some(hardest) = (0..then.len()).rev().max_by_key(|&at| then[at].rating) else {
            return ended.map(|()| Hint::Solved);
        };
        let nudge = nudge(messages, &mut then[hardest], geometry);
        let lesson = then[hardest].technique.summary_by(messages).into();
        let pattern = pattern(messages, &then[hardest], hardest);
        Ok(Hint::Step { step: then.remove(0), then, hardest, nudge, lesson, pattern })
    }
}

impl Hint {
    /// All its steps, in order. Only [`Hint::Step`] has any.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        let steps = match self {
            Self::Step { step, then, .. } => Some([step].into_iter().chain(then)),
            _ => None,
        };
        steps.into_iter().flatten()
    }
}

impl Position {
    /// The entries that differ from the puzzle's solution, in reading order.
    fn wrong_entries(&self, puzzle: &Puzzle) -> Vec<Mark> {
        let cells = puzzle.solution().geometry().cells();
        let entries = cells.filter_map(|cell| Some(Mark { cell, digit: self.entries.get(cell)? }));
        entries.filter(|mark| puzzle.solution().get(mark.cell) != Some(mark.digit)).collect()
    }

    /// The empty cells whose pencil marks lack their digit.
    fn unmarked_cells(&self, puzzle: &Puzzle) -> Vec<Cell> {
        let is_unmarked = |&(index, _): &(usize, Cell)| {
            let is_empty = self.entries.digit(index) == 0 && puzzle.clues().digit(index) == 0;
            is_empty && !self.marks[index].contains(puzzle.solution().digit(index))
        };
        puzzle
            .solution()
            .geometry()
            .cells()
            .enumerate()
            .filter(is_unmarked)
            .map(|(_, cell)| cell)
            .collect()
    }

    /// Checks the board against the puzzle's solution, and gives a copy with the clues filled in. If
    /// the board has a mistake or another geometry, the error is the hint that says so.
    pub fn checked(&self, puzzle: &Puzzle) -> Result<Self, Box<Hint>> {
        if self.entries.geometry() != puzzle.solution().geometry() {
            return Err(Hint::OtherGeometry.into());
        }
        let (wrong, unmarked) = (self.wrong_entries(puzzle), self.unmarked_cells(puzzle));
        if !wrong.is_empty() {
            return Err(Hint::Wrong(wrong).into());
        } else if !unmarked.is_empty() {
            return Err(Hint::Unmarked(unmarked).into());
        }
        let mut entries = puzzle.clues().clone();
        for (cell, &digit) in
            self.entries.digits().iter().enumerate().filter(|(_, digit)| **digit != 0)
        {
            entries.set(cell, digit);
        }
        let mut start = Self { pencilled: self.pencilled, ..Self::new(entries) };
        for (marks, &own) in start.marks.iter_mut().zip(&self.marks) {
            *marks &= own;
        }
        Ok(start)
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step { step, .. } => step.fmt(f),
            other => f.write_str(&other.text(Stage::Move)),
        }
    }
}
