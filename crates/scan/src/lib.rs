//! Reading a Sudoku from a photograph or a screenshot.
//!
//! This is a part of the crate `ninefold`, which has it as `ninefold::scan`. Depend on that.
//!
//! ```text
//! decode ─ picture ─ seeds ─ lattice ─┬─ patch ─ model ─ style ─┬─ choice
//!                                     └─ ruling ────────────────┘
//! ```
//!
//! | Word | Meaning |
//! |---|---|
//! | Seed | A patch of paper that looks like one cell |
//! | Lattice | The corners of all the cells of a grid |
//! | Ridge | How much darker a line is than the paper on both its sides, or in a dark theme lighter |
//! | Reading | A digit or a blank for each cell |

mod bitmap;
mod choice;
mod decode;
mod lattice;
mod lines;
mod look;
mod model;
mod orientation;
mod patch;
mod picture;
mod point;
mod reading;
mod ruling;
mod seeds;
mod style;
mod surface;

pub use decode::{MOST_PIXELS, ScanError, is_picture};
pub use reading::{Doubt, Scanned, View};

/// What printing needs too. It is no part of the API.
#[doc(hidden)]
pub mod internal {
    pub use crate::bitmap::{Bitmap, greys};
}

use lattice::Lattice;
use model::Model;
use picture::Picture;

/// A grid that is smaller than this share of the largest may be only yesterday's answer, or a table.
const LEAST_AREA: f32 = 0.6;

/// The 4x4, 6x6 and 9x9 grids of a JPEG, PNG or WebP file, in reading order. A grid that is much
/// smaller than the largest counts only if it is clearly an unfinished puzzle.
pub fn scan(file: &[u8]) -> Result<Vec<Scanned>, ScanError> {
    let (picture, model) = (Picture::new(&decode::decode(file)?), Model::load());
    let mut lattices = lattice::all(&picture);
    lattices.sort_by(|a, b| b.area().total_cmp(&a.area()));
    let mut found: Vec<(Lattice, Scanned)> = Vec::new();
    for lattice in lattices {
        let is_large = found.first().is_none_or(|it| lattice.area() >= LEAST_AREA * it.0.area());
        let is_puzzle = |it: &Scanned| it.doubt.is_none() && it.entries.digits().contains(&0);
        let scanned = reading::read(&picture, &lattice, &model);
        found.extend(scanned.filter(|it| is_large || is_puzzle(it)).map(|it| (lattice, it)));
    }
    let mut in_order = Vec::new();
    while let Some(top) = found.iter().map(|it| it.0.centre().y).min_by(f32::total_cmp) {
        let is_in_row = |it: &(Lattice, Scanned)| it.0.centre().y <= top + it.0.area().sqrt() / 2.0;
        let (mut row, below): (Vec<_>, Vec<_>) = found.into_iter().partition(is_in_row);
        row.sort_by(|a, b| a.0.centre().x.total_cmp(&b.0.centre().x));
        in_order.extend(row.into_iter().map(|(_, scanned)| scanned));
        found = below;
    }
    Ok(in_order)
}

/// The value that this share of the values is below. `values` must not be empty.
fn quantile(mut values: Vec<f32>, share: f32) -> f32 {
    let position = ((values.len() as f32 * share) as usize).min(values.len() - 1);
    *values.select_nth_unstable_by(position, f32::total_cmp).1
}
