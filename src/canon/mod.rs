//! One spelling for all the disguises of a puzzle.

mod minlex;
mod ruled;
mod turns;

use std::any::Any;

use turns::{moved_board, moved_regions, turns_and_reflections};

use crate::grid::{CellIndex, Grid, Layout, Marks, Variant, by_width};
use crate::solve::Puzzle;

/// A digit for each digit of the largest board, after a 0 for the blank.
type Names = [u8; 26];

/// A puzzle's canonical form, and the way back from it.
pub(crate) struct Canonical<C: CellIndex = u8> {
    pub puzzle: Puzzle,
    /// For each cell of the canonical form, the original cell.
    pub cells: Vec<C>,
    /// For each digit of the canonical form, the original digit.
    pub digits: Names,
}

impl<C: CellIndex> Canonical<C> {
    /// The puzzle has no constraints, and `layout` is its own.
    pub fn of(puzzle: &Puzzle, layout: &Layout<C>) -> Self {
        let solution = puzzle.solution();
        let moves: Vec<Vec<C>> = if layout.is_classic_9x9() {
            let cells = |way: minlex::Arrangement| {
                let (down, across) = if way.transposed { (1, 9) } else { (9, 1) };
                (0..81)
                    .map(|cell| way.rows[cell / 9] * down + way.columns[cell % 9] * across)
                    .map(|cell| C::at(cell.into()))
                    .collect()
            };
            minlex::finalists(solution.digits()).into_iter().map(cells).collect()
        } else {
            turns_and_reflections(layout)
        };
        let spell = |cells: Vec<C>| {
            let (mut names, mut digits) = (Names::default(), Names::default());
            for (name, &cell) in (1..).zip(&cells[..layout.size]) {
                (names[usize::from(solution.digit(cell))], digits[usize::from(name)]) =
                    (name, solution.digit(cell));
            }
            let respell = |grid: &Grid| {
                cells.iter().map(|&cell| names[usize::from(grid.digit(cell))]).collect::<Vec<u8>>()
            };
            let regions = if layout.variant == Variant::Jigsaw {
                moved_regions(&layout.regions, &cells)
            } else {
                Vec::new()
            };
            (regions, respell(solution), respell(puzzle.clues()), cells, digits)
        };
        let (regions, solution, clues, cells, digits) =
            moves.into_iter().map(spell).min().expect("the grid itself is one arrangement");
        let geometry = moved_board(puzzle.clues().geometry(), &regions);
        let puzzle = Puzzle::proved(
            Grid::from_valid(geometry.clone(), clues),
            Grid::from_valid(geometry, solution),
        );
        Self { puzzle, cells, digits }
    }

    /// The layout of the canonical form. For a jigsaw or tall boxes it is not the original's.
    pub fn layout(&self) -> &Layout<C> {
        let layout: &dyn Any = by_width!(self.puzzle.clues().geometry(), layout => layout);
        layout.downcast_ref().expect("a canonical form has the width of its original")
    }

    /// Pencil marks of the original, on the canonical form.
    pub fn marks(&self, original: &Marks<C>) -> Marks<C> {
        let mut names = Names::default();
        self.layout()
            .digits()
            .iter()
            .for_each(|name| names[usize::from(self.digits[usize::from(name)])] = name);
        let mut marks: Marks<C> = Marks::default();
        for (slot, &cell) in marks.0.as_mut().iter_mut().zip(&self.cells) {
            *slot = original[cell].iter().map(|digit| names[usize::from(digit)]).collect();
        }
        marks
    }
}

