//! Norvig's method: propagate two rules, and branch on the cell with the fewest candidates.

use super::tally::Tally;
use crate::grid::{CellSet, DigitSet, Grid, Layout, Marks, bits};
use crate::rules::Rules;

/// Trying this many digits against relations and sums is charged as a node.
const TRIES_PER_NODE: u64 = 1000;

/// A node is one digit tried at a branch. Where the rules take much work, it counts as several.
pub(super) fn count(grid: &Grid, tally: &mut Tally) {
    let (layout, rules) = (grid.layout(), grid.geometry().rules());
    let mut marks = Marks::default();
    layout.cells().for_each(|cell| marks[cell] = layout.digits());
    let mut masks = rules.iter().flat_map(|rules| &rules.masks);
    let mut norvig = Norvig { layout, rules, tally, tries: 0 };
    if grid.clue_cells().iter().all(|cell| assign(layout, &mut marks, cell, grid.digit(cell)))
        && masks.all(|mask| keep(layout, &mut marks, mask.cell, mask.digits))
        && norvig.follow_rules(&Marks::default(), &mut marks)
    {
        norvig.search(&marks);
    }
}

struct Norvig<'a> {
    layout: &'a Layout,
    rules: Option<&'a Rules>,
    tally: &'a mut Tally,
    tries: u64,
}

impl Norvig<'_> {
    /// Tells whether to go on.
    fn search(&mut self, marks: &Marks) -> bool {
        let layout = self.layout;
        let open = layout.cells().filter(|&cell| marks[cell].has_several());
        let Some(cell) = open.min_by_key(|&cell| marks[cell].len()) else {
            return self
                .tally
                .add_solution(|| layout.cells().map(|cell| marks[cell].first()).collect());
        };
        marks[cell].iter().all(|digit| {
            let mut guess = *marks;
            if !self.tally.add_node() {
                false
            } else if assign(layout, &mut guess, cell, digit)
                && self.follow_rules(marks, &mut guess)
            {
                self.search(&guess)
            } else {
                !self.tally.gave_up
            }
        })
    }

    /// Filters by each relation and sum with a cell that has changed, until none has. False on a
    /// contradiction, or when the budget runs out.
    fn follow_rules(&mut self, before: &Marks, marks: &mut Marks) -> bool {
        let Some(rules) = self.rules else { return true };
        let mut seen = *before;
        while seen != *marks {
            let changed = self.layout.cells().filter(|&cell| seen[cell] != marks[cell]).collect();
            seen = *marks;
            let holds = self.filter(rules, changed, marks);
            if !(self.tally.charge(self.tries / TRIES_PER_NODE) && holds) {
                return false;
            }
        }
        true
    }

    /// False on a contradiction.
    fn filter(&mut self, rules: &Rules, changed: CellSet, marks: &mut Marks) -> bool {
        let (layout, size) = (self.layout, rules.size as u64);
        self.tries += (rules.relations.len() + rules.sums.len() + layout.cell_count()) as u64;
        for relation in &rules.relations {
            if relation.cells.iter().any(|&cell| changed.contains(cell)) {
                self.tries += size;
                let mut kept = relation.cells.into_iter().zip(relation.narrow(marks));
                if !kept.all(|(cell, digits)| keep(layout, marks, cell, digits)) {
                    return false;
                }
            }
        }
        for sum in rules.sums.iter().filter(|sum| sum.cells.meets(changed)) {
            let counts = sum.cells.iter().map(|cell| marks[cell].len() as u64);
            self.tries += size + counts.fold(1, u64::saturating_mul).min(size.pow(3) * 2);
            let mut kept = Vec::new();
            if sum.narrow(marks, rules, |cell, digits| kept.push((cell, digits))).is_none()
                || !kept.into_iter().all(|(cell, digits)| keep(layout, marks, cell, digits))
            {
                return false;
            }
        }
        true
    }
}

/// Eliminates every other digit from the cell. False on a contradiction.
fn assign(layout: &Layout, marks: &mut Marks, cell: u8, digit: u8) -> bool {
    keep(layout, marks, cell, DigitSet::of(digit))
}

/// The same for a set of digits.
fn keep(layout: &Layout, marks: &mut Marks, cell: u8, digits: DigitSet) -> bool {
    (marks[cell] - digits).iter().all(|other| eliminate(layout, marks, cell, other))
}

/// Removes a candidate and follows the consequences. False on a contradiction.
fn eliminate(layout: &Layout, marks: &mut Marks, cell: u8, digit: u8) -> bool {
    if !marks[cell].contains(digit) {
        return true;
    }
    marks[cell] -= DigitSet::of(digit);
    let left = marks[cell];
    // A cell with one candidate takes it from its peers.
    let cell_holds = match left.len() {
        0 => false,
        1 => layout.peers(cell).iter().all(|&peer| eliminate(layout, marks, peer, left.first())),
        _ => true,
    };
    // A unit with one place for the digit puts it there.
    cell_holds
        && bits(layout.units_of[cell]).all(|unit| {
            let mut places = layout.units[unit].cells.iter().filter(|&&c| marks[c].contains(digit));
            match (places.next(), places.next()) {
                (None, _) => false,
                (Some(&place), None) => assign(layout, marks, place, digit),
                _ => true,
            }
        })
}
