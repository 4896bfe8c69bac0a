//! The kinds of Sudoku.

use crate::named::named_enum;

named_enum! {
    /// The rules of a grid, beyond its rows and columns.
    ///
    /// It is a name for people. X, windoku, anti-knight and anti-king add their own rules to a
    /// puzzle's [constraints](crate::Geometry::constraints), and no name takes one away.
    #[derive(Default)]
    pub enum Variant ("variant") {
        /// Rectangular boxes.
        #[default]
        Classic = "classic",
        /// Boxes, and both main diagonals.
        X = "x",
        /// Irregular connected regions in place of boxes.
        Jigsaw = "jigsaw",
        /// Five 9x9 grids that overlap at the corner boxes, on a board of 21x21.
        Samurai = "samurai",
        /// Cages with sums, and no clues.
        Killer = "killer",
        /// Four shaded windows that also hold each digit once.
        Windoku = "windoku",
        /// Cells that are marked as odd or as even.
        OddEven = "odd-even",
        /// Signs between cells that tell which is less.
        GreaterThan = "greater-than",
        /// White dots between digits that differ by 1, and black ones where one is twice the other.
        Kropki = "kropki",
        /// A dot between all neighbours that differ by 1.
        Consecutive = "consecutive",
        /// X between neighbours that add up to 10, and V between those that add up to 5.
        Xv = "xv",
        /// Thermometers, along which digits rise.
        Thermo = "thermo",
        /// Arrows, whose digits add up to the one in their circle.
        Arrow = "arrow",
        /// Cells a knight's move apart differ.
        AntiKnight = "anti-knight",
        /// Cells that touch at a corner differ.
        AntiKing = "anti-king",
        /// Pencil marks in place of clues.
        Sukaku = "sukaku",
        /// Any mix of rules.
        Custom = "custom",
    }
}

impl Variant {
    /// Whether its puzzles have [constraints](crate::Geometry::constraints).
    pub const fn has_constraints(self) -> bool {
        !matches!(self, Self::Classic | Self::X | Self::Jigsaw | Self::Samurai)
    }
}
