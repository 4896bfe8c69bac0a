//! Rows that make no board, and what is wrong with them.

use super::alphabet::SIZES;
use super::samurai;
use super::strip::{Kind, Strip};

/// The first line, the symbols and the fault of each grid that these rows and breaks were meant as.
pub fn grids<'a>(
    strips: impl Iterator<Item = &'a Strip> + Clone,
) -> Vec<(u64, String, Option<String>)> {
    let widths: Vec<usize> =
        strips.clone().filter(|strip| !strip.is_break()).map(Strip::width).collect();
    let count = |width: usize| widths.iter().filter(|&&other| other == width).count();
    let usual = widths.iter().copied().max_by_key(|&width| (count(width), SIZES.contains(&width)));
    let is_samurai =
        count(samurai::EXTENT) >= 3 && count(samurai::EXTENT) + count(samurai::width(0)) > 9;
    let extent = if is_samurai { samurai::EXTENT } else { usual.unwrap_or(0) };
    let mut grids: Vec<Vec<&Strip>> = vec![Vec::new()];
    for strip in strips {
        let last = grids.len() - 1;
        if !strip.is_break() {
            grids[last].push(strip);
        } else if strip.kind == Kind::Empty && grids[last].len() + 1 >= extent && is_board(extent) {
            grids.push(Vec::new());
        }
    }
    let describe = |rows: Vec<&Strip>| match rows[..] {
        [] => None,
        // It may be a whole puzzle that was cut short.
        [only] => Some((only.line.number, only.line.text.clone(), None)),
        [first, ..] => {
            let symbols = rows.iter().map(|row| row.symbols.as_str()).collect();
            Some((first.line.number, symbols, fault(&rows, extent)))
        }
    };
    grids.into_iter().filter_map(describe).collect()
}

fn is_board(extent: usize) -> bool {
    SIZES.contains(&extent) || extent == samurai::EXTENT
}

fn fault(rows: &[&Strip], extent: usize) -> Option<String> {
    let count = rows.len();
    if [18, 27].contains(&extent) && rows[0].line.text.trim().contains(char::is_whitespace) {
        return Some("these are grids side by side: put them one under the other".into());
    } else if !is_board(extent) {
        return Some(format!("no grid has rows of {extent} cells, as these {count} lines do"));
    } else if count != extent {
        return Some(format!("the grid has {count} rows, not {extent}"));
    }
    let width = |row: usize| if extent == samurai::EXTENT { samurai::width(row) } else { extent };
    let odd = rows
        .iter()
        .enumerate()
        .find(|(row, strip)| ![extent, width(*row)].contains(&strip.width()));
    match odd {
        Some((row, strip)) => Some(format!(
            "the row on line {} has {} cells, not {}",
            strip.line.number,
            strip.width(),
            width(row)
        )),
        None => (extent == samurai::EXTENT).then(|| samurai::FILLED_GAP.into()),
    }
}
