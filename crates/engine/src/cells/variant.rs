//! The kinds of Sudoku. Each is a board, and the families of rules that lie on it.

use crate::named_enum;

/// The row and the column of a grid's top left cell.
pub type Corner = (usize, usize);

/// Rules that belong together, and that one generator places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Cages,
    Windows,
    Parity,
    Signs,
    Dots,
    WhiteDots,
    Xv,
    Thermometers,
    Arrows,
    Knights,
    Kings,
    Marks,
    LittleKillers,
    Sandwiches,
    XSums,
    Skyscrapers,
    Renbans,
    Whispers,
    RegionSums,
    Palindromes,
    Betweens,
    Zippers,
    Entropics,
    Quads,
}

/// Defines [`Variant`] from one row for each: its name, its grids in reading order, and its families.
macro_rules! variants {
    ($($(#[$attribute:meta])* $value:ident = $name:literal, $grids:expr, [$($family:ident),*];)*) => {
        named_enum! {
            /// The rules of a grid, beyond its rows and columns.
            ///
            /// It is a name for people. X, windoku, anti-knight and anti-king add their own rules to a
            /// puzzle's [constraints](crate::Geometry::constraints), and no name takes one away.
            #[derive(Default)]
            pub enum Variant ("variant") {
                $($(#[$attribute])* $value = $name,)*
            }
        }

        impl Variant {
            pub(crate) const fn grids(self) -> &'static [Corner] {
                match self {
                    $(Self::$value => &$grids,)*
                }
            }

            pub(crate) const fn families(self) -> &'static [Family] {
                match self {
                    $(Self::$value => &[$(Family::$family),*],)*
                }
            }
        }
    };
}

const ONE_GRID: [Corner; 1] = [(0, 0)];

variants! {
    /// Rectangular boxes.
    #[default]
    Classic = "classic", ONE_GRID, [];
    /// Boxes, and both main diagonals.
    X = "x", ONE_GRID, [];
    /// Irregular connected regions in place of boxes.
    Jigsaw = "jigsaw", ONE_GRID, [];
    /// Five 9x9 grids, of which the middle one shares each corner box with another.
    Samurai = "samurai", [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)], [];
    /// Two 9x9 grids that share a corner box.
    Twin = "twin", [(0, 0), (6, 6)], [];
    /// Three 9x9 grids along a diagonal, each sharing a corner box with the next.
    Triple = "triple", [(0, 0), (6, 6), (12, 12)], [];
    /// Four 9x9 grids in a square of 12x12.
    Butterfly = "butterfly", [(0, 0), (0, 3), (3, 0), (3, 3)], [];
    /// Five 9x9 grids in a cross. The middle one shares six boxes with each of the others.
    Flower = "flower", [(0, 3), (3, 0), (3, 3), (3, 6), (6, 3)], [];
    /// Four 9x9 grids in a ring, each sharing a corner box with the next.
    Sohei = "sohei", [(0, 6), (6, 0), (6, 12), (12, 6)], [];
    /// Five 9x9 grids, of which the middle one shares two boxes with each of the others.
    Windmill = "windmill", [(0, 3), (3, 12), (6, 6), (9, 0), (12, 9)], [];
    /// Eight 9x9 grids, like two samurai that share two of their corner grids.
    Gattai8 = "gattai-8", [(0, 0), (0, 12), (0, 24), (6, 6), (6, 18), (12, 0), (12, 12), (12, 24)], [];
    /// Cages with sums, and no clues.
    Killer = "killer", ONE_GRID, [Cages];
    /// Four shaded windows that also hold each digit once.
    Windoku = "windoku", ONE_GRID, [Windows];
    /// Cells that are marked as odd or as even.
    OddEven = "odd-even", ONE_GRID, [Parity];
    /// Signs between cells that tell which is less.
    GreaterThan = "greater-than", ONE_GRID, [Signs];
    /// White dots between digits that differ by 1, and black ones where one is twice the other.
    Kropki = "kropki", ONE_GRID, [Dots];
    /// A dot between all neighbours that differ by 1.
    Consecutive = "consecutive", ONE_GRID, [WhiteDots];
    /// X between neighbours that add up to 10, and V between those that add up to 5.
    Xv = "xv", ONE_GRID, [Xv];
    /// Thermometers, along which digits rise.
    Thermo = "thermo", ONE_GRID, [Thermometers];
    /// Arrows, whose digits add up to the one in their circle.
    Arrow = "arrow", ONE_GRID, [Arrows];
    /// Cells a knight's move apart differ.
    AntiKnight = "anti-knight", ONE_GRID, [Knights];
    /// Cells that touch at a corner differ.
    AntiKing = "anti-king", ONE_GRID, [Kings];
    /// Pencil marks in place of clues.
    Sukaku = "sukaku", ONE_GRID, [Marks];
    /// Sums of diagonals, which stand outside the grid.
    LittleKiller = "little-killer", ONE_GRID, [LittleKillers];
    /// Sums of the digits between the 1 and the highest digit of a row or column.
    Sandwich = "sandwich", ONE_GRID, [Sandwiches];
    /// Sums of the first X digits of a row or column, where X is the first digit.
    XSum = "x-sum", ONE_GRID, [XSums];
    /// Counts of the digits that no higher one hides from outside the grid.
    Skyscraper = "skyscraper", ONE_GRID, [Skyscrapers];
    /// Lines that hold a run of consecutive digits.
    Renban = "renban", ONE_GRID, [Renbans];
    /// Lines on which each digit is far from the next.
    Whisper = "whisper", ONE_GRID, [Whispers];
    /// Lines that have the same sum in each box.
    RegionSum = "region-sum", ONE_GRID, [RegionSums];
    /// Lines that read the same from both ends.
    Palindrome = "palindrome", ONE_GRID, [Palindromes];
    /// Lines whose digits lie between those at their ends.
    Between = "between", ONE_GRID, [Betweens];
    /// Lines on which the digits equally far from the middle add up to it.
    Zipper = "zipper", ONE_GRID, [Zippers];
    /// Lines that go round low, middle and high digits.
    Entropic = "entropic", ONE_GRID, [Entropics];
    /// Circles with digits that appear in the four cells around them.
    Quad = "quad", ONE_GRID, [Quads];
    /// Any mix of rules.
    Custom = "custom", ONE_GRID, [];
}

impl Variant {
    /// The variants of a name such as `killer+x`.
    #[doc(hidden)]
    pub fn parse_mix(text: &str) -> Result<Vec<Self>, crate::UnknownName> {
        text.split('+').map(str::parse).collect()
    }

    /// Whether its puzzles have [constraints](crate::Geometry::constraints).
    pub const fn has_constraints(self) -> bool {
        !self.families().is_empty() || matches!(self, Self::Custom)
    }

    /// Whether its board is several 9x9 grids that share boxes, as a samurai's is.
    pub const fn is_overlapping(self) -> bool {
        self.grids().len() > 1
    }
}
