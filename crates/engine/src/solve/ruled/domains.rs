//! The candidates during a search, and the work that each change to them calls for.

use std::hint::select_unpredictable;

use crate::grid::{CellSet, DigitSet, MAX_CELLS, Marks, PerCell};

/// The board has no solution.
#[derive(Clone, Copy)]
pub(super) struct Contradiction;

/// A set of filters. Filter `i` has bit `i % 128`, so where there are many they share bits.
pub(super) type Filters = u128;

/// What a guess changes, and so what is put back after it.
#[derive(Clone)]
pub(super) struct Candidates {
    /// No cell is without a mark. A filled cell's mark is its digit.
    pub marks: Marks,
    /// The marks of the cells that are not open.
    pub placed: Marks,
    /// The cells that have not yet taken a digit from their peers.
    pub open: CellSet,
}

pub(super) struct Domains<'a> {
    pub now: Candidates,
    pub peers: &'a [CellSet],
    /// The filters that read each cell.
    pub watchers: PerCell<Filters>,
    /// The filters with a cell that has changed since they last ran.
    pub due: Filters,
    /// The work done so far. A step is about what it takes to filter one cell.
    pub steps: u64,
    /// The first `single_count` are the open cells that are down to one candidate.
    singles: [u8; MAX_CELLS + 1],
    single_count: usize,
}

impl<'a> Domains<'a> {
    /// Every cell has every digit.
    pub fn new(size: usize, peers: &'a [CellSet]) -> Self {
        let now = Candidates {
            marks: PerCell([DigitSet::up_to(size); MAX_CELLS]),
            placed: Marks::default(),
            open: CellSet::first(size * size),
        };
        let (watchers, singles) = (PerCell::default(), [0; MAX_CELLS + 1]);
        Self { now, peers, watchers, due: 0, steps: 0, singles, single_count: 0 }
    }

    /// Goes back to candidates on which no work was due.
    pub fn restore(&mut self, saved: &Candidates) {
        self.now.clone_from(saved);
        (self.due, self.single_count) = (0, 0);
    }

    #[inline]
    pub fn marks(&self, cell: u8) -> DigitSet {
        self.now.marks[cell]
    }

    /// Removes all other candidates from the cell.
    #[inline]
    pub fn keep(&mut self, cell: u8, digits: DigitSet) -> Result<(), Contradiction> {
        self.keep_each([(cell, digits)])
    }

    /// The same for several cells. Whether a cell changes cannot be predicted, so nothing here
    /// branches on that.
    #[inline(always)]
    pub fn keep_each(
        &mut self,
        cells: impl IntoIterator<Item = (u8, DigitSet)>,
    ) -> Result<(), Contradiction> {
        let (mut due, mut single_count) = (self.due, self.single_count);
        for (cell, digits) in cells {
            let kept = self.marks(cell) & digits;
            if kept.is_empty() {
                return Err(Contradiction);
            }
            let has_changed = kept != self.marks(cell);
            self.now.marks[cell] = kept;
            due |= select_unpredictable(has_changed, self.watchers[cell], 0);
            self.singles[single_count] = cell;
            single_count += usize::from(has_changed & !kept.has_several());
        }
        (self.due, self.single_count) = (due, single_count);
        Ok(())
    }

    /// Removes these candidates from each of the cells.
    #[inline(always)]
    fn remove(&mut self, cells: CellSet, digits: DigitSet) -> Result<(), Contradiction> {
        self.keep_each(cells.iter().map(|cell| (cell, DigitSet(!digits.0))))
    }

    /// Takes the digit of each cell with one candidate from its peers. On a contradiction, gives
    /// the cell whose digit caused it.
    #[inline]
    pub fn place_singles(&mut self) -> Result<(), u8> {
        while self.single_count > 0 {
            self.single_count -= 1;
            let cell = self.singles[self.single_count];
            self.now.open -= CellSet::of(cell);
            self.now.placed[cell] = self.marks(cell);
            self.steps += 8;
            let peers = self.peers[usize::from(cell)] & self.now.open;
            self.remove(peers, self.marks(cell)).map_err(|Contradiction| cell)?;
        }
        Ok(())
    }

    /// Each of these digits is in one of the cells, so it is removed from any cell that sees all
    /// its places.
    #[inline(always)]
    pub fn require(&mut self, digits: DigitSet, cells: &[u8]) -> Result<(), Contradiction> {
        for digit in digits.iter().map(DigitSet::of) {
            let (mut seeing_all, mut places, mut place) = (self.now.open, 0, 0);
            for &cell in cells {
                let is_place = self.marks(cell).meets(digit);
                let peers = &self.peers[usize::from(cell)];
                seeing_all &= *select_unpredictable(is_place, peers, &self.now.open);
                places += u32::from(is_place);
                place = select_unpredictable(is_place, cell, place);
            }
            self.steps += cells.len() as u64;
            match places {
                0 => return Err(Contradiction),
                1 => self.keep(place, digit)?,
                _ => self.remove(seeing_all, digit)?,
            }
        }
        Ok(())
    }
}
