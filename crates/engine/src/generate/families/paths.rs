//! Thermometers and arrows that share no cell, never cross, and never double back.

use crate::cells::{CellSet, DIRECTIONS, bits};
use crate::grid::Grid;
use crate::random::Random;
use crate::rules::{Rule, kinds};
use crate::sorting::Sort;

/// Walks from each cell, of which the longest is kept.
const WALKS: usize = 6;

/// A bit for each of the directions.
type Ways = u8;

/// A grid, and the paths that are on it so far.
struct Paths {
    size: usize,
    /// For each cell, the directions in which a step neither lands on a path nor crosses one.
    free: Vec<Ways>,
    /// For each cell and each digit from 0, the directions to neighbours with that digit or a lower one.
    up_to: Vec<[Ways; 17]>,
}

/// Rising paths of three cells or more, longest first, over about half of the grid.
pub(super) fn thermometers(solution: &Grid, random: &mut Random) -> Vec<Rule> {
    let size = solution.geometry().size();
    let higher = |path: &[u8]| {
        let highest = if path.len() < size * 2 / 3 { size as u8 } else { 0 };
        (solution.digit(path[path.len() - 1]), highest)
    };
    let paths = lay(solution, random, &higher, &|path| path.len() >= 3);
    paths.into_iter().map(|path| Rule::new(&kinds::THERMO, path)).collect()
}

/// Arrows with two to four cells after the circle, over about half of the grid.
pub(super) fn arrows(solution: &Grid, random: &mut Random) -> Vec<Rule> {
    let rest = |path: &[u8]| {
        solution.digit(path[0]) - path[1..].iter().map(|&cell| solution.digit(cell)).sum::<u8>()
    };
    let fitting = |path: &[u8]| (0, if path.len() < 5 { rest(path) } else { 0 });
    let paths = lay(solution, random, &fitting, &|path| path.len() >= 3 && rest(path) == 0);
    paths.into_iter().map(|path| Rule::new(&kinds::ARROW, path)).collect()
}

/// The digits that may extend a path: those above the first of these, and up to the second.
type NextDigits<'a> = &'a dyn Fn(&[u8]) -> (u8, u8);

/// Lays the longest paths that random walks find, and gives them in the order of their first cells.
fn lay(
    solution: &Grid,
    random: &mut Random,
    next_digits: NextDigits,
    is_whole: &dyn Fn(&[u8]) -> bool,
) -> Vec<Vec<u8>> {
    let (mut board, cells) = (Paths::new(solution), solution.digits().len());
    let (mut paths, mut used, mut walk) = (Vec::new(), CellSet::EMPTY, Vec::new());
    while used.len() * 2 < cells {
        let mut starts = Vec::from_iter((CellSet::first(cells) - used).iter());
        random.shuffle(&mut starts);
        let mut longest = Vec::new();
        for start in starts {
            for _ in 0..WALKS {
                walk.clear();
                walk.push(start);
                board.extend(&mut walk, random, next_digits);
                if walk.len() >= longest.len() && is_whole(&walk) {
                    std::mem::swap(&mut walk, &mut longest);
                }
            }
        }
        if longest.is_empty() {
            break;
        }
        board.add(&longest);
        used |= longest.iter().copied().collect();
        paths.push(longest);
    }
    paths.order();
    paths
}

impl Paths {
    fn new(solution: &Grid) -> Self {
        let (size, cells) = (solution.geometry().size(), solution.digits().len());
        let mut board = Self { size, free: vec![0; cells], up_to: vec![[0; 17]; cells] };
        for cell in 0..cells {
            for (way, [down, across]) in DIRECTIONS.into_iter().enumerate() {
                let row = (cell / size).wrapping_add_signed(down);
                let column = (cell % size).wrapping_add_signed(across);
                if row < size && column < size {
                    let digit = usize::from(solution.digits()[row * size + column]);
                    board.free[cell] |= 1 << way;
                    board.up_to[cell][digit..].iter_mut().for_each(|ways| *ways |= 1 << way);
                }
            }
        }
        board
    }

    /// Closes the ways into a path and across it.
    fn add(&mut self, path: &[u8]) {
        for cell in 0..self.free.len() as u8 {
            for way in bits(self.free[usize::from(cell)]) {
                if self.runs_into(path, cell, way) {
                    self.free[usize::from(cell)] &= !(1 << way);
                }
            }
        }
    }

    /// Walks on for as long as it can, and turns by at most a right angle at each cell.
    fn extend(&self, path: &mut Vec<u8>, random: &mut Random, next_digits: NextDigits) {
        let mut gentle = Ways::MAX;
        loop {
            let (last, (above, highest)) = (path[path.len() - 1], next_digits(path));
            let up_to = |digit: u8| self.up_to[usize::from(last)][usize::from(digit)];
            let ways = self.free[usize::from(last)] & gentle & up_to(highest) & !up_to(above);
            let (mut choices, mut count) = ([0; 13], 0);
            // A path of up to three cells cannot run into itself without a sharper turn.
            for way in bits(ways).filter(|&way| path.len() < 4 || !self.runs_into(path, last, way))
            {
                // Straight steps are easier to follow than slanting ones, so they count twice.
                choices[count..count + 2].fill(way as u8);
                count += 2 - way % 2;
            }
            if count == 0 {
                return;
            }
            let way = choices[random.below(count)];
            gentle = 0b1100_0111_u8.rotate_left(way.into());
            path.push(self.step(last, way.into()));
        }
    }

    /// Whether a step ends on a path, or slants across one of its steps.
    #[inline]
    fn runs_into(&self, path: &[u8], from: u8, way: usize) -> bool {
        let crosses = || {
            let [left, right] = [way - 1, (way + 1) % 8].map(|way| self.step(from, way));
            path.windows(2).any(|step| step == [left, right] || step == [right, left])
        };
        path.contains(&self.step(from, way)) || way % 2 == 1 && crosses()
    }

    /// The next cell, in a way that stays on the grid.
    #[inline]
    fn step(&self, from: u8, way: usize) -> u8 {
        let [down, across] = DIRECTIONS[way];
        (isize::from(from) + down * self.size as isize + across) as u8
    }
}
