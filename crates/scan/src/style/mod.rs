//! Telling clues from a player's digits. The clues are printed alike, so a digit of another colour,
//! weight or size is the player's, even where an app shows it in the same font.

mod gaps;
mod paper;
mod screen;

use crate::look::Look;
use crate::model::Seen;
use crate::patch::Patch;

/// The model is never taken to be surer than these log odds that a digit is printed.
const SUREST: f32 = 7.0;
/// A hand hardly ever writes a digit twice with more likeness than this, and a press always does.
const TWINS: f32 = 0.96;
const ODDS_PER_LIKENESS: f32 = 400.0;
/// A cell whose chance of a digit is lower is not looked at.
const LEAST_CHANCE: f32 = 1e-5;

/// A cell that may have a digit.
struct Digit {
    cell: usize,
    look: Look,
    /// Whether it more likely has one than not.
    is_there: bool,
    /// The log odds, by its shape alone, that it is printed.
    print_odds: f32,
}

/// For each cell, the log odds that its digit is a clue, if it has a digit.
pub(crate) fn clue_odds(patches: &[Patch], seen: &[Seen], fewest_clues: usize) -> Vec<f32> {
    let chance = |cell: usize| 1.0 - seen[cell].kinds[0].exp();
    let cells = Vec::from_iter((0..seen.len()).filter(|&cell| chance(cell) > LEAST_CHANCE));
    let digit = |&cell: &usize| {
        let others = cells.iter().filter(|&&other| other != cell && chance(other) > 0.5);
        let likeness = others.map(|&it| patches[cell].likeness(&patches[it])).fold(TWINS, f32::max);
        let [_, printed, handwritten] = seen[cell].kinds;
        let odds = printed - handwritten + ODDS_PER_LIKENESS * (likeness - TWINS);
        let (look, is_there) = (patches[cell].look, chance(cell) > 0.5);
        Digit { cell, look, is_there, print_odds: odds.clamp(-SUREST, SUREST) }
    };
    let digits = Vec::from_iter(cells.iter().map(digit));
    let is_screen = is_screenshot(patches);
    let blanks = (0..seen.len()).filter(|&cell| chance(cell) <= 0.5).map(|cell| patches[cell].look);
    let odds = match is_screen {
        true => screen::clue_odds(&digits, &Vec::from_iter(blanks), fewest_clues),
        false => paper::clue_odds(&digits, fewest_clues),
    };
    let mut all = vec![0.0; seen.len()];
    digits.iter().zip(odds).for_each(|(digit, odds)| all[digit.cell] = odds);
    all
}

/// Most cells of a screenshot have no grain or, after lossy compression, at least the same paper.
fn is_screenshot(patches: &[Patch]) -> bool {
    let most = |has: &dyn Fn(&Look) -> bool| {
        2 * patches.iter().filter(|it| has(&it.look)).count() > patches.len()
    };
    let has_paper_of =
        |other: &Patch| most(&|look| (look.paper[3] - other.look.paper[3]).abs() < 1.5);
    most(&|look| look.is_smooth) || patches.iter().any(has_paper_of)
}

/// The positions of the digits that look printed.
fn printed(digits: &[Digit]) -> Vec<usize> {
    (0..digits.len()).filter(|&it| digits[it].is_there && digits[it].print_odds > 1.5).collect()
}

/// Of the groups that are large enough to be a puzzle, or else the largest, the one that stands out
/// most. Apps show clues in black or white, and heavier or stronger than the player's digits.
fn boldest(mut groups: Vec<Vec<usize>>, digits: &[Digit], fewest_clues: usize) -> Vec<usize> {
    let enough = groups.iter().map(Vec::len).max().unwrap_or(0).min(fewest_clues);
    groups.retain(|group| group.len() >= enough);
    let boldness = |&it: &usize| {
        let Look { pen: [r, g, b, brightness], paper, stroke_width, .. } = digits[it].look;
        let colour = r.max(g).max(b) - r.min(g).min(b);
        ((brightness - paper[3]).abs() - 2.0 * colour) / 255.0 + stroke_width.ln()
    };
    let mean = |group: &Vec<usize>| group.iter().map(boldness).sum::<f32>() / group.len() as f32;
    groups.into_iter().max_by(|a, b| mean(a).total_cmp(&mean(b))).unwrap_or_default()
}
