//! The circuits of sums, runs and machines.

use super::program::{Circuit, Plane, Program};
use crate::grid::{CellSet, DigitSet};
use crate::rules::{Machine, Taken, digit_sets};
use crate::solve::ruled::sum::{SumFilter, Term};
use crate::sorting::Sort;

/// The circuits would take more planes or more time than they are worth.
pub(in crate::solve::ruled) struct TooLarge;

const MOST_GATES: usize = 100_000;

pub(super) struct Builder<'a> {
    program: &'a Program,
    peers: &'a [CellSet],
    circuit: Circuit,
}

impl<'a> Builder<'a> {
    pub fn new(program: &'a Program, peers: &'a [CellSet]) -> Self {
        let end = usize::from(program.always) + 1;
        Self { program, peers, circuit: Circuit { end, ..Circuit::default() } }
    }

    pub fn run(mut self, cells: &[u8], runs: &[DigitSet]) -> Result<Circuit, TooLarge> {
        let fillings = self.different_digits(cells, runs.to_vec())?;
        let root =
            self.any_of(fillings.iter().map(|&(_, plane)| [plane, self.program.always]).collect())?;
        Ok(Circuit { root, cells: cells.into(), ..self.circuit })
    }

    /// Each part gets a plane for each total that it can make. So do the first two parts together,
    /// the first three, and so on.
    pub fn sum(mut self, sum: &SumFilter) -> Result<Circuit, TooLarge> {
        let (marks, always) = (&self.program.marks, self.program.always);
        let (open, filled): (Vec<Term>, Vec<Term>) =
            sum.terms.iter().partition(|it| marks[it.cell].has_several());
        let made = filled.iter().map(|term| term.weight * i32::from(marks[term.cell].first()));
        let total = sum.total - made.sum::<i32>();
        let parts = Vec::from_iter(open.chunk_by(|a, b| a.part == b.part));
        let bounds = Vec::from_iter(parts.iter().map(|part| self.bounds(part)));
        let sum_of = |bounds: &[[i32; 2]]| {
            bounds.iter().fold([0, 0], |all, it| [all[0] + it[0], all[1] + it[1]])
        };
        let mut so_far = vec![(0, always)];
        for (position, part) in parts.iter().enumerate() {
            let ([low, high], weight) = (sum_of(&bounds[position + 1..]), part[0].weight);
            let can_finish = |made: i32| (low..=high).contains(&(total - made));
            let cells = Vec::from_iter(part.iter().map(|term| term.cell));
            let totals = (1..=(self.program.size * cells.len()) as i32)
                .filter(|own| so_far.iter().any(|(before, _)| can_finish(before + weight * own)));
            let sets = totals.flat_map(|own| digit_sets(self.program.size, cells.len(), own));
            let fillings = self.different_digits(&cells, sets.copied().collect())?;
            let total_of = |digits: DigitSet| weight * digits.iter().map(i32::from).sum::<i32>();
            let own = self.by_number(
                fillings.iter().map(|&(set, it)| (total_of(set), [it, always])).collect(),
            )?;
            let mut steps = Vec::new();
            for &(before, earlier) in &so_far {
                let useful = own.iter().filter(|(own, _)| can_finish(before + own));
                steps.extend(useful.map(|&(own, plane)| (before + own, [plane, earlier])));
            }
            so_far = self.by_number(steps)?;
        }
        let root = self.any_of(so_far.iter().map(|&(_, plane)| [plane, always]).collect())?;
        Ok(Circuit { root, cells: open.iter().map(|term| term.cell).collect(), ..self.circuit })
    }

    /// The least and the greatest that a part can add.
    fn bounds(&self, part: &[Term]) -> [i32; 2] {
        let mut taken = Taken::default();
        let ends = part.iter().map(|term| taken.add(self.program.marks[term.cell], term.weight));
        ends.fold([0, 0], |[low, high], (least, most)| [low + least, high + most])
    }

