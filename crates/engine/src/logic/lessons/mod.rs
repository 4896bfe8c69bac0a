//! A lesson and an example for each technique.

mod examples;
mod notation;

pub use examples::Example;
pub use notation::Term;

use super::Technique;
use crate::messages::{Language, Messages};
use crate::say;

/// What a technique is, for someone who has never met it. [`Term::ALL`] explains its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Lesson {
    /// The technique in one line.
    pub summary: &'static str,
    /// What to look for on the board.
    pub look_for: &'static str,
    /// Why the argument is true.
    pub why: &'static str,
    /// What can then be placed or removed.
    pub gives: &'static str,
    /// Whether [`Request::technique`](crate::Request::technique) readily makes classic 9x9 puzzles to
    /// practise it on. Some techniques need constraints, and some are almost never the hardest step.
    pub has_practice: bool,
}

impl Technique {
    /// Teaches the technique in a few sentences.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// let lesson = ninefold::Technique::NakedSingle.lesson();
    /// assert_eq!(lesson.summary, "A cell has one candidate.");
    /// ```
    pub fn lesson(self) -> Lesson {
        self.lesson_in(Language::English)
    }

    /// What solvers call it, such as "X-wing" or "the law of leftovers".
    pub fn title_in(self, language: Language) -> String {
        self.title_by(language.steps(), 9)
    }

    /// The rule of 45 has another name at each size.
    pub(super) fn title_by(self, messages: &Messages, size: usize) -> String {
        say!(messages, &format!("technique-{self}"), total = size * (size + 1) / 2)
    }

    pub(super) fn summary_by(self, messages: &Messages) -> &'static str {
        messages.plain(&format!("technique-{self}.summary")).expect("a test reads each")
    }

    /// The [lesson](Self::lesson) in this language.
    pub fn lesson_in(self, language: Language) -> Lesson {
        let text = |part| language.lessons().plain(&format!("lesson-{self}.{part}"));
        let [look_for, why, gives] =
            ["look-for", "why", "gives"].map(|part| text(part).expect("a test reads each"));
        let summary = self.summary_by(language.steps());
        Lesson { summary, look_for, why, gives, has_practice: self.has_practice() }
    }

    /// The same as [`Lesson::has_practice`].
    pub fn has_practice(self) -> bool {
        use Technique::*;
        let is_rare = matches!(
            self,
            DirectClaiming
                | HiddenQuad
                | AlignedPairExclusion
                | XCycle
                | XChain
                | DynamicChainsPlus
                | NestedChains
        );
        !is_rare && !self.needs_constraints()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::Mark;
    use crate::logic::tests::assert_sound;

    #[test]
    fn every_lesson_is_whole_sentences_that_stand_alone() {
        for technique in Technique::ALL {
            let Lesson { summary, look_for, why, gives, .. } = technique.lesson();
            for text in [summary, look_for, why, gives] {
                assert!(text.starts_with(char::is_uppercase) && text.ends_with('.'), "{text}");
                assert!(!text.to_lowercase().contains("the same"), "{text}");
            }
            assert!(summary.len() <= 80, "{summary}");
        }
    }

    #[test]
    fn every_language_teaches_every_technique_and_term_in_its_own_words() {
        for &language in &Language::ALL[1..] {
            for technique in Technique::ALL {
                let (own, english) = (technique.lesson_in(language), technique.lesson());
                assert!(own.summary != english.summary && own.why != english.why, "{own:?}");
            }
            let terms = Term::all_in(language);
            assert!(terms.iter().zip(Term::ALL).all(|(own, it)| own.meaning != it.meaning));
        }
    }

    #[test]
    fn every_example_shows_its_technique_on_its_board() {
        for &technique in Technique::ALL {
            let Example { puzzle, board, step } = technique.example();
            assert_eq!(step.technique, technique);
            assert_sound(&puzzle, &step);
            assert_eq!(board.checked(&puzzle).as_ref(), Ok(&board));
            let is_there = |mark: &Mark| board.candidates(mark.cell).contains(&mark.digit);
            assert!(step.place.iter().chain(&step.remove).all(is_there), "{step:?}");
        }
    }
}
