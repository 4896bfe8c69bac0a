//! One cell cut out of a picture: what the model sees of it, and the look of its ink.

use std::ops::Range;

use crate::lattice::Lattice;
use crate::look::{self, Look};
use crate::picture::Picture;
use crate::quantile;

/// A patch is this many pixels wide, and shows a little more than its cell. `train/cells.py` agrees.
pub(crate) const SIDE: usize = 32;
pub(crate) const SPAN: f32 = 1.125;
/// The rows and columns that are clear of the cell's lines, and those that are well clear.
const INSIDE: Range<usize> = 4..28;
const MIDDLE: Range<usize> = 6..26;

pub(crate) struct Patch {
    /// Ink is about 1 and paper 0, in any theme.
    pub ink: Vec<f32>,
    pub look: Look,
}

fn within(range: Range<usize>) -> impl Iterator<Item = usize> + Clone {
    range.clone().flat_map(move |y| range.clone().map(move |x| y * SIDE + x))
}

impl Patch {
    pub fn all(picture: &Picture, lattice: &Lattice) -> Vec<Self> {
        let size = lattice.size();
        let colours = |cell: usize, side: usize| {
            let layer = picture.layer_for(lattice.cell_width(), side as f32);
            let share = |pixel: usize| 0.5 + ((pixel as f32 + 0.5) / side as f32 - 0.5) * SPAN;
            let place =
                |it| lattice.place(cell / size, cell % size, share(it % side), share(it / side));
            Vec::from_iter((0..side * side).map(|pixel| layer.colour(place(pixel))))
        };
        (0..size * size)
            .map(|cell| Self::of(&colours(cell, SIDE), &colours(cell, look::SIDE)))
            .collect()
    }

    /// The correlation of two digits, where they fit best. It is 1 for the same shape.
    pub fn likeness(&self, other: &Self) -> f32 {
        let shift =
            [0, 1].map(|it| (other.look.centre[it] - self.look.centre[it]) * SIDE as f32 / SPAN);
        if shift.iter().any(|it| it.abs() > 3.0) {
            return 0.0;
        }
        // Between pixels, by the shares of the four that are nearest.
        let ([right, down], [x, y]) =
            (shift.map(|it| it - it.floor()), shift.map(|it| it.floor() as isize));
        let (mut product, mut own_energy, mut other_energy) = (0.0, 1e-6, 1e-6);
        for row in MIDDLE {
            for pixel in MIDDLE.map(|column| row * SIDE + column) {
                let ink = &other.ink[pixel.wrapping_add_signed(y * SIDE as isize + x)..];
                let [upper, lower] = [0, SIDE].map(|it| ink[it] + (ink[it + 1] - ink[it]) * right);
                let (own, theirs) = (self.ink[pixel], upper + (lower - upper) * down);
                product += own * theirs;
                own_energy += own * own;
                other_energy += theirs * theirs;
            }
        }
        product / (own_energy * other_energy).sqrt()
    }

    /// `finer` is the same part of the picture, for its look.
    fn of(colours: &[[f32; 4]], finer: &[[f32; 4]]) -> Self {
        let paper = quantile(within(INSIDE).map(|pixel| colours[pixel][3]).collect(), 0.5);
        let offsets = within(MIDDLE).map(|pixel| colours[pixel][3] - paper);
        let sign =
            if offsets.clone().map(|it| it * it * it).sum::<f32>() > 0.0 { 1.0 } else { -1.0 };
        let peak = offsets.fold(0.0, |peak, offset| f32::max(peak, sign * offset));
        // Ink is scaled by a little more than its peak, so that very faint marks, such as print that
        // shows through the paper, are not raised to full strength.
        let full = peak + 0.08 * paper.max(paper + sign * peak) + 1.0;
        let ink = Vec::from_iter(
            colours.iter().map(|it| (sign * (it[3] - paper) / full).clamp(-1.5, 1.5)),
        );
        Self { look: Look::of(finer, paper, sign), ink }
    }
}
