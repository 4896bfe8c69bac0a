//! The tables behind a geometry: units, peers and crossings.

use std::sync::OnceLock;

use super::{Cell, CellSet, DigitSet, PerCell, Unit, UnitKind, Variant};

/// The most units that a grid has, so that a set of units fits a `u64`.
pub(crate) const MAX_UNITS: usize = 64;

/// Two units that share two cells or more.
#[derive(Debug)]
pub(crate) struct Crossing {
    /// The earlier of the two first, which for a region and a line is the region.
    pub units: [usize; 2],
    pub shared: Vec<u8>,
    /// The other cells of each unit.
    pub rests: [Vec<u8>; 2],
}

#[derive(Debug)]
pub(crate) struct Layout {
    pub size: usize,
    /// Classic, X or jigsaw, whatever rules are added.
    pub variant: Variant,
    /// Whether the units and peers include those of constraints.
    has_rules: bool,
    /// The region of each cell, numbered in order of first appearance.
    pub regions: Vec<u8>,
    /// Regions, then columns, rows, diagonals and the units of constraints.
    pub units: Vec<Unit>,
    /// Bit `u` is set where the cell lies in `units[u]`.
    pub units_of: PerCell<u64>,
    seats: Vec<Vec<(u8, u16)>>,
    peers: Vec<Vec<u8>>,
    peer_sets: Vec<CellSet>,
    crossings: OnceLock<Vec<Crossing>>,
    stretches: OnceLock<Vec<(CellSet, usize)>>,
}

impl Layout {
    pub(crate) fn new(size: usize, variant: Variant, regions: Vec<u8>) -> Self {
        let cells = || (0..size * size).map(|cell| cell as u8);
        let mut units = Vec::new();
        let mut add = |kind: UnitKind, holds: &dyn Fn(usize, usize) -> bool| {
            let inside = |&cell: &u8| holds(usize::from(cell) / size, usize::from(cell) % size);
            let cells: Vec<u8> = cells().filter(inside).collect();
            units.push(Unit { kind, set: cells.iter().copied().collect(), cells, width: size });
        };
        for k in 0..size {
            add(UnitKind::Region, &|row, column| usize::from(regions[row * size + column]) == k);
        }
        (0..size).for_each(|k| add(UnitKind::Column, &|_, column| column == k));
        (0..size).for_each(|k| add(UnitKind::Row, &|row, _| row == k));
        if variant == Variant::X {
            add(UnitKind::Diagonal, &|row, column| row == column);
            add(UnitKind::Diagonal, &|row, column| row + column == size - 1);
        }

        Self::of_units(size, variant, regions, units, vec![CellSet::EMPTY; size * size])
    }

    /// The same with more units and peers. Units past the limit count only as peers.
    pub fn with_rules(
        &self,
        extra_units: impl Iterator<Item = CellSet>,
        peers: &[CellSet],
    ) -> Self {
        let unit =
            |kind, set: CellSet| Unit { kind, set, cells: set.iter().collect(), width: self.size };
        let mut units: Vec<Unit> = self.units.iter().map(|own| unit(own.kind, own.set)).collect();
        for set in extra_units {
            if units.len() + 1 < MAX_UNITS && units.iter().all(|unit| unit.set != set) {
                units.push(unit(UnitKind::Extra, set));
            }
        }
        let layout =
            Self::of_units(self.size, self.variant, self.regions.clone(), units, peers.into());
        Self { has_rules: true, ..layout }
    }

    /// `peer_sets` holds the peers that share no unit.
    fn of_units(
        size: usize,
        variant: Variant,
        regions: Vec<u8>,
        units: Vec<Unit>,
        mut peer_sets: Vec<CellSet>,
    ) -> Self {
        let mut units_of = PerCell::<u64>::default();
        let mut seats = vec![Vec::new(); size * size];
        for (index, unit) in units.iter().enumerate() {
            for (position, &cell) in unit.cells.iter().enumerate() {
                seats[usize::from(cell)].push((index as u8, 1 << position));
                units_of[cell] |= 1 << index;
                peer_sets[usize::from(cell)] |= unit.set - CellSet::of(cell);
            }
        }
        let peers = peer_sets.iter().map(|set| set.iter().collect()).collect();
        Self {
            size,
            variant,
            has_rules: false,
            regions,
            units,
            units_of,
            seats,
            peers,
            peer_sets,
            crossings: OnceLock::new(),
            stretches: OnceLock::new(),
        }
    }

    #[inline]
    pub fn cell_count(&self) -> usize {
        self.size * self.size
    }

    #[inline]
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = u8> + Clone + use<> {
        (0..self.cell_count()).map(|cell| cell as u8)
    }

    #[inline]
    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.size)
    }

    /// Each unit of a cell, with the cell's position in it as a bit.
    #[inline]
    pub fn seats(&self, cell: u8) -> &[(u8, u16)] {
        &self.seats[usize::from(cell)]
    }

    /// The other cells that must differ from this one.
    #[inline]
    pub fn peers(&self, cell: u8) -> &[u8] {
        &self.peers[usize::from(cell)]
    }

    #[inline]
    pub fn peer_set(&self, cell: u8) -> CellSet {
        self.peer_sets[usize::from(cell)]
    }

    /// The units that hold any of these cells.
    #[inline]
    pub fn units_meeting(&self, cells: CellSet) -> u64 {
        cells.iter().fold(0, |units, cell| units | self.units_of[cell])
    }

    /// Whether this is the one geometry with a solver of its own.
    #[inline]
    pub fn is_classic_9x9(&self) -> bool {
        self.size == 9 && self.variant == Variant::Classic && !self.has_rules
    }

    /// How many small digits stand in a row of one cell.
    pub fn marks_across(&self) -> usize {
        (self.size - 1).isqrt() + 1
    }

    pub fn locate(&self, cell: u8) -> Cell {
        Cell::at(cell.into(), self.size)
    }

    /// The index of a cell, unless it lies outside the grid.
    pub fn index(&self, Cell { row, column }: Cell) -> Option<u8> {
        (row < self.size && column < self.size).then(|| (row * self.size + column) as u8)
    }

    /// The sets of whole units on which the rule of 45 is used, each with its number of units,
    /// smallest first.
    pub fn stretches(&self) -> &[(CellSet, usize)] {
        self.stretches.get_or_init(|| super::stretches::all(self))
    }

    pub fn crossings(&self) -> &[Crossing] {
        self.crossings.get_or_init(|| {
            let list = |set: CellSet| set.iter().collect::<Vec<u8>>();
            let mut crossings = Vec::new();
            for (index, a) in self.units.iter().enumerate() {
                for (other, b) in self
                    .units
                    .iter()
                    .enumerate()
                    .skip(index + 1)
                    .filter(|(_, b)| (a.set & b.set).has_several())
                {
                    let rests = [list(a.set - b.set), list(b.set - a.set)];
                    crossings.push(Crossing {
                        units: [index, other],
                        shared: list(a.set & b.set),
                        rests,
                    });
                }
            }
            crossings
        })
    }
}
