//! A board: where its grids and cells lie, and which region each cell is in.

use std::sync::LazyLock;

use super::{Cell, Corner, Variant};

/// All that is known of a board without choosing a width. Cells are numbered in reading order.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Board {
    /// The number of digits.
    pub size: usize,
    /// The rows and the columns of the smallest rectangle that holds the board.
    pub extent: (usize, usize),
    /// Classic, X, jigsaw or one with overlapping grids, whatever rules are added.
    pub variant: Variant,
    /// The region of each cell, numbered in order of first appearance.
    pub regions: Vec<u8>,
    /// The top left cell of each grid, in reading order.
    pub grids: &'static [Corner],
    /// Where each cell lies, if there are several grids.
    places: Vec<Cell>,
}

impl Board {
    pub fn square(variant: Variant, regions: Vec<u8>) -> Self {
        let (size, grids) = (regions.len().isqrt(), variant.grids());
        Self { size, extent: (size, size), variant, regions, grids, places: Vec::new() }
    }

    /// Every board of several grids.
    pub fn all_overlapping() -> &'static [Self] {
        static ALL: LazyLock<Vec<Board>> = LazyLock::new(|| {
            let variants = Variant::ALL.iter().filter(|variant| variant.is_overlapping());
            variants.map(|&variant| Board::overlapping(variant)).collect()
        });
        &ALL
    }

    /// The board of several grids that has this many cells. No two have the same number.
    pub fn overlapping_with(cells: usize) -> Option<&'static Self> {
        // Up to 9x9 none can match, so the overlapping boards need not be built.
        let all = if cells > 81 { Self::all_overlapping() } else { &[] };
        all.iter().find(|board| board.cell_count() == cells)
    }

    pub(crate) fn overlapping(variant: Variant) -> Self {
        let (size, grids) = (9, variant.grids());
        let reach = |(rows, columns): Corner, &(top, left): &Corner| {
            (rows.max(top + size), columns.max(left + size))
        };
        let extent = grids.iter().fold((0, 0), reach);
        let mut board = Self { size, extent, variant, regions: vec![], grids, places: vec![] };
        let all = (0..extent.0 * extent.1).map(|index| Cell::at(index, extent.1));
        board.places = all.filter(|&cell| board.grids_at(cell) != 0).collect();
        let boxes = board.places.iter().map(|cell| (cell.row / 3, cell.column / 3));
        board.regions = numbered(&Vec::from_iter(boxes));
        board
    }

    /// A bit for each grid that has this cell.
    pub(crate) fn grids_at(&self, Cell { row, column }: Cell) -> u32 {
        let has = |&(top, left): &Corner| {
            (top..top + self.size).contains(&row) && (left..left + self.size).contains(&column)
        };
        self.grids.iter().rev().fold(0, |bits, grid| bits << 1 | u32::from(has(grid)))
    }

    /// Where one of the square's eight symmetries takes a cell. The bits of `way` flip the rows,
    /// flip the columns, and then transpose.
    pub(crate) fn turned(&self, Cell { row, column }: Cell, way: usize) -> Cell {
        let row = if way & 1 == 0 { row } else { self.extent.0 - 1 - row };
        let column = if way & 2 == 0 { column } else { self.extent.1 - 1 - column };
        if way & 4 == 0 { Cell { row, column } } else { Cell { row: column, column: row } }
    }

    /// Whether the symmetry `way` takes every grid to the place of a grid.
    pub(crate) fn can_turn(&self, way: usize) -> bool {
        self.grids.iter().all(|&(row, column)| {
            let last = Cell { row: row + self.size - 1, column: column + self.size - 1 };
            let [a, b] = [Cell { row, column }, last].map(|corner| self.turned(corner, way));
            self.grids.contains(&(a.row.min(b.row), a.column.min(b.column)))
        })
    }

    /// About how many whole grids its cells amount to.
    pub(crate) fn grids_worth(&self) -> usize {
        self.cell_count().div_ceil(self.size * self.size)
    }

    /// What messages call it: "9x9", or "samurai".
    pub fn name(&self) -> String {
        match self.variant.is_overlapping() {
            true => self.variant.to_string(),
            false => format!("{0}x{0}", self.size),
        }
    }

    #[inline]
    pub fn cell_count(&self) -> usize {
        self.regions.len()
    }

    #[inline]
    pub fn region_count(&self) -> usize {
        self.cell_count() / self.size
    }

    pub fn locate(&self, cell: impl Into<usize>) -> Cell {
        let index = cell.into();
        if self.places.is_empty() { Cell::at(index, self.size) } else { self.places[index] }
    }

    /// The index of a cell, unless the board has none there.
    pub fn position(&self, cell: Cell) -> Option<usize> {
        if self.places.is_empty() {
            (cell.row < self.size && cell.column < self.size)
                .then(|| cell.row * self.size + cell.column)
        } else {
            self.places.binary_search(&cell).ok()
        }
    }

    /// The region at a place, unless the board has no cell there.
    pub fn region_at(&self, cell: Cell) -> Option<u8> {
        self.position(cell).map(|index| self.regions[index])
    }

    /// The rows and columns of a box, unless the board is a jigsaw.
    pub fn box_shape(&self) -> Option<(usize, usize)> {
        // The second box starts where the first one's top row ends.
        let columns = self.regions.iter().position(|&region| region != 0)?;
        (self.variant != Variant::Jigsaw).then_some((self.size / columns, columns))
    }

    pub fn has_tall_boxes(&self) -> bool {
        self.box_shape().is_some_and(|(rows, columns)| rows > columns)
    }

    /// Whether the board is an X, and the cell is on one of its diagonals.
    pub fn is_on_diagonal(&self, cell: usize) -> bool {
        let Cell { row, column } = self.locate(cell);
        self.variant == Variant::X && (row == column || row + column + 1 == self.size)
    }

    /// How many pencil marks stand side by side in a drawn cell.
    pub fn marks_across(&self) -> usize {
        (self.size - 1).isqrt() + 1
    }
}

/// The labels as numbers from 0, in order of first appearance.
#[doc(hidden)]
pub fn numbered<T: PartialEq + Copy>(labels: &[T]) -> Vec<u8> {
    let mut seen = Vec::new();
    let number = |label: &T| {
        seen.iter().position(|known| known == label).unwrap_or_else(|| {
            seen.push(*label);
            seen.len() - 1
        }) as u8
    };
    labels.iter().map(number).collect()
}
