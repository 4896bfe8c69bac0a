//! The candidates of a solve under constraints.

use super::facts::{Facts, KnownSum};
use crate::cells::{Candidate, CellSet, DigitSet, Marks, Options};
use crate::grid::Grid;

#[derive(Clone, Copy)]
pub(crate) struct Sheet {
    /// The candidates of each cell, or the digit of a filled one. No cell's set is ever empty.
    pub marks: Options,
    /// The cells that are not filled, even if they have one candidate left.
    pub empty: CellSet,
    /// The cells that have changed since the last call of `take_changed`.
    pub changed: CellSet,
}

/// What shows that an assumption is false.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Clash {
    NoCandidate(u8),
    NoPlace {
        unit: usize,
        digit: u8,
    },
    /// This one of the sums cannot be made.
    BrokenSum(usize),
    /// No candidates lead this machine to its end.
    BrokenMachine(usize),
}

impl Sheet {
    /// What the clues and the masks leave. They must allow a solution.
    pub fn start(facts: &Facts, clues: &Grid) -> Self {
        let (marks, changed) = Default::default();
        let mut sheet = Self { marks, empty: facts.all_cells(), changed };
        sheet.marks.0[..facts.base.cell_count()].fill(facts.base.digits());
        for mask in facts.masks {
            sheet.marks[mask.cell] &= mask.digits;
        }
        sheet.fill(facts, clues.clue_cells(), clues.digits());
        Self { changed, ..sheet }
    }

    /// Fills these empty cells with their digits, which must allow a solution.
    pub fn fill(&mut self, facts: &Facts, cells: CellSet, digits: &[u8]) {
        let mut barred = [CellSet::EMPTY; 17];
        let mut placed: DigitSet = DigitSet::EMPTY;
        for cell in cells.iter() {
            let digit = digits[usize::from(cell)];
            barred[usize::from(digit)] |= facts.peers(cell);
            self.marks[cell] = DigitSet::of(digit);
            placed |= self.marks[cell];
        }
        self.empty -= cells;
        self.changed |= cells;
        for digit in placed.iter() {
            let seeing = barred[usize::from(digit)] & self.empty;
            self.changed |= seeing.those(|cell| {
                let marks = self.marks[cell];
                self.marks[cell] -= DigitSet::of(digit);
                marks.contains(digit)
            });
        }
    }

    /// A player's digits and pencil marks.
    pub fn new(entries: &Grid, marks: &Marks) -> Self {
        let mut sheet = Self { marks: *marks, empty: CellSet::EMPTY, changed: CellSet::EMPTY };
        for cell in entries.layout().cells() {
            match entries.digit(cell) {
                0 => sheet.empty.insert(cell),
                digit => sheet.marks[cell] = DigitSet::of(digit),
            }
        }
        sheet
    }

    /// The marks of the empty cells alone, as the classic patterns read them.
    pub fn open_marks(&self) -> Marks {
        let mut marks = Marks::default();
        for cell in self.empty.iter() {
            marks[cell] = self.marks[cell];
        }
        marks
    }

    /// Those of the cells that hold the digit, or may.
    #[inline]
    pub fn places(&self, cells: CellSet, digit: u8) -> CellSet {
        cells.those(|cell| self.marks[cell].contains(digit))
    }

    /// Every mark of these cells.
    #[inline]
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.marks[cell])
    }

    /// Each of the digits that has a place among these cells, with the other empty cells that see
    /// all of its places.
    #[inline]
    pub(super) fn seeing(
        &self,
        facts: &Facts,
        cells: CellSet,
        digits: DigitSet,
    ) -> impl Iterator<Item = (u8, CellSet)> + use<> {
        let (mut seeing, mut present) = ([self.empty - cells; 17], DigitSet::EMPTY);
        for cell in cells.iter() {
            present |= self.marks[cell] & digits;
            for digit in (self.marks[cell] & digits).iter() {
                seeing[usize::from(digit)] &= facts.peers(cell);
            }
        }
        present.iter().map(move |digit| (digit, seeing[usize::from(digit)]))
    }

    /// The candidates of these cells that a later sheet lacks.
    pub fn lost_in(&self, later: &Self, cells: CellSet) -> impl Iterator<Item = Candidate> {
        cells.iter().flat_map(move |cell| {
            (self.marks[cell] - later.marks[cell]).iter().map(move |digit| (cell, digit))
        })
    }

    pub fn take_changed(&mut self) -> CellSet {
        std::mem::take(&mut self.changed)
    }

    #[inline]
    pub fn keep(&mut self, cell: u8, digits: DigitSet) -> Result<(), Clash> {
        let marks = &mut self.marks[cell];
        if !(*marks - digits).is_empty() {
            if !marks.meets(digits) {
                return Err(Clash::NoCandidate(cell));
            }
            *marks &= digits;
            self.changed.insert(cell);
        }
        Ok(())
    }

    #[inline]
    pub fn remove(&mut self, cells: CellSet, digits: DigitSet) -> Result<(), Clash> {
        let losing = cells.those(|cell| self.marks[cell].meets(digits));
        losing.iter().try_for_each(|cell| self.keep(cell, DigitSet(!digits.0)))
    }

    pub fn place(&mut self, facts: &Facts, candidate: Candidate) -> Result<(), Clash> {
        self.place_among(facts.peers(candidate.0) & self.empty, candidate)
    }

    /// Fills a cell, and removes its digit from these peers.
    #[inline]
    pub(super) fn place_among(
        &mut self,
        peers: CellSet,
        (cell, digit): Candidate,
    ) -> Result<(), Clash> {
        self.keep(cell, DigitSet::of(digit))?;
        // A wave may find one single in several ways.
        if !self.empty.contains(cell) {
            return Ok(());
        }
        self.empty.remove(cell);
        self.changed.insert(cell);
        self.remove(peers, DigitSet::of(digit))
    }
}

impl KnownSum<'_> {
    pub fn open(&self, sheet: &Sheet) -> CellSet {
        self.sum.cells & sheet.empty
    }

    /// What the empty cells must add up to.
    pub fn rest(&self, sheet: &Sheet) -> i32 {
        let filled = self.sum.terms.iter().filter(|&&(cell, _)| !sheet.empty.contains(cell));
        let made = filled.map(|&(cell, weight)| weight * i32::from(sheet.marks[cell].first()));
        self.sum.total - made.sum::<i32>()
    }

    /// The digits that the empty cells must hold, or nothing if the sum cannot be made.
    pub fn required(&self, facts: &Facts, sheet: &Sheet) -> Option<DigitSet> {
        self.sum.narrow(&sheet.marks, facts.rules, &mut |_, _| ())
    }
}
