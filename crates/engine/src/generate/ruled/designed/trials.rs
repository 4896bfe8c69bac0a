//! Keeping trials few. No solver enjoys a long row of contradictions.

use crate::generate::ruled::maker::Maker;
use crate::grade::{Height, Level, Solve};

/// A count that starts low and grows with the search, so that rules which allow few trials get
/// few, and the others still get a puzzle.
struct Allowance {
    at_first: u64,
    tries_for_one_more: u64,
}

/// For `expert` and for `extreme`: the waves of trials, and the candidates that they remove in all.
const WAVES: [Allowance; 2] = [
    Allowance { at_first: 1, tries_for_one_more: 100_000 },
    Allowance { at_first: 3, tries_for_one_more: 25_000 },
];
const REMOVALS: [Allowance; 2] = [
    Allowance { at_first: 8, tries_for_one_more: 2_000 },
    Allowance { at_first: 30, tries_for_one_more: 1_000 },
];

impl Maker<'_> {
    /// Goes on with as many trials as are allowed by now, and tells whether they fill the grid.
    pub(in crate::generate::ruled) fn run_few_trials(
        &self,
        solve: &mut Solve,
        height: Height,
        most_effort: u32,
    ) -> bool {
        let [waves, mut removals_left] = [&WAVES, &REMOVALS].map(|allowances| {
            let allowance = &allowances[usize::from(self.level == Level::Extreme)];
            (allowance.at_first + self.ledger.tries() / allowance.tries_for_one_more) as usize
        });
        for _ in 0..waves {
            let before = solve.candidates();
            solve.step(height);
            let removed = before - solve.candidates();
            if removed == 0 || removed > removals_left || solve.effort() > most_effort {
                return false;
            } else if solve.run(Height::NO_GUESS, most_effort) {
                return true;
            }
            removals_left -= removed;
        }
        false
    }
}
