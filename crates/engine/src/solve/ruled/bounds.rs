//! The filter for any sum: no cell may add more or less than the others leave for it.
//!
//! The cells of a part all differ, so they cannot all hold their least candidate. For the least
//! total, each in turn takes the first number from there up that its part has not taken. Three cells
//! with a 1 take 1, 2 and 3. Leaving one of them out frees at most the 3, which ends their run, so
//! any of them can be at most 3 plus the room that the sum has to spare. The greatest total is the
//! same upside down, with each digit taken from 17.

use super::domains::{Contradiction, Domains};
use super::open::Open;
use crate::grid::DigitSet;
use crate::rules::Sum;

pub(super) fn narrow(open: &Open, board: &mut Domains) -> Result<(), Contradiction> {
    let terms =
        || (0..open.count).map(|i| (open.cells[i], open.weights[i], usize::from(open.parts[i])));
    let mut lows = [Taken::default(); Sum::MOST_CELLS];
    let mut highs = lows;
    let (mut low, mut high, mut widest) = (0, 0, 0);
    for (cell, weight, part) in terms() {
        let (first, last) = (board.marks(cell).first(), board.marks(cell).last());
        let least = weight * lows[part].take(first);
        let most = weight * (17 - highs[part].take(17 - last));
        low += if weight > 0 { least } else { most };
        high += if weight > 0 { most } else { least };
        widest = widest.max(weight.abs() * i32::from(last - first));
    }
    let (above, below) = (open.total - low, high - open.total);
    if above < 0 || below < 0 {
        return Err(Contradiction);
    } else if above.min(below) >= widest {
        return Ok(());
    }
    board.steps += open.count as u64;
    for (cell, weight, part) in terms() {
        let (mut up, mut down) = if weight > 0 { (above, below) } else { (below, above) };
        if weight.abs() > 1 {
            (up, down) = (up / weight.abs(), down / weight.abs());
        }
        let last = lows[part].end_of_run(board.marks(cell).first()) + up;
        let first = 17 - highs[part].end_of_run(17 - board.marks(cell).last()) - down;
        let up_to = |digit: i32| DigitSet::up_to(digit.clamp(0, 16) as usize);
        board.keep(cell, up_to(last) - up_to(first - 1))?;
    }
    Ok(())
}

/// Numbers as bits. A digit and the cells of a sum together stay below 64.
#[derive(Clone, Copy, Default)]
struct Taken(u64);

impl Taken {
    /// Takes the first free number from this one up.
    #[inline]
    fn take(&mut self, from: u8) -> i32 {
        let number = self.end_of_run(from) + 1;
        self.0 |= 1 << number;
        number
    }

    /// The number before the first free one from this one up.
    #[inline]
    fn end_of_run(self, from: u8) -> i32 {
        i32::from(from) + (self.0 >> from).trailing_ones() as i32 - 1
    }
}
