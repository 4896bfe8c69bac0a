//! Finding groups of digits that differ a little, but always in the same way.

use super::Digit;
use crate::look::Look;

/// A measure of a look, in units of the least difference that could be meant.
pub(super) type Trait = fn(&Look) -> f32;

/// Thresholds for the distance between two groups' means, in multiples of their spread. Above the
/// first they surely differ, and above the second they may.
pub(super) const SURELY_APART: f32 = 5.0;
pub(super) const PERHAPS_APART: f32 = 3.6;

/// Splits the digits again and again, where some trait has a gap.
pub(super) fn groups(
    mut group: Vec<usize>,
    digits: &[Digit],
    traits: &[Trait],
    least_apart: f32,
) -> Vec<Vec<usize>> {
    let mut best = (least_apart, None);
    for of in traits {
        group.sort_by(|&a, &b| of(&digits[a].look).total_cmp(&of(&digits[b].look)));
        let values = Vec::from_iter(group.iter().map(|&it| of(&digits[it].look)));
        for cut in 1..values.len() {
            let sides = [&values[..cut], &values[cut..]];
            let means = sides.map(|side| side.iter().sum::<f32>() / side.len() as f32);
            let squares =
                |it: usize| sides[it].iter().map(|value| (value - means[it]).powi(2)).sum::<f32>();
            let spread = ((squares(0) + squares(1)) / values.len() as f32).sqrt().max(0.01);
            // A long tail is no second group, so there must also be a clear gap at the cut.
            let (apart, gap) = (means[1] - means[0], values[cut] - values[cut - 1]);
            if apart >= 1.0 && gap > 0.25 * apart.min(3.0) && apart / spread > best.0 {
                best = (apart / spread, Some([group[..cut].to_vec(), group[cut..].to_vec()]));
            }
        }
    }
    match best.1 {
        Some(sides) => {
            sides.into_iter().flat_map(|side| groups(side, digits, traits, least_apart)).collect()
        }
        None => Vec::from_iter((!group.is_empty()).then_some(group)),
    }
}
