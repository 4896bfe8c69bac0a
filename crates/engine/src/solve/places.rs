//! The general solver's board for sizes up to 9x9: each digit's places in every unit, side by side.
//!
//! ```text
//!             unit 0   unit 1   ...   unit 31         bit  15     8 ........ 0
//!   digit 1 |  word  |  word  | ... |  word  |     word = PLACED  the unit's cells
//!   digit 2 |  word  |  word  | ... |  word  |
//!   ...
//! ```
//!
//! A cell has a bit in each of its units. So placing a digit takes a few masks, and one pass finds
//! the singles of all units. The loops over the units have no branches, and compile to vector code.

use super::branching::{Branching, list};
use crate::cells::{UnitMasks, UnitWords};
use crate::grid::{Candidate, CellSet, DigitSet, Grid, Layout, bits};
use crate::simd::{Backend, Task, Vector};

/// Set where the unit does not lack the digit, so that an empty word is a contradiction.
const PLACED: u16 = 1 << 15;

#[derive(Clone)]
pub(crate) struct Places<'a> {
    layout: &'a Layout,
    unit_masks: &'a UnitMasks,
    backend: Backend,
    /// The places of each digit, from 0. They count only where `open` has them too.
    of_digit: [UnitWords; 9],
    /// The empty cells, and `PLACED`.
    open: UnitWords,
    digits: [u8; 81],
}

impl<'a> Places<'a> {
    /// Nothing where the layout does not fit. The grid has no clash.
    pub fn new(grid: &'a Grid) -> Option<Self> {
        if grid.geometry().large().is_some() {
            return None;
        }
        Self::with_clues(grid, grid.clue_cells())
    }

    /// The same for a grid of up to 16x16, as if it were blank outside these cells.
    pub fn with_clues(grid: &'a Grid, clues: CellSet) -> Option<Self> {
        let layout = grid.layout();
        let unit_masks = layout.unit_masks()?;
        let mut of_digit = [UnitWords::splat(PLACED); 9];
        of_digit[..layout.size]
            .fill(unit_masks.all.map(|word| if word == 0 { PLACED } else { word }));
        let open = unit_masks.all | UnitWords::splat(PLACED);
        let backend = Backend::best();
        let mut places = Self { layout, unit_masks, backend, of_digit, open, digits: [0; 81] };
        clues.iter().for_each(|cell| places.place(cell, grid.digit(cell)));
        Some(places)
    }

    /// The candidates of the cell at a position in a unit, if it is empty.
    #[inline(always)]
    fn marks(&self, unit: usize, position: usize) -> DigitSet {
        digits_at(&self.of_digit, unit, position)
    }

    /// Entry `k` has the empty cells with more than `k` candidates.
    #[inline(always)]
    fn cells_with_more_than<const N: usize>(&self) -> [UnitWords; N] {
        let mut more = [UnitWords::splat(0); N];
        for &places in &self.of_digit {
            for k in (1..N).rev() {
                more[k] = more[k] | more[k - 1] & places;
            }
            more[0] = more[0] | places & self.open & self.unit_masks.all;
        }
        more
    }

    /// Places the singles that there are now, and tells whether there were any. Nothing on a
    /// contradiction.
    #[inline(always)]
    fn round(&mut self) -> Option<bool> {
        let mut lone = [UnitWords::splat(0); 9];
        let [mut once, mut twice, mut hidden, mut nowhere] = [UnitWords::splat(0); 4];
        for (&places, lone) in self.of_digit.iter().zip(&mut lone) {
            let places = places & self.open;
            *lone = places.map(|word| if without_lowest(word) == 0 { word } else { 0 });
            hidden = hidden | *lone;
            nowhere = nowhere | places.map(|word| if word == 0 { u16::MAX } else { 0 });
            twice = twice | once & places;
            once = once | places;
        }
        if !nowhere.is_empty() {
            return None;
        }
        let mut due = (hidden | !twice) & self.open & self.unit_masks.all;
        let any = !due.is_empty();
        while let Some((unit, position)) = due.first() {
            let (forced, marks) = (digits_at(&lone, unit, position), self.marks(unit, position));
            // Nothing is left where an earlier single of this round took the digit.
            let digit = if forced.is_empty() { marks } else { forced & marks }.iter().next()?;
            let cell = self.unit_masks.cell_at(unit, position);
            self.place(cell, digit);
            due = due & !self.unit_masks.of(cell).own;
        }
        Some(any)
    }

