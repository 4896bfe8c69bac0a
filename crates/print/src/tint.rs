//! Greys that tell neighbouring boxes or cages apart.

use engine::internal::{Board, are_side_by_side};
use engine::{Cell, Shape};

use super::ink::{Colour, WHITE};
use super::style::GridStyle;

/// Presses drop a grey that is lighter than a tenth. Digits can be read on the darkest.
const TINTS: [u8; 5] = [255, 229, 210, 194, 180];

/// The cells that take each grey. A grid whose rules use shading gets none.
pub(super) fn tints(style: GridStyle, board: &Board, shapes: &[Shape]) -> Vec<(Colour, Vec<Cell>)> {
    let is_cage = |shape: &&Shape| matches!(shape, Shape::Cage { .. });
    let mut areas: Vec<Vec<Cell>> = Vec::new();
    if style.tint_cages {
        areas.extend(shapes.iter().filter(is_cage).map(|cage| cage.cells().to_vec()));
    }
    if style.tint_boxes && areas.is_empty() {
        areas = boxes(board);
    }
    let has_shading = (0..board.cell_count()).any(|cell| board.is_on_diagonal(cell))
        || shapes.iter().any(|shape| matches!(shape, Shape::Shading { .. }));
    if has_shading {
        return Vec::new();
    }
    let mut tinted = TINTS.map(|level| (Colour::grey(level), Vec::new()));
    for area in areas {
        // The lightest grey that no neighbour has. Lines still part two areas that must share one.
        let free = tinted.iter().position(|(_, cells)| !touch(cells, &area));
        tinted[free.unwrap_or(0)].1.extend(area);
    }
    tinted.into_iter().filter(|(grey, cells)| *grey != WHITE && !cells.is_empty()).collect()
}

fn boxes(board: &Board) -> Vec<Vec<Cell>> {
    let mut boxes = vec![Vec::new(); board.region_count()];
    for cell in (0..board.cell_count()).map(|cell| board.locate(cell)) {
        boxes[usize::from(board.region_at(cell).expect("it is on the board"))].push(cell);
    }
    boxes
}

fn touch(some: &[Cell], others: &[Cell]) -> bool {
    some.iter().any(|&a| others.iter().any(|&b| are_side_by_side(a, b)))
}
