//! Which shapes a player could misread. Those are told in words instead.

use super::shape::{LineStyle, Shape, step};
use crate::cells::Cell;

/// Whether the shape shows exactly its cells when it stands alone.
pub(super) fn is_clear(shape: &Shape) -> bool {
    match shape {
        Shape::Cage { cells, .. } | Shape::Shading { cells } => is_connected(cells),
        Shape::Sign { cells: [a, b], .. } => are_side_by_side(*a, *b),
        Shape::Line { cells, style, .. } => {
            let touches = |pair: &[Cell]| step(pair[0], pair[1]).iter().all(|d| d.abs() <= 1);
            let comes_back = (1..cells.len()).any(|i| cells[..i].contains(&cells[i]));
            cells.len() > 1
                && cells.windows(2).all(touches)
                && (*style == LineStyle::Zigzag || !comes_back)
        }
        _ => true,
    }
}

/// Whether one of two shapes would hide the other, or seem to be part of it.
pub(super) fn clash(a: &Shape, b: &Shape) -> bool {
    spoils(a, b) || spoils(b, a)
}

fn spoils(a: &Shape, b: &Shape) -> bool {
    use Shape::{Cage, Circle, Digits, Line, Outside, Shading, Sign, Square};
    let (ours, theirs) = (a.cells(), b.cells());
    let shared = || ours.iter().filter(|cell| theirs.contains(cell)).count();
    match (a, b) {
        (Cage { .. }, Cage { .. })
        | (Digits { .. }, Digits { .. })
        | (Circle { .. }, Square { .. }) => shared() > 0,
        (Sign { .. }, Sign { .. }) => shared() == 2,
        (Shading { .. }, Shading { .. }) => {
            ours.iter().any(|&a| theirs.iter().any(|&b| are_side_by_side(a, b)))
        }
        // A grey patch on a thermometer looks like its bulb.
        (Circle { .. } | Square { .. }, Line { style: LineStyle::Thermometer, .. }) => shared() > 0,
        (Circle { cell } | Square { cell }, Line { style: LineStyle::Arrow, .. }) => {
            *cell == theirs[0]
        }
        (Line { style, .. }, Line { style: other, .. }) if style == other => {
            tangle(*style, ours, theirs)
        }
        (Line { style, .. }, Line { style: other, .. }) => {
            let hides_bulb = (*style, *other) == (LineStyle::Arrow, LineStyle::Thermometer)
                && ours[0] == theirs[0];
            let is_theirs = |pair: &[Cell]| {
                theirs.windows(2).any(|other| other == pair || other == [pair[1], pair[0]])
            };
            hides_bulb || ours.windows(2).any(is_theirs)
        }
        (Outside { step: ahead, .. }, Outside { step: other, .. }) => {
            step(ours[0], theirs[0]) == [other[0] - ahead[0], other[1] - ahead[1]]
        }
        _ => false,
    }
}

/// Whether two lines of one style meet so that it is unclear which goes where.
fn tangle(style: LineStyle, a: &[Cell], b: &[Cell]) -> bool {
    let meet = |a: &[Cell], b: &[Cell]| a.iter().any(|cell| b.contains(cell));
    // Thermometers and arrows may start together, and then branch.
    let stem = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    match style {
        // Each step of a whisper is a rule by itself.
        LineStyle::Zigzag => false,
        LineStyle::Hollow | LineStyle::Dotted => meet(a, b),
        LineStyle::Thermometer => meet(&a[stem..], &b[stem..]),
        // A head stops short of the centre, so it may share its cell.
        LineStyle::Arrow => {
            stem == a.len().min(b.len()) || meet(&a[stem..a.len() - 1], &b[stem..b.len() - 1])
        }
    }
}

#[doc(hidden)]
pub fn are_side_by_side(a: Cell, b: Cell) -> bool {
    matches!(step(a, b).map(isize::abs), [0, 1] | [1, 0])
}

fn is_connected(cells: &[Cell]) -> bool {
    let (mut reached, mut rest) = (cells[..1].to_vec(), cells[1..].to_vec());
    while let Some(cell) = reached.pop() {
        reached.extend(rest.extract_if(.., |other| are_side_by_side(cell, *other)));
    }
    rest.is_empty()
}
