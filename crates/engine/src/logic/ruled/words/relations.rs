//! Dots, signs, thermometers and other relations.

use super::names::capital;
use super::{Argument, Teller};
use crate::grid::CellSet;
use crate::logic::Technique;
use crate::logic::ruled::bundles::Reach;
use crate::logic::words::rules::rule_name;

impl Teller<'_> {
    pub(super) fn bundle(&self, index: usize, changed: CellSet) -> Argument {
        let (bundle, rules) = (&self.facts.bundles[index], self.facts.rules);
        let (name, sentence) = (self.bundle_name(index), rules.list[bundle.rule].sentence());
        let is_line = bundle.cells.len() > 2;
        let technique = if is_line { Technique::RelatedLine } else { Technique::RelatedPair };
        match bundle.reach {
            Reach::Around(cell) => {
                Argument::new(Technique::RelatedPair, sentence, changed | CellSet::of(cell))
            }
            Reach::Rising(_) => {
                Argument::new(technique, format!("{}.", capital(&name)), bundle.cells)
            }
            Reach::Whole | Reach::Of(_) => {
                Argument::new(technique, format!("Look at {name}. {sentence}"), bundle.cells)
            }
        }
    }

    pub(super) fn bundle_name(&self, index: usize) -> String {
        let (bundle, rules) = (&self.facts.bundles[index], self.facts.rules);
        let noun = rules.list[bundle.rule].kind.noun;
        match &bundle.reach {
            Reach::Whole => rule_name(rules, bundle.rule),
            Reach::Of(cell) => format!("the {noun} at {}", self.cell(*cell)),
            Reach::Around(cell) => format!("a {noun} beside {}", self.cell(*cell)),
            Reach::Rising(cells) => {
                let plural = if cells.len() > 2 { "s" } else { "" };
                let cells: Vec<String> = cells.iter().map(|&cell| self.cell(cell)).collect();
                format!("by the {noun}{plural}, {}", cells.join(" < "))
            }
        }
    }
}
