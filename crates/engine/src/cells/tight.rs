//! The search behind subsets, fish and wings: some rows of a table that have few bits between them.

use super::{Table, Word, bits};

/// With no more rows than this, testing every choice is quicker than a search that prunes them.
const FEW: usize = 9;

/// For each count, the choices of so many of [`FEW`] rows, ascending. `u16::MAX` ends each list.
static CHOICES: [[u16; 127]; FEW + 1] = {
    let (mut choices, mut listed, mut choice) = ([[u16::MAX; 127]; FEW + 1], [0; FEW + 1], 0u16);
    while choice < 1 << FEW {
        let count = choice.count_ones() as usize;
        choices[count][listed[count]] = choice;
        listed[count] += 1;
        choice += 1;
    }
    choices
};

/// Finds `count` rows, each with two bits or more, whose union has exactly `width` bits. `visit`
/// gets the rows and the union, in ascending order of the rows as a mask.
#[inline]
pub(crate) fn tight_rows<W: Word, R: Table<W>, T>(
    rows: &R,
    count: usize,
    width: usize,
    visit: &mut impl FnMut(W, W) -> Option<T>,
) -> Option<T> {
    let usable = usable_rows(rows, width);
    match usable.count() {
        available if available < count => None,
        ..=FEW => test_all(rows, usable, count, width, visit),
        _ => search(rows, usable, (W::ZERO, W::ZERO), count, width, visit),
    }
}

#[inline]
fn usable_rows<W: Word, R: Table<W>>(rows: &R, width: usize) -> W {
    (0..R::LENGTH).fold(W::ZERO, |usable, row| {
        let is_usable = (2..=width as u32).contains(&rows[row].to_u32().count_ones());
        usable | W::of(u32::from(is_usable) << row)
    })
}

#[inline]
fn test_all<W: Word, T>(
    rows: &impl Table<W>,
    usable: W,
    count: usize,
    width: usize,
    visit: &mut impl FnMut(W, W) -> Option<T>,
) -> Option<T> {
    // Each entry has its rows in the high half, and their union in the low half.
    let mut entries = [0u64; FEW];
    for (entry, row) in entries.iter_mut().zip(bits(usable)) {
        *entry = 1 << (32 + row) | u64::from(rows[row].to_u32());
    }
    let (low, high) = (unions::<16>(&entries[..4]), unions::<32>(&entries[4..]));
    let end = 1 << usable.count();
    for &choice in CHOICES[count].iter().take_while(|&&choice| choice < end) {
        let entry = low[usize::from(choice % 16)] | high[usize::from(choice / 16 % 32)];
        let union = W::of(entry as u32);
        if union.count() == width
            && let Some(found) = visit(W::of((entry >> 32) as u32), union)
        {
            return Some(found);
        }
    }
    None
}

/// The union of each choice of the entries.
#[inline(always)]
fn unions<const N: usize>(entries: &[u64]) -> [u64; N] {
    let mut unions = [0; N];
    for (bit, entry) in entries.iter().enumerate() {
        for lower in 0..1 << bit {
            unions[lower + (1 << bit)] = unions[lower] | entry;
        }
    }
    unions
}

/// Adds `left` more of the `free` rows to those chosen.
fn search<W: Word, T>(
    rows: &impl Table<W>,
    free: W,
    (chosen, union): (W, W),
    left: usize,
    width: usize,
    visit: &mut impl FnMut(W, W) -> Option<T>,
) -> Option<T> {
    bits(free).skip(left - 1).find_map(|row| {
        let grown = (chosen | W::bit(row), union | rows[row]);
        match grown.1.count() {
            used if used > width => None,
            _ if left > 1 => {
                search(rows, free & W::of((1 << row) - 1), grown, left - 1, width, visit)
            }
            used => (used == width).then(|| visit(grown.0, grown.1))?,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Key;

    #[test]
    fn few_and_many_rows_give_every_tight_choice_in_order() {
        let (mut random, mut total) = (Key::of("tight").stream(0), 0);
        for _ in 0..500 {
            let (length, count) = (4 + random.below(9), 2 + random.below(5));
            let width = count + random.below(2);
            let mut rows = [0u16; 16];
            for row in &mut rows[..length] {
                *row = (0..3).fold(0, |row, _| row | 1 << random.below(8));
            }
            let mut found = Vec::new();
            tight_rows(&rows, count, width, &mut |chosen, union| {
                found.push((chosen, union));
                None::<()>
            });
            let plain: Vec<(u16, u16)> = (0..1u16 << length)
                .filter(|&chosen| chosen.count() == count)
                .filter(|&chosen| bits(chosen).all(|row| rows[row].count() >= 2))
                .map(|chosen| (chosen, bits(chosen).fold(0, |union, row| union | rows[row])))
                .filter(|(_, union)| union.count() == width)
                .collect();
            assert_eq!(found, plain, "{rows:?}");
            total += found.len();
        }
        assert!(total > 1_000);
    }
}
