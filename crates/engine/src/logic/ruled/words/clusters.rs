//! What the ways to fill a whole line have in common.

use super::{Argument, Teller};
use crate::deduce::Sheet;
use crate::logic::Technique;
use crate::logic::ruled::polarity::Count;
use crate::messages::{Value, paragraph};
use crate::say;

/// How much harder it is to try whole fillings than to look at a rule's cells one by one, in tenths.
const HARDER_BY: usize = 10;

impl Teller<'_> {
    pub(super) fn fillings(&self, sheet: &Sheet, index: usize) -> Argument {
        let cluster = &self.facts.clusters[index];
        let technique = cluster.technique(self.facts);
        let text = say!(self.messages, "every-filling");
        let argument = self.of_cluster(index, technique, text);
        Argument {
            harder_by: argument.harder_by + (cluster.cells & sheet.empty).len() / 2,
            ..argument
        }
    }

    pub(super) fn must_hold(&self, sheet: &Sheet, index: usize) -> Argument {
        let claims = self.facts.clusters[index].claims(self.facts, sheet);
        let claim = self.claim_places(claims.into_iter());
        self.of_cluster(
            index,
            Technique::RequiredDigit,
            say!(self.messages, "however-filled", claim = claim),
        )
    }

    fn of_cluster(&self, index: usize, technique: Technique, ending: String) -> Argument {
        let (cells, rule) = (self.facts.clusters[index].cells, self.facts.clusters[index].rule);
        let text = paragraph([self.look_at(self.names().rule(rule), rule), ending]);
        Argument { harder_by: HARDER_BY, rule: Some(rule), ..Argument::new(technique, text, cells) }
    }

    pub(super) fn polarity(&self, sheet: &Sheet, count: Count) -> Argument {
        let (area, digits) = (self.facts.unit(count.unit).set, count.digits(self.facts)[0]);
        let (least, cells) = count.least(self.facts, sheet);
        let rules = count.lines(self.facts).flat_map(|line| &line.rules);
        let text = say!(
            self.messages,
            "polarity",
            digits = self.digits(digits),
            unit = self.unit(count.unit),
            rules = Value::list(rules.map(|&rule| self.names().rule(rule))),
            cells = self.cells(cells),
            least = least,
            count = digits.len(),
        );
        Argument { area, ..Argument::new(Technique::Polarity, text, cells) }
    }
}
