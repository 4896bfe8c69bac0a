//! Symmetries of the clue positions.

use crate::cells::{Cell, CellIndex, Outline};
use crate::named::named_enum;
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
        let places = self.places(Cell::at(cell.into(), size), size);
        places.map(move |place| (place.row * size + place.column) as u8)
    }

    fn places(self, Cell { row: r, column: c }: Cell, extent: usize) -> impl Iterator<Item = Cell> {
        let (up, back) = (extent - 1 - r, extent - 1 - c);
        let all = [(r, c), (up, back), (c, up), (back, r), (r, back), (up, c), (c, r), (back, up)];
        let chosen: &[usize] = match self {
            Self::None => &[0],
            Self::Rotational => &[0, 1],
            Self::Quarter => &[0, 1, 2, 3],
            Self::Mirror => &[0, 4],
            Self::Flip => &[0, 5],
            Self::Diagonal => &[0, 6],
            Self::Full => &[0, 1, 2, 3, 4, 5, 6, 7],
        };
        chosen.iter().map(move |&way| Cell { row: all[way].0, column: all[way].1 })
    }

    /// The groups of cells that map onto each other, in order of their first cell.
    pub(super) fn orbits(self, size: usize) -> Vec<Orbit> {
        orbits(size * size, |cell| self.images(cell, size).collect())
    }

    /// The same on a large board, whose shape has every symmetry.
    pub(super) fn large_orbits(self, outline: &Outline) -> Vec<Vec<u16>> {
        orbits(outline.cell_count(), |cell| {
            let places = self.places(outline.locate(cell), outline.extent);
            places.filter_map(|place| outline.position(place)).map(u16::at).collect()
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
