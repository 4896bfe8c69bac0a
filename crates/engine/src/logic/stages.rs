//! A hint in stages, so that a player need learn no more than it takes to go on.

use super::Technique::{ClueLimit, RelatedLine, RelatedPair};
use super::whereabouts::rows_of;
use super::{Hint, Logic, Mark, Stage, Step};
use crate::grid::symbol;
use crate::messages::{Messages, Value};
use crate::say;

/// A hint in the language of a [`Logic`]. It serialises as the hint does.
#[derive(Clone, Copy, Debug)]
pub struct Told<'a> {
    pub(super) hint: &'a Hint,
    messages: &'static Messages,
}

impl Logic {
    /// The hint, told in this solver's [language](Self::language). Its steps already have their
    /// sentences, but a hint about a mistake is put into words only here.
    pub fn tell<'a>(&self, hint: &'a Hint) -> Told<'a> {
        Told { hint, messages: self.messages() }
    }
}

impl Hint {
    /// What to say at this stage: where to look and for which technique; then the pattern; then the
    /// whole argument and the move of the first step. A mistake is told in English.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// use ninefold::{Position, Puzzle, Stage};
    ///
    /// let puzzle: Puzzle = "1.34342121434312".parse()?;
    /// let hint = puzzle.hint(&Position::new(puzzle.clues().clone()))?;
    /// assert_eq!(hint.text(Stage::Area), "Look in box 1. The technique is full house.");
    /// assert!(hint.text(Stage::Move).ends_with("Place 2 in r1c2."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn text(&self, stage: Stage) -> String {
        Logic::new().tell(self).text(stage)
    }
}

impl Told<'_> {
    /// As [`Hint::text`].
    pub fn text(&self, stage: Stage) -> String {
        std::mem::take(&mut self.stages()[stage as usize])
    }

    pub(super) fn stages(&self) -> [String; 3] {
        let messages = self.messages;
        match self.hint {
            Hint::Wrong(wrong) => {
                let cells = Vec::from_iter(wrong.iter().map(|mark| mark.cell));
                let entry = |&Mark { cell, digit }: &Mark| {
                    say!(messages, "wrong-entry", digit = symbol(digit), cell = cell)
                };
                [
                    say!(messages, "wrong-count", count = wrong.len()),
                    say!(messages, "wrong-place", rows = rows_of(messages, &cells)),
                    say!(messages, "wrong-entries", entries = Value::list(wrong.iter().map(entry))),
                ]
            }
            Hint::Unmarked(cells) => [
                say!(messages, "unmarked"),
                say!(messages, "unmarked-place", rows = rows_of(messages, cells)),
                say!(messages, "unmarked-cells", cells = Value::list(cells)),
            ],
            Hint::Step { step, nudge, pattern, .. } => {
                [nudge, pattern, &step.text].map(String::from)
            }
            Hint::Solved => ["solved"; 3].map(|key| say!(messages, key)),
            Hint::OtherGeometry => ["other-geometry"; 3].map(|key| say!(messages, key)),
        }
    }
}

/// The second stage, for a step that comes after so many others. Where its first sentence only names a
/// rule, as the first stage has done, the rule's own sentence follows.
pub(super) fn pattern(messages: &Messages, step: &Step, earlier: usize) -> String {
    let first_line = step.text.lines().next().unwrap_or_default();
    let quotes_rule =
        matches!(step.technique, RelatedPair | RelatedLine | ClueLimit) && step.rule.is_some();
    let sentences = first_line.split_inclusive(". ").take(1 + usize::from(quotes_rule));
    let pattern = String::from_iter(sentences).trim_end().to_owned();
    if earlier == 0 {
        pattern
    } else {
        say!(messages, "after-steps", count = earlier, pattern = pattern)
    }
}
