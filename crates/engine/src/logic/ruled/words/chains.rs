//! Chains whose links come from rules, with a sentence for each case.

use super::{Argument, Teller};
use crate::deduce::Sheet;
use crate::grid::{Candidate, CellSet, DigitSet, symbol};
use crate::logic::ruled::chains::{Cases, Chains, Hop, single};
use crate::logic::ruled::reasons::Reason;
use crate::logic::words::{group_by_value, in_a_sentence};
use crate::logic::{Link, Technique};
use crate::{deduce::Move, say};

impl Teller<'_> {
    pub(super) fn chains(&self, before: &Sheet, after: &Sheet, chains: &Chains) -> Argument {
        let (messages, branches) = (self.messages, &chains.branches);
        let (technique, start, area) = match chains.cases {
            Cases::Own => {
                (Technique::ForcingChain, self.test_of(branches[0][0].candidate), CellSet::EMPTY)
            }
            Cases::Cell(cell) => {
                let marks = String::from_iter(before.marks[cell].iter().map(symbol));
                let marked = format!("{} ({marks})", self.cell(cell));
                (
                    Technique::CellChains,
                    say!(messages, "try-candidates", cases_marked = marked),
                    CellSet::EMPTY,
                )
            }
            Cases::Unit(unit, digit) => {
                let start =
                    say!(messages, "try-places", digit = symbol(digit), unit = self.unit(unit));
                (Technique::UnitChains, start, self.facts.unit(unit).set)
            }
        };
        let ending = ["chain-refutes", "both-agree", "all-agree"][branches.len().min(3) - 1];
        let lost = Vec::from_iter(before.lost_in(after, before.empty));
        let mut lines = vec![start];
        lines.extend(branches.iter().map(|branch| self.branch(before, branch, &lost)));
        lines.push(say!(messages, ending));
        let hops = || branches.iter().flatten();
        let cells = hops().map(|hop| hop.candidate.0).collect();
        Argument {
            harder_by: hops().count() / 2,
            chains: branches.iter().map(|branch| self.links(branch, &lost)).collect(),
            area,
            ..Argument::new(technique, lines.join("\n"), cells)
        }
    }

    fn branch(&self, sheet: &Sheet, branch: &[Hop], lost: &[Candidate]) -> String {
        let result = |pair: &[Hop]| {
            let after = pair[0].after(self.facts, sheet).expect("the chain holds");
            let single = single(self.facts, &after, pair[1].candidate).expect("the chain holds");
            let cause = self.cause(&Reason::Move(single));
            let cause = match (pair[0].rule.as_ref().map(|rule| self.cause(rule)), single) {
                (None, _) => cause,
                (Some(rule), Move::NakedSingle(_)) => rule,
                (Some(rule), _) => say!(self.messages, "cause-after", cause = cause, rule = rule),
            };
            format!("{} ({cause})", self.assumption(pair[1].candidate))
        };
        let mut results = Vec::from_iter(branch.windows(2).map(result));
        let digits_of =
            |cell: u8| DigitSet::from_iter(lost.iter().filter(|it| it.0 == cell).map(|it| it.1));
        let cells = CellSet::from_iter(lost.iter().map(|&(cell, _)| cell));
        let groups = group_by_value(cells.iter().map(|cell| (cell, digits_of(cell)))).into_iter();
        let denial = |(cells, digits): (Vec<u8>, _)| {
            self.statement("cells-are-not", cells.into_iter().collect(), digits)
        };
        let denials = self.messages.list(Vec::from_iter(groups.map(denial)));
        results.push(match &branch[branch.len() - 1].rule {
            Some(rule) => format!("{denials} ({})", self.cause(rule)),
            None => denials,
        });
        in_a_sentence(self.messages, self.assumption(branch[0].candidate), results)
    }

    fn links(&self, branch: &[Hop], lost: &[Candidate]) -> Vec<Link> {
        let link = |candidate, holds, place: usize| Link {
            mark: self.mark(candidate),
            holds,
            follows: Vec::from_iter(place.checked_sub(1)),
        };
        let placed = branch.iter().enumerate().map(|(place, hop)| link(hop.candidate, true, place));
        placed.chain(lost.iter().map(|&candidate| link(candidate, false, branch.len()))).collect()
    }
}
