//! The open candidates of a board as variables, and the groups in which exactly one is placed.

use super::literal::Variable;
use crate::cells::{CellIndex, Layout, Marks, Table};

/// A cell's own group, and those of its units.
const MOST_MEMBERSHIPS: usize = <u16 as CellIndex>::CellAndUnits::<u8>::LENGTH;

/// A variable's place in a group.
#[derive(Clone, Copy, Default)]
pub(super) struct Membership {
    pub group: u16,
    pub position: u8,
}

struct Candidate {
    cell: u16,
    digit: u8,
    membership_count: u8,
    memberships: [Membership; MOST_MEMBERSHIPS],
}

pub(super) struct Groups {
    candidates: Vec<Candidate>,
    /// The members of every group, one group after another.
    members: Vec<Variable>,
    /// Where each group starts among the members, and where the last one ends.
    starts: Vec<u32>,
}

impl Groups {
    /// The marks have no singles, so every group has two members or more.
    pub fn new<C: CellIndex>(layout: &Layout<C>, marks: &Marks<C>) -> Self {
        let mut groups = Self { candidates: Vec::new(), members: Vec::new(), starts: vec![0] };
        let mut variables = vec![0; layout.cell_count() * layout.size];
        let slot = |cell: C, digit: u8| cell.index() * layout.size + usize::from(digit - 1);
        for cell in layout.cells().filter(|&cell| !marks[cell].is_empty()) {
            for digit in marks[cell].iter() {
                variables[slot(cell, digit)] = groups.candidates.len() as Variable;
                groups.candidates.push(Candidate {
                    cell: cell.index() as u16,
                    digit,
                    membership_count: 0,
                    memberships: Default::default(),
                });
            }
            groups.add(marks[cell].iter().map(|digit| variables[slot(cell, digit)]));
        }
        for unit in &layout.units {
            for digit in marks.union(&unit.cells).iter() {
                let places = unit.cells.iter().filter(|&&cell| marks[cell].contains(digit));
                groups.add(places.map(|&cell| variables[slot(cell, digit)]));
            }
        }
        groups
    }

    fn add(&mut self, members: impl Iterator<Item = Variable>) {
        let group = self.count();
        for (position, variable) in (0..).zip(members) {
            let candidate = &mut self.candidates[usize::from(variable)];
            candidate.memberships[usize::from(candidate.membership_count)] =
                Membership { group, position };
            candidate.membership_count += 1;
            self.members.push(variable);
        }
        self.starts.push(self.members.len() as u32);
    }

    pub fn count(&self) -> u16 {
        (self.starts.len() - 1) as u16
    }

    pub fn variable_count(&self) -> usize {
        self.candidates.len()
    }

    /// The cell and digit that a variable stands for.
    pub fn candidate(&self, variable: Variable) -> (usize, u8) {
        let candidate = &self.candidates[usize::from(variable)];
        (candidate.cell.into(), candidate.digit)
    }

    #[inline]
    pub fn members(&self, group: u16) -> &[Variable] {
        let group = usize::from(group);
        &self.members[self.starts[group] as usize..self.starts[group + 1] as usize]
    }

    #[inline]
    pub fn memberships(&self, variable: Variable) -> &[Membership] {
        let candidate = &self.candidates[usize::from(variable)];
        &candidate.memberships[..candidate.membership_count.into()]
    }
}