impl Puzzle {
    /// The one spelling that this puzzle shares with all its disguises: the one whose solution is
    /// least in reading order, and of those, whose clues are.
    ///
    /// For classic 9x9, a disguise may relabel digits, permute rows, columns, bands and stacks, and
    /// transpose. For any other geometry, it may only relabel digits, turn and reflect the grid.
    /// Boxes that are taller than wide come back transposed, as the usual ones.
    /// Constraints are turned with the grid, and allow only those relabellings that they survive.
    /// They come back in a fixed order and in their smallest pieces, under the variant `custom`.
    pub fn canonical(&self) -> Self {
        let geometry = self.clues().geometry();
        match geometry.rules() {
            Some(rules) => ruled::canonical(self, rules),
            None => by_width!(geometry, layout => Canonical::of(self, layout).puzzle),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Geometry;
    use crate::random::Key;
    use crate::testing::{disguise, puzzles, puzzles_of_every_geometry};

    /// Tries every pair of leading rows with every order of the columns.
    fn plain_least(puzzle: &Puzzle) -> (Vec<u8>, Vec<u8>) {
        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let columns = |n: usize| {
            (0..9).map(move |c| {
                orders[n % 6][c / 3] * 3 + orders[n / 6usize.pow(c as u32 / 3 + 1) % 6][c % 3]
            })
        };
        let all = [(9, 1), (1, 9)]
            .into_iter()
            .flat_map(|steps| (0..9).flat_map(move |top| (0..1296).map(move |n| (steps, top, n))));
        let spell = |((down, across), top, n): ((usize, usize), usize, usize)| {
            let row = |grid: &Grid, r: usize| {
                columns(n).map(|c| grid.digits()[r * down + c * across]).collect::<Vec<u8>>()
            };
            let first = row(puzzle.solution(), top);
            let renamed = |grid, r| {
                row(grid, r)
                    .iter()
                    .map(|d| first.iter().position(|x| x == d).map_or(0, |p| p as u8 + 1))
                    .collect::<Vec<u8>>()
            };
            let mut rows: Vec<_> = (0..9)
                .map(|r| (renamed(puzzle.solution(), r), renamed(puzzle.clues(), r)))
                .collect();
            let mut bands: Vec<_> =
                rows.chunks_mut(3).map(|band| (band.sort(), band.to_vec()).1).collect();
            bands.sort();
            let (solution, clues): (Vec<_>, Vec<_>) = bands.concat().into_iter().unzip();
            (solution.concat(), clues.concat())
        };
        all.map(spell).min().unwrap()
    }

    fn on_symmetric_grid() -> Vec<Puzzle> {
        include_str!("../../tests/data/symmetric-grid.txt")
            .lines()
            .map(|line| line.parse().unwrap())
            .collect()
    }

    #[test]
    fn the_canonical_form_is_the_least_disguise() {
        for puzzle in puzzles("least", 8).iter().chain(&on_symmetric_grid()[..2]) {
            let canonical = puzzle.canonical();
            assert_eq!(
                (canonical.solution().digits().to_vec(), canonical.clues().digits().to_vec()),
                plain_least(puzzle)
            );
        }
    }

    #[test]
    fn disguises_share_a_form_and_different_puzzles_do_not() {
        let mut random = Key::of("canon").stream(0);
        let mut forms = std::collections::HashSet::new();
        for puzzle in puzzles("canon", 500).into_iter().chain(on_symmetric_grid()) {
            assert_eq!(disguise(&puzzle, &mut random).canonical(), puzzle.canonical());
            assert!(forms.insert(puzzle.canonical().to_string()));
        }
    }

    #[test]
    fn on_every_geometry_a_half_turn_changes_no_form() {
        for puzzle in puzzles_of_every_geometry("turn", 2) {
            let geometry = match puzzle.clues().geometry() {
                jigsaw if jigsaw.variant() == Variant::Jigsaw => {
                    Geometry::jigsaw(&jigsaw.regions().chars().rev().collect::<String>()).unwrap()
                }
                boxed => boxed.clone(),
            };
            let turned =
                Grid::parse(&puzzle.to_string().chars().rev().collect::<String>(), &geometry)
                    .unwrap();
            let canonical = Puzzle::new(turned).unwrap().canonical();
            assert_eq!(canonical, puzzle.canonical());
            assert_eq!(Puzzle::new(canonical.clues().clone()).unwrap(), canonical);
        }
    }
}
