//! Turns and reflections of a whole board.

use crate::cells::Outline;
use crate::grid::{Cell, CellIndex, Geometry, Variant, numbered};

pub(super) fn moved_regions<C: CellIndex>(regions: &[u8], cells: &[C]) -> Vec<u8> {
    numbered(&cells.iter().map(|&cell| regions[cell.index()]).collect::<Vec<_>>())
}

/// Those of the square's eight symmetries that leave no box taller than wide. So wide boxes are never
/// transposed, and tall ones always are.
pub(super) fn turns_and_reflections<C: CellIndex>(outline: &Outline) -> Vec<Vec<C>> {
    let last = outline.extent - 1;
    let image = |way: usize| {
        let source = |cell: usize| {
            let Cell { row, column } = outline.locate(cell);
            let row = if way & 1 == 0 { row } else { last - row };
            let column = if way & 2 == 0 { column } else { last - column };
            let (row, column) = if way & 4 == 0 { (row, column) } else { (column, row) };
            C::at(outline.position(Cell { row, column }).expect("every board is symmetric"))
        };
        (0..outline.cell_count()).map(source).collect::<Vec<C>>()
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
pub(super) fn moved_board(original: &Geometry, regions: &[u8]) -> Geometry {
    if original.variant() == Variant::Jigsaw {
        Geometry::from_regions(regions)
    } else if original.outline().has_tall_boxes() {
        Geometry::new(original.size(), original.variant()).expect("tall boxes have wide twins")
    } else {
        original.clone()
    }
}
