//! The filter for any sum: no cell may add more or less than the others leave for it. The cells of a
//! part all differ, which [`Taken`] takes into account.

use super::domains::{Contradiction, Domains};
use super::open::Open;
use crate::rules::Taken;

pub(super) fn narrow(open: &mut Open, board: &mut Domains) -> Result<(), Contradiction> {
    let Open { count, ref cells, ref weights, ref parts, total, ref mut taken } = *open;
    let terms = || (0..count).map(|i| (cells[i], weights[i], usize::from(parts[i])));
    terms().for_each(|(_, _, part)| taken[part] = Taken::default());
    let (mut above, mut below, mut widest) = (total, -total, 0);
    for (cell, weight, part) in terms() {
        let marks = board.marks(cell);
        let (least, most) = taken[part].add(marks, weight);
        (above, below) = (above - least, below + most);
        widest = widest.max(weight.abs() * i32::from(marks.last() - marks.first()));
    }
    if above < 0 || below < 0 {
        return Err(Contradiction);
    } else if above.min(below) >= widest {
        return Ok(());
    }
    board.steps += count as u64;
    terms().try_for_each(|(cell, weight, part)| {
        board.keep(cell, taken[part].allowed(board.marks(cell), weight, above, below))
    })
}
