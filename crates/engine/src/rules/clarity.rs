//! Which shapes a player could misread. Those are told in words instead.

use super::shape::{LineStyle, Shape, step};
use crate::cells::Cell;

/// Whether the shape shows exactly its cells when it stands alone.
pub(super) fn is_clear(shape: &Shape) -> bool {
    match shape {
        Shape::Cage { cells, .. } | Shape::Shading { cells } => is_connected(cells),
        Shape::Sign { cells: [a, b], .. } => are_side_by_side(*a, *b),
        Shape::Line { cells, style, .. } => match style {
            LineStyle::Zigzag => is_joined(cells),
            // These mean the same on a closed loop, wherever it is taken to start.
            LineStyle::Triangles | LineStyle::Squares => {
                let is_loop = cells.len() > 3 && cells.first() == cells.last();
                is_joined(cells) && !comes_back(&cells[usize::from(is_loop)..])
            }
            _ => is_joined(cells) && !comes_back(cells),
        },
        &Shape::Oval { ref cells, length } => {
            let (oval, shaft) = cells.split_at(length);
            let runs = |way| oval.windows(2).all(|pair| step(pair[0], pair[1]) == way);
            (runs([0, 1]) || runs([1, 0]))
                && oval.iter().any(|&cell| is_joined(&[&[cell], shaft].concat()))
                && !comes_back(cells)
        }
        Shape::Corner { cells, digits } => {
            let steps = cells.iter().map(|&cell| step(cells[0], cell));
            steps.eq([[0, 0], [0, 1], [1, 0], [1, 1]]) && digits.len() <= 4
        }
        Shape::Clones { cells, letter } => {
            let (first, second) = cells.split_at(cells.len() / 2);
            let is_shifted = |(&a, &b): (&Cell, &Cell)| step(a, b) == step(first[0], second[0]);
            let touch = first.iter().any(|&a| second.iter().any(|&b| are_side_by_side(a, b)));
            letter.is_ascii_lowercase()
                && !comes_back(cells)
                && first.iter().zip(second).all(is_shifted)
                && is_connected(first)
                && !touch
        }
        _ => true,
    }
}

/// Whether there are several cells, and each touches the next.
fn is_joined(cells: &[Cell]) -> bool {
    let touches = |pair: &[Cell]| step(pair[0], pair[1]).map(isize::abs).iter().max() == Some(&1);
    cells.len() > 1 && cells.windows(2).all(touches)
}

fn comes_back(cells: &[Cell]) -> bool {
    (1..cells.len()).any(|i| cells[..i].contains(&cells[i]))
}

/// Whether one of two shapes would hide the other, or seem to be part of it.
pub(super) fn clash(a: &Shape, b: &Shape) -> bool {
    spoils(a, b) || spoils(b, a)
}

fn spoils(a: &Shape, b: &Shape) -> bool {
    use LineStyle::{Arrow, Between, DoubleArrow, Lockout, Plain, Thermometer};
    use Shape::{
        Cage, Circle, Clones, Corner, Digits, Line, Margin, Outside, Oval, Shading, Sign, Square,
    };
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
        (Shading { .. }, Clones { .. }) => shared() > 0,
        (Clones { letter, .. }, Clones { letter: other, .. }) => letter != other && shared() > 0,
        (Corner { .. }, Corner { .. }) => shared() == 4,
        // The circle would lie on the cage's sum.
        (Corner { .. }, Cage { sum: Some(_), .. }) => ours[3] == theirs[0],
        // A grey patch or line on a thermometer looks like a part of it.
        (
            Circle { .. } | Square { .. } | Line { style: Plain, .. },
            Line { style: Thermometer, .. },
        ) => shared() > 0,
        (Circle { cell } | Square { cell }, _) => framed(b).contains(cell),
        (Line { style: Thermometer, .. }, _) if framed(b).contains(&ours[0]) => true,
        // A circle on the way looks like the line's end.
        (Line { style: Between | DoubleArrow | Lockout, .. }, _)
            if framed(b).iter().any(|cell| ours[1..ours.len() - 1].contains(cell)) =>
        {
            true
        }
        (Line { style, sum, .. }, Line { style: other, sum: other_sum, .. }) if style == other => {
            // Where lines meet, it is unclear how far a number counts.
            tangle(*style, ours, theirs) || sum != other_sum && shared() > 0
        }
        (Oval { length, .. }, Oval { length: other, .. })
            if ours[..*length] == theirs[..*other] =>
        {
            tangle(Arrow, &ours[length - 1..], &theirs[other - 1..])
        }
        (Oval { .. }, Oval { .. } | Line { style: Arrow, .. }) => {
            ours[..ours.len() - 1].iter().any(|cell| theirs[..theirs.len() - 1].contains(cell))
        }
        (Line { .. } | Oval { .. }, Line { .. }) => ours.windows(2).any(|pair| {
            theirs.windows(2).any(|other| other == pair || other == [pair[1], pair[0]])
        }),
        (Outside { .. } | Margin { .. }, _) => place_outside(a) == place_outside(b),
        _ => false,
    }
}

/// The cells that have a circle, an oval or a diamond around them.
fn framed(shape: &Shape) -> Vec<Cell> {
    use LineStyle::{Arrow, Between, DoubleArrow, Lockout};
    match shape {
        Shape::Line { cells, style: Arrow, .. } => vec![cells[0]],
        Shape::Line { cells, style: Between | DoubleArrow | Lockout, .. } => {
            vec![cells[0], cells[cells.len() - 1]]
        }
        Shape::Oval { cells, length } => cells[..*length].to_vec(),
        _ => Vec::new(),
    }
}

/// The row and the column of a number outside the grid.
fn place_outside(shape: &Shape) -> Option<[isize; 2]> {
    let (first, [down, right]) = match shape {
        Shape::Outside { cells, step, .. } => (cells[0], *step),
        Shape::Margin { cells, .. } => (cells[0], step(cells[0], cells[1])),
        _ => return None,
    };
    Some([first.row as isize - down, first.column as isize - right])
}

/// Whether two lines of one style meet so that it is unclear which goes where.
fn tangle(style: LineStyle, a: &[Cell], b: &[Cell]) -> bool {
    let meet = |a: &[Cell], b: &[Cell]| a.iter().any(|cell| b.contains(cell));
    // Thermometers and arrows may start together, and then branch.
    let stem = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    match style {
        // Each step of a whisper is a rule by itself.
        LineStyle::Zigzag => false,
        // Lines may share the circles or diamonds at their ends.
        LineStyle::Between | LineStyle::DoubleArrow | LineStyle::Lockout => {
            meet(&a[1..a.len() - 1], b)
        }
        LineStyle::Thermometer => meet(&a[stem..], &b[stem..]),
        // A head stops short of the centre, so it may share its cell.
        LineStyle::Arrow => {
            stem == a.len().min(b.len()) || meet(&a[stem..a.len() - 1], &b[stem..b.len() - 1])
        }
        LineStyle::Hollow | LineStyle::Dotted => meet(a, b),
        _ => a
            .iter()
            .any(|&cell| b.contains(&cell) && !(runs_through(a, cell) && runs_through(b, cell))),
    }
}

/// Whether the line goes straight on through the cell, so that another can cross it there.
fn runs_through(line: &[Cell], cell: Cell) -> bool {
    line.windows(3).any(|it| it[1] == cell && step(it[0], cell) == step(cell, it[2]))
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
