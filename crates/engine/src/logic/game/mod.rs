//! One player's game: a puzzle, the moves made on it, and the board that they give.

#[cfg(feature = "serde")]
mod save;
#[cfg(test)]
mod tests;

use super::{Hint, Logic, Mark, Position, Unsolved};
use crate::grid::Cell;
use crate::solve::{Puzzle, broken_cells};

/// A puzzle being played, with undo. Each move tells whether it changed the board. A move on a clue
/// or outside the grid changes nothing.
///
/// Pencil marks start as the player's own notes, which hints ignore. After
/// [`fill_marks`](Self::fill_marks) they are the candidates, and hints reason from them.
///
/// ```
/// # use ninefold_engine as ninefold;
/// use ninefold::{Cell, Game, Mark};
///
/// let mut game = Game::new("1..4....2..3.3.2".parse()?);
/// let cell = Cell { row: 0, column: 2 };
/// game.place(Mark { cell, digit: 4 });
/// assert_eq!(game.conflicts(), [[cell, Cell { row: 0, column: 3 }]]);
/// game.undo();
/// assert_eq!(game.candidates(cell), [2, 3]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// With the `serde` feature a game saves with its whole history, under a format version.
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    /// Those after the first `made` have been undone, and can be redone.
    moves: Vec<Turn>,
    made: usize,
    board: Snapshot,
}

