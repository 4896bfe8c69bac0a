//! What a solve adds up to, or why it stopped.

use super::technique::{Rating, Technique};

/// What a solve took, on the Sudoku Explainer scale. A full grid takes no step, and is rated 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rated {
    /// The rating of the hardest step.
    pub se: Rating,
    /// The highest rating up to the first digit placed.
    pub se_pearl: Rating,
    /// The rating of the first step.
    pub se_diamond: Rating,
    /// The technique of the first of the hardest steps.
    pub technique: Option<Technique>,
    /// Every technique that was used, in the order of [`Technique::ALL`].
    pub techniques: Vec<Technique>,
}

/// The budget ran out, or no technique applied, before the puzzle was solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}; the steps so far reach {reached}", if *out_of_budget { "the rating ran out of budget" } else { "no technique applies" })]
#[non_exhaustive]
pub struct Unsolved {
    /// The highest rating of the steps that were made. The true rating is at least this.
    pub reached: Rating,
    /// Whether a larger budget might help.
    pub out_of_budget: bool,
}

/// A solve that may have been cut short, as the generator needs to see it.
#[derive(Default)]
pub(crate) struct Attempt {
    pub rated: Rated,
    pub placed: usize,
    pub finished: bool,
    /// How much of the budget it took.
    pub work: u64,
}

impl Attempt {
    #[inline]
    pub(super) fn record(&mut self, technique: Technique, rating: Rating, placed: usize) {
        let rated = &mut self.rated;
        if rated.technique.is_none() {
            rated.se_diamond = rating;
        }
        if rating > rated.se {
            (rated.se, rated.technique) = (rating, Some(technique));
        }
        if self.placed == 0 {
            rated.se_pearl = rated.se;
        }
        if let Err(at) = rated.techniques.binary_search(&technique) {
            rated.techniques.insert(at, technique);
        }
        self.placed += placed;
    }
}
