//! The solver whose guesses are counted. It is part of the recipe, and never changes.
//!
//! It applies naked singles, hidden singles and locked candidates until none is left. Then it takes
//! the first of the open cells with the fewest candidates, and tries that cell with its first digit,
//! and then without. That is one guess. It goes on after a solution, to prove that there is no other.

use super::lanes;
use crate::grid::{DigitSet, Grid, Layout, Marks};
use crate::random::Random;
use crate::simd::Backend;

/// On other boards than classic 9x9, a count above this is not finished.
const MOST_GUESSES: u32 = 20_000;

/// Which cell and which digit come first. On a classic 9x9 grid, that is a disguise.
pub(crate) struct Order {
    cells: Vec<u8>,
    digits: Vec<u8>,
}

impl Order {
    /// Shuffles the bands, the stacks, the lines within each and the digits, and may read by columns.
    pub fn draw(layout: &Layout, random: &mut Random) -> Self {
        let size = layout.size;
        let (high, wide) = layout.box_shape().unwrap_or((size, size));
        let mut shuffled = |count: usize| random.permutation(count);
        let [rows, columns] = [high, wide].map(|group| {
            let groups = shuffled(size / group).into_iter();
            Vec::from_iter(groups.flat_map(|first| {
                shuffled(group).into_iter().map(move |line| first * group + line)
            }))
        });
        let (digits, by_columns) = (shuffled(size), shuffled(2)[0] == 1);
        let cell = |place: usize| {
            let (row, column) = if by_columns {
                (place % size, place / size)
            } else {
                (place / size, place % size)
            };
            (rows[row] * size + columns[column]) as u8
        };
        Self {
            cells: (0..size * size).map(cell).collect(),
            digits: digits.into_iter().map(|digit| digit as u8 + 1).collect(),
        }
    }

    /// The classic 9x9 grid in which this order is the usual one.
    fn disguise(&self, grid: &Grid) -> [u8; 81] {
        let mut names = [0; 10];
        for (name, &digit) in (1..).zip(&self.digits) {
            names[usize::from(digit)] = name;
        }
        std::array::from_fn(|place| names[usize::from(grid.digit(self.cells[place]))])
    }
}

/// The guesses for each grid in its order. The grids are small, and have no constraints.
pub(crate) fn guesses<'a>(
    jobs: impl Iterator<Item = (&'a Grid, &'a Order)> + Clone,
) -> Option<Vec<u32>> {
    if jobs.clone().all(|(grid, _)| grid.geometry().is_classic_9x9()) {
        let disguised = Vec::from_iter(jobs.map(|(grid, order)| order.disguise(grid)));
        return Some(lanes::guesses::guesses(Backend::best(), &disguised));
    }
    jobs.map(|(grid, order)| plain_guesses(grid, order)).collect()
}

fn plain_guesses(grid: &Grid, order: &Order) -> Option<u32> {
    let (layout, mut start) = (grid.layout(), grid.marks());
    for cell in grid.clue_cells().iter() {
        start[cell] = DigitSet::of(grid.digit(cell));
    }
    let (mut untried, mut guesses) = (vec![start], 0);
    while let Some(mut marks) = untried.pop() {
        if !deduce(layout, &mut marks) {
            continue;
        }
        let open = order.cells.iter().filter(|&&cell| marks[cell].has_several());
        let Some(&cell) = open.min_by_key(|&&cell| marks[cell].len()) else { continue };
        let digit = *order.digits.iter().find(|&&digit| marks[cell].contains(digit))?;
        guesses += 1;
        if guesses > MOST_GUESSES {
            return None;
        }
        for choice in [marks[cell] - DigitSet::of(digit), DigitSet::of(digit)] {
            marks[cell] = choice;
            untried.push(marks);
        }
    }
    Some(guesses)
}

/// Deduces until nothing changes, and tells whether no contradiction came up. A cell with one
/// candidate holds that digit.
fn deduce(layout: &Layout, marks: &mut Marks) -> bool {
    loop {
        let before = *marks;
        if !layout.units.iter().all(|unit| apply_singles(&unit.cells, marks)) {
            return false;
        }
        if *marks == before {
            apply_locked_candidates(layout, marks);
        }
        if *marks == before {
            return true;
        }
    }
}

/// Tells whether each cell of the unit still has a digit, and each digit a cell.
fn apply_singles(cells: &[u8], marks: &mut Marks) -> bool {
    let [mut placed, mut once, mut twice] = [DigitSet::default(); 3];
    for &cell in cells {
        if !marks[cell].has_several() {
            if marks[cell].is_empty() || placed.meets(marks[cell]) {
                return false;
            }
            placed |= marks[cell];
        }
        twice |= once & marks[cell];
        once |= marks[cell];
    }
    for &cell in cells {
        let hidden = marks[cell] - twice;
        if hidden.has_several() {
            return false;
        } else if marks[cell].has_several() {
            marks[cell] = if hidden.is_empty() { marks[cell] - placed } else { hidden };
        }
    }
    once.len() == cells.len()
}

/// If a digit's places in a box all lie in one row, it is removed from the rest of that row. The
/// same holds for any two units that overlap.
fn apply_locked_candidates(layout: &Layout, marks: &mut Marks) {
    for crossing in layout.crossings() {
        let [first, second] = &crossing.rests;
        for (own, other) in [(first, second), (second, first)] {
            let locked = marks.union(&crossing.shared) - marks.union(own);
            for &cell in other {
                marks[cell] -= locked;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Key;
    use crate::testing::puzzles;
    use crate::{Puzzle, Request};

    #[test]
    fn every_back_end_guesses_as_the_plain_solver_does() {
        let hard =
            Request::new("guessing").with([("guesses", "12..")]).unwrap().generator().unwrap();
        let mut all = puzzles("guessing", 150);
        all.extend(hard.puzzles(0..12).map(Result::unwrap));
        let mut random = Key::of("guessing").stream(0);
        let jobs: Vec<(&Grid, Order)> = all
            .iter()
            .map(Puzzle::clues)
            .map(|grid| (grid, Order::draw(grid.layout(), &mut random)))
            .collect();
        let plain =
            Vec::from_iter(jobs.iter().map(|(grid, order)| plain_guesses(grid, order).unwrap()));
        assert!(plain.contains(&0) && plain.iter().any(|&guesses| guesses > 12));
        let disguised = Vec::from_iter(jobs.iter().map(|(grid, order)| order.disguise(grid)));
        for backend in Backend::available() {
            assert_eq!(lanes::guesses::guesses(backend, &disguised), plain);
            assert_eq!(lanes::guesses::guesses(backend, &disguised[150..]), plain[150..]);
        }
    }
}