/// A cell or a digit that the board of a [`Game`] lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OffBoard {
    /// There is no such cell.
    #[error("the grid has no cell r{row}c{column}")]
    Cell {
        /// The row that was given.
        row: usize,
        /// The column that was given.
        column: usize,
    },
    /// There is no such digit.
    #[error("the digits are 1 to {size}, not {digit}")]
    Digit {
        /// The digit that was given.
        digit: usize,
        /// The highest digit.
        size: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
enum Turn {
    Place(Mark),
    Erase(Cell),
    ToggleMark(Mark),
    FillMarks,
    ClearMarks,
    Apply { place: Vec<Mark>, remove: Vec<Mark> },
    Restart,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Snapshot {
    position: Position,
    /// The player's own marks, in order. There are none while the position's candidates are shown.
    notes: Option<Vec<Mark>>,
}

impl Game {
    /// A game with no moves yet. A puzzle that is given as pencil marks starts with them filled in.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { board: Snapshot::new(&puzzle), puzzle, moves: Vec::new(), made: 0 }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The clues and the entries, with the candidates that hints reason from.
    pub fn position(&self) -> &Position {
        &self.board.position
    }

    /// The cell in this row and column, which count from 1 as a player's do.
    pub fn cell(&self, row: usize, column: usize) -> Result<Cell, OffBoard> {
        let cell = Cell { row: row.wrapping_sub(1), column: column.wrapping_sub(1) };
        let is_on_board = self.puzzle.clues().geometry().cells().any(|own| own == cell);
        is_on_board.then_some(cell).ok_or(OffBoard::Cell { row, column })
    }

    /// A digit in such a [cell](Self::cell).
    pub fn mark(&self, row: usize, column: usize, digit: usize) -> Result<Mark, OffBoard> {
        let size = self.puzzle.clues().geometry().size();
        if !(1..=size).contains(&digit) {
            return Err(OffBoard::Digit { digit, size });
        }
        Ok(Mark { cell: self.cell(row, column)?, digit: digit as u8 })
    }

    /// The pencil marks that a cell shows, ascending.
    pub fn marks(&self, cell: Cell) -> Vec<u8> {
        let Some(notes) = &self.board.notes else { return self.position().candidates(cell) };
        notes.iter().filter(|note| note.cell == cell).map(|note| note.digit).collect()
    }

    /// The digits that the entries leave for an empty cell, whatever its pencil marks are.
    pub fn candidates(&self, cell: Cell) -> Vec<u8> {
        Position::new(self.position().entries().clone()).candidates(cell)
    }

    /// The filled cells of each conflict: two peers with one digit, or a constraint that cannot hold.
    pub fn conflicts(&self) -> Vec<Vec<Cell>> {
        let entries = self.position().entries();
        entries.conflicts().into_iter().map(Vec::from).chain(broken_cells(entries)).collect()
    }

    /// Whether every cell holds its digit.
    pub fn is_solved(&self) -> bool {
        self.position().entries() == self.puzzle.solution()
    }

    /// A mistake on the board, or else the shortest way to a digit. For another language or budget, give
    /// the puzzle and the position to [`Logic::hint`].
    pub fn hint(&self) -> Result<Hint, Unsolved> {
        Logic::new().hint(&self.puzzle, self.position())
    }

    /// Enters a digit, and rubs it out from the marks of the cell's peers.
    pub fn place(&mut self, mark: Mark) -> bool {
        self.play(Turn::Place(mark))
    }

    /// Takes the digit out of a cell. An empty cell loses its pencil marks.
    pub fn erase(&mut self, cell: Cell) -> bool {
        self.play(Turn::Erase(cell))
    }

    /// Writes a pencil mark in an empty cell, or rubs it out.
    pub fn toggle_mark(&mut self, mark: Mark) -> bool {
        self.play(Turn::ToggleMark(mark))
    }

    /// Gives every empty cell all its candidates as marks.
    pub fn fill_marks(&mut self) -> bool {
        self.play(Turn::FillMarks)
    }

    /// Rubs out every mark.
    pub fn clear_marks(&mut self) -> bool {
        self.play(Turn::ClearMarks)
    }

    /// Enters some digits and rubs out some marks as one move, such as those of a [`Step`](crate::Step).
    pub fn apply(&mut self, place: &[Mark], remove: &[Mark]) -> bool {
        self.play(Turn::Apply { place: place.into(), remove: remove.into() })
    }

    /// Goes back to the clues. This can be undone like any other move.
    pub fn restart(&mut self) -> bool {
        self.play(Turn::Restart)
    }

    /// Whether there is a move to undo.
    pub fn can_undo(&self) -> bool {
        self.made > 0
    }

    /// Whether there is an undone move to make again.
    pub fn can_redo(&self) -> bool {
        self.made < self.moves.len()
    }

    /// Takes back the last move.
    pub fn undo(&mut self) -> bool {
        let can_undo = self.can_undo();
        if can_undo {
            self.replay(self.made - 1);
        }
        can_undo
    }

    /// Makes the last undone move again. A new move forgets those that were undone.
    pub fn redo(&mut self) -> bool {
        let Some(undone) = self.moves.get(self.made) else { return false };
        self.board.make(undone, &self.puzzle);
        self.made += 1;
        true
    }

    fn play(&mut self, new: Turn) -> bool {
        let before = self.board.clone();
        self.board.make(&new, &self.puzzle);
        if self.board == before {
            return false;
        }
        self.moves.truncate(self.made);
        self.moves.push(new);
        self.made += 1;
        true
    }

    fn replay(&mut self, count: usize) {
        (self.board, self.made) = (Snapshot::new(&self.puzzle), count);
        for made in &self.moves[..count] {
            self.board.make(made, &self.puzzle);
        }
    }
}

impl Snapshot {
    fn new(puzzle: &Puzzle) -> Self {
        let position = Position::new(puzzle.clues().clone());
        match Position::of_pencil_marks(puzzle.clues()) {
            Some(_) => Self::with_candidates(position),
            None => Self { position, notes: Some(Vec::new()) },
        }
    }

    fn with_candidates(position: Position) -> Self {
        Self { position: Position { pencilled: true, ..position }, notes: None }
    }

    fn make(&mut self, made: &Turn, puzzle: &Puzzle) {
        let is_free = |cell: Cell| puzzle.clues().get(cell).is_none();
        let unmarked = || Position::new(self.position.entries().clone());
        match made {
            &Turn::Place(mark) if is_free(mark.cell) => self.place(mark),
            &Turn::Erase(cell) if is_free(cell) => self.erase(cell),
            Turn::Place(_) | Turn::Erase(_) => {}
            &Turn::ToggleMark(mark) => self.toggle(mark),
            Turn::FillMarks => *self = Self::with_candidates(unmarked()),
            Turn::ClearMarks => *self = Self { position: unmarked(), notes: Some(Vec::new()) },
            Turn::Apply { place, remove } => {
                for &mark in remove {
                    self.remove(mark);
                }
                for &mark in place.iter().filter(|mark| is_free(mark.cell)) {
                    self.place(mark);
                }
            }
            Turn::Restart => *self = Self::new(puzzle),
        }
    }

    fn place(&mut self, mark: Mark) {
        let is_there = self.position.entries().get(mark.cell) == Some(mark.digit);
        if is_there || self.position.index_of(mark).is_none() {
            return;
        }
        self.position.place(mark);
        if let Some(notes) = &mut self.notes {
            let peers = Vec::from_iter(self.position.entries().geometry().peers(mark.cell));
            let is_ruled_out = |note: &Mark| note.digit == mark.digit && peers.contains(&note.cell);
            notes.retain(|note| note.cell != mark.cell && !is_ruled_out(note));
        }
    }

    fn erase(&mut self, cell: Cell) {
        let was_empty = self.position.erase(cell).is_none();
        if let Some(notes) = &mut self.notes {
            notes.retain(|note| note.cell != cell);
        } else if was_empty {
            for digit in self.position.candidates(cell) {
                self.position.remove(Mark { cell, digit });
            }
        }
    }

    fn toggle(&mut self, mark: Mark) {
        let Some(notes) = &mut self.notes else {
            self.position.toggle_mark(mark);
            return;
        };
        let is_empty = self.position.entries().get(mark.cell).is_none();
        match notes.binary_search(&mark) {
            Ok(place) => _ = notes.remove(place),
            Err(place) if is_empty && self.position.index_of(mark).is_some() => {
                notes.insert(place, mark)
            }
            Err(_) => {}
        }
    }

    fn remove(&mut self, mark: Mark) {
        match &mut self.notes {
            Some(notes) => notes.retain(|&note| note != mark),
            None => self.position.remove(mark),
        }
    }
}
