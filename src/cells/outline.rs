//! The shape of a board: where its cells lie, and which region each is in.

use super::{Cell, Variant};

/// The top left cells of a samurai's five grids, on its 21x21 board.
const SAMURAI: [(usize, usize); 5] = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];

/// All that is known of a board without choosing a width. Cells are numbered in reading order.
#[derive(Clone, Debug)]
pub(crate) struct Outline {
    /// The number of digits.
    pub size: usize,
    /// The rows of the smallest square that holds the board, and its columns.
    pub extent: usize,
    /// Classic, X, jigsaw or samurai, whatever rules are added.
    pub variant: Variant,
    /// The region of each cell, numbered in order of first appearance.
    pub regions: Vec<u8>,
    /// The top left cell of each grid. Only a samurai has several.
    pub grids: &'static [(usize, usize)],
    /// Where each cell lies, if the board does not fill its square.
    places: Vec<Cell>,
}

impl Outline {
    pub fn square(variant: Variant, regions: Vec<u8>) -> Self {
        let size = regions.len().isqrt();
        Self { size, extent: size, variant, regions, grids: &[(0, 0)], places: Vec::new() }
    }

    pub fn samurai() -> Self {
        let (size, extent) = (9, 21);
        let is_in = |cell: &Cell, &(top, left): &(usize, usize)| {
            (top..top + size).contains(&cell.row) && (left..left + size).contains(&cell.column)
        };
        let all = (0..extent * extent).map(|index| Cell::at(index, extent));
        let places =
            Vec::from_iter(all.filter(|cell| SAMURAI.iter().any(|grid| is_in(cell, grid))));
        let boxes = Vec::from_iter(places.iter().map(|cell| (cell.row / 3, cell.column / 3)));
        Self {
            size,
            extent,
            variant: Variant::Samurai,
            regions: numbered(&boxes),
            grids: &SAMURAI,
            places,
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
pub(crate) fn numbered<T: PartialEq + Copy>(labels: &[T]) -> Vec<u8> {
    let mut seen = Vec::new();
    let number = |label: &T| {
        seen.iter().position(|known| known == label).unwrap_or_else(|| {
            seen.push(*label);
            seen.len() - 1
        }) as u8
    };
    labels.iter().map(number).collect()
}
