//! The colour, the weight and the size of a cell's digit.

use std::ops::Range;

use crate::patch::SPAN;
use crate::quantile;

/// A look is taken from this many pixels across, since a thin stroke shows its colour only at its core.
pub(crate) const SIDE: usize = 64;
/// The rows and columns that are clear of the cell's lines.
const MIDDLE: Range<usize> = 12..52;
const TALLEST: Range<usize> = 10..54;

/// How a digit is written, whatever its value. Digits that were printed together have about the same look.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    /// Red, green, blue and brightness.
    pub paper: [f32; 4],
    pub pen: [f32; 4],
    /// Whether the paper has no grain at all, as on a screen.
    pub is_smooth: bool,
    /// These three are shares of the cell.
    pub stroke_width: f32,
    pub height: f32,
    pub centre: [f32; 2],
}

impl Look {
    /// `sign` is 1 for ink that is lighter than the `paper`, and -1 for darker.
    pub fn of(colours: &[[f32; 4]], paper: f32, sign: f32) -> Self {
        let middle = Vec::from_iter(MIDDLE.flat_map(|y| MIDDLE.map(move |x| y * SIDE + x)));
        let ink = Vec::from_iter(colours.iter().map(|colour| sign * (colour[3] - paper)));
        let peak = quantile(middle.iter().map(|&pixel| ink[pixel]).collect(), 0.995).max(1.0);
        let mean_colour = |is_chosen: &dyn Fn(f32) -> bool| {
            let chosen = Vec::from_iter(middle.iter().filter(|&&pixel| is_chosen(ink[pixel])));
            let sum = |channel: usize| chosen.iter().map(|&&it| colours[it][channel]).sum::<f32>();
            [0, 1, 2, 3].map(|channel| sum(channel) / chosen.len().max(1) as f32)
        };
        let cover = Vec::from_iter(ink.iter().map(|ink| (ink / peak * 1.4 - 0.2).clamp(0.0, 1.0)));
        let total =
            |of: &dyn Fn(usize) -> f32| middle.iter().map(|&it| of(it)).sum::<f32>().max(0.01);
        let mass = total(&|it| cover[it]);
        let change = |it: usize, step: usize| (cover[it + step] - cover[it - step]) / 2.0;
        let outline = total(&|it| (change(it, 1).powi(2) + change(it, SIDE).powi(2)).sqrt());
        let centre =
            [1, SIDE].map(|unit| total(&|it| cover[it] * (it / unit % SIDE) as f32) / mass);
        let row_cover = |y: usize| MIDDLE.map(|x| cover[y * SIDE + x]).fold(0.0, f32::max);
        let height: f32 = TALLEST.map(|y| (2.0 * row_cover(y)).min(1.0)).sum();
        let in_cells = SPAN / SIDE as f32;
        Self {
            paper: mean_colour(&|ink| ink.abs() < 0.15 * peak + 1.0),
            pen: mean_colour(&|ink| ink >= 0.9 * peak),
            is_smooth: 3 * middle.iter().filter(|&&it| ink[it].abs() < 0.1).count() > middle.len(),
            // A stroke's area is its width times half of its outline.
            stroke_width: 2.0 * mass / outline * in_cells,
            height: height * in_cells,
            centre: centre.map(|place| place * in_cells),
        }
    }
}
