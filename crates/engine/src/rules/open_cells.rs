//! The ways in which a sum narrows its open cells. Each adds the digits that it allows to `kept`.

use super::Rules;
use crate::cells::DigitSet;

/// Where digits may repeat, every filling is tried for up to this many open cells.
pub(crate) const MOST_TRIED: usize = 4;

/// A cell of a sum that still has several candidates.
#[derive(Clone, Copy, Default)]
pub(super) struct Open {
    pub cell: u8,
    pub weight: i32,
    pub marks: DigitSet,
    /// Those of the marks that are found to be possible.
    pub kept: DigitSet,
}

/// Whether each is a peer of all the others.
#[inline]
pub(super) fn all_differ(open: &[Open], rules: &Rules) -> bool {
    (1..open.len()).all(|later| {
        let peers = &rules.peers[usize::from(open[later].cell)];
        open[..later].iter().all(|earlier| peers.contains(earlier.cell))
    })
}

/// The least and the greatest that a term can add.
#[inline]
pub(super) fn ends(weight: i32, marks: DigitSet) -> (i32, i32) {
    let [low, high] = [marks.first(), marks.last()].map(|digit| weight * i32::from(digit));
    (low.min(high), low.max(high))
}

/// Gives the digits that all the combinations that fit have.
pub(super) fn try_combinations(open: &mut [Open], combinations: &[DigitSet]) -> DigitSet {
    let anywhere = open.iter().fold(DigitSet::EMPTY, |all, cell| all | cell.marks);
    let mut required = anywhere;
    if let [first, second, third] = open {
        for &digits in combinations {
            let (a, b, c) = (first.marks & digits, second.marks & digits, third.marks & digits);
            let (a, b, c) =
                (beside(a, b, c, digits), beside(b, a, c, digits), beside(c, a, b, digits));
            let fits = !a.is_empty() & !b.is_empty() & !c.is_empty();
            required -= (required - digits).only_if(fits);
            first.kept |= a.only_if(fits);
            second.kept |= b.only_if(fits);
            third.kept |= c.only_if(fits);
        }
        return required;
    }
    for &combination in combinations.iter().filter(|&&digits| (digits - anywhere).is_empty()) {
        let mut within = [DigitSet::EMPTY; 16];
        let within = &mut within[..open.len()];
        // A combination is worth a try only if it could change the result.
        let mut at_stake = required - combination;
        for (marks, cell) in within.iter_mut().zip(&*open) {
            *marks = cell.marks & combination;
            at_stake |= *marks - cell.kept;
        }
        if !at_stake.is_empty() && place_singles(within, combination) {
            required &= combination;
            for (cell, &marks) in open.iter_mut().zip(&*within) {
                cell.kept |= marks;
            }
        }
    }
    required
}

/// What singles leave in one of three cells that must hold exactly these digits.
#[inline(always)]
fn beside(own: DigitSet, second: DigitSet, third: DigitSet, digits: DigitSet) -> DigitSet {
    let single = |marks: DigitSet| marks.only_if(!marks.has_several());
    let hidden = digits - second - third;
    (own - single(second) - single(third)) & (single(hidden) | own.only_if(hidden.is_empty()))
}

/// Narrows cells that must hold exactly these digits. False on a contradiction.
#[inline]
fn place_singles(cells: &mut [DigitSet], digits: DigitSet) -> bool {
    loop {
        let ([mut once, mut twice, mut placed], mut holds) = ([DigitSet::EMPTY; 3], true);
        for &marks in &*cells {
            let single = marks.only_if(!marks.has_several());
            holds &= !marks.is_empty() & !placed.meets(single);
            placed |= single;
            twice |= once & marks;
            once |= marks;
        }
        let (hidden, holds) = (once - twice - placed, holds & (once == digits));
        if !holds | (hidden.is_empty() & !placed.meets(twice)) {
            return holds;
        }
        for marks in cells.iter_mut().filter(|marks| marks.has_several()) {
            if (*marks & hidden).has_several() {
                return false;
            }
            *marks = if marks.meets(hidden) { *marks & hidden } else { *marks - placed };
        }
    }
}

