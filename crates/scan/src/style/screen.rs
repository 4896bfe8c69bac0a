//! The clues of a screenshot. Its digits may all have one font, but each colour and weight is exact, so
//! even a small difference between two groups of digits is meant.

use super::gaps::{PERHAPS_APART, SURELY_APART, Trait, groups};
use super::{Digit, SUREST, boldest, printed};
use crate::look::Look;

/// Each trait of a look, in units of the least difference that an app would mean.
const TRAITS: [Trait; 4] = [
    |look| (look.pen[0] - look.pen[1]) / 20.0,
    |look| (look.pen[2] - look.pen[1]) / 20.0,
    |look| look.pen[3] / 36.0,
    |look| look.stroke_width.ln() / 0.16,
];
/// Papers are alike if no channel differs by more.
const PAPER: f32 = 10.0;

pub(super) fn clue_odds(digits: &[Digit], blanks: &[Look], fewest_clues: usize) -> Vec<f32> {
    let printed = printed(digits);
    let clues =
        boldest(groups(printed.clone(), digits, &TRAITS, SURELY_APART), digits, fewest_clues);
    let sure = boldest(groups(clues.clone(), digits, &TRAITS, PERHAPS_APART), digits, fewest_clues);
    let shade = shade_of_clues(&clues, digits, blanks, fewest_clues);
    let odds = |own: usize| {
        let Digit { look, print_odds, .. } = &digits[own];
        let is_like_clues = || {
            let is_near =
                |&it: &usize| TRAITS.iter().all(|of| (of(look) - of(&digits[it].look)).abs() < 1.0);
            clues.iter().any(is_near)
        };
        match shade.filter(|shade| !has_paper_of(look, shade)) {
            _ if !printed.contains(&own) && is_like_clues() => print_odds + SUREST / 2.0,
            _ if !clues.contains(&own) => -2.0 * SUREST,
            Some(_) if blanks.iter().any(|blank| has_paper_of(look, blank)) => -2.0 * SUREST,
            None if sure.contains(&own) => 2.0 * SUREST,
            // Undecided: the cursor's colour may hide whether the cell is shaded, or the digit
            // differs only a little from the clues.
            _ => 0.0,
        }
    };
    (0..digits.len()).map(odds).collect()
}

fn has_paper_of(look: &Look, other: &Look) -> bool {
    (0..3).all(|channel| (look.paper[channel] - other.paper[channel]).abs() < PAPER)
}

/// The background that marks the clues, in apps that mark them only by shading: one that enough
/// digits have, and no empty cell has.
fn shade_of_clues<'a>(
    clues: &[usize],
    digits: &'a [Digit],
    blanks: &[Look],
    fewest_clues: usize,
) -> Option<&'a Look> {
    let looks = clues.iter().map(|&it| &digits[it].look);
    looks.clone().find(|look| {
        !blanks.iter().any(|blank| has_paper_of(look, blank))
            && looks.clone().filter(|other| has_paper_of(look, other)).count() >= fewest_clues
    })
}
