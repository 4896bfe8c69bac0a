//! Running a program on all the lanes. Nothing here branches on what a lane holds.

use super::lanes::{Lanes, transpose};
use super::program::{Circuit, Program, SWEEPS_PER_ROUND, Supports};
use crate::grid::{DigitSet, MAX_CELLS, PerCell};
use crate::simd::{Task, Vector};

/// What a contradiction adds to the blame of its cells together, by where it shows. One in a circuit
/// points at a rule, while an empty cell is often far from the cause.
const IN_CELL: f32 = 1.0;
const IN_GROUP: f32 = 2.0;
const BY_HIDDEN_SINGLES: f32 = 5.0;
const IN_CIRCUIT: f32 = 6.0;
/// The weight of the blame that is taken over from the search on one board, which is a weaker guide.
const INHERITED: f32 = 0.1;

/// The boards of all the lanes.
pub(super) struct Boards<'a> {
    pub program: &'a Program,
    pub planes: Vec<Lanes>,
    /// For each plane, the lanes in which it is part of some filling of a circuit's cells.
    useful: Vec<Lanes>,
    /// For each candidate, the lanes in which it is the last place of its digit in a unit.
    last_places: Vec<Lanes>,
    /// For each cell, the lanes in which it has one candidate at most.
    filled: Vec<Lanes>,
    /// The lanes that hold a board in which no contradiction has been found.
    pub alive: Lanes,
    /// Those that were full before the last sweep, and so hold a solution if they are alive.
    pub full: Lanes,
    /// For each cell and each `k`, the lanes in which the cell has more than `k` candidates.
    pub more_than: Vec<[Lanes; 17]>,
    /// For each candidate, the lanes in which it is one of two places of its digit in a unit.
    pub paired: Vec<Lanes>,
    /// How many contradictions each cell has had a part in.
    pub blame: PerCell<f32>,
}

/// The work of one round, on boards that are given and left as rows of words.
pub(super) struct Round<'a, 'b>(pub &'a mut Boards<'b>);

impl Task for Round<'_, '_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let (candidates, boards) = (usize::from(self.0.program.always), self.0);
        transpose(&mut boards.planes[..candidates]);
        for _ in 0..SWEEPS_PER_ROUND {
            boards.sweep();
        }
        boards.count_candidates();
        boards.find_paired_places();
        transpose(&mut boards.planes[..candidates]);
    }
}

impl<'a> Boards<'a> {
    pub fn new(program: &'a Program, blame: &PerCell<f32>) -> Self {
        let candidates = usize::from(program.always);
        let end = program.circuits.iter().map(|it| it.end).max().unwrap_or(candidates + 1);
        let empty = |count: usize| vec![Lanes::NONE; count];
        Self {
            program,
            planes: vec![Lanes::ALL; end],
            useful: empty(end),
            last_places: empty(candidates),
            filled: empty(MAX_CELLS),
            alive: Lanes::NONE,
            full: Lanes::NONE,
            more_than: vec![[Lanes::NONE; 17]; candidates / program.size],
            paired: empty(candidates),
            blame: PerCell(blame.0.map(|count| INHERITED * count)),
        }
    }

    #[inline(always)]
    fn sweep(&mut self) {
        let program = self.program;
        self.find_filled_cells();
        for (cells, digits) in &program.groups {
            self.narrow_group(cells, *digits);
        }
        self.place_hidden_singles();
        clear_unsupported(&program.supports, &mut self.planes);
        for circuit in &program.circuits {
            self.narrow_circuit(circuit);
        }
    }

    #[inline(always)]
    fn of_cell(&self, cell: u8) -> std::ops::Range<usize> {
        let first = usize::from(cell) * self.program.size;
        first..first + self.program.size
    }

    /// Ends these lanes, and blames the cells for those that were alive.
    #[inline(always)]
    fn fail(&mut self, lanes: Lanes, cells: &[u8], weight: f32) {
        let ended = lanes & self.alive;
        if !ended.is_empty() {
            self.alive &= !ended;
            let share = weight * ended.len() as f32 / cells.len() as f32;
            cells.iter().for_each(|&cell| self.blame[cell] += share);
        }
    }

    #[inline(always)]
    fn find_filled_cells(&mut self) {
        self.full = Lanes::ALL;
        for &cell in &self.program.open {
            let [mut once, mut twice] = [Lanes::NONE; 2];
            for &plane in &self.planes[self.of_cell(cell)] {
                twice |= once & plane;
                once |= plane;
            }
            self.filled[usize::from(cell)] = !twice;
            self.full &= !twice;
            self.fail(!once, &[cell], IN_CELL);
        }
    }

