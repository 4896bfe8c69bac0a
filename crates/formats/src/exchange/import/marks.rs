//! From the marks that setting tools draw to rules. A *place* is a row and a column, from 1, and may
//! lie just outside the grid.

use engine::internal::{Rule, kinds, of_listed_digits};
use serde_json::Value;

use super::json::{number, shown};
use super::parts::neighbours;

pub(super) fn cell_at([row, column]: [usize; 2], size: usize) -> Option<u8> {
    let is_inside = (1..=size).contains(&row) && (1..=size).contains(&column);
    is_inside.then(|| u8::try_from((row - 1) * size + column - 1).ok())?
}

/// The cells that a clue at the place points along.
pub(super) fn ray([row, column]: [usize; 2], [down, right]: [isize; 2], size: usize) -> Vec<u8> {
    let cell = |steps: isize| {
        cell_at(
            [row.checked_add_signed(down * steps)?, column.checked_add_signed(right * steps)?],
            size,
        )
    };
    (1..).map_while(cell).collect()
}

/// The row or the column that the place stands before.
pub(super) fn line_from(place: [usize; 2], size: usize) -> Option<Vec<u8>> {
    let mut lines =
        [[0, 1], [0, -1], [1, 0], [-1, 0]].into_iter().map(|step| ray(place, step, size));
    lines.find(|line| line.len() == size)
}

/// An arrow's rule. The line may start in a cell of the total. A line with no further cell gives no rule.
pub(super) fn arrow(total: &[u8], line: &[u8]) -> Result<Option<Rule>, String> {
    // Each line of an arrow gets its own copy of the total, so refuse a long total before copying it.
    if total.len() > kinds::LONGEST_ARROW_TOTAL {
        let most = kinds::LONGEST_ARROW_TOTAL;
        return Err(format!("an arrow's total can have at most {most} digits"));
    }
    let shaft = &line[usize::from(line.first().is_some_and(|cell| total.contains(cell)))..];
    Ok((!shaft.is_empty())
        .then(|| Rule::valued(&kinds::ARROW, total.len() as u32, [total, shaft].concat())))
}

/// A quadruple's rule, or nothing if it lists no digits.
pub(super) fn quad(digits: &Value, cells: Vec<u8>, size: usize) -> Result<Option<Rule>, String> {
    let digit = |value: &Value| match number(value) {
        Some(digit) if (1..=size as u32).contains(&digit) => Ok(digit as u8),
        _ => Err(format!("{} is not a digit from 1 to {size}", shown(value))),
    };
    let digits = match digits {
        Value::Null => Vec::new(),
        _ => digits
            .as_array()
            .ok_or("its digits must be a list")?
            .iter()
            .map(digit)
            .collect::<Result<_, _>>()?,
    };
    let listed = of_listed_digits(digits)?;
    Ok((listed != 0).then(|| Rule::numbered(&kinds::QUAD, listed, cells)))
}

/// The `less` rules of minimum and maximum cells. A minimum is less than each orthogonal neighbour
/// that is not a minimum too, and a maximum is likewise greater.
pub(super) fn extremes([lowest, highest]: &[Vec<u8>; 2], size: usize) -> Vec<Rule> {
    let is_less = |&[low, high]: &[u8; 2]| {
        lowest.contains(&low) && !lowest.contains(&high)
            || highest.contains(&high) && !highest.contains(&low)
    };
    let pairs = neighbours(size).flat_map(|[a, b]| [[a as u8, b as u8], [b as u8, a as u8]]);
    pairs.filter(is_less).map(|pair| Rule::new(&kinds::LESS, pair)).collect()
}

/// A region sum line that ends where it starts is a loop. That has its first cell once, and may be
/// taken to start where it enters a region.
pub(super) fn open_loop(line: &mut Vec<u8>, regions: &[usize]) {
    if line.len() > 2 && line.first() == line.last() {
        line.pop();
        let region = |cell: &u8| regions[usize::from(*cell)];
        let entry = line.iter().position(|cell| region(cell) != region(&line[0]));
        line.rotate_left(entry.unwrap_or(0));
    }
}

/// The cells of a line, each once. A line that loops or branches names some cells twice.
pub(super) fn distinct(line: &[u8]) -> Vec<u8> {
    let mut seen = [false; 256];
    line.iter()
        .copied()
        .filter(|&cell| !std::mem::replace(&mut seen[usize::from(cell)], true))
        .collect()
}
