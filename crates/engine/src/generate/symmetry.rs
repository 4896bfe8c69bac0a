//! Symmetries of the clue positions.

use crate::cells::{Board, CellIndex};
use crate::named_enum;
use crate::solve::Orbit;
use crate::sorting::Sort;

named_enum! {
    /// How the clues' positions map onto each other.
    #[derive(Default)]
    pub enum Symmetry ("symmetry") {
        /// No symmetry.
        #[default]
        None = "none",
        /// The same after a half turn, as in most newspapers.
        Rotational = "rotational",
        /// The same after a quarter turn.
        Quarter = "quarter",
        /// Left mirrors right.
        Mirror = "mirror",
        /// Top mirrors bottom.
        Flip = "flip",
        /// Mirrored in the diagonal from the top left.
        Diagonal = "diagonal",
        /// Every turn and reflection of the square.
        Full = "full",
    }
}

impl Symmetry {
    /// The cell itself, and then where each turn or reflection of the symmetry takes it.
    pub(super) fn images(self, cell: u8, size: usize) -> impl Iterator<Item = u8> {
        let (r, c) = (usize::from(cell) / size, usize::from(cell) % size);
        self.ways().iter().map(move |way| {
            let row = if way & 1 == 0 { r } else { size - 1 - r };
            let column = if way & 2 == 0 { c } else { size - 1 - c };
            (if way & 4 == 0 { row * size + column } else { column * size + row }) as u8
        })
    }

    /// Its turns and reflections, as [`Board::turned`] numbers them.
    fn ways(self) -> &'static [usize] {
        match self {
            Self::None => &[0],
            Self::Rotational => &[0, 3],
            Self::Quarter => &[0, 3, 5, 6],
            Self::Mirror => &[0, 2],
            Self::Flip => &[0, 1],
            Self::Diagonal => &[0, 4],
            Self::Full => &[0, 3, 5, 6, 2, 1, 4, 7],
        }
    }

    /// Whether the board itself has this symmetry.
    pub(super) fn suits(self, board: &Board) -> bool {
        self.ways().iter().all(|&way| board.can_turn(way))
    }

    /// The groups of cells that map onto each other, in order of their first cell.
    pub(super) fn orbits(self, size: usize) -> Vec<Orbit> {
        orbits(size * size, |cell| self.images(cell, size).collect())
    }

    /// The same on a large board, which it [`suits`](Self::suits).
    pub(super) fn large_orbits(self, board: &Board) -> Vec<Vec<u16>> {
        orbits(board.cell_count(), |cell| {
            let places = self.ways().iter().map(|&way| board.turned(board.locate(cell), way));
            places.filter_map(|place| board.position(place)).map(u16::at).collect()
        })
    }
}

fn orbits<C: CellIndex>(cells: usize, images: impl Fn(C) -> Vec<C>) -> Vec<Vec<C>> {
    let orbit = |cell: C| {
        let mut cells = images(cell);
        cells.order();
        cells.dedup();
        (cells[0] == cell).then_some(cells)
    };
    (0..cells).map(C::at).filter_map(orbit).collect()
}
