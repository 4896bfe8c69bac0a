//! Cutting a solved grid into connected cages in which no digit repeats.

use super::swaps::Swap;
use crate::cells::{CellSet, DigitSet, PerCell, neighbours};
use crate::generate::Symmetry;
use crate::grid::Grid;
use crate::random::Random;
use crate::rules::{Rule, kinds};
use crate::sorting::Sort;

/// How often a cage aims at two cells, at three, and so on.
pub(super) type Sizes = &'static [usize];

/// A partition of the grid that has the symmetry. Each cage is known by one of its cells.
#[derive(Clone)]
pub(super) struct Cages<'a> {
    solution: &'a Grid,
    symmetry: Symmetry,
    size: usize,
    cage_of: PerCell<u8>,
    /// By cage.
    cells: Vec<CellSet>,
    digits: PerCell<DigitSet>,
}

impl<'a> Cages<'a> {
    pub fn new(solution: &'a Grid, symmetry: Symmetry, sizes: Sizes, random: &mut Random) -> Self {
        Self::outside(CellSet::EMPTY, solution, symmetry, sizes, random)
    }

    /// Each of the `taken` cells stays a cage by itself.
    pub fn outside(
        taken: CellSet,
        solution: &'a Grid,
        symmetry: Symmetry,
        sizes: Sizes,
        random: &mut Random,
    ) -> Self {
        let count = solution.digits().len();
        let (size, cells) = (solution.geometry().size(), vec![CellSet::EMPTY; count]);
        let mut cages = Self {
            solution,
            symmetry,
            size,
            cage_of: PerCell::default(),
            cells,
            digits: PerCell::default(),
        };
        for cell in taken.iter() {
            // Marking the cage as holding every digit keeps it from joining another.
            (cages.cage_of[cell], cages.digits[cell]) = (cell, DigitSet::up_to(size));
            cages.cells[usize::from(cell)] = CellSet::of(cell);
        }
        cages.cut(CellSet::first(count) - taken, sizes, random);
        cages
    }

    /// The cells of this cell's cage.
    fn around(&self, cell: u8) -> CellSet {
        self.cells[usize::from(self.cage_of[cell])]
    }

    fn count(&self, cell: u8) -> usize {
        self.digits[self.cage_of[cell]].len()
    }

    /// The cells that are cages by themselves.
    pub fn alone(&self) -> CellSet {
        self.solution.layout().cells().filter(|&cell| self.count(cell) == 1).collect()
    }

    /// Whether every cage keeps its sum under the swap.
    pub fn survive(&self, swap: &Swap) -> bool {
        let change = |cage: u8| {
            swap.iter()
                .filter(|&&(cell, _)| self.cage_of[cell] == cage)
                .map(|&(_, change)| change)
                .sum::<i8>()
        };
        swap.iter().all(|&(cell, _)| change(self.cage_of[cell]) == 0)
    }

    pub fn rules(&self) -> Vec<Rule> {
        let rule = |cage: CellSet| {
            let total = cage.iter().map(|cell| u32::from(self.solution.digit(cell))).sum();
            Rule::numbered(&kinds::CAGE, total, Vec::from_iter(cage.iter()))
        };
        let is_first = |&cell: &u8| self.around(cell).iter().next() == Some(cell);
        self.solution
            .layout()
            .cells()
            .filter(is_first)
            .map(|cell| rule(self.around(cell)))
            .collect()
    }

    /// Cuts anew the cage of this cell, two cages beside it, and their images.
    pub fn recut_at(&mut self, cell: u8, sizes: Sizes, random: &mut Random) {
        let mut chosen = self.around(cell);
        for _ in 0..2 {
            let beside = chosen.iter().flat_map(|inside| neighbours(inside, self.size));
            let beside: CellSet = beside.filter(|&other| !chosen.contains(other)).collect();
            if !beside.is_empty() {
                chosen |= self.around(random.pick(beside.iter()));
            }
        }
        let loose = chosen.iter().flat_map(|cell| self.symmetry.images(cell, self.size)).collect();
        self.cut(loose, sizes, random);
    }

    fn cut(&mut self, loose: CellSet, sizes: Sizes, random: &mut Random) {
        let mut order = Vec::from_iter(loose.iter());
        for &cell in &order {
            self.cage_of[cell] = cell;
            self.cells[usize::from(cell)] = CellSet::of(cell);
            self.digits[cell] = DigitSet::of(self.solution.digit(cell));
        }
        random.shuffle(&mut order);
        // A cell on an axis needs partners on both sides, so it chooses first.
        let is_on_axis =
            |cell: u8| self.symmetry.images(cell, self.size).skip(1).any(|image| image == cell);
        order.order_by_key(|&cell| !is_on_axis(cell));
        let largest = sizes.len() + 1;
        for &cell in &order {
            if self.count(cell) == 1 {
                let aim = 2 + random.weighted(sizes);
                let is_alone = |cages: &Self, other: u8| cages.count(other) == 1;
                while self.count(cell) < aim && self.grow(cell, largest, random, is_alone) {}
            }
        }
        // A cell that is left alone joins the smallest cage that will have it.
        for &cell in &order {
            for most in 2..=largest {
                if self.count(cell) == 1 {
                    self.grow(cell, most, random, |_, _| true);
                }
            }
        }
    }

    /// Joins the cage to a random one beside it that `may_join` accepts by its cell.
    fn grow(
        &mut self,
        cell: u8,
        most: usize,
        random: &mut Random,
        may_join: impl Fn(&Self, u8) -> bool,
    ) -> bool {
        let (cage, mut borders) = (self.around(cell), Vec::new());
        for inside in cage.iter() {
            let outside = neighbours(inside, self.size).filter(|&other| !cage.contains(other));
            borders.extend(
                outside.filter(|&other| may_join(self, other)).map(|other| [inside, other]),
            );
        }
        while !borders.is_empty() {
            if self.join_with_images(borders.swap_remove(random.below(borders.len())), most) {
                return true;
            }
        }
        false
    }

    /// Joins two cages and all their images, or else none of them.
    fn join_with_images(&mut self, [a, b]: [u8; 2], most: usize) -> bool {
        if self.symmetry == Symmetry::None || !self.can_join(a, b, most) {
            return self.join(a, b, most);
        }
        let mut joined = self.clone();
        let mut images = self.symmetry.images(a, self.size).zip(self.symmetry.images(b, self.size));
        let all_joined =
            images.all(|(a, b)| joined.cage_of[a] == joined.cage_of[b] || joined.join(a, b, most));
        if all_joined {
            *self = joined;
        }
        all_joined
    }

    fn can_join(&self, a: u8, b: u8, most: usize) -> bool {
        let [a, b] = [a, b].map(|cell| self.digits[self.cage_of[cell]]);
        !a.meets(b) && (a | b).len() <= most
    }

    fn join(&mut self, a: u8, b: u8, most: usize) -> bool {
        if !self.can_join(a, b, most) {
            return false;
        }
        let (cage, taken, digits) = (self.cage_of[a], self.around(b), self.digits[self.cage_of[b]]);
        self.cells[usize::from(cage)] |= taken;
        self.digits[cage] |= digits;
        for cell in taken.iter() {
            self.cage_of[cell] = cage;
        }
        true
    }
}
