//! Random jigsaw regions.
//!
//! Regions start as runs of a snaking path, and then trade cells along their borders. A trade that
//! lengthens the borders is seldom kept, so the regions stay compact.

use crate::grid::{Geometry, Patch};
use crate::named_enum;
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
    borders: [Border; 9],
    /// For each region and spot, how many of the region's cells share an edge with the spot.
    edges: [[u8; 128]; 9],
    whole: Patch,
    trades: usize,
    /// A trade that loses `k` inner edges is kept once in `odds[k]` times.
    odds: [usize; 9],
}

/// The cells just outside a region. Few trades are kept, so it is read far more often than built.
#[derive(Clone, Copy)]
struct Border {
    cells: Patch,
    /// Those that touch the region along two edges or more.
    nooks: Patch,
    /// The cells' spots, in the first `len` places. A region of nine cells borders on at most twenty.
    spots: [u8; 20],
    len: usize,
}

impl Border {
    #[inline(always)]
    fn of(region: Patch, whole: Patch) -> Self {
        let cells = region.grown().within(whole).without(region);
        let (mut spots, mut len) = ([0; 20], 0);
        for spot in cells.spots() {
            spots[len] = spot as u8;
            len += 1;
        }
        Self { cells, nooks: region.touched_twice().within(cells), spots, len }
    }

    /// The cells that would still touch the region if it lost this spot.
    #[inline(always)]
    fn left_without(&self, spot: usize) -> Patch {
        self.cells.without(Patch::around(spot).without(self.nooks))
    }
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
            borders: [Border::of(Patch::EMPTY, Patch::EMPTY); 9],
            edges: [[0; 128]; 9],
            whole: Patch::EMPTY,
            trades: FIRST_TRADES,
            odds: std::array::from_fn(|lost| reluctance.pow(lost as u32)),
        };
        for (step, cell) in snake(size).enumerate() {
            let (label, patch) = (step / size, Patch::of(cell, size));
            regions.labels[patch.spot()] = label as u8;
            regions.patches[label] = regions.patches[label].toggled(patch);
            regions.whole = regions.whole.toggled(patch);
            for neighbour in Patch::neighbours(patch.spot()) {
                regions.edges[label][neighbour] += 1;
            }
        }
        for (border, &patch) in regions.borders.iter_mut().zip(&regions.patches) {
            *border = Border::of(patch, regions.whole);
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
                let labels: Vec<u8> = self.whole.spots().map(|spot| self.labels[spot]).collect();
                return Geometry::from_regions(&labels);
            }
        }
    }

    /// Tries to move a cell to a neighbouring region, in return for one of that region's cells.
    #[inline(always)]
    fn trade(&mut self, random: &mut Random) {
        let a = random.below(self.size);
        let taken = usize::from(self.borders[a].spots[random.below(self.borders[a].len)]);
        let b = usize::from(self.labels[taken]);
        let offers = self.borders[b].left_without(taken).within(self.patches[a]);
        // The recipe makes this draw even where there is no choice.
        let choice = random.below(offers.len().max(1));
        if offers == Patch::EMPTY {
            return;
        }
        let given = offers.nth_spot(choice);
        let edges = |region: usize, spot: usize| self.edges[region][spot];
        // An edge between the two cells is an inner edge neither before nor after.
        let between = 2 * u8::from(Patch::are_neighbours(given, taken));
        let lost = (edges(a, given) + edges(b, taken) + between)
            .saturating_sub(edges(a, taken) + edges(b, given));
        if random.below(self.odds[usize::from(lost)]) != 0 {
            return;
        }
        let both = Patch::at(given).toggled(Patch::at(taken));
        let new = [self.patches[a].toggled(both), self.patches[b].toggled(both)];
        if new[0].is_connected() & new[1].is_connected() {
            [self.patches[a], self.patches[b]] = new;
            self.borders[a] = Border::of(new[0], self.whole);
            self.borders[b] = Border::of(new[1], self.whole);
            self.relabel(given, b);
            self.relabel(taken, a);
        }
    }

    #[inline(always)]
    fn relabel(&mut self, spot: usize, label: usize) {
        let old = usize::from(std::mem::replace(&mut self.labels[spot], label as u8));
        for neighbour in Patch::neighbours(spot) {
            self.edges[old][neighbour] -= 1;
            self.edges[label][neighbour] += 1;
        }
    }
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

    fn plain_trade(patches: &mut [Patch], reluctance: usize, random: &mut Random) -> Option<()> {
        let whole = patches.iter().copied().fold(Patch::EMPTY, Patch::toggled);
        let a = random.below(patches.len());
        let mut pick = |patch: Patch| patch.spots().nth(random.below(patch.len().max(1)));
        let taken = Patch::at(pick(patches[a].grown().within(whole).without(patches[a]))?);
        let b = patches.iter().position(|patch| patch.within(taken) == taken)?;
        let given = Patch::at(pick(patches[b].without(taken).grown().within(patches[a]))?);
        let old = [patches[a], patches[b]];
        let new = old.map(|patch| patch.toggled(given).toggled(taken));
        let edges = |pair: [Patch; 2]| pair[0].inner_edges() + pair[1].inner_edges();
        if random.below(reluctance.pow(edges(old).saturating_sub(edges(new)))) == 0
            && new.iter().all(|patch| patch.cut_off() == Patch::EMPTY)
        {
            [patches[a], patches[b]] = new;
        }
        Some(())
    }

    #[test]
    fn a_trade_equals_its_plain_statement() {
        for size in 4..=9 {
            for &style in RegionStyle::ALL {
                let mut regions = Regions::new(size, style);
                let mut plain = regions.patches.clone();
                let [mut one, mut other] =
                    [0; 2].map(|i| crate::random::Key::of("trade").stream(i));
                for _ in 0..5_000 {
                    regions.trade(&mut one);
                    plain_trade(&mut plain, regions.odds[1], &mut other);
                    assert_eq!(regions.patches, plain);
                }
            }
        }
    }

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
