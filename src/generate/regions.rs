//! Random jigsaw regions.
//!
//! Regions start as runs of a snaking path, and then trade cells along their borders. A trade that
//! lengthens the borders is seldom kept, so the regions stay compact.

use crate::grid::{Geometry, Patch};
use crate::named::named_enum;
use crate::random::Random;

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
}

impl Regions {
    pub fn new(size: usize, style: RegionStyle) -> Self {
        let mut regions = Self {
            size,
            style,
            labels: [0; 128],
            patches: vec![Patch::EMPTY; size],
            whole: Patch::EMPTY,
            trades: FIRST_TRADES,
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
            (0..trades * size * size).for_each(|_| _ = self.trade(random));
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
    fn trade(&mut self, random: &mut Random) -> Option<()> {
        let a = random.below(self.size);
        let mut pick = |patch: Patch| patch.cells().nth(random.below(patch.len().max(1)));
        let taken = pick(self.patches[a].grown().within(self.whole).without(self.patches[a]))?;
        let b = usize::from(self.labels[taken.spot()]);
        let given = pick(self.patches[b].without(taken).grown().within(self.patches[a]))?;
        let (old, both) = ([self.patches[a], self.patches[b]], given.toggled(taken));
        let new = old.map(|patch| patch.toggled(both));
        let lost = (old[0].inner_edges() + old[1].inner_edges())
            .saturating_sub(new[0].inner_edges() + new[1].inner_edges());
        // Each inner edge lost makes the trade this much less likely. Small grids have little room.
        let reluctance = match self.style {
            RegionStyle::Compact => self.size / 2 + 1,
            RegionStyle::Irregular => 2,
        };
        if random.below(reluctance.pow(lost)) == 0
            && new.iter().all(|patch| patch.cut_off() == Patch::EMPTY)
        {
            [self.patches[a], self.patches[b]] = new;
            self.labels.swap(given.spot(), taken.spot());
        }
        Some(())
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
