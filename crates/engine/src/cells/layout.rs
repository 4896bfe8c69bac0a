//! The tables behind a geometry: units, peers and crossings.

use std::ops::Deref;
use std::sync::OnceLock;

use super::lists::Lists;
use super::stretches::Stretch;
use super::{
    Board, Cell, CellIndex, CellSet, DigitSet, PerCell, Table, UnitKind, UnitMasks, UnitSet,
    Variant, Word,
};

/// The most units of a board whose cells are numbered by a `u8`.
const MAX_UNITS: usize = <u8 as CellIndex>::PerUnit::<u8>::LENGTH;

/// Cells that hold each digit exactly once.
#[derive(Debug)]
pub(crate) struct UnitCells<C: CellIndex = u8> {
    pub kind: UnitKind,
    /// In reading order.
    pub cells: Vec<C>,
    pub set: CellSet<C>,
}

/// Two units that share two cells or more.
#[derive(Debug)]
pub(crate) struct Crossing<C> {
    /// The earlier of the two first, which for a region and a line is the region.
    pub units: [usize; 2],
    pub shared: Vec<C>,
    /// The other cells of each unit.
    pub rests: [Vec<C>; 2],
}

/// A [`Board`] with its tables, at one width.
#[derive(Debug)]
pub(crate) struct Layout<C: CellIndex = u8> {
    board: Board,
    /// Whether the units and peers include those of constraints.
    has_rules: bool,
    /// Regions, then the columns of each grid, the rows of each grid, any diagonals, and the units of
    /// constraints. A line that two grids share comes once.
    pub units: Vec<UnitCells<C>>,
    /// The unit of each column of each grid, and then that of each row.
    lines: Vec<u8>,
    pub units_of: PerCell<C::Units, C>,
    unit_positions: Lists<(u8, C::Word)>,
    peers: Lists<C>,
    peer_sets: Vec<CellSet<C>>,
    crossings: OnceLock<Vec<Crossing<C>>>,
    unit_masks: OnceLock<Option<UnitMasks>>,
    stretches: OnceLock<Vec<Stretch>>,
}

impl<C: CellIndex> Deref for Layout<C> {
    type Target = Board;

    #[inline]
    fn deref(&self) -> &Board {
        &self.board
    }
}

impl<C: CellIndex> UnitCells<C> {
    pub fn new(kind: UnitKind, set: CellSet<C>) -> Self {
        let mut cells = Vec::with_capacity(set.len());
        cells.extend(set.iter());
        Self { kind, cells, set }
    }
}

impl<C: CellIndex> Layout<C> {
    pub fn new(board: Board) -> Self {
        assert!(board.cell_count() <= C::PerCell::<u8>::LENGTH, "the board needs wider tables");
        let size = board.size;
        let mut regions = vec![CellSet::EMPTY; board.region_count()];
        for (index, &region) in board.regions.iter().enumerate() {
            regions[usize::from(region)].insert(C::at(index));
        }
        let mut units =
            Vec::from_iter(regions.into_iter().map(|set| UnitCells::new(UnitKind::Region, set)));
        let line = |kind: UnitKind, place: &dyn Fn(usize) -> (usize, usize)| {
            let places = (0..size).map(place);
            let cells = places.filter_map(|(row, column)| board.position(Cell { row, column }));
            UnitCells::new(kind, cells.map(C::at).collect())
        };
        let mut lines = Vec::with_capacity(2 * size * board.grids.len());
        for kind in [UnitKind::Column, UnitKind::Row] {
            let first = units.len();
            for &(top, left) in board.grids {
                let of_earlier_grids = first..units.len();
                for k in 0..size {
                    let unit = match kind {
                        UnitKind::Column => line(kind, &|i| (top + i, left + k)),
                        _ => line(kind, &|i| (top + k, left + i)),
                    };
                    let same = of_earlier_grids.clone().find(|&known| units[known].set == unit.set);
                    lines.push(same.unwrap_or(units.len()) as u8);
                    units.extend(same.is_none().then_some(unit));
                }
            }
        }
        if board.variant == Variant::X {
            units.push(line(UnitKind::Diagonal, &|i| (i, i)));
            units.push(line(UnitKind::Diagonal, &|i| (i, size - 1 - i)));
        }
        assert!(units.len() <= C::PerUnit::<u8>::LENGTH, "the board needs wider tables");
        let no_peers = vec![CellSet::EMPTY; board.cell_count()];
        Self { lines, ..Self::of_units(board, units, no_peers) }
    }

