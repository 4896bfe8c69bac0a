//! The clues of a photograph. Light and focus change over a page, so each digit is compared with the
//! clue that is most like it.

use super::gaps::{SURELY_APART, Trait, groups};
use super::{Digit, SUREST, boldest, printed};
use crate::look::Look;

/// Digits within a distance of 1 are of one style. These differences each make that distance.
const TINT: f32 = 0.16;
const LIGHTNESS: f32 = 0.17;
const STROKE_RATIO: f32 = 0.22;
const HEIGHT: f32 = 0.12;
const SHIFT: f32 = 0.14;
/// Added to each channel, so that the noise of a dark corner does not count as a tint.
const GLARE: f32 = 30.0;
/// The log odds for a clue gain this much for each unit by which a digit is nearer than
/// `NEUTRAL_DISTANCE` to the clues, and lose as much for each unit by which it is farther.
const ODDS_PER_DISTANCE: f32 = 9.0;
const NEUTRAL_DISTANCE: f32 = 1.05;
/// Beyond this distance, a digit that looks handwritten surely is.
const UNLIKE: f32 = 1.2;
const FEW: usize = 3;
/// In a photograph of a screen, the player's digits may differ from the clues only in these.
const TINTS: [Trait; 2] = [|look| 1.5 * style(look)[0], |look| 1.5 * style(look)[1]];

/// A look as numbers that can be compared.
type Style = [f32; 7];

fn style(look: &Look) -> Style {
    let [pen, paper] = [look.pen, look.paper].map(|colour| colour.map(|it| it + GLARE));
    // Dark ink is lit as its paper is, so its colour is taken relative to the paper's. Light ink is
    // on a screen, so its colour is taken relative to its own brightness.
    let [r, g, b] =
        [0, 1, 2].map(|it| pen[it] / if pen[3] > paper[3] { pen[3] } else { paper[it] });
    let brightness = pen[3].min(paper[3]) / pen[3].max(paper[3]);
    [
        (r - g) / TINT,
        (b - g) / TINT,
        brightness / LIGHTNESS,
        look.stroke_width.ln() / STROKE_RATIO,
        look.height / HEIGHT,
        look.centre[0] / SHIFT,
        look.centre[1] / SHIFT,
    ]
}

fn distance(a: &Style, b: &Style) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
}

pub(super) fn clue_odds(digits: &[Digit], fewest_clues: usize) -> Vec<f32> {
    let styles = Vec::from_iter(digits.iter().map(|digit| style(&digit.look)));
    let alike = boldest(chains(printed(digits), &styles), digits, fewest_clues);
    let of_one_tint =
        boldest(groups(alike.clone(), digits, &TINTS, SURELY_APART), digits, fewest_clues);
    // A lens can tint a few digits at the edge, so tint counts only if it sets more than a few apart.
    let clues = if of_one_tint.len() + 2 * FEW <= alike.len() { &of_one_tint } else { &alike };
    let to_clues = |own: usize| {
        let others = clues.iter().filter(|&&other| other != own);
        others.map(|&other| distance(&styles[own], &styles[other])).fold(9.0, f32::min)
    };
    let there = (0..digits.len()).filter(|&it| digits[it].is_there);
    let handwritten =
        there.clone().filter(|&it| digits[it].print_odds < 0.0 && to_clues(it) > UNLIKE);
    // The fewer digits are handwritten, the likelier an unusual digit is a clue in an unusual font.
    let usual_odds = ((clues.len() + 1) as f32 / (handwritten.count() + 1) as f32).ln().max(0.0);
    let odds = |own: usize| {
        if alike.contains(&own) && !clues.contains(&own) {
            return -SUREST;
        }
        let by_shape = digits[own].print_odds + usual_odds;
        let odds = by_shape + ODDS_PER_DISTANCE * (NEUTRAL_DISTANCE - to_clues(own));
        // A digit that looks printed, and is like hardly any other, may be a clue in a shadow.
        let fellows = there.clone().filter(|&it| distance(&styles[own], &styles[it]) < 1.0);
        if fellows.count() > FEW { odds } else { odds.max((by_shape - SUREST).min(0.0)) }
    };
    (0..digits.len()).map(odds).collect()
}

/// Digits are in one group if a chain of like styles joins them.
fn chains(mut rest: Vec<usize>, styles: &[Style]) -> Vec<Vec<usize>> {
    let mut groups = Vec::new();
    while let Some(first) = rest.pop() {
        let (mut group, mut done) = (vec![first], 0);
        while let Some(&member) = group.get(done) {
            group.extend(rest.extract_if(.., |it| distance(&styles[*it], &styles[member]) < 1.0));
            done += 1;
        }
        groups.push(group);
    }
    groups
}
