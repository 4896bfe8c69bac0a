//! Cages, arrows and the rule of 45.

use super::{Argument, Teller};
use crate::deduce::{KnownSum, Sheet};
use crate::grid::{CellSet, DigitSet, symbol};
use crate::logic::Technique;
use crate::messages::{Value, paragraph};
use crate::rules::{Side, Sum, digit_sets};
use crate::say;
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
        Argument { harder_by, ..about(known, technique, self.sum_text(sheet, known)) }
    }

    pub(super) fn required(&self, before: &Sheet, after: &Sheet, index: usize) -> Argument {
        let known = &self.facts.sum(index);
        let (open, required) = (known.open(before), known.required(self.facts, before));
        let claim = self.claim(before, after, open, required.unwrap_or_default());
        let text = paragraph([
            self.sum_text(before, known),
            say!(self.messages, "required", claim = claim),
        ]);
        let harder_by = if known.derived.is_some() { HARDER_BY_OPEN_CELLS[open.len()] } else { 0 };
        Argument { harder_by, ..about(known, Technique::RequiredDigit, text) }
    }

    pub(super) fn bounds(&self, sheet: &Sheet, index: usize) -> Argument {
        let (bounds, messages) = (&self.facts.bounds[index], self.messages);
        let (sum, [least, greatest]) =
            (&bounds.sum, bounds.limits(sheet).expect("the marks allow the solution"));
        let rules = Value::list(bounds.rules.iter().map(|&rule| self.names().rule(rule)));
        let equation = self.equation(sum, sum.cells, sum.total);
        let limit = |key, sign, total: i32| {
            let side = self.side(sum, sum.cells, sign).join(" + ");
            if side.is_empty() { side } else { say!(messages, key, side = side, total = total) }
        };
        let text = paragraph([
            say!(messages, "sum-by-rules", rules = rules, equation = equation),
            limit("sum-least", 1, least),
            limit("sum-greatest", -1, greatest),
            say!(messages, "sum-room"),
        ]);
        Argument {
            rule: Some(bounds.rules[0]),
            ..Argument::new(Technique::LeastAndGreatest, text, sum.cells)
        }
    }

    /// A sentence on where the `required` digits can stand among the `open` cells. It names only
    /// the digits that the step removes somewhere.
    pub(super) fn claim(
        &self,
        before: &Sheet,
        after: &Sheet,
        open: CellSet,
        required: DigitSet,
    ) -> String {
        let digits =
            required & before.lost_in(after, before.empty).map(|(_, digit)| digit).collect();
        if digits.iter().all(|digit| before.places(open, digit) == open) {
            self.statement("claim-cells", open, digits)
        } else {
            self.claim_places(digits.iter().map(|digit| (before.places(open, digit), digit)))
        }
    }

    /// A sentence that says, for each digit, which cells must hold it.
    pub(super) fn claim_places(&self, claims: impl Iterator<Item = (CellSet, u8)>) -> String {
        let place = |(cells, digit)| {
            say!(self.messages, "digit-is-in", digit = symbol(digit), cells = self.cells(cells))
        };
        say!(self.messages, "claim-places", places = Vec::from_iter(claims.map(place)))
    }

    /// "the 17 cage at r1c1", or "r1c3 + r2c3 = 9, by the innies of box 1".
    pub(super) fn sum_name(&self, index: usize) -> String {
        let KnownSum { sum, derived } = self.facts.sum(index);
        let Some((side, stretch)) = derived else { return self.names().rule(sum.rule) };
        let key = match side {
            Side::Innies => "by-innies",
            Side::Outies => "by-outies",
            Side::Both => "by-both",
        };
        let equation = self.equation(sum, sum.cells, sum.total);
        say!(self.messages, key, equation = equation, units = self.whole_units(stretch))
    }

    /// What the sum is, what its empty cells must make, and how they can.
    fn sum_text(&self, sheet: &Sheet, known: &KnownSum) -> String {
        let (open, sum, messages) = (known.open(sheet), known.sum, self.messages);
        let ways = self.combinations(sheet, known);
        let start = match known.derived {
            Some((side, stretch)) => self.rule_of_45(sum, side, stretch),
            None if sum.terms.iter().all(|&(_, weight)| weight == 1) => {
                return self.total_text(sheet, known, ways);
            }
            None => {
                let equation = self.equation(sum, sum.cells, sum.total);
                say!(
                    messages,
                    "sum-by-rules",
                    rules = self.names().rule(sum.rule),
                    equation = equation
                )
            }
        };
        let now = (open != sum.cells).then(|| {
            say!(messages, "sum-now", equation = self.equation(sum, open, known.rest(sheet)))
        });
        let ways = ways.map(|ways| say!(messages, "sum-ways", ways = ways));
        paragraph([Some(start), now, ways].into_iter().flatten())
    }

    /// The same for a rule whose cells simply add up to its number.
    fn total_text(&self, sheet: &Sheet, known: &KnownSum, ways: Option<Vec<String>>) -> String {
        let (open, rest, total) = (known.open(sheet), known.rest(sheet), known.sum.total);
        let made = total - rest;
        let key = match (open.len(), made, &ways) {
            (1, 0, _) => "total-one-cell",
            (1, ..) => "total-last-cell",
            (_, 0, Some(_)) => "total-ways",
            (_, 0, None) => "total-needs",
            (.., Some(_)) => "total-needs-more-ways",
            (.., None) => "total-needs-more",
        };
        say!(
            self.messages,
            key,
            rule = self.names().rule(known.sum.rule),
            cells = self.cells(open),
            made = made,
            rest = rest,
            equation = format!("{total} - {made} = {rest}"),
            ways = ways.unwrap_or_default(),
        )
    }

    fn rule_of_45(&self, sum: &Sum, side: Side, stretch: CellSet) -> String {
        let (messages, total) = (self.messages, sum.total);
        let (innies, outies) = (sum.cells & stretch, sum.cells - stretch);
        let whole = (stretch.len() * (self.facts.rules.size + 1) / 2) as i32;
        let caged = if side == Side::Outies { whole + total } else { whole - total };
        let cages = self.cage_totals((stretch - innies) | outies, caged);
        let [innies, outies] = [("the-innies", innies), ("the-outies", outies)]
            .map(|(key, cells)| say!(messages, key, cells = self.cells(cells)));
        let units = self.whole_units(stretch);
        let (key, cells, equation) = match side {
            Side::Innies => ("innies-total", innies, format!("{whole} - {caged} = {total}")),
            Side::Outies => ("outies-total", outies, format!("{caged} - {whole} = {total}")),
            Side::Both => {
                return say!(
                    messages,
                    "both-total",
                    units = units,
                    whole = whole,
                    cages = cages,
                    innies = innies,
                    outies = outies,
                    equation = self.equation(sum, sum.cells, total),
                );
            }
        };
        paragraph([
            say!(messages, key, units = units, whole = whole, cages = cages),
            say!(
                messages,
                "leftover-total",
                count = sum.cells.len(),
                cells = cells,
                equation = equation
            ),
        ])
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

    /// The terms of these cells whose weights have this sign.
    fn side(&self, sum: &Sum, cells: CellSet, sign: i32) -> Vec<String> {
        let own = |&&(cell, weight): &&(u8, i32)| cells.contains(cell) && weight * sign > 0;
        let term = |&(cell, weight): &(u8, i32)| match weight.abs() {
            1 => self.cell(cell).to_string(),
            times => format!("{times} x {}", self.cell(cell)),
        };
        sum.terms.iter().filter(own).map(term).collect()
    }

    /// "r1c1 + r1c2 = r2c3 + 4", where these cells of the sum make this total.
    fn equation(&self, sum: &Sum, cells: CellSet, total: i32) -> String {
        let (mut left, mut right, mut total) =
            (self.side(sum, cells, 1), self.side(sum, cells, -1), total);
        let reads_better_turned = total < 0 || (total == 0 && right.len() < left.len());
        if left.is_empty() || (reads_better_turned && !right.is_empty()) {
            (left, right, total) = (right, left, -total);
        }
        if total != 0 || right.is_empty() {
            right.push(total.to_string());
        }
        format!("{} = {}", left.join(" + "), right.join(" + "))
    }

    /// Such as 3+9 and 4+8, if the empty cells all differ and have only a few ways to make the sum.
    fn combinations(&self, sheet: &Sheet, known: &KnownSum) -> Option<Vec<String>> {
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
        (ways.len() <= MOST_COMBINATIONS).then(|| ways.iter().map(spell).collect())
    }
}

/// An argument that points at the sum's rule, or at the units that the rule of 45 adds up.
fn about(known: &KnownSum, technique: Technique, text: String) -> Argument {
    let argument = Argument::new(technique, text, known.sum.cells);
    match known.derived {
        Some((_, area)) => Argument { area, ..argument },
        None => Argument { rule: Some(known.sum.rule), ..argument },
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
