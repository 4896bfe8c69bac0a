//! Pencil marks, seen by cell, by unit and by digit. A board knows nothing of the solution.

use std::cell::Cell;
use std::rc::Rc;

use super::templates;
use crate::cells::{CellIndex, Table, UnitSet, Word};
use crate::grid::{Candidate, CellSet, DigitSet, Layout, MAX_CELLS, Marks, bits};

/// Every one of these digits in every one of these cells.
pub(super) type Block<C = u8> = (CellSet<C>, DigitSet<C>);

#[derive(Clone)]
pub(super) struct Candidates<'a, C: CellIndex = u8> {
    pub layout: &'a Layout<C>,
    pub marks: Marks<C>,
    /// For each unit and each digit from 1, the positions in the unit where it is a candidate.
    places: C::PerUnit<C::PerDigit<C::Word>>,
    /// For each unit, the positions of its empty cells.
    open: C::PerUnit<C::Word>,
    spots: C::PerDigit<CellSet<C>>,
    /// For each crossing of the layout, the positions of its shared cells in each of its units.
    pub overlaps: Rc<[[C::Word; 2]]>,
    pub empty: CellSet<C>,
    /// The cells whose marks have changed since this was last cleared.
    pub changed: CellSet<C>,
    /// The digits for which [`Candidates::is_settled`] was worked out since their spots last changed.
    judged: Cell<DigitSet<C>>,
    /// Its last answer for each digit.
    settled: Cell<DigitSet<C>>,
}

#[inline]
fn index(digit: u8) -> usize {
    usize::from(digit) - 1
}

impl<'a, C: CellIndex> Candidates<'a, C> {
    /// Whether the board is large, where the patterns are dear enough to be charged for.
    pub const IS_LARGE: bool = C::PerCell::<u8>::LENGTH > MAX_CELLS;

    /// A cell with no marks is filled.
    pub fn new(layout: &'a Layout<C>, marks: &Marks<C>) -> Self {
        let overlap = |unit: usize, shared: &[C]| {
            let unit_positions = shared.iter().flat_map(|&cell| layout.unit_positions(cell));
            let in_unit = unit_positions.filter(|entry| usize::from(entry.0) == unit);
            in_unit.fold(C::Word::ZERO, |positions, entry| positions | entry.1)
        };
        let crossings = layout.crossings().iter();
        let mut board = Self {
            overlaps: crossings.map(|it| it.units.map(|unit| overlap(unit, &it.shared))).collect(),
            layout,
            marks: *marks,
            places: Table::filled(Table::filled(C::Word::ZERO)),
            open: Table::filled(C::Word::ZERO),
            spots: Table::filled(CellSet::EMPTY),
            empty: CellSet::EMPTY,
            changed: CellSet::EMPTY,
            judged: Cell::default(),
            settled: Cell::default(),
        };
        for cell in layout.cells().filter(|&cell| !marks[cell].is_empty()) {
            board.toggle_empty(cell);
            marks[cell].iter().for_each(|digit| board.toggle(cell, digit));
        }
        board
    }

    #[inline]
    fn toggle(&mut self, cell: C, digit: u8) {
        self.spots[index(digit)].toggle(cell);
        self.changed.insert(cell);
        *self.judged.get_mut() -= DigitSet::of(digit);
        for &(unit, position) in self.layout.unit_positions(cell) {
            self.places[usize::from(unit)][index(digit)] ^= position;
        }
    }

    fn toggle_empty(&mut self, cell: C) {
        self.empty.toggle(cell);
        self.layout
            .unit_positions(cell)
            .iter()
            .for_each(|&(unit, position)| self.open[usize::from(unit)] ^= position);
    }

    #[inline]
    pub fn remove(&mut self, (cell, digit): Candidate<C>) {
        if self.marks[cell].contains(digit) {
            self.marks[cell] -= DigitSet::of(digit);
            self.toggle(cell, digit);
        }
    }

    /// A copy with only these of its marks left.
    pub fn narrowed(&self, marks: &Marks<C>) -> Self {
        let mut board = self.clone();
        for cell in self.empty.iter() {
            (self.marks[cell] - marks[cell]).iter().for_each(|digit| board.toggle(cell, digit));
        }
        board.marks = *marks;
        board
    }

