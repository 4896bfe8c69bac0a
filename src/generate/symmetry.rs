//! Symmetries of the clue positions.

use crate::named::named_enum;
use crate::solve::Orbit;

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
        let (up, back) = (size - 1 - r, size - 1 - c);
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
        chosen.iter().map(move |&way| (all[way].0 * size + all[way].1) as u8)
    }

    /// The groups of cells that map onto each other, in order of their first cell.
    pub(super) fn orbits(self, size: usize) -> Vec<Orbit> {
        let orbit = |cell: usize| {
            let mut cells: Orbit = self.images(cell as u8, size).collect();
            cells.sort_unstable();
            cells.dedup();
            (usize::from(cells[0]) == cell).then_some(cells)
        };
        (0..size * size).filter_map(orbit).collect()
    }
}
