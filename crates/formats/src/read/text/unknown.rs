//! Text in an unknown layout gets one message. Otherwise its parts would each be reported as a
//! damaged grid, with misleading causes.

use super::is_filled;
use crate::exchange;
use crate::read::board::alphabet::is_grid;
use crate::read::board::likeness::resembles_grid;
use crate::read::board::symbols_in;
use crate::read::lines::Line;
use crate::read::row::Row;

/// One row for all these lines, if they hold no puzzle and are not plainly some damaged ones.
pub fn refusal(lines: &[Line], rows: &[Row]) -> Option<Row> {
    let is_puzzle = |row: &Row| {
        row.fault.is_none()
            && (is_grid(&symbols_in(row.cell(0))) || exchange::is_known(row.cell(0)))
    };
    let (first, filled) = (rows.first()?, Vec::from_iter(lines.iter().filter(|it| is_filled(it))));
    if filled.len() < 2 || rows.iter().any(is_puzzle) {
        return None;
    }
    let are_whole_lines = rows.iter().all(|row| row.fault.is_none() && resembles_grid(row.cell(0)));
    // Numbers above the first row are a part of the grid that was not recognised.
    let has_numbers = |line: &&Line| {
        line.text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).count() > 6
    };
    let is_cut_off = filled.iter().rfind(|line| line.number < first.line).is_some_and(has_numbers);
    let are_alike = rows.iter().all(|row| row.fault == first.fault) && !is_cut_off;
    (!are_whole_lines && !are_alike).then(|| {
        let cause =
            format!("these {} lines hold no puzzle in a layout that ninefold reads", filled.len());
        Row::broken(filled[0].number, 0, &filled[0].text, cause)
    })
}
