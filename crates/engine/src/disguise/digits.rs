//! The ways to rename the digits.

use crate::grid::Geometry;
use crate::random::Random;
use crate::rules::Renaming;

/// A new name for each digit, after a 0 for the blank. Every rule survives it. The rules allow any
/// renaming, or those that keep odd and even apart, or only the reversal, or none.
pub(super) fn random(geometry: &Geometry, random: &mut Random) -> Vec<u8> {
    let size = geometry.size();
    let mut names: Vec<u8> = (0..=size as u8).collect();
    let allows =
        |names: &[u8]| geometry.rules().is_none_or(|rules| Renaming::of(names).suits(&rules.list));
    let allows_swap = |a: usize, b: usize| {
        let mut swapped = names.clone();
        swapped.swap(a, b);
        allows(&swapped)
    };
    if allows_swap(1, 2) {
        random.shuffle(&mut names[1..]);
        return names;
    }
    if allows_swap(1, 3) {
        for first in [1, 2] {
            let mut alike: Vec<u8> = names[first..].iter().copied().step_by(2).collect();
            random.shuffle(&mut alike);
            for (name, new) in names[first..].iter_mut().step_by(2).zip(alike) {
                *name = new;
            }
        }
    }
    let mut reversed = names.clone();
    reversed[1..].reverse();
    if allows(&reversed) && random.coin() { reversed } else { names }
}