    /// `peer_sets` holds the peers that share no unit.
    fn of_units(board: Board, units: Vec<UnitCells<C>>, mut peer_sets: Vec<CellSet<C>>) -> Self {
        let mut units_of = PerCell::<C::Units, C>::default();
        for (index, unit) in units.iter().enumerate() {
            for &cell in &unit.cells {
                units_of[cell] |= C::Units::only(index);
                peer_sets[cell.index()] |= unit.set;
            }
        }
        let cells = (0..board.cell_count()).map(C::at);
        cells.clone().for_each(|cell| peer_sets[cell.index()].remove(cell));
        // The cells come in reading order, so each takes the next position in its units.
        let taken = vec![std::cell::Cell::new(0); units.len()];
        let next_position =
            |unit: usize| (unit as u8, C::Word::bit(taken[unit].replace(taken[unit].get() + 1)));
        let unit_positions = cells.map(|cell| units_of[cell].units().map(next_position));
        let unit_positions = Lists::new(unit_positions, units.len() * board.size);
        let peers = peer_sets.iter().map(|set| set.iter());
        let peers = Lists::new(peers, 3 * board.size * board.cell_count());
        let (crossings, unit_masks, stretches) = Default::default();
        Self {
            board,
            has_rules: false,
            units,
            lines: Vec::new(),
            units_of,
            unit_positions,
            peers,
            peer_sets,
            crossings,
            unit_masks,
            stretches,
        }
    }

    #[inline]
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = C> + Clone + use<C> {
        (0..self.cell_count()).map(C::at)
    }

    #[inline]
    pub fn digits(&self) -> DigitSet<C> {
        DigitSet::up_to(self.size)
    }

    /// For each grid, the positions of its columns and of its rows among the units.
    #[inline]
    pub fn lines(&self) -> impl Iterator<Item = [&[u8]; 2]> + Clone {
        let (columns, rows) = self.lines.split_at(self.lines.len() / 2);
        columns.chunks(self.size).zip(rows.chunks(self.size)).map(Into::into)
    }

    /// Each unit of a cell, with the cell's position in it as a bit.
    #[inline]
    pub fn unit_positions(&self, cell: C) -> &[(u8, C::Word)] {
        self.unit_positions.get(cell.index())
    }

    /// The other cells that must differ from this one.
    #[inline]
    pub fn peers(&self, cell: C) -> &[C] {
        self.peers.get(cell.index())
    }

    #[inline]
    pub fn peer_set(&self, cell: C) -> CellSet<C> {
        self.peer_sets[cell.index()]
    }

    /// The cells of all these units.
    pub fn cells_in(&self, units: impl Iterator<Item = usize>) -> CellSet<C> {
        units.fold(CellSet::EMPTY, |cells, unit| cells | self.units[unit].set)
    }

    /// The units that hold any of these cells.
    #[inline]
    pub fn units_meeting(&self, cells: CellSet<C>) -> C::Units {
        cells.iter().fold(C::Units::NONE, |units, cell| units | self.units_of[cell])
    }

    /// Whether this is the one geometry with a solver of its own.
    #[inline]
    pub fn is_classic_9x9(&self) -> bool {
        self.size == 9 && self.variant == Variant::Classic && !self.has_rules
    }

    /// The index of a cell, unless the board has none there.
    pub fn index(&self, cell: Cell) -> Option<C> {
        self.position(cell).map(C::at)
    }

    pub fn crossings(&self) -> &[Crossing<C>] {
        self.crossings.get_or_init(|| {
            let list = |set: CellSet<C>| set.iter().collect::<Vec<C>>();
            let mut crossings = Vec::new();
            for (index, a) in self.units.iter().enumerate() {
                for (other, b) in self.units.iter().enumerate().skip(index + 1) {
                    if (a.set & b.set).has_several() {
                        let rests = [list(a.set - b.set), list(b.set - a.set)];
                        crossings.push(Crossing {
                            units: [index, other],
                            shared: list(a.set & b.set),
                            rests,
                        });
                    }
                }
            }
            crossings
        })
    }
}

impl Layout {
    /// The same with more units and peers. Units past the limit count only as peers.
    pub fn with_rules(
        &self,
        extra_units: impl Iterator<Item = CellSet>,
        peers: &[CellSet],
    ) -> Self {
        let mut units =
            Vec::from_iter(self.units.iter().map(|own| UnitCells::new(own.kind, own.set)));
        for set in extra_units {
            if units.len() + 1 < MAX_UNITS && units.iter().all(|unit| unit.set != set) {
                units.push(UnitCells::new(UnitKind::Extra, set));
            }
        }
        let lines = self.lines.clone();
        Self { has_rules: true, lines, ..Self::of_units(self.board.clone(), units, peers.into()) }
    }

    /// The unit masks, which are built on first use. A board above 9x9 or with constraints has none.
    pub fn unit_masks(&self) -> Option<&UnitMasks> {
        self.unit_masks
            .get_or_init(|| if self.has_rules { None } else { UnitMasks::new(self) })
            .as_ref()
    }

    /// The sets of whole units on which the rule of 45 is used, smallest first.
    pub fn stretches(&self) -> &[Stretch] {
        self.stretches.get_or_init(|| super::stretches::all(self))
    }
}