    /// Takes the digit of each filled cell from the others, and notes the last places of the digits
    /// that the cells must hold.
    #[inline(always)]
    fn narrow_group(&mut self, cells: &[u8], required: DigitSet) {
        let (size, mut failed) = (self.program.size, Lanes::NONE);
        for digit in 0..size {
            let [mut placed, mut once, mut twice] = [Lanes::NONE; 3];
            for &cell in cells {
                let plane = self.planes[usize::from(cell) * size + digit];
                let own = plane & self.filled[usize::from(cell)];
                failed |= placed & own;
                placed |= own;
                twice |= once & plane;
                once |= plane;
            }
            let mut lone = Lanes::NONE;
            if required.contains(digit as u8 + 1) {
                (lone, failed) = (!twice, failed | !once);
            }
            for &cell in cells {
                let plane = usize::from(cell) * size + digit;
                self.planes[plane] &= !placed | self.filled[usize::from(cell)];
                self.last_places[plane] |= lone;
            }
        }
        self.fail(failed, cells, IN_GROUP);
    }

    #[inline(always)]
    fn place_hidden_singles(&mut self) {
        for &cell in &self.program.open {
            let own = self.of_cell(cell);
            let (planes, last_places) = (&mut self.planes[own.clone()], &mut self.last_places[own]);
            let [mut once, mut twice] = [Lanes::NONE; 2];
            for (&plane, &is_last) in planes.iter().zip(&*last_places) {
                twice |= once & plane & is_last;
                once |= plane & is_last;
            }
            for (plane, is_last) in planes.iter_mut().zip(last_places) {
                *plane &= !once | std::mem::take(is_last);
            }
            self.fail(twice, &[cell], BY_HIDDEN_SINGLES);
        }
    }

    /// Works out the gates from the candidates up to the root, and then from the root down which
    /// planes it leans on.
    #[inline(always)]
    fn narrow_circuit(&mut self, circuit: &Circuit) {
        let (own, root) =
            (usize::from(self.program.always) + 1..circuit.end, usize::from(circuit.root));
        let (planes, useful) = (&mut self.planes[..circuit.end], &mut self.useful[..circuit.end]);
        planes[own.clone()].fill(Lanes::NONE);
        useful[own].fill(Lanes::NONE);
        for &[output, a, b] in &circuit.gates {
            let both = planes[usize::from(a)] & planes[usize::from(b)];
            planes[usize::from(output)] |= both;
        }
        useful[root] = planes[root];
        for &[output, a, b] in circuit.gates.iter().rev() {
            let (a, b) = (usize::from(a), usize::from(b));
            let leaned_on = useful[usize::from(output)] & planes[a] & planes[b];
            useful[a] |= leaned_on;
            useful[b] |= leaned_on;
        }
        for &[spare, filling] in &circuit.spares {
            planes[usize::from(spare)] |= useful[usize::from(filling)];
        }
        self.fail(!self.planes[root], &circuit.cells, IN_CIRCUIT);
        for &cell in &circuit.cells {
            let own = self.of_cell(cell);
            for (plane, useful) in self.planes[own.clone()].iter_mut().zip(&mut self.useful[own]) {
                *plane = std::mem::take(useful);
            }
        }
        clear_unsupported(&circuit.supports, &mut self.planes);
    }

    #[inline(always)]
    fn count_candidates(&mut self) {
        let size = self.program.size;
        for &cell in &self.program.open {
            let own = self.of_cell(cell);
            let more_than = &mut self.more_than[usize::from(cell)];
            more_than[..size].fill(Lanes::NONE);
            for (seen, &plane) in self.planes[own].iter().enumerate() {
                for count in (1..=seen).rev() {
                    let fewer = more_than[count - 1];
                    more_than[count] |= fewer & plane;
                }
                more_than[0] |= plane;
            }
            let is_empty = !more_than[0];
            self.fail(is_empty, &[cell], IN_CELL);
        }
    }

    #[inline(always)]
    fn find_paired_places(&mut self) {
        self.paired.fill(Lanes::NONE);
        for (cells, digits) in &self.program.groups {
            for digit in digits.iter() {
                let planes =
                    || cells.iter().map(|&cell| usize::from(self.program.plane(cell, digit)));
                let [mut once, mut twice, mut thrice] = [Lanes::NONE; 3];
                for plane in planes() {
                    thrice |= twice & self.planes[plane];
                    twice |= once & self.planes[plane];
                    once |= self.planes[plane];
                }
                for plane in planes() {
                    self.paired[plane] |= (twice - thrice) & self.planes[plane];
                }
            }
        }
    }
}

#[inline(always)]
fn clear_unsupported(supports: &Supports, planes: &mut [Lanes]) {
    let mut rest = &supports.planes[..];
    for &[source_count, target_count] in &supports.counts {
        let (sources, after) = rest.split_at(source_count.into());
        let (targets, after) = after.split_at(target_count.into());
        rest = after;
        let mut any = Lanes::NONE;
        for &source in sources {
            any |= planes[usize::from(source)];
        }
        for &target in targets {
            planes[usize::from(target)] &= any;
        }
    }
}
