//! Cages, arrows and the rule of 45.

use super::names::{self, capital, counted};
use super::{Argument, Teller};
use crate::deduce::{KnownSum, Sheet};
use crate::grid::{CellSet, DigitSet};
use crate::logic::Technique;
use crate::logic::words::list;
use crate::logic::words::rules::rule_name;
use crate::rules::{Side, digit_sets};
use crate::sorting::Sort;

/// A step lists up to this many combinations, and the totals of this many cages.
const MOST_COMBINATIONS: usize = 6;
const MOST_CAGES: usize = 10;

/// How much harder the rule of 45 is with each number of empty cells, in tenths.
const HARDER_BY_OPEN_CELLS: [usize; 7] = [0, 0, 7, 13, 18, 27, 29];

impl Teller<'_> {
    pub(super) fn sum(&self, sheet: &Sheet, index: usize) -> Argument {
        let known = &self.facts.sum(index);
        let open = known.open(sheet).len();
        let (technique, harder_by) = match known.derived {
            Some((Side::Innies, _)) => (Technique::Innies, HARDER_BY_OPEN_CELLS[open]),
            Some((Side::Outies, _)) => (Technique::Outies, HARDER_BY_OPEN_CELLS[open]),
            Some((Side::Both, _)) => (Technique::InniesAndOuties, HARDER_BY_OPEN_CELLS[open]),
            None if open == 1 => (Technique::LastOfSum, 0),
            None if known.sum.is_cage(self.facts.rules) => (Technique::CageCombination, open - 2),
            None => (Technique::SumLimit, open - 2),
        };
        Argument {
            harder_by,
            ..Argument::new(technique, self.sum_text(sheet, known), known.sum.cells)
        }
    }

    pub(super) fn required(&self, before: &Sheet, after: &Sheet, index: usize) -> Argument {
        let known = &self.facts.sum(index);
        let (open, required) = (known.open(before), known.required(self.facts, before));
        let claim = self.claim(before, after, open, required.unwrap_or_default());
        let text = format!("{} So {claim}.", self.sum_text(before, known));
        let harder_by = if known.derived.is_some() { HARDER_BY_OPEN_CELLS[open.len()] } else { 0 };
        Argument { harder_by, ..Argument::new(Technique::RequiredDigit, text, known.sum.cells) }
    }

    /// Where the digits that these cells must hold can stand, for those that the step removes.
    pub(super) fn claim(
        &self,
        before: &Sheet,
        after: &Sheet,
        open: CellSet,
        required: DigitSet,
    ) -> String {
        let digits =
            required & before.lost_in(after, before.empty).map(|(_, digit)| digit).collect();
        let place = |digit: u8| {
            let places = self.cells(before.places(open, digit), "or");
            format!("{} is in {places}", names::digits(DigitSet::of(digit), "or"))
        };
        if digits.iter().all(|digit| before.places(open, digit) == open) {
            let (cells, digits) = (self.cells(open, "and"), names::digits(digits, "and"));
            format!("{cells} must hold {digits}, and no cell that sees them all can")
        } else {
            let places = list(digits.iter().map(place).collect(), "and");
            let its = counted(digits.len(), "those places", "the places of a digit");
            format!("{places}. No cell that sees all {its} can hold it")
        }
    }

    /// "the 17 cage at r1c1", or "r1c3 + r2c3 = 9, by the innies of box 1".
    pub(super) fn sum_name(&self, index: usize) -> String {
        let known = &self.facts.sum(index);
        let Some((side, stretch)) = known.derived else {
            return rule_name(self.facts.rules, known.sum.rule);
        };
        let side = match side {
            Side::Innies => "innies",
            Side::Outies => "outies",
            Side::Both => "innies and outies",
        };
        let equation = self.equation(known, known.sum.cells, known.sum.total);
        format!("{equation}, by the {side} of {}", self.whole_units(stretch))
    }

    /// What the sum is, what its empty cells must make, and how they can.
    fn sum_text(&self, sheet: &Sheet, known: &KnownSum) -> String {
        let (open, rest, sum) = (known.open(sheet), known.rest(sheet), &known.sum);
        let is_untouched = open == sum.cells;
        let combinations = self.combinations(sheet, known);
        let mut text = match known.derived {
            Some((side, stretch)) => self.rule_of_45(known, side, stretch),
            None if sum.terms.iter().all(|&(_, weight)| weight == 1) => {
                return self.total_text(sheet, known, combinations);
            }
            None => {
                let name = rule_name(self.facts.rules, sum.rule);
                format!("By {name}, {}.", self.equation(known, sum.cells, sum.total))
            }
        };
        if !is_untouched {
            text += &format!(" With the digits placed, {}.", self.equation(known, open, rest));
        }
        if let Some(combinations) = combinations {
            text += &format!(" That can only be {combinations}.");
        }
        text
    }

    /// The same for a rule whose cells simply add up to its number.
    fn total_text(&self, sheet: &Sheet, known: &KnownSum, combinations: Option<String>) -> String {
        let (open, rest, total) = (known.open(sheet), known.rest(sheet), known.sum.total);
        let name = capital(&rule_name(self.facts.rules, known.sum.rule));
        let (cells, made) = (self.cells(open, "and"), total - rest);
        match (open.len(), made, combinations) {
            (1, 0, _) => format!("{name} has only one cell."),
            (1, ..) => {
                format!("{name} has {made} so far, so its last cell is {total} - {made} = {rest}.")
            }
            (_, 0, Some(ways)) => format!("{name} can only be {ways}."),
            (_, 0, None) => format!("{name} needs {rest} from {cells}."),
            (.., Some(ways)) => {
                format!("{name} needs {rest} more from {cells}, which can only be {ways}.")
            }
            (.., None) => format!("{name} needs {rest} more from {cells}."),
        }
    }

    fn rule_of_45(&self, known: &KnownSum, side: Side, stretch: CellSet) -> String {
        let (rules, sum) = (self.facts.rules, &known.sum);
        let (innies, outies) = (sum.cells & stretch, sum.cells - stretch);
        let (units, whole) =
            (stretch.len() / rules.size, (stretch.len() * (rules.size + 1) / 2) as i32);
        let caged = if side == Side::Outies { whole + sum.total } else { whole - sum.total };
        let cages = self.cage_totals((stretch - innies) | outies, caged);
        let named = |cells: CellSet, noun: &str| {
            format!("the {noun}{} {}", counted(cells.len(), "", "s"), self.cells(cells, "and"))
        };
        let (add, them) = (counted(units, "adds", "add"), counted(units, "it", "them"));
        let start = format!("{} {add} up to {whole}", capital(&self.whole_units(stretch)));
        let (verb, total) = (counted(sum.cells.len(), "is", "make"), sum.total);
        match side {
            Side::Innies => format!(
                "{start}, and the cages inside {them} to {cages}. So {} {verb} {whole} - {caged} = {total}.",
                named(innies, "innie")
            ),
            Side::Outies => format!(
                "{start}, and the cages that cover {them} to {cages}. So {} {verb} {caged} - {whole} = {total}.",
                named(outies, "outie")
            ),
            Side::Both => format!(
                "{start}. Cages that add up to {cages} cover {them} without {}, and with {}. So {}.",
                named(innies, "innie"),
                named(outies, "outie"),
                self.equation(known, sum.cells, total)
            ),
        }
    }

    /// "12+15+9 = 36" for the cages that fill these cells, or just the total.
    fn cage_totals(&self, cells: CellSet, total: i32) -> String {
        let inside = self.facts.rules.cages().filter(|cage| (cage.cells - cells).is_empty());
        let totals = Vec::from_iter(inside.map(|cage| cage.total));
        if (2..=MOST_CAGES).contains(&totals.len()) && totals.iter().sum::<i32>() == total {
            let totals: Vec<String> = totals.iter().map(i32::to_string).collect();
            return format!("{} = {total}", totals.join("+"));
        }
        total.to_string()
    }

    /// "r1c1 + r1c2 = r2c3 + 4", where these cells of the sum make this total.
    fn equation(&self, known: &KnownSum, cells: CellSet, total: i32) -> String {
        let side = |sign: i32| -> Vec<String> {
            let own = |&&(cell, weight): &&(u8, i32)| cells.contains(cell) && weight * sign > 0;
            let term = |&(cell, weight): &(u8, i32)| match weight.abs() {
                1 => self.cell(cell),
                times => format!("{times} x {}", self.cell(cell)),
            };
            known.sum.terms.iter().filter(own).map(term).collect()
        };
        let (mut left, mut right, mut total) = (side(1), side(-1), total);
        let reads_better_turned = total < 0 || (total == 0 && right.len() < left.len());
        if left.is_empty() || (reads_better_turned && !right.is_empty()) {
            (left, right, total) = (right, left, -total);
        }
        if total != 0 || right.is_empty() {
            right.push(total.to_string());
        }
        format!("{} = {}", left.join(" + "), right.join(" + "))
    }

    /// "3+9 or 4+8", if the empty cells all differ and have only a few ways to make the sum.
    fn combinations(&self, sheet: &Sheet, known: &KnownSum) -> Option<String> {
        let (open, layout) = (known.open(sheet), self.facts.layout);
        let terms = || known.sum.terms.iter().filter(|&&(cell, _)| open.contains(cell));
        let sign = terms().next()?.1.signum();
        let is_plain = |&(cell, weight): &(u8, i32)| {
            weight == sign && open - layout.peer_set(cell) == CellSet::of(cell)
        };
        if !open.has_several() || !terms().all(is_plain) {
            return None;
        }
        let all = digit_sets(layout.size, open.len(), known.rest(sheet) * sign);
        let fitting = all.iter().filter(|&&digits| can_hold(sheet, open, digits));
        let mut ways: Vec<Vec<u8>> =
            fitting.take(MOST_COMBINATIONS + 1).map(|digits| digits.iter().collect()).collect();
        ways.order();
        let spell = |way: &Vec<u8>| way.iter().map(u8::to_string).collect::<Vec<_>>().join("+");
        (ways.len() <= MOST_COMBINATIONS).then(|| list(ways.iter().map(spell).collect(), "or"))
    }
}

/// Whether each of the cells can take a different one of the digits.
fn can_hold(sheet: &Sheet, cells: CellSet, digits: DigitSet) -> bool {
    // Each set of digits that the cells so far can leave over.
    let mut leftovers = vec![digits];
    for cell in cells.iter() {
        let after = |&left: &DigitSet| {
            (left & sheet.marks[cell]).iter().map(move |digit| left - DigitSet::of(digit))
        };
        leftovers = leftovers.iter().flat_map(after).collect();
        leftovers.order_by_key(|left| left.0);
        leftovers.dedup();
    }
    !leftovers.is_empty()
}
