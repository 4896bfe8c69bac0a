//! Norvig's method: propagate two rules, and branch on the cell with the fewest candidates.

use super::tally::Tally;
use crate::cells::UnitSet;
use crate::grid::{CellIndex, CellSet, DigitSet, Grid, Layout, Options, by_width};
use crate::rules::{Machine, Primitives, Relation, Room, Rules, Sum};

/// Trying this many digits against relations, sums and machines is charged as a node.
const TRIES_PER_NODE: u64 = 1000;

/// A node is one digit tried at a branch. Where the rules take much work, it counts as several.
pub(super) fn count(grid: &Grid, tally: &mut Tally) {
    let Some(rules) = grid.geometry().rules() else {
        return by_width!(grid.geometry(), layout => {
            if let Some(marks) = marks_of_clues(layout, grid) {
                search(layout, marks, tally, |_, _, _| true);
            }
        });
    };
    let layout = grid.layout();
    let (mut masks, mut relations, mut sums, mut machines): (&[_], &[_], &[_], &[_]) =
        Default::default();
    for primitives in rules.primitives() {
        match primitives {
            Primitives::Masks(all) => masks = all,
            // The layout has them, as peers and units.
            Primitives::Groups(_) => {}
            Primitives::Relations(all) => relations = all,
            Primitives::Sums(all) => sums = all,
            Primitives::Machines(all) => machines = all,
        }
    }
    let mut filters = RuleFilters { layout, rules, relations, sums, machines, tries: 0 };
    if let Some(mut marks) = marks_of_clues(layout, grid)
        && masks.iter().all(|mask| keep(layout, &mut marks, mask.cell, mask.digits))
        && filters.follow(&Options::default(), &mut marks, tally)
    {
        search(layout, marks, tally, |before, marks, tally| filters.follow(before, marks, tally));
    }
}

/// What the clues leave possible, unless they lead to a contradiction.
fn marks_of_clues<C: CellIndex>(layout: &Layout<C>, grid: &Grid) -> Option<Options<C>> {
    let mut marks = Options::default();
    layout.cells().for_each(|cell| marks[cell] = layout.digits());
    let mut clues = grid.clue_cells_on(layout).iter();
    clues.all(|cell| assign(layout, &mut marks, cell, grid.digit(cell))).then_some(marks)
}

/// `follow_rules` is given the marks before and after each guess. The open branches are kept in a
/// list, because hundreds of copies of a 25x25's marks could overflow a thread's stack.
fn search<C: CellIndex>(
    layout: &Layout<C>,
    mut marks: Options<C>,
    tally: &mut Tally,
    mut follow_rules: impl FnMut(&Options<C>, &mut Options<C>, &mut Tally) -> bool,
) {
    let mut branches = Vec::new();
    loop {
        let open = layout.cells().filter(|&cell| marks[cell].has_several());
        if let Some(cell) = open.min_by_key(|&cell| marks[cell].len()) {
            branches.push((marks, cell, marks[cell].iter()));
        } else if !tally.add_solution(|| layout.cells().map(|cell| marks[cell].first()).collect()) {
            return;
        }
        // On to the next guess that holds, at the deepest branch that has one.
        loop {
            let Some((before, cell, untried)) = branches.last_mut() else { return };
            let Some(digit) = untried.next() else {
                branches.pop();
                continue;
            };
            if tally.gave_up || !tally.add_node() {
                return;
            }
            marks = *before;
            if assign(layout, &mut marks, *cell, digit) && follow_rules(before, &mut marks, tally) {
                break;
            }
        }
    }
}

struct RuleFilters<'a> {
    layout: &'a Layout,
    rules: &'a Rules,
    relations: &'a [Relation],
    sums: &'a [Sum],
    machines: &'a [Machine],
    tries: u64,
}

impl RuleFilters<'_> {
    /// Filters by each relation, sum and machine with a cell that has changed, until none has. False on a
    /// contradiction, or when the budget runs out.
    fn follow(&mut self, before: &Options, marks: &mut Options, tally: &mut Tally) -> bool {
        let mut seen = *before;
        while seen != *marks {
            let changed = self.layout.cells().filter(|&cell| seen[cell] != marks[cell]).collect();
            seen = *marks;
            let holds = self.filter(changed, marks);
            if !(tally.charge(self.tries / TRIES_PER_NODE) && holds) {
                return false;
            }
        }
        true
    }

    /// False on a contradiction.
    fn filter(&mut self, changed: CellSet, marks: &mut Options) -> bool {
        let (layout, rules, size) = (self.layout, self.rules, self.rules.size as u64);
        self.tries += (self.relations.len() + self.sums.len() + layout.cell_count()) as u64;
        for relation in self.relations {
            if relation.cells.iter().any(|&cell| changed.contains(cell)) {
                self.tries += size;
                let mut kept = relation.cells.into_iter().zip(relation.narrow(marks));
                if !kept.all(|(cell, digits)| keep(layout, marks, cell, digits)) {
                    return false;
                }
            }
        }
        for sum in self.sums.iter().filter(|sum| sum.cells.meets(changed)) {
            let counts = sum.cells.iter().map(|cell| marks[cell].len() as u64);
            self.tries += size + counts.fold(1, u64::saturating_mul).min(size.pow(3) * 2);
            let mut kept = Vec::new();
            if sum.narrow(marks, rules, &mut |cell, digits| kept.push((cell, digits))).is_none()
                || !kept.into_iter().all(|(cell, digits)| keep(layout, marks, cell, digits))
            {
                return false;
            }
        }
        for machine in self.machines.iter().filter(|machine| machine.cells.meets(changed)) {
            self.tries += machine.edge_count() as u64;
            let (mut kept, room) = (Vec::new(), &mut Room::default());
            if machine.narrow(marks, room, &mut |cell, digits| kept.push((cell, digits))).is_none()
                || !kept.into_iter().all(|(cell, digits)| keep(layout, marks, cell, digits))
            {
                return false;
            }
        }
        true
    }
}

/// Eliminates every other digit from the cell. False on a contradiction.
fn assign<C: CellIndex>(layout: &Layout<C>, marks: &mut Options<C>, cell: C, digit: u8) -> bool {
    keep(layout, marks, cell, DigitSet::of(digit))
}

/// The same for a set of digits.
fn keep<C: CellIndex>(
    layout: &Layout<C>,
    marks: &mut Options<C>,
    cell: C,
    digits: DigitSet<C>,
) -> bool {
    (marks[cell] - digits).iter().all(|other| eliminate(layout, marks, cell, other))
}

/// Removes a candidate and follows the consequences. False on a contradiction.
fn eliminate<C: CellIndex>(layout: &Layout<C>, marks: &mut Options<C>, cell: C, digit: u8) -> bool {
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
        && layout.units_of[cell].units().all(|unit| {
            let mut places = layout.units[unit].cells.iter().filter(|&&c| marks[c].contains(digit));
            match (places.next(), places.next()) {
                (None, _) => false,
                (Some(&place), None) => assign(layout, marks, place, digit),
                _ => true,
            }
        })
}
