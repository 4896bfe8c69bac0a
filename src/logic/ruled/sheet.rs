//! Pencil marks as the rules' filters read them.

use crate::grid::{Candidate, CellSet, DigitSet, Grid, Layout, Marks};

#[derive(Clone, Copy)]
pub(super) struct Sheet {
    /// A filled cell's mark is its digit. No cell is ever without a mark.
    pub marks: Marks,
    pub empty: CellSet,
}

/// What shows that an assumption is false.
#[derive(Clone, Copy, Debug)]
pub(super) enum Clash {
    NoCandidate(u8),
    NoPlace {
        unit: usize,
        digit: u8,
    },
    /// This one of the sums cannot be made.
    BrokenSum(usize),
}

impl Sheet {
    pub fn new(entries: &Grid, marks: &Marks) -> Self {
        let mut sheet = Self { marks: *marks, empty: CellSet::EMPTY };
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
    pub fn places(&self, cells: CellSet, digit: u8) -> CellSet {
        cells.iter().filter(|&cell| self.marks[cell].contains(digit)).collect()
    }

    /// Every mark of these cells.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.marks[cell])
    }

    /// The candidates of these cells that a later sheet lacks.
    pub fn lost_in(&self, later: &Self, cells: CellSet) -> impl Iterator<Item = Candidate> {
        cells.iter().flat_map(move |cell| {
            (self.marks[cell] - later.marks[cell]).iter().map(move |digit| (cell, digit))
        })
    }

    /// This and the next methods give the cells that have changed.
    pub fn remove(&mut self, cells: CellSet, digits: DigitSet) -> Result<CellSet, Clash> {
        let mut changed = CellSet::EMPTY;
        for cell in cells.iter() {
            changed |= self.keep(cell, self.marks[cell] - digits)?;
        }
        Ok(changed)
    }

    #[inline]
    pub fn keep(&mut self, cell: u8, digits: DigitSet) -> Result<CellSet, Clash> {
        let kept = self.marks[cell] & digits;
        if kept == self.marks[cell] {
            return Ok(CellSet::EMPTY);
        } else if kept.is_empty() {
            return Err(Clash::NoCandidate(cell));
        }
        self.marks[cell] = kept;
        Ok(CellSet::of(cell))
    }

    pub fn place(&mut self, layout: &Layout, (cell, digit): Candidate) -> Result<CellSet, Clash> {
        self.keep(cell, DigitSet::of(digit))?;
        self.empty.remove(cell);
        Ok(self.remove(layout.peer_set(cell), DigitSet::of(digit))? | CellSet::of(cell))
    }

    /// The cells must hold each of the digits. So a digit is removed from every cell that sees all its
    /// places among them.
    pub fn claim(
        &mut self,
        layout: &Layout,
        cells: CellSet,
        digits: DigitSet,
    ) -> Result<CellSet, Clash> {
        let mut changed = CellSet::EMPTY;
        for digit in digits.iter() {
            let places = self.places(cells, digit);
            if !places.is_empty() {
                let seeing =
                    places.iter().fold(self.empty, |all, cell| all & layout.peer_set(cell));
                changed |= self.remove(seeing, DigitSet::of(digit))?;
            }
        }
        Ok(changed)
    }
}
