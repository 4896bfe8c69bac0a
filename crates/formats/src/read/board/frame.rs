//! What bars, rules and brackets say of a grid's boxes, regions and diagonals.

use engine::internal::{Board, numbered, symbol};
use engine::{Geometry, Variant};

use super::cell::{Cell, Frame};
use super::strip::{Kind, Strip};
use super::words::{BAR, is_dash};

/// One row of a grid, and the lines between it and the row above.
pub struct DrawnRow<'a> {
    pub cells: &'a [Cell],
    pub above: &'a [Strip],
}

/// How strongly these lines part the rows around them.
pub fn strength(lines: &[Strip]) -> usize {
    let of = |strip: &Strip| match strip.kind {
        Kind::Divider if strip.line.text.contains(['=', '━', '═']) => 2,
        Kind::Divider => 1,
        _ => 2,
    };
    lines.iter().map(of).sum()
}

/// How many cells lie between the strongest of these gaps, where those are evenly spaced.
pub fn period(gaps: impl Iterator<Item = usize> + Clone) -> Option<usize> {
    let strongest = gaps.clone().max()?;
    let first = gaps.clone().position(|gap| gap == strongest)? + 1;
    let cells = gaps.clone().count() + 1;
    let is_even = (1..).zip(gaps).all(|(cell, gap)| (gap == strongest) == (cell % first == 0));
    (is_even && cells.is_multiple_of(first)).then_some(first)
}

pub fn read(rows: &[DrawnRow]) -> Result<Frame, String> {
    if !has_crooked_walls(rows) {
        let (size, boxes) = (rows.len(), boxes(rows));
        let overlapping = Board::overlapping_with(size * size).filter(|_| boxes == Some((3, 3)));
        let variant =
            overlapping.map(|board| board.variant).or(has_diagonals(rows).then_some(Variant::X));
        let boxes = boxes.filter(|(high, wide)| high * wide == size);
        return Ok(Frame { boxes, regions: None, variant });
    }
    if has_diagonals(rows) {
        return Err("a drawn jigsaw cannot have diagonals: give them as constraints".into());
    }
    let regions = regions(rows);
    match Geometry::jigsaw(&regions) {
        Ok(_) => Ok(Frame { boxes: None, regions: Some(regions), variant: None }),
        Err(_) => Err("the frame is drawn as a jigsaw's, but its regions differ in size".into()),
    }
}

/// An X grid has its diagonals in brackets. A slip or two does not make it classic.
fn has_diagonals(rows: &[DrawnRow]) -> bool {
    let size = rows.len();
    let slips = rows.iter().enumerate().flat_map(|(row, drawn)| {
        let cells = drawn.cells.iter().enumerate();
        cells.filter(move |(column, cell)| {
            cell.is_bracketed != (row == *column || row + column == size - 1)
        })
    });
    slips.count() <= size / 2
}

/// Bars tell how wide a box is, and rules how high. Either is enough.
fn boxes(rows: &[DrawnRow]) -> Option<(usize, usize)> {
    let size = rows.len();
    let width_in = |row: &DrawnRow| period(row.cells[1..].iter().map(|cell| cell.gap.into()));
    let is_usual =
        |&wide: &usize| rows.iter().filter(|row| width_in(row) == Some(wide)).count() * 2 > size;
    let wide = rows.iter().filter_map(width_in).find(is_usual).filter(|&wide| wide > 1);
    let high = period(rows[1..].iter().map(|row| strength(row.above))).filter(|&high| high > 1);
    match (high, wide) {
        (None, None) => None,
        (Some(high), None) => Some((high, size / high)),
        (None, Some(wide)) => Some((size / wide, wide)),
        (Some(high), Some(wide)) => Some((high, wide)),
    }
}

fn has_wall_left(cell: &Cell) -> bool {
    cell.gap >= BAR
}

fn has_wall_above(row: &DrawnRow, cell: &Cell) -> bool {
    row.above.iter().any(|rule| rule.line.text.chars().nth(cell.column).is_some_and(is_dash))
}

/// Whether the walls are a jigsaw's: some horizontal line has a gap, and the bars differ between rows
/// or are unevenly spaced. Neither happens with boxes.
fn has_crooked_walls(rows: &[DrawnRow]) -> bool {
    let bars = |row: &DrawnRow| Vec::from_iter(row.cells[1..].iter().map(has_wall_left));
    let has_gap =
        |rule: &Strip| rule.line.text.contains(is_dash) && rule.line.text.trim().contains("   ");
    rows.iter().flat_map(|row| row.above).any(has_gap)
        && (rows.iter().any(|row| bars(row) != bars(&rows[0]))
            || period(bars(&rows[0]).into_iter().map(usize::from)).is_none())
}

/// One symbol for each cell, the same where no wall is between two.
fn regions(rows: &[DrawnRow]) -> String {
    let size = rows.len();
    let mut labels: Vec<usize> = (0..size * size).collect();
    for (row, drawn) in rows.iter().enumerate() {
        for (column, cell) in drawn.cells.iter().enumerate() {
            let index = row * size + column;
            let left = (column > 0 && !has_wall_left(cell)).then(|| index - 1);
            let above = (row > 0 && !has_wall_above(drawn, cell)).then(|| index - size);
            for neighbour in left.into_iter().chain(above) {
                let (old, new) = (labels[index], labels[neighbour]);
                labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
            }
        }
    }
    numbered(&labels).iter().map(|&region| symbol(region.min(size as u8) + 1)).collect()
}
