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
    /// The groups of cells that map onto each other, in order of their first cell.
    pub(super) fn orbits(self, size: usize) -> Vec<Orbit> {
        let orbit = |cell: usize| {
            let (r, c) = (cell / size, cell % size);
            let (up, back) = (size - 1 - r, size - 1 - c);
            let images: &[(usize, usize)] = match self {
                Self::None => &[],
                Self::Rotational => &[(up, back)],
                Self::Quarter => &[(c, up), (up, back), (back, r)],
                Self::Mirror => &[(r, back)],
                Self::Flip => &[(up, c)],
                Self::Diagonal => &[(c, r)],
                Self::Full => {
                    &[(c, up), (up, back), (back, r), (r, back), (up, c), (c, r), (back, up)]
                }
            };
            let mut cells: Orbit =
                images.iter().map(|(r, c)| (r * size + c) as u8).chain([cell as u8]).collect();
            cells.sort_unstable();
            cells.dedup();
            (usize::from(cells[0]) == cell).then_some(cells)
        };
        (0..size * size).filter_map(orbit).collect()
    }
}
