//! Thermometers and arrows that share no cell, never cross, and never double back.

use crate::cells::{Cell, CellSet};
use crate::grid::Grid;
use crate::random::Random;
use crate::rules::{Rule, kinds};
use crate::sorting::Sort;

/// The eight directions, clockwise.
const DIRECTIONS: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// Walks from each cell, of which the longest is kept.
const WALKS: usize = 6;

/// A grid, and the paths that are on it so far.
struct Paths<'a> {
    solution: &'a Grid,
    size: usize,
    used: CellSet,
    /// The top left cell of each 2x2 square that a slanting step passes through.
    crossed: CellSet,
}

/// Rising paths of three cells or more, longest first, over about half of the grid.
pub(super) fn thermometers(solution: &Grid, random: &mut Random) -> Vec<Rule> {
    let size = solution.geometry().size();
    let rises = |path: &[u8], next: u8| {
        path.len() < size * 2 / 3 && solution.digit(next) > solution.digit(path[path.len() - 1])
    };
    let paths = lay(solution, random, rises, |path| path.len() >= 3);
    paths.into_iter().map(|path| Rule::new(&kinds::THERMO, path)).collect()
}

/// Arrows with two to four cells after the circle, over about half of the grid.
pub(super) fn arrows(solution: &Grid, random: &mut Random) -> Vec<Rule> {
    let shaft = |path: &[u8]| path[1..].iter().map(|&cell| solution.digit(cell)).sum::<u8>();
    let fits = |path: &[u8], next: u8| {
        path.len() < 5 && shaft(path) + solution.digit(next) <= solution.digit(path[0])
    };
    let paths = lay(solution, random, fits, |path| {
        path.len() >= 3 && shaft(path) == solution.digit(path[0])
    });
    paths.into_iter().map(|path| Rule::new(&kinds::ARROW, path)).collect()
}

/// Lays the longest paths that random walks find, and gives them in the order of their first cells.
fn lay(
    solution: &Grid,
    random: &mut Random,
    may_extend: impl Fn(&[u8], u8) -> bool,
    is_whole: impl Fn(&[u8]) -> bool,
) -> Vec<Vec<u8>> {
    let size = solution.geometry().size();
    let mut board = Paths { solution, size, used: CellSet::EMPTY, crossed: CellSet::EMPTY };
    let mut paths = Vec::new();
    while board.used.len() * 2 < size * size {
        let mut starts = Vec::from_iter((CellSet::first(size * size) - board.used).iter());
        random.shuffle(&mut starts);
        let walks = starts
            .iter()
            .flat_map(|&start| [start; WALKS])
            .map(|start| board.walk(start, random, &may_extend));
        let Some(path) = walks.filter(|path| is_whole(path)).max_by_key(Vec::len) else { break };
        for step in path.windows(2) {
            board.crossed |= board.square(step[0], step[1]);
        }
        board.used |= path.iter().copied().collect();
        paths.push(path);
    }
    paths.order();
    paths
}

impl Paths<'_> {
    /// A path that turns by at most a right angle at each cell.
    fn walk(
        &self,
        start: u8,
        random: &mut Random,
        may_extend: impl Fn(&[u8], u8) -> bool,
    ) -> Vec<u8> {
        let (mut path, mut heading, mut crossed) = (vec![start], None, self.crossed);
        loop {
            let last = path[path.len() - 1];
            let from = self.solution.layout().locate(last);
            let is_gentle =
                |&way: &usize| heading.is_none_or(|heading: usize| (way + 10 - heading) % 8 <= 4);
            let steps =
                (0..8).filter(is_gentle).filter_map(|way| Some((way, self.step(from, way)?)));
            let free = steps.filter(|&(_, next)| {
                !self.used.contains(next)
                    && may_extend(&path, next)
                    && !path.contains(&next)
                    && !crossed.meets(self.square(last, next))
            });
            // Straight steps are easier to follow than slanting ones, so they count twice.
            let free =
                Vec::from_iter(free.flat_map(|step| std::iter::repeat_n(step, 2 - step.0 % 2)));
            if free.is_empty() {
                return path;
            }
            let (way, next) = free[random.below(free.len())];
            crossed |= self.square(last, next);
            heading = Some(way);
            path.push(next);
        }
    }

    #[inline]
    fn step(&self, from: Cell, way: usize) -> Option<u8> {
        let (down, across) = DIRECTIONS[way];
        let (row, column) =
            (from.row.wrapping_add_signed(down), from.column.wrapping_add_signed(across));
        (row < self.size && column < self.size).then(|| (row * self.size + column) as u8)
    }

    /// The square that a step passes through, if it slants.
    fn square(&self, from: u8, to: u8) -> CellSet {
        let [from, to] = [from, to].map(|cell| self.solution.layout().locate(cell));
        if from.row == to.row || from.column == to.column {
            return CellSet::EMPTY;
        }
        CellSet::of((from.row.min(to.row) * self.size + from.column.min(to.column)) as u8)
    }
}