    pub fn place(&mut self, (cell, digit): Candidate<C>) {
        self.marks[cell].iter().for_each(|own| self.remove((cell, own)));
        (self.spots(digit) & self.layout.peer_set(cell))
            .iter()
            .for_each(|peer| self.remove((peer, digit)));
        self.toggle_empty(cell);
    }

    /// Whether no argument about this digit alone can remove any of its candidates.
    pub fn is_settled(&self, digit: u8) -> bool {
        if !self.judged.get().contains(digit) {
            let (own, settled) = (DigitSet::of(digit), self.settled.get());
            let is_covered = templates::cover_all(self.layout, self.spots(digit));
            self.settled.set(if is_covered { settled | own } else { settled - own });
            self.judged.set(self.judged.get() | own);
        }
        self.settled.get().contains(digit)
    }

    /// The cells where a digit is a candidate.
    #[inline]
    pub fn spots(&self, digit: u8) -> CellSet<C> {
        self.spots[index(digit)]
    }

    #[inline]
    pub fn places(&self, unit: usize, digit: u8) -> C::Word {
        self.places[unit][index(digit)]
    }

    /// The places of each digit, from 1.
    #[inline]
    pub fn all_places(&self, unit: usize) -> &C::PerDigit<C::Word> {
        &self.places[unit]
    }

    /// The candidates of each cell of a unit, as bits.
    #[inline]
    pub fn all_marks(&self, unit: usize) -> C::PerDigit<C::Word> {
        let mut all = C::PerDigit::filled(C::Word::ZERO);
        all.as_mut()
            .iter_mut()
            .zip(&self.layout.units[unit].cells)
            .for_each(|(slot, &cell)| *slot = self.marks[cell].0);
        all
    }

    #[inline]
    pub fn open(&self, unit: usize) -> C::Word {
        self.open[unit]
    }

    #[inline]
    pub fn open_count(&self, unit: usize) -> usize {
        self.open(unit).count()
    }

    /// The cells at some positions of a unit.
    #[inline]
    pub fn cells_at(&self, unit: usize, positions: C::Word) -> CellSet<C> {
        bits(positions).map(|position| self.layout.units[unit].cells[position]).collect()
    }

    /// The cells with more than one candidate, more than two, and more than three.
    fn crowded(&self) -> [CellSet<C>; 3] {
        let [mut once, mut twice, mut thrice, mut more] = [CellSet::EMPTY; 4];
        for &spots in &self.spots.as_ref()[..self.layout.size] {
            more |= thrice & spots;
            thrice |= twice & spots;
            twice |= once & spots;
            once |= spots;
        }
        [twice, thrice, more]
    }

    /// The cells with more than two candidates.
    pub fn with_many(&self) -> CellSet<C> {
        self.crowded()[1]
    }

    /// The cells with two to `most` candidates, where that is two or three.
    pub fn with_few(&self, most: usize) -> CellSet<C> {
        let crowded = self.crowded();
        crowded[0] - crowded[most - 1]
    }

    /// Those of the cells that have no candidate but these digits.
    #[inline]
    pub fn confined_to(&self, digits: DigitSet<C>, cells: CellSet<C>) -> CellSet<C> {
        (self.layout.digits() - digits).iter().fold(cells, |cells, other| cells - self.spots(other))
    }

    /// The empty cells that see all of these.
    #[inline]
    pub fn seeing(&self, cells: CellSet<C>) -> CellSet<C> {
        cells.iter().fold(self.empty, |seeing, cell| seeing & self.layout.peer_set(cell))
    }

    /// The units that hold all of these cells.
    #[inline]
    pub fn shared_units(&self, cells: CellSet<C>) -> C::Units {
        cells.iter().fold(!C::Units::NONE, |units, cell| units & self.layout.units_of[cell])
    }

    /// The candidates inside a block.
    #[inline]
    pub fn within(&self, (cells, digits): Block<C>) -> impl Iterator<Item = Candidate<C>> {
        digits.iter().flat_map(move |digit| {
            (self.spots(digit) & cells).iter().map(move |cell| (cell, digit))
        })
    }

    #[inline]
    pub fn has_any(&self, (cells, digits): Block<C>) -> bool {
        digits.iter().any(|digit| self.spots(digit).meets(cells))
    }
}
