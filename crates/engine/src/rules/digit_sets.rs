//! The combinations of a cage.

use std::sync::OnceLock;

use crate::cells::DigitSet;

const HIGHEST_TOTAL: usize = 16 * 17 / 2;

/// Every set of so many different digits up to `size` that add up to `total`.
#[inline]
pub(crate) fn digit_sets(size: usize, count: usize, total: i32) -> &'static [DigitSet] {
    static TABLES: [OnceLock<Vec<Vec<DigitSet>>>; 17] = [const { OnceLock::new() }; 17];
    let slot = |count: usize, total: usize| count * (HIGHEST_TOTAL + 1) + total;
    let table = TABLES[size].get_or_init(|| {
        let mut table = vec![Vec::new(); slot(size + 1, 0)];
        for set in (0..=<DigitSet>::up_to(size).0).map(DigitSet) {
            table[slot(set.len(), set.iter().map(usize::from).sum())].push(set);
        }
        table
    });
    match usize::try_from(total) {
        Ok(total @ ..=HIGHEST_TOTAL) if count <= size => &table[slot(count, total)],
        _ => &[],
    }
}
