//! The least and the greatest of a long sum, or of two sums that share a unit.
//!
//! Five cells of one box make at least 15, so two arrows on them need 15 from their circles. Neither
//! arrow shows that by itself.

use crate::deduce::{Clash, Facts, Sheet};
use crate::grid::{CellSet, DigitSet, Marks};
use crate::rules::{MOST_TRIED, Sum};

/// Each sum is paired with this many of those before it. Few puzzles have more.
const MOST_PARTNERS: usize = 40;

/// A sum, read as a bound: the least total of its added cells cannot exceed its own total plus the
/// greatest total of its subtracted cells.
pub(super) struct Bounds {
    pub rules: Vec<usize>,
    /// Its weights are 1 and -1.
    pub sum: Sum,
    /// The cells of each weight, in parts that each lie in one unit.
    sides: [Vec<CellSet>; 2],
}

pub(super) fn all(facts: &Facts) -> Vec<Bounds> {
    let sums = Vec::from_iter(
        facts.own_sums.iter().filter(|sum| sum.terms.iter().all(|term| term.1.abs() == 1)),
    );
    let mut all = Vec::new();
    for (position, &first) in sums.iter().enumerate() {
        for sign in [1, -1] {
            let is_cage = first.is_cage(facts.rules);
            if first.cells.len() > MOST_TRIED && !is_cage {
                all.push(Bounds::new(facts, &[(first, sign)]));
            }
            // Two cages are not paired, since the rule of 45 covers them.
            let is_partner = |second: &&&Sum| {
                second.rule != first.rule
                    && !second.cells.meets(first.cells)
                    && !(is_cage && second.is_cage(facts.rules))
            };
            for &second in
                sums[position.saturating_sub(MOST_PARTNERS)..position].iter().filter(is_partner)
            {
                let pairs = [1, -1].map(|its| Bounds::new(facts, &[(second, its), (first, sign)]));
                let joins = |part: &CellSet| {
                    part.len() > 2 && part.meets(first.cells) && part.meets(second.cells)
                };
                all.extend(pairs.into_iter().filter(|it| it.sides.iter().flatten().any(joins)));
            }
        }
    }
    all
}

impl Bounds {
    fn new(facts: &Facts, sums: &[(&Sum, i32)]) -> Self {
        let terms = sums.iter().flat_map(|&(sum, sign)| {
            sum.terms.iter().map(move |&(cell, weight)| (cell, sign * weight))
        });
        let sum = Sum::new(terms, sums.iter().map(|&(sum, sign)| sign * sum.total).sum(), 0);
        let side = |weight: i32| {
            let mut left =
                CellSet::from_iter(sum.terms.iter().filter(|it| it.1 == weight).map(|it| it.0));
            let largest_part = || {
                let part =
                    facts.units().map(|(_, unit)| unit.set & left).max_by_key(|part| part.len())?;
                left -= part;
                (!part.is_empty()).then_some(part)
            };
            std::iter::from_fn(largest_part).collect()
        };
        Self {
            rules: sums.iter().map(|(sum, _)| sum.rule).collect(),
            sides: [side(1), side(-1)],
            sum,
        }
    }

    /// The least of the added cells, and the greatest of the others. Nothing, if some cannot be filled.
    pub fn limits(&self, sheet: &Sheet) -> Option<[i32; 2]> {
        let of_side = |side: usize| {
            self.sides[side]
                .iter()
                .map(|&part| extreme(&sheet.marks, part, side == 0))
                .sum::<Option<i32>>()
        };
        Some([of_side(0)?, of_side(1)?])
    }

    /// Removes each candidate that moves its side further from its limit than there is room for.
    pub fn narrow(&self, facts: &Facts, sheet: &mut Sheet) -> Result<(), Clash> {
        let room = self.limits(sheet).map(|[least, greatest]| greatest + self.sum.total - least);
        let Some(room) = room.filter(|&room| room < facts.base.size as i32 - 1) else {
            return Ok(());
        };
        let (seen, mut marks) = (sheet.marks, sheet.marks);
        for (side, &part) in
            (0..2).flat_map(|side| self.sides[side].iter().map(move |part| (side, part)))
        {
            let limit = extreme(&seen, part, side == 0).expect("the side has a limit");
            for cell in (part & sheet.empty).iter() {
                for digit in seen[cell].iter().map(DigitSet::of) {
                    marks[cell] = digit;
                    if extreme(&marks, part, side == 0)
                        .is_some_and(|total| (total - limit).abs() > room)
                    {
                        sheet.remove(CellSet::of(cell), digit)?;
                    }
                }
                marks[cell] = seen[cell];
            }
        }
        Ok(())
    }
}

/// The least or the greatest total of cells that all differ. It takes each digit in turn that can still
/// be given a cell. That is best, because sets of digits that fit form a matroid.
fn extreme(marks: &Marks, cells: CellSet, is_least: bool) -> Option<i32> {
    let (mut held, mut total, mut left) = (Marks::default(), 0, cells.len());
    let mut digits = cells.iter().fold(DigitSet::EMPTY, |all, cell| all | marks[cell]);
    while left > 0 && !digits.is_empty() {
        let digit = if is_least { digits.first() } else { digits.last() };
        digits -= DigitSet::of(digit);
        if find_cell(marks, &mut { cells }, &mut held, digit) {
            (total, left) = (total + i32::from(digit), left - 1);
        }
    }
    (left == 0).then_some(total)
}

/// Gives the digit one of the untried cells, and moves the digit that is held there on to another.
fn find_cell(marks: &Marks, untried: &mut CellSet, held: &mut Marks, digit: u8) -> bool {
    while let Some(cell) = untried.iter().find(|&cell| marks[cell].contains(digit)) {
        untried.remove(cell);
        if held[cell].is_empty() || find_cell(marks, untried, held, held[cell].first()) {
            held[cell] = DigitSet::of(digit);
            return true;
        }
    }
    false
}
