//! A game in progress: the digits entered so far, and the pencil marks.

mod draw;
mod parse;
#[cfg(feature = "serde")]
mod save;
#[cfg(test)]
mod tests;

use super::{Mark, Step};
use crate::cells::Word;
use crate::grid::{Cell, CellIndex, DigitSet, Grid, Marks, by_width};

/// The pencil marks of one cell, wide enough for any board.
type CellMarks = DigitSet<u16>;

/// A player's board. It prints as a drawing of its pencil marks.
///
/// An empty cell starts with every mark that the entries allow. The board does not know which
/// entries are clues, and keeps no history. A [`Game`](crate::Game) does both.
///
/// ```
/// # use ninefold_engine as ninefold;
/// use ninefold::{Cell, Mark, Position};
///
/// let mut board = Position::new("1..4....2..3.3.2".parse()?);
/// let cell = Cell { row: 0, column: 2 };
/// board.place(Mark { cell, digit: 4 });
/// assert_eq!(board.conflicts(), [[cell, Cell { row: 0, column: 3 }]]);
/// board.erase(cell);
/// assert_eq!(board.candidates(cell), [2, 3]);
/// board.toggle_mark(Mark { cell, digit: 2 });
/// assert_eq!(board.candidates(cell), [3]);
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
///
/// # Saving
///
/// With the `serde` feature, a board saves and loads exactly, in JSON or any other format that
/// names its keys.
///
/// ```json
/// {"version":1,"geometry":{"size":4,"variant":"classic"},"entries":"1..4....2..3.3.2",
///  "marks":["","2","3","","34","24","123","1","","14","14","","4","","14",""]}
/// ```
///
/// `marks` has the symbols of each cell's marks, and is there only if the board
/// [is pencilled](Position::is_pencilled). Loading checks every value, skips keys that it does not
/// know, and refuses a later `version`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) entries: Grid,
    /// A filled cell has none.
    pub(super) marks: Box<[CellMarks]>,
    /// While this is false, the marks are exactly those that the entries allow.
    pub(super) pencilled: bool,
}

impl Position {
    /// A board with these digits, and no pencil marks: every cell keeps all that the digits allow.
    pub fn new(entries: Grid) -> Self {
        Self { marks: entries.wide_marks(), entries, pencilled: false }
    }

    /// Reads a grid whose only constraints are pencil marks, such as a sukaku, as a game in progress.
    /// The constraints become the board's marks. Any other grid gives `None`.
    pub fn of_pencil_marks(grid: &Grid) -> Option<Self> {
        grid.geometry()
            .rules()
            .filter(|rules| rules.list.iter().all(|rule| rule.kind.name == "marks"))?;
        let entries = Grid::from_valid(grid.geometry().without_rules(), grid.digits());
        Some(Self { entries, marks: grid.wide_marks(), pencilled: true })
    }

    /// The digits entered, with the clues if they were given.
    pub fn entries(&self) -> &Grid {
        &self.entries
    }

    /// The candidates of a cell, ascending. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> Vec<u8> {
        let index = self.entries.geometry().board().position(cell);
        index.map_or_else(Vec::new, |cell| self.marks[cell].iter().collect())
    }

    /// Whether pencil marks were read with the board, or have been changed since. If not, a hint
    /// goes on until it places a digit.
    pub fn is_pencilled(&self) -> bool {
        self.pencilled
    }

    /// Every pair of peers that hold the same entry, as in [`Grid::conflicts`].
    pub fn conflicts(&self) -> Vec<[Cell; 2]> {
        self.entries.conflicts()
    }

    /// Rubs out a pencil mark.
    pub fn remove(&mut self, mark: Mark) {
        if let Some(cell) = self.index_of(mark) {
            self.marks[cell] -= DigitSet::of(mark.digit);
            self.pencilled = true;
        }
    }

    /// Rubs out a pencil mark that is there, or writes one that is not, and tells whether it is
    /// there now. A mark in a filled cell or outside the grid does nothing.
    ///
    /// As on paper, a digit may be marked even though a peer holds it. Hints ignore such a mark.
    pub fn toggle_mark(&mut self, mark: Mark) -> bool {
        let Some(cell) = self.index_of(mark).filter(|&cell| self.entries.digit(cell) == 0) else {
            return false;
        };
        self.marks[cell].0 ^= CellMarks::of(mark.digit).0;
        self.pencilled = true;
        self.marks[cell].contains(mark.digit)
    }

    /// Enters a digit, and rubs it out from the cell's peers. A digit that it replaces returns to
    /// them. A mark outside the grid does nothing.
    pub fn place(&mut self, mark: Mark) {
        let Some(cell) = self.index_of(mark) else { return };
        self.erase(mark.cell);
        self.entries.set(cell, mark.digit);
        self.marks[cell] = DigitSet::EMPTY;
        for peer in self.peers(cell) {
            self.marks[peer] -= DigitSet::of(mark.digit);
        }
    }

    /// Takes the digit out of a cell, and returns it. An empty cell stays as it is.
    ///
    /// The cell gets every mark that the other entries allow. The digit returns to each peer where
    /// they allow it, even if it had been rubbed out there before it was entered.
    pub fn erase(&mut self, cell: Cell) -> Option<u8> {
        let digit = self.entries.get(cell)?;
        let cell = self.entries.geometry().board().position(cell)?;
        self.entries.set(cell, 0);
        let allowed = self.entries.wide_marks();
        self.marks[cell] = allowed[cell];
        for peer in self.peers(cell) {
            self.marks[peer] |= DigitSet::of(digit) & allowed[peer];
        }
        Some(digit)
    }

    /// Makes a step.
    pub fn apply(&mut self, step: &Step) {
        for &mark in &step.place {
            self.place(mark);
        }
        for &mark in &step.remove {
            self.remove(mark);
        }
    }

    /// The index of a mark's cell, if the grid has both that cell and that digit.
    pub(super) fn index_of(&self, mark: Mark) -> Option<usize> {
        let board = self.entries.geometry().board();
        board.position(mark.cell).filter(|_| (1..=board.size).contains(&mark.digit.into()))
    }

    fn peers(&self, cell: usize) -> Vec<usize> {
        by_width!(self.entries.geometry(), layout => {
            layout.peers(CellIndex::at(cell)).iter().map(|peer| peer.index()).collect()
        })
    }

    /// The marks as the techniques read them. `C` is the width of the board.
    pub(super) fn marks_at_width<C: CellIndex>(&self) -> Marks<C> {
        let mut marks = Marks::default();
        for (cell, own) in self.marks.iter().enumerate() {
            marks[C::at(cell)] = DigitSet(C::Word::of(own.0));
        }
        marks
    }
}
