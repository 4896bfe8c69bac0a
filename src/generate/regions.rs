//! Random jigsaw regions.
//!
//! Regions start as runs of a snaking path, and then trade cells along their borders. A trade that
//! lengthens the borders is seldom kept, so the regions stay compact.

use crate::grid::{Geometry, Patch};
use crate::named::named_enum;
use crate::random::Random;
use crate::simd::{Backend, Task, Vector};

named_enum! {
    /// How the regions of a generated jigsaw look.
    #[derive(Default)]
    pub enum RegionStyle ("style of regions") {
        /// Close to boxes. Up to two of them are rectangles.
        #[default]
        Compact = "compact",
        /// Winding, as in newspapers. From 5x5 up, none is a rectangle.
        Irregular = "irregular",
    }
}

/// Trades tried for each cell: before the first layout, and between one layout and the next.
const FIRST_TRADES: usize = 20;
const LATER_TRADES: usize = 3;

/// A layout that keeps changing.
pub(super) struct Regions {
    size: usize,
    style: RegionStyle,
    /// The region of each spot of a [`Patch`].
    labels: [u8; 128],
    patches: Vec<Patch>,
    whole: Patch,
    trades: usize,
    /// A trade that loses `k` inner edges is kept once in `odds[k]` times.
    odds: [usize; 9],
}

impl Regions {
    pub fn new(size: usize, style: RegionStyle) -> Self {
        // Each inner edge lost makes a trade this much less likely. Small grids have little room.
        let reluctance = match style {
            RegionStyle::Compact => size / 2 + 1,
            RegionStyle::Irregular => 2,
        };
        let mut regions = Self {
            size,
            style,
            labels: [0; 128],
            patches: vec![Patch::EMPTY; size],
            whole: Patch::EMPTY,
            trades: FIRST_TRADES,
            odds: std::array::from_fn(|lost| reluctance.pow(lost as u32)),
        };
        for (step, cell) in snake(size).enumerate() {
            let (label, patch) = (step / size, Patch::of(cell, size));
            regions.labels[patch.spot()] = label as u8;
            regions.patches[label] = regions.patches[label].toggled(patch);
            regions.whole = regions.whole.toggled(patch);
        }
        regions
    }

    /// The next layout that looks like a jigsaw: a straight region would only repeat a line, and
    /// many rectangles look like boxes.
    pub fn draw(&mut self, random: &mut Random) -> Geometry {
        let size = self.size;
        loop {
            let trades = std::mem::replace(&mut self.trades, LATER_TRADES);
            Backend::best().run(Trades { regions: self, random, count: trades * size * size });
            let rectangles = self.patches.iter().filter(|patch| patch.is_rectangle()).count();
            let most = if self.style == RegionStyle::Irregular && size > 4 { 0 } else { 2 };
            if rectangles <= most && self.patches.iter().all(|patch| !patch.is_straight()) {
                let labels: Vec<u8> =
                    self.whole.cells().map(|cell| self.labels[cell.spot()]).collect();
                return Geometry::from_regions(&labels);
            }
        }
    }

    /// Tries to move a cell to a neighbouring region, in return for one of that region's cells.
    #[inline(always)]
    fn trade(&mut self, random: &mut Random) -> Option<()> {
        let a = random.below(self.size);
        let taken =
            pick(self.patches[a].grown().within(self.whole).without(self.patches[a]), random)?;
        let b = usize::from(self.labels[taken]);
        let old = [self.patches[a], self.patches[b]];
        let given = pick(old[1].without(Patch::at(taken)).grown().within(old[0]), random)?;
        let both = Patch::at(given).toggled(Patch::at(taken));
        let new = [old[0].toggled(both), old[1].toggled(both)];
        let lost = (old[0].inner_edges() + old[1].inner_edges())
            .saturating_sub(new[0].inner_edges() + new[1].inner_edges());
        if random.below(self.odds[lost as usize]) == 0
            && new[0].is_connected() & new[1].is_connected()
        {
            [self.patches[a], self.patches[b]] = new;
            self.labels.swap(given, taken);
        }
        Some(())
    }
}

/// The spot of a random cell. An empty patch has none, but takes its draw all the same.
#[inline(always)]
fn pick(patch: Patch, random: &mut Random) -> Option<usize> {
    let n = random.below(patch.len().max(1));
    if patch == Patch::EMPTY { None } else { Some(patch.nth_spot(n)) }
}

/// A task only so that it is compiled with the processor's instruction for counting bits.
struct Trades<'a> {
    regions: &'a mut Regions,
    random: &'a mut Random,
    count: usize,
}

impl Task for Trades<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        for _ in 0..self.count {
            self.regions.trade(self.random);
        }
    }
}

/// The cells along a path that zigzags down strips two or three columns wide, then up the next.
fn snake(size: usize) -> impl Iterator<Item = usize> {
    let width = size.isqrt();
    (0..size).step_by(width).enumerate().flat_map(move |(strip, left)| {
        let wide = width.min(size - left);
        (0..size * wide).map(move |step| {
            let (along, across) = (step / wide, step % wide);
            let row = if strip % 2 == 0 { along } else { size - 1 - along };
            row * size
                + left
                + if (size - 1 - along).is_multiple_of(2) { across } else { wide - 1 - across }
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawn_regions_are_connected_whole_and_fresh() {
        let mut random = crate::random::Key::of("regions").stream(0);
        for (size, &style) in
            (4..=9).flat_map(|size| RegionStyle::ALL.iter().map(move |style| (size, style)))
        {
            let all: std::collections::BTreeSet<String> =
                (0..50).map(|_| Regions::new(size, style).draw(&mut random).regions()).collect();
            assert!(all.iter().all(|regions| Geometry::jigsaw(regions).is_ok()), "{all:?}");
            assert!(all.len() >= if size < 6 { 10 } else { 48 }, "{size}: {}", all.len());
        }
    }
}
