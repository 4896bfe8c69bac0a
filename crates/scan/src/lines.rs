//! Finding a line near where it is expected.

use crate::picture::Layer;
use crate::point::Point;

/// A line is sought so many steps to either side, and a step is this share of a cell.
const REACH: usize = 10;
const STEP: f32 = 0.025;
const PLACES: usize = 2 * REACH + 1;
/// The paper is looked at so many steps from the line. A digit begins farther away.
const TO_PAPER: usize = 6;
/// A side of a cell is looked at near its ends, where digits are least in the way.
const NEAR_END: [f32; 3] = [0.12, 0.2, 0.28];
/// The penalties for a side that is one step from its expected place, and one step from the next
/// side. Both grow with the square of the steps. A ridge as high as a thin line's scores 1.
const STRAYING: f32 = 0.004;
const BENDING: f32 = 0.08;

/// Whether lines are darker than their paper.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ink {
    Dark,
    Light,
}

impl Ink {
    pub const BOTH: [Self; 2] = [Self::Dark, Self::Light];

    /// How far a brightness is from the paper's, towards this ink. It is relative to the paper's, so
    /// that a shadow does not change it.
    #[inline]
    pub fn contrast(self, own: f32, paper: f32) -> f32 {
        let difference = if self == Self::Dark { paper - own } else { own - paper };
        difference / paper.max(60.0)
    }
}

/// The ridge at each place across a line.
pub(crate) type Ridges = [f32; PLACES];

/// The ridges near one end of a side of a cell. `across` is the step to the next line.
pub(crate) fn ridges(
    layer: &Layer,
    ink: Ink,
    [end, other_end]: [Point; 2],
    across: Point,
) -> Ridges {
    let mut profile = [0.0; PLACES + 2 * TO_PAPER];
    for point in NEAR_END.map(|share| end.toward(other_end, share)) {
        for (place, mean) in profile.iter_mut().enumerate() {
            let shift = (place as f32 - (REACH + TO_PAPER) as f32) * STEP;
            *mean += layer.brightness(point + across * shift) / NEAR_END.len() as f32;
        }
    }
    std::array::from_fn(|place| {
        let [before, own, after] = [0, 1, 2].map(|it| profile[place + it * TO_PAPER]);
        ink.contrast(own, before).min(ink.contrast(own, after))
    })
}

/// The same for both ends together.
pub(crate) fn side_ridges(layer: &Layer, ink: Ink, [a, b]: [Point; 2], across: Point) -> Ridges {
    let [near, far] = [[a, b], [b, a]].map(|ends| ridges(layer, ink, ends, across));
    std::array::from_fn(|place| (near[place] + far[place]) / 2.0)
}

/// The highest ridge within so many steps of a shift.
pub(crate) fn height_near(ridges: &Ridges, shift: f32, steps: usize) -> f32 {
    let place = (shift / STEP + REACH as f32).round() as usize;
    let near = &ridges[place.saturating_sub(steps)..PLACES.min(place + steps + 1)];
    near.iter().copied().fold(f32::MIN, f32::max)
}

/// The shift of each side, in cells, for a smooth line through their highest ridges. `thin` is the
/// ridge of a thin line. This is the Viterbi algorithm.
pub(crate) fn shifts(sides: &[Ridges], thin: f32) -> Vec<f32> {
    let squared = |a: usize, b: usize| a.abs_diff(b).pow(2) as f32;
    let best_before = |scores: &Ridges, place: usize, bending: f32| {
        let score = |before: usize| (scores[before] - bending * squared(before, place), before);
        (0..PLACES).map(score).fold((f32::MIN, 0), |best, it| if it.0 > best.0 { it } else { best })
    };
    let mut scores: Vec<Ridges> = Vec::new();
    for ridges in sides {
        // The root keeps a pen stroke or a thick line from outweighing all the others.
        let own = |place: usize| {
            (ridges[place] / thin).max(0.0).sqrt() - STRAYING * squared(place, REACH)
        };
        let before = |place| scores.last().map_or(0.0, |it| best_before(it, place, BENDING).0);
        scores.push(std::array::from_fn(|place| own(place) + before(place)));
    }
    let (mut shifts, mut place, mut bending) = (vec![0.0; sides.len()], 0, 0.0);
    for (shift, scores) in shifts.iter_mut().zip(&scores).rev() {
        (place, bending) = (best_before(scores, place, bending).1, BENDING);
        *shift = (place as f32 - REACH as f32) * STEP;
    }
    shifts
}
