//! Whisper polarity. Low and high digits take turns along a line, and a unit has only so many of each.

use super::context::Context;
use crate::deduce::{Clash, Facts, Sheet};
use crate::grid::{CellSet, DigitSet};

/// Cells that are joined by such turns. One side is all low, and the other all high.
pub(super) struct Line {
    sides: [CellSet; 2],
    pub rules: Vec<usize>,
}

/// The low digits and the high ones. An odd size has a middle digit that is neither.
fn halves(size: usize) -> [DigitSet; 2] {
    [DigitSet::up_to(size / 2), DigitSet::up_to(size) - DigitSet::up_to(size.div_ceil(2))]
}

pub(super) fn lines(facts: &Facts) -> Vec<Line> {
    let (size, mut lines) = (facts.base.size, Vec::<Line>::new());
    let [low, high] = halves(size);
    for relation in facts.relations {
        let leaves =
            |own, other| (relation.partners(0, DigitSet::up_to(size) - own) - other).is_empty();
        if !leaves(high, high) || !leaves(low, low) {
            continue;
        }
        let mut joined =
            Line { sides: relation.cells.map(CellSet::of), rules: vec![relation.rule] };
        for Line { mut sides, rules } in
            lines.extract_if(.., |it| relation.cells.iter().any(|&cell| it.cells().contains(cell)))
        {
            if sides[0].contains(relation.cells[1]) || sides[1].contains(relation.cells[0]) {
                sides.reverse();
            }
            joined.sides = [0, 1].map(|side| joined.sides[side] | sides[side]);
            joined.rules.extend(rules.into_iter().filter(|&rule| rule != relation.rule));
        }
        lines.push(joined);
    }
    lines
}

impl Line {
    fn cells(&self) -> CellSet {
        self.sides[0] | self.sides[1]
    }

    /// The sides that can have the first of these halves, while the other side has the second.
    fn ways(&self, sheet: &Sheet, halves: [DigitSet; 2]) -> impl Iterator<Item = usize> {
        let allows = move |side: usize, half: usize| {
            self.sides[side].iter().all(|cell| sheet.marks[cell].meets(halves[half]))
        };
        (0..2).filter(move |&side| allows(side, 0) && allows(1 - side, 1))
    }
}

/// A count of a unit's low digits, or of its high ones.
#[derive(Clone, Copy, Debug)]
pub(super) struct Count {
    pub unit: usize,
    pub is_of_high: bool,
}

impl Count {
    /// The half of the digits that is counted, and then the other half.
    pub fn digits(self, facts: &Facts) -> [DigitSet; 2] {
        let [low, high] = halves(facts.base.size);
        if self.is_of_high { [high, low] } else { [low, high] }
    }

    pub fn lines<'a>(self, facts: &'a Context) -> impl Iterator<Item = &'a Line> {
        let unit = facts.unit(self.unit).set;
        facts.lines.iter().filter(move |line| line.cells().meets(unit))
    }

    /// How many of the digits some cells of the unit hold at the least, and those cells.
    pub fn least(self, facts: &Context, sheet: &Sheet) -> (usize, CellSet) {
        let (unit, halves) = (facts.unit(self.unit).set, self.digits(facts));
        let on_lines =
            self.lines(facts).fold(CellSet::EMPTY, |all, line| all | line.cells()) & unit;
        let is_bound = |&cell: &u8| (sheet.marks[cell] - halves[0]).is_empty();
        let bound: CellSet = (unit - on_lines).iter().filter(is_bound).collect();
        let of_lines: usize = self.lines(facts).map(|line| self.fewest(facts, sheet, line)).sum();
        (of_lines + bound.len(), on_lines | bound)
    }

    fn fewest(self, facts: &Context, sheet: &Sheet, line: &Line) -> usize {
        let used = |side: usize| (line.sides[side] & facts.unit(self.unit).set).len();
        line.ways(sheet, self.digits(facts)).map(used).min().unwrap_or(0)
    }

    /// Removes what would need more of the digits than the unit has.
    pub fn narrow(self, facts: &Context, sheet: &mut Sheet) -> Result<(), Clash> {
        let (seen, unit, halves) = (*sheet, facts.unit(self.unit).set, self.digits(facts));
        let (least, cells) = self.least(facts, &seen);
        let spare = halves[0].len().saturating_sub(least);
        for line in self.lines(facts) {
            let is_too_many = |&side: &usize| {
                (line.sides[side] & unit).len() > self.fewest(facts, &seen, line) + spare
            };
            if let Some(side) = line.ways(&seen, halves).find(is_too_many) {
                sheet.remove(line.sides[side], halves[0])?;
                sheet.remove(line.sides[1 - side], halves[1])?;
            }
        }
        if spare == 0 { sheet.remove(unit - cells, halves[0]) } else { Ok(()) }
    }
}
