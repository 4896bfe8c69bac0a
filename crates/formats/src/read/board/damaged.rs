//! Rows that make no board, and what is wrong with them.

use engine::internal::Board;

use super::alphabet::SIZES;
use super::overlapping;
use super::strip::{Kind, Strip};

/// The first line, the symbols and the fault of each grid that these rows and breaks were meant as.
pub fn grids<'a>(
    strips: impl Iterator<Item = &'a Strip> + Clone,
) -> Vec<(u64, String, Option<String>)> {
    let widths: Vec<usize> =
        strips.clone().filter(|strip| !strip.is_break()).map(Strip::width).collect();
    let count = |width: usize| widths.iter().filter(|&&other| other == width).count();
    let usual = widths.iter().copied().max_by_key(|&width| (count(width), SIZES.contains(&width)));
    let overlapping = likest_overlapping(&widths);
    let extent = overlapping.map_or(usual.unwrap_or(0), |board| board.extent.0);
    let is_board = overlapping.is_some() || SIZES.contains(&extent);
    let mut grids: Vec<Vec<&Strip>> = vec![Vec::new()];
    for strip in strips {
        let last = grids.len() - 1;
        if !strip.is_break() {
            grids[last].push(strip);
        } else if strip.kind == Kind::Empty && grids[last].len() + 1 >= extent && is_board {
            grids.push(Vec::new());
        }
    }
    let describe = |rows: Vec<&Strip>| match rows[..] {
        [] => None,
        // It may be a whole puzzle that was cut short.
        [only] => Some((only.line.number, only.line.text.clone(), None)),
        [first, ..] => {
            let symbols = rows.iter().map(|row| row.symbols.as_str()).collect();
            Some((first.line.number, symbols, fault(&rows, extent, overlapping)))
        }
    };
    grids.into_iter().filter_map(describe).collect()
}

/// The overlapping grids that account for most of these widths of rows, if any do.
fn likest_overlapping(widths: &[usize]) -> Option<&'static Board> {
    let likeness = |board: &Board| {
        let mut own = Vec::from_iter((0..board.extent.0).map(|row| overlapping::width(board, row)));
        let has_widest = widths
            .iter()
            .filter(|&width| Some(width) == own.iter().max() || *width == board.extent.1)
            .count()
            >= 3;
        let mut is_own =
            |width: usize| own.iter().position(|&it| it == width).map(|at| own.swap_remove(at));
        let shared =
            widths.iter().filter(|&&it| is_own(it).is_some() || it == board.extent.1).count();
        if has_widest { shared } else { 0 }
    };
    let likest = overlapping::boards().min_by_key(|board| std::cmp::Reverse(likeness(board)));
    likest.filter(|board| likeness(board) > 9)
}

fn fault(rows: &[&Strip], extent: usize, overlapping: Option<&Board>) -> Option<String> {
    let count = rows.len();
    if [18, 27].contains(&extent) && rows[0].line.text.trim().contains(char::is_whitespace) {
        return Some("these are grids side by side: put them one under the other".into());
    } else if overlapping.is_none() && !SIZES.contains(&extent) {
        return Some(format!("no grid has rows of {extent} cells, as these {count} lines do"));
    } else if count != extent {
        return Some(format!("the grid has {count} rows, not {extent}"));
    }
    let width = |row: usize| overlapping.map_or(extent, |board| overlapping::width(board, row));
    let columns = overlapping.map_or(extent, |board| board.extent.1);
    let odd = rows
        .iter()
        .enumerate()
        .find(|(row, strip)| ![columns, width(*row)].contains(&strip.width()));
    match odd {
        Some((row, strip)) => Some(format!(
            "the row on line {} has {} cells, not {}",
            strip.line.number,
            strip.width(),
            width(row)
        )),
        None if overlapping.is_some() => overlapping.map(|it| overlapping::filled_gap(it.extent)),
        None => rows.iter().find(|strip| strip.has_slip()).map(|strip| {
            format!("the row on line {} has a cell that is not one digit", strip.line.number)
        }),
    }
}