/// Fills the first cell in each way, and the others behind it. Tells whether any filling works.
pub(super) fn try_fillings(open: &mut [Open], rest: i32, rules: &Rules) -> bool {
    if let [first, second] = open
        && are_plain(first, second)
    {
        return try_pairs(first, second, rest, rules);
    }
    let Some((first, others)) = open.split_first_mut() else { return rest == 0 };
    let (low, high) = others.iter().fold((0, 0), |(low, high), cell| {
        let (least, most) = ends(cell.weight, cell.marks);
        (low + least, high + most)
    });
    let peers = &rules.peers[usize::from(first.cell)];
    let before: [DigitSet; MOST_TRIED] =
        std::array::from_fn(|i| others.get(i).map_or(DigitSet::EMPTY, |cell| cell.marks));
    let mut works = false;
    for digit in within(first, rest - high, rest - low).iter() {
        for (cell, &marks) in others.iter_mut().zip(&before) {
            cell.marks =
                if peers.contains(cell.cell) { marks - DigitSet::of(digit) } else { marks };
        }
        if others.iter().all(|cell| !cell.marks.is_empty())
            && try_fillings(others, rest - first.weight * i32::from(digit), rules)
        {
            first.kept |= DigitSet::of(digit);
            works = true;
        }
    }
    for (cell, marks) in others.iter_mut().zip(before) {
        cell.marks = marks;
    }
    works
}

/// Whether each of two cells is added or taken away just once.
#[inline]
pub(super) fn are_plain(first: &Open, second: &Open) -> bool {
    first.weight.abs() == 1 && second.weight.abs() == 1
}

/// Tries every filling of two such cells at once. The partners of one's marks are those marks
/// mirrored, if the two are added up, or else shifted.
#[inline]
pub(super) fn try_pairs(first: &mut Open, second: &mut Open, rest: i32, rules: &Rules) -> bool {
    let (total, are_added) = (rest * first.weight, first.weight == second.weight);
    let partners = |marks: DigitSet, difference: i32| {
        let (bits, shift) =
            if are_added { (marks.0.reverse_bits(), total - 17) } else { (marks.0, difference) };
        DigitSet((u64::from(bits) << (16 + shift).clamp(0, 32) >> 16) as u16)
    };
    let mut kept = first.marks & partners(second.marks, total);
    if rules.peers[usize::from(first.cell)].contains(second.cell) {
        kept -= match are_added {
            true if total % 2 == 0 => DigitSet::of((total / 2).clamp(0, 16) as u8),
            false if total == 0 => kept,
            _ => DigitSet::EMPTY,
        };
    }
    first.kept |= kept;
    second.kept |= partners(kept, -total);
    !kept.is_empty()
}

pub(super) fn hold_in_bounds(open: &mut [Open], rest: i32) {
    let all_ends = open.iter().map(|cell| ends(cell.weight, cell.marks));
    let (low, high) =
        all_ends.fold((0, 0), |(low, high), (least, most)| (low + least, high + most));
    for cell in open {
        let (least, most) = ends(cell.weight, cell.marks);
        cell.kept = within(cell, rest - (high - most), rest - (low - least));
    }
}

/// The marks with which a term adds from `low` to `high`.
#[inline]
fn within(cell: &Open, low: i32, high: i32) -> DigitSet {
    let (low, high) = if cell.weight < 0 { (-high, -low) } else { (low, high) };
    let (first, last) = match cell.weight.abs() {
        1 => (low, high),
        weight => ((low + weight - 1).div_euclid(weight), high.div_euclid(weight)),
    };
    let up_to = |digit: i32| DigitSet::up_to(digit.clamp(0, 16) as usize);
    cell.marks & (up_to(last) - up_to(first - 1))
}
