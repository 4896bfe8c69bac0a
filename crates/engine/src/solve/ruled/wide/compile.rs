//! From a puzzle's filters to a program.

use super::circuits::{Builder, TooLarge};
use super::leftovers;
use super::program::{Program, Supports};
use crate::grid::{CellSet, DigitSet, Layout, Marks};
use crate::rules::{Relation, Rules};
use crate::solve::ruled::filter::Filter;

/// With a sweep that costs more, one board at a time is faster.
const MOST_COST: usize = 1_000_000;

impl Program {
    /// The filters have run on the marks until none removed any.
    pub fn new(
        filters: &[Filter],
        base: &Layout,
        rules: &Rules,
        marks: &Marks,
    ) -> Result<Self, TooLarge> {
        let open: CellSet = base.cells().filter(|&cell| marks[cell].has_several()).collect();
        let mut program = Self {
            size: base.size,
            marks: *marks,
            open: open.iter().collect(),
            groups: groups(base, rules, marks, open),
            supports: Supports::default(),
            circuits: Vec::new(),
            always: (base.cell_count() * base.size).next_multiple_of(64) as u16,
            cost: 0,
        };
        let in_groups = program.groups.iter().map(|(cells, _)| cells.len()).sum::<usize>();
        program.cost = 4 * base.size * (in_groups + open.len());
        let mut supports = program.between_units(base, rules);
        for filter in filters.iter().filter(|filter| filter.cells().meets(open)) {
            let builder = Builder::new(&program, &rules.peers);
            let circuit = match filter {
                Filter::Group(_) => None,
                Filter::Relations(_, list) => {
                    list.iter()
                        .for_each(|&(it, side)| program.add_relation(it, side, &mut supports));
                    None
                }
                Filter::Run(cells, runs) => Some(builder.run(cells, runs)?),
                Filter::Sum(sum) => Some(builder.sum(sum)?),
                Filter::Machine(machine) => Some(builder.machine(machine)?),
            };
            program.cost += circuit.as_ref().map_or(0, |circuit| circuit.cost());
            program.circuits.extend(circuit);
            if program.cost + supports.planes.len() > MOST_COST {
                return Err(TooLarge);
            }
        }
        Ok(Self { cost: program.cost + supports.planes.len(), supports, ..program })
    }

    /// Locked candidates, and the law of leftovers.
    fn between_units(&self, base: &Layout, rules: &Rules) -> Supports {
        let mut supports = Supports::default();
        for (cells, digits) in &self.groups {
            let cells = cells.iter().copied().collect();
            self.add_pointing(cells, *digits, &|_| None, &rules.peers, &mut supports);
        }
        for sides in leftovers::all(base, rules) {
            for digit in base.digits().iter() {
                let [first, second] = sides.map(|cells| self.places(cells, digit));
                supports.add(first.iter().copied(), &second);
                supports.add(second.iter().copied(), &first);
            }
        }
        supports
    }

    /// Each digit of the other cell needs a partner in the cell on this side.
    fn add_relation(&self, relation: &Relation, side: usize, supports: &mut Supports) {
        let (source, target) = (relation.cells[side], relation.cells[1 - side]);
        for digit in self.marks[target].iter() {
            let partners = relation.partners(1 - side, DigitSet::of(digit)) & self.marks[source];
            if partners != self.marks[source] {
                let sources = partners.iter().map(|partner| self.plane(source, partner));
                supports.add(sources, &[self.plane(target, digit)]);
            }
        }
    }
}

/// The open cells of each unit and group, with their digits if they must hold them all.
fn groups(base: &Layout, rules: &Rules, marks: &Marks, open: CellSet) -> Vec<(Vec<u8>, DigitSet)> {
    let units = || base.units.iter().map(|unit| unit.set);
    let own = rules.groups().iter().map(|group| group.cells);
    let own = own.filter(|&cells| units().all(|unit| !(cells - unit).is_empty()));
    let lists = units().chain(own).map(|cells| Vec::from_iter((cells & open).iter()));
    let with_digits = |cells: Vec<u8>| {
        let digits = Some(marks.union(&cells)).filter(|digits| digits.len() == cells.len());
        (cells, digits.unwrap_or_default())
    };
    lists.filter(|cells| cells.len() > 1).map(with_digits).collect()
}
