//! A lesson and an example for each technique.

mod examples;
mod notation;
mod texts;

pub use examples::Example;
pub use notation::Term;

use super::Technique;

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
        use Technique::*;
        let [summary, look_for, why, gives] = texts::of(self);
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
        Lesson {
            summary,
            look_for,
            why,
            gives,
            has_practice: !is_rare && !self.needs_constraints(),
        }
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
