//! The least total of cells that all differ.
//!
//! They cannot all hold their least candidate. So each in turn takes the first number from there up
//! that no other has taken. Three cells with a 1 take 1, 2 and 3, in whichever order they come.
//! Leaving one of them out frees at most the 3, which ends their run, so any of them can be at most
//! 3 plus the room that their sum has to spare. The greatest total is the same upside down, with each
//! digit taken from 17.

use crate::cells::DigitSet;

/// What up to 16 cells have taken, from below and from above, as bits.
#[derive(Clone, Copy, Default)]
pub(crate) struct Taken([u64; 2]);

impl Taken {
    /// Adds a cell. Gives what it adds to the least total and to the greatest, with its weight.
    #[inline]
    pub fn add(&mut self, marks: DigitSet, weight: i32) -> (i32, i32) {
        let [low, high] = self.ends_of_runs(marks).map(|end| end + 1);
        self.0 = [self.0[0] | 1 << low, self.0[1] | 1 << high];
        let (least, most) = (weight * low, weight * (17 - high));
        if weight > 0 { (least, most) } else { (most, least) }
    }

    /// The digits that one of the cells can hold, where the total is so far `above` the least and
    /// so far `below` the greatest.
    #[inline]
    pub fn allowed(self, marks: DigitSet, weight: i32, above: i32, below: i32) -> DigitSet {
        let (mut up, mut down) = if weight > 0 { (above, below) } else { (below, above) };
        if weight.abs() > 1 {
            (up, down) = (up / weight.abs(), down / weight.abs());
        }
        let [low, high] = self.ends_of_runs(marks);
        let up_to = |digit: i32| DigitSet::up_to(digit.clamp(0, 16) as usize);
        up_to(low + up) - up_to(16 - high - down)
    }

    /// From the cell's least candidate up, and from its greatest down, the number before the first
    /// free one.
    #[inline]
    fn ends_of_runs(self, marks: DigitSet) -> [i32; 2] {
        let end =
            |taken: u64, from: u8| i32::from(from) + (taken >> from).trailing_ones() as i32 - 1;
        [end(self.0[0], marks.first()), end(self.0[1], 17 - marks.last())]
    }
}