    /// The candidates of the first of these cells in reading order.
    fn options_of_first(&self, cells: UnitWords, options: &mut [Candidate]) -> Option<usize> {
        // The rows come after the regions and the columns.
        let row = (2 * self.layout.size..3 * self.layout.size).find(|&row| cells.0[row] != 0)?;
        let column = cells.0[row].trailing_zeros() as usize;
        let cell = self.unit_masks.cell_at(row, column);
        Some(list(self.marks(row, column).iter().map(|digit| (cell, digit)), options))
    }

    /// The places of the lowest digit with two, in the first unit that has such a digit.
    fn options_of_digit(&self, options: &mut [Candidate]) -> Option<usize> {
        let is_pair = |word: u16| without_lowest(word).is_power_of_two();
        let pairs = self
            .of_digit
            .map(|places| (places & self.open).map(|word| if is_pair(word) { word } else { 0 }));
        let (unit, _) = pairs.into_iter().reduce(|all, pairs| all | pairs)?.first()?;
        let (digit, pair) = (1..).zip(&pairs).find(|(_, pairs)| pairs.0[unit] != 0)?;
        let cells = bits(pair.0[unit]).map(|position| self.unit_masks.cell_at(unit, position));
        Some(list(cells.map(|cell| (cell, digit)), options))
    }
}

impl Branching<u8> for Places<'_> {
    #[inline(always)]
    fn place(&mut self, cell: u8, digit: u8) {
        let masks = self.unit_masks.of(cell);
        let places = &mut self.of_digit[usize::from(digit - 1)];
        *places = *places & !masks.seen | masks.own.map(|word| if word == 0 { 0 } else { PLACED });
        self.open = self.open & !masks.own;
        self.digits[usize::from(cell)] = digit;
    }

    fn forbid(&mut self, cell: u8, digit: u8) {
        let places = &mut self.of_digit[usize::from(digit - 1)];
        *places = *places & !self.unit_masks.of(cell).own;
    }

    fn place_singles(&mut self) -> bool {
        let mut is_sound = false;
        self.backend.run(PlaceSingles { places: self, is_sound: &mut is_sound });
        is_sound
    }

    fn branch(&self, options: &mut [Candidate]) -> usize {
        let [_, several, many] = self.cells_with_more_than();
        let fewest = |options: &mut [Candidate]| {
            let more: [_; 10] = self.cells_with_more_than();
            (3..10).find_map(|count| self.options_of_first(more[count - 1] & !more[count], options))
        };
        self.options_of_first(several & !many, options)
            .or_else(|| self.options_of_digit(options))
            .or_else(|| fewest(options))
            .unwrap_or(0)
    }

    fn digits(&self) -> &[u8] {
        &self.digits[..self.layout.cell_count()]
    }
}

/// A task only so that it is compiled with the widest vectors that the processor has.
struct PlaceSingles<'a, 'b> {
    places: &'b mut Places<'a>,
    is_sound: &'b mut bool,
}

impl Task for PlaceSingles<'_, '_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        *self.is_sound = loop {
            match self.places.round() {
                Some(true) => {}
                end => break end.is_some(),
            }
        };
    }
}

#[inline(always)]
fn without_lowest(word: u16) -> u16 {
    word & word.wrapping_sub(1)
}

/// The digits whose words have a position in a unit.
#[inline(always)]
fn digits_at(of_digit: &[UnitWords; 9], unit: usize, position: usize) -> DigitSet {
    let mut digits = 0u32;
    for words in of_digit.iter().rev() {
        digits = digits << 1 | u32::from(words.0[unit]) & 1 << position;
    }
    DigitSet((digits >> position) as u16)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Key;
    use crate::solve::tests::damaged;
    use crate::solve::{State, Tally};
    use crate::testing::geometries;

    /// The options of each branch of a search with random choices, and its result.
    fn trace(board: impl Branching<u8>) -> (Vec<Vec<Candidate>>, u64, Vec<u8>) {
        let (mut random, mut tally) = (Key::of("choices").stream(0), Tally::new(5, 150));
        let mut branches = Vec::new();
        board.search(&mut tally, &mut |options| {
            branches.push(options.to_vec());
            random.below(options.len())
        });
        (branches, tally.solutions, tally.first.unwrap_or_default().into())
    }

    #[test]
    fn the_search_is_the_same_as_cell_by_cell() {
        let mut random = Key::of("places").stream(0);
        for geometry in geometries().iter().filter(|geometry| geometry.size() <= 9) {
            let grids = (0..40).map(|_| damaged(geometry, &mut random));
            for grid in grids.chain([Grid::empty(geometry)]).filter(|grid| grid.clash().is_none()) {
                let places = Places::new(&grid).unwrap();
                let expected = trace(State::new(&grid));
                for backend in Backend::available() {
                    assert_eq!(trace(Places { backend, ..places.clone() }), expected, "{grid:?}");
                }
            }
        }
    }
}
