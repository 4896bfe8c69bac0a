//! Turns and reflections of a whole board.

use crate::cells::Outline;
use crate::grid::{Cell, Geometry, Variant, numbered};

/// The regions of a jigsaw after a move. Any other board has none to compare.
pub(crate) fn moved_regions(outline: &Outline, cells: &[usize]) -> Vec<u8> {
    let moved = cells.iter().filter(|_| outline.variant == Variant::Jigsaw);
    numbered(&Vec::from_iter(moved.map(|&cell| outline.regions[cell])))
}

/// Those of the square's eight symmetries that leave no box taller than wide. So wide boxes are never
/// transposed, and tall ones always are.
pub(crate) fn turns_and_reflections(outline: &Outline) -> Vec<Vec<usize>> {
    let last = outline.extent - 1;
    let image = |way: usize| {
        let source = |cell: usize| {
            let Cell { row, column } = outline.locate(cell);
            let row = if way & 1 == 0 { row } else { last - row };
            let column = if way & 2 == 0 { column } else { last - column };
            let (row, column) = if way & 4 == 0 { (row, column) } else { (column, row) };
            outline.position(Cell { row, column }).expect("every board is symmetric")
        };
        (0..outline.cell_count()).map(source).collect()
    };
    let ways = match outline.box_shape() {
        Some((rows, columns)) if rows < columns => 0..4,
        Some((rows, columns)) if rows > columns => 4..8,
        _ => 0..8,
    };
    ways.map(image).collect()
}

/// The board of a canonical form, which a turn or reflection gave these regions. `original` has no
/// constraints.
pub(crate) fn moved_board(original: &Geometry, regions: &[u8]) -> Geometry {
    if original.variant() == Variant::Jigsaw {
        Geometry::from_regions(regions)
    } else if original.outline().has_tall_boxes() {
        Geometry::new(original.size(), original.variant()).expect("tall boxes have wide twins")
    } else {
        original.clone()
    }
}