    /// Each node gets a plane, which is set where the digits so far lead to it.
    pub fn machine(mut self, machine: &Machine) -> Result<Circuit, TooLarge> {
        let Program { marks, always, .. } = *self.program;
        let mut planes = vec![None; machine.ends.end];
        planes[..machine.starts.len()].fill(Some(always));
        for (&cell, edges) in machine.order.iter().zip(&machine.layers) {
            let (mut labels, mut steps) = (Vec::<(DigitSet, Plane)>::new(), Vec::new());
            for edge in edges.iter().filter(|edge| edge.digits.meets(marks[cell])) {
                let (Some(from), digits) = (planes[edge.from as usize], edge.digits & marks[cell])
                else {
                    continue;
                };
                let known =
                    labels.iter().position(|&(known, _)| known == digits).unwrap_or(labels.len());
                if known == labels.len() {
                    let each = digits.iter().map(|digit| [self.program.plane(cell, digit), always]);
                    labels.push((digits, self.any_of(each.collect())?));
                }
                steps.push((edge.to as i32, [labels[known].1, from]));
            }
            for (node, plane) in self.by_number(steps)? {
                planes[node as usize] = Some(plane);
            }
        }
        let root = self.any_of(
            planes[machine.ends.clone()].iter().flatten().map(|&end| [end, always]).collect(),
        )?;
        let required = machine.required(&marks).filter(|_| machine.cells.len() < self.program.size);
        let supports = &mut self.circuit.supports;
        self.program.add_pointing(
            machine.cells,
            required.unwrap_or_default(),
            &|_| None,
            self.peers,
            supports,
        );
        Ok(Circuit { root, cells: machine.cells.iter().collect(), ..self.circuit })
    }

    /// For each of the sets that the cells can hold, a plane that is set where they can. On the way
    /// there is one for each set that the first few cells can hold.
    fn different_digits(
        &mut self,
        cells: &[u8],
        sets: Vec<DigitSet>,
    ) -> Result<Vec<(DigitSet, Plane)>, TooLarge> {
        let marks = &self.program.marks;
        let mut layers = vec![sets];
        for &cell in cells[1..].iter().rev() {
            let later = layers.last().expect("there is one from the start");
            if later.len() > MOST_GATES / 8 {
                return Err(TooLarge);
            }
            let without = |&set: &DigitSet| {
                (set & marks[cell]).iter().map(move |digit| set.0 ^ 1 << (digit - 1))
            };
            let mut earlier = Vec::from_iter(later.iter().flat_map(without));
            earlier.order_quickly();
            earlier.dedup();
            layers.push(earlier.into_iter().map(DigitSet).collect());
        }
        let mut planes = vec![(DigitSet::EMPTY, self.program.always)];
        for (&cell, sets) in cells.iter().zip(layers.into_iter().rev()) {
            let earlier = std::mem::take(&mut planes);
            for set in sets {
                let last_is = |digit: u8| {
                    let before =
                        earlier.binary_search_by_key(&(set - DigitSet::of(digit)).0, |it| it.0.0);
                    Some([self.program.plane(cell, digit), earlier[before.ok()?].1])
                };
                let ways = Vec::from_iter((set & marks[cell]).iter().filter_map(last_is));
                if !ways.is_empty() {
                    planes.push((set, self.any_of(ways)?));
                }
            }
        }
        self.add_pointing(cells, &planes)?;
        Ok(planes)
    }

    /// A digit that all the cells' fillings hold is removed from the cells that see all its places.
    fn add_pointing(
        &mut self,
        cells: &[u8],
        fillings: &[(DigitSet, Plane)],
    ) -> Result<(), TooLarge> {
        if cells.len() < 2 {
            return Ok(());
        }
        let (first, digits) = (self.circuit.end as Plane, self.program.marks.union(cells));
        for digit in 1..=self.program.size as u8 {
            let spare = self.new_plane()?;
            let without = fillings.iter().filter(|(set, _)| (digits - *set).contains(digit));
            self.circuit.spares.extend(without.map(|&(_, filling)| [spare, filling]));
        }
        let (cells, spare) =
            (cells.iter().copied().collect(), |digit: u8| Some(first + Plane::from(digit - 1)));
        self.program.add_pointing(cells, digits, &spare, self.peers, &mut self.circuit.supports);
        Ok(())
    }

    /// For each number, a plane that is set where any of its pairs is.
    fn by_number(
        &mut self,
        mut pairs: Vec<(i32, [Plane; 2])>,
    ) -> Result<Vec<(i32, Plane)>, TooLarge> {
        pairs.order_by_key(|&(total, _)| total);
        let alike = pairs.chunk_by(|a, b| a.0 == b.0);
        alike
            .map(|alike| Ok((alike[0].0, self.any_of(alike.iter().map(|it| it.1).collect())?)))
            .collect()
    }

    /// A plane that is set where both planes of any of the pairs are.
    fn any_of(&mut self, pairs: Vec<[Plane; 2]>) -> Result<Plane, TooLarge> {
        if let [[only, other]] = pairs[..]
            && other == self.program.always
        {
            return Ok(only);
        }
        let plane = self.new_plane()?;
        self.circuit.gates.extend(pairs.into_iter().map(|[a, b]| [plane, a, b]));
        Ok(plane)
    }

    fn new_plane(&mut self) -> Result<Plane, TooLarge> {
        self.circuit.end += 1;
        let plane = Plane::try_from(self.circuit.end - 1).ok();
        plane.filter(|_| self.circuit.gates.len() < MOST_GATES).ok_or(TooLarge)
    }
}
