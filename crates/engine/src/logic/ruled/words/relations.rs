//! Dots, signs, thermometers and other relations.

use super::{Argument, Teller};
use crate::grid::CellSet;
use crate::logic::Technique;
use crate::logic::ruled::bundles::Reach;
use crate::rules::kinds;
use crate::say;

impl Teller<'_> {
    pub(super) fn bundle(&self, index: usize, changed: CellSet) -> Argument {
        let (bundle, name) = (&self.facts.bundles[index], self.bundle_name(index));
        let is_line = bundle.cells.len() > 2;
        let technique = if is_line { Technique::RelatedLine } else { Technique::RelatedPair };
        match bundle.reach {
            Reach::Around(cell) => {
                let sentence = self.names().sentence(bundle.rule);
                Argument::new(Technique::RelatedPair, sentence, changed | CellSet::of(cell))
            }
            Reach::Rising(_) => {
                Argument::new(technique, say!(self.messages, "result", result = name), bundle.cells)
            }
            Reach::Whole | Reach::Of(_) => {
                let rule = (bundle.reach == Reach::Whole).then_some(bundle.rule);
                Argument {
                    rule,
                    ..Argument::new(technique, self.look_at(name, bundle.rule), bundle.cells)
                }
            }
        }
    }

    pub(super) fn bundle_name(&self, index: usize) -> String {
        let (bundle, messages) = (&self.facts.bundles[index], self.messages);
        let kind = self.facts.rules.list[bundle.rule].kind;
        let noun = self.names().noun(kind);
        match &bundle.reach {
            Reach::Whole => self.names().rule(bundle.rule),
            Reach::Of(cell) => say!(messages, "the-rule-at", noun = noun, cell = self.cell(*cell)),
            Reach::Around(cell) => {
                say!(messages, "a-rule-beside", noun = noun, cell = self.cell(*cell))
            }
            Reach::Rising(cells) => {
                let key = if kind == &kinds::THERMO { "by-thermometers" } else { "by-signs" };
                let run = Vec::from_iter(cells.iter().map(|&cell| self.cell(cell).to_string()));
                say!(messages, key, count = run.len() - 1, run = run.join(" < "))
            }
        }
    }
}
