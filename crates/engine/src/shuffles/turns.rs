//! Turns and reflections of a whole board.

use crate::cells::Board;
use crate::grid::{Geometry, Variant, numbered};

/// The regions of a jigsaw after a move. Any other board has none to compare.
pub(crate) fn moved_regions(board: &Board, cells: &[usize]) -> Vec<u8> {
    let moved = cells.iter().filter(|_| board.variant == Variant::Jigsaw);
    numbered(&Vec::from_iter(moved.map(|&cell| board.regions[cell])))
}

/// Those of the square's eight symmetries that the board has, and that leave no box taller than
/// wide. So wide boxes are never transposed, and tall ones always are.
pub(crate) fn turns_and_reflections(board: &Board) -> Vec<Vec<usize>> {
    let image = |way: usize| {
        let source = |cell: usize| board.position(board.turned(board.locate(cell), way));
        (0..board.cell_count()).filter_map(source).collect()
    };
    let ways = match board.box_shape() {
        Some((rows, columns)) if rows < columns => 0..4,
        Some((rows, columns)) if rows > columns => 4..8,
        _ => 0..8,
    };
    ways.filter(|&way| board.can_turn(way)).map(image).collect()
}

/// The board of a canonical form, which a turn or reflection gave these regions. `original` has no
/// constraints.
pub(crate) fn moved_board(original: &Geometry, regions: &[u8]) -> Geometry {
    if original.variant() == Variant::Jigsaw {
        Geometry::from_regions(regions)
    } else if original.board().has_tall_boxes() {
        Geometry::new(original.size(), original.variant()).expect("tall boxes have wide twins")
    } else {
        original.clone()
    }
}
