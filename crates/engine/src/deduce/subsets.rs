//! Naked and hidden subsets: size by size, as a person looks for them, or all at once.

use super::facts::Facts;
use super::moves::Move;
use super::sheet::Sheet;
use crate::cells::{CellSet, DigitSet, bits, tight_rows};

/// Those with from `fewest` to `most` cells, in the units and groups that have changed.
pub(super) fn of_sizes(
    facts: &Facts,
    sheet: &Sheet,
    changed: CellSet,
    (fewest, most): (usize, usize),
) -> Vec<Move> {
    let mut moves = Vec::new();
    for (unit, cells) in facts.units().filter(|(_, unit)| unit.set.meets(changed)) {
        let (among, open) = (cells.set, cells.set & sheet.empty);
        // A subset of more than half the empty cells leaves a smaller one of the other kind.
        for size in fewest..=most.min(open.len() / 2) {
            naked(sheet, open, size, &mut |cells| moves.push(Move::NakedSubset { among, cells }));
            let mut places = [0; 16];
            for (position, cell) in open.iter().enumerate() {
                for digit in sheet.marks[cell].iter() {
                    places[usize::from(digit - 1)] |= 1 << position;
                }
            }
            tight_rows(&places, size, size, &mut |digits, _| {
                moves.push(Move::HiddenSubset { unit, digits: DigitSet(digits) });
                None::<()>
            });
        }
    }
    let groups = facts.rules.groups().iter().map(|group| group.cells).enumerate();
    for (group, cells) in groups.filter(|(_, cells)| cells.meets(changed)) {
        let open = cells & sheet.empty;
        for size in fewest..=most.min(open.len()) {
            naked(sheet, open, size, &mut |cells| moves.push(Move::GroupSubset { group, cells }));
        }
    }
    moves
}

fn naked(sheet: &Sheet, open: CellSet, size: usize, visit: &mut dyn FnMut(CellSet)) {
    let (mut cells, mut marks) = ([0; 16], [0; 16]);
    for (position, cell) in open.iter().enumerate() {
        (cells[position], marks[position]) = (cell, sheet.marks[cell].0);
    }
    tight_rows(&marks, size, size, &mut |positions, _| {
        visit(bits(positions).map(|position| cells[position]).collect());
        None::<()>
    });
}

/// Say that digit `a` leads to `b` where the cell whose answer is `a` has the candidate `b`. If all
/// that `b` leads to are answers in the group, they fill as many cells as they are: a naked subset.
/// Any solution finds the same subsets.
pub(super) fn by_solution(
    facts: &Facts,
    sheet: &Sheet,
    changed: CellSet,
    solution: &[u8],
) -> Vec<Move> {
    let (mut moves, answer) = (Vec::new(), |cell: u8| solution[usize::from(cell)]);
    let units = facts.base.units.iter().map(|unit| unit.set);
    let groups = units.chain(facts.rules.groups().iter().map(|group| group.cells));
    let open = groups.filter(|cells| cells.meets(changed)).map(|cells| cells & sheet.empty);
    for among in open.filter(|cells| cells.len() >= 3) {
        let answers: DigitSet = among.iter().map(answer).collect();
        let mut leads = [DigitSet::EMPTY; 17];
        for cell in among.iter() {
            leads[usize::from(answer(cell))] = sheet.marks[cell];
        }
        for via in answers.iter() {
            let onward = leads[usize::from(via)];
            for digits in &mut leads[1..] {
                *digits |= onward.only_if(digits.contains(via));
            }
        }
        for digit in answers.iter() {
            let subset = leads[usize::from(digit)];
            // Digits that lead to each other give one subset, which is taken from the first.
            let is_first =
                || subset.iter().find(|&other| leads[usize::from(other)] == subset) == Some(digit);
            if subset != answers && (subset - answers).is_empty() && is_first() {
                let cells = among.iter().filter(|&cell| subset.contains(answer(cell))).collect();
                moves.push(Move::NakedSubset { among, cells });
            }
        }
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deduce::{ANY, Finder, wave};
    use crate::{Level, Request, Variant};

    #[test]
    fn the_search_by_a_solution_removes_what_the_subsets_of_every_size_do() {
        let request = Request::new("subsets").variant(Variant::OddEven).level(Level::Expert);
        let mut removed = 0;
        for puzzle in request.generator().unwrap().puzzles(0..8).map(Result::unwrap) {
            let geometry = puzzle.clues().geometry();
            let facts = Facts::new(geometry.base(), geometry.rules().unwrap());
            let after = |finders: &[Finder], mut sheet: Sheet| {
                sheet.take_changed();
                wave(&facts, finders, facts.all_cells(), &mut sheet).unwrap();
                sheet
            };
            let singles = |sheet| after(&[Finder::HiddenSingles, Finder::NakedSingles], sheet);
            let mut sheet = singles(Sheet::start(&facts, puzzle.clues()));
            while !sheet.changed.is_empty() {
                sheet = singles(sheet);
            }
            let quick = after(&[Finder::AllSubsets(puzzle.solution().digits())], sheet);
            assert!(quick.marks == after(&[Finder::Subsets((2, ANY))], sheet).marks, "{puzzle:?}");
            removed += quick.changed.len();
        }
        assert!(removed > 0);
    }
}
