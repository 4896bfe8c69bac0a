//! Orders of the rows, or of the columns, of a square board. Each kind of shuffle has a function
//! that draws an order at random, and one that sorts the lines by rank.

use crate::random::Random;
use crate::sorting::Sort;

/// For each row, or each column, the one that it comes from.
pub(super) type Lines = Vec<usize>;
type Rank<'a> = &'a dyn Fn(usize) -> u64;

/// Only lines 2 and 3, and lines 7 and 8, share both a band and their windows.
const IN_SAME_WINDOWS: [std::ops::Range<usize>; 2] = [1..3, 6..8];

pub(super) fn maybe_reversed(mut lines: Lines, random: &mut Random) -> Lines {
    if random.coin() {
        lines.reverse();
    }
    lines
}

fn lower_end_first(mut lines: Lines, rank: Rank) -> Lines {
    if rank(lines[0]) > rank(lines[lines.len() - 1]) {
        lines.reverse();
    }
    lines
}

/// Any order of the bands, and of the `width` lines in each.
pub(super) fn random_bands(size: usize, width: usize, random: &mut Random) -> Lines {
    let bands = random.permutation(size / width);
    let mut lines: Lines = bands.iter().flat_map(|band| band * width..(band + 1) * width).collect();
    for band in lines.chunks_mut(width) {
        random.shuffle(band);
    }
    lines
}

pub(super) fn sorted_bands(size: usize, width: usize, rank: Rank) -> Lines {
    let ranks = Vec::from_iter((0..size).map(rank));
    let of_bands = Vec::from_iter(ranks.chunks(width).map(|band| band.iter().min()));
    let mut lines: Lines = (0..size).collect();
    lines.order_by_key(|&line| (of_bands[line / width], ranks[line]));
    lines
}

pub(super) fn random_windows(random: &mut Random) -> Lines {
    let mut lines: Lines = (0..9).collect();
    for pair in IN_SAME_WINDOWS {
        random.shuffle(&mut lines[pair]);
    }
    maybe_reversed(lines, random)
}

pub(super) fn sorted_windows(rank: Rank) -> Lines {
    let mut lines = lower_end_first((0..9).collect(), rank);
    for pair in IN_SAME_WINDOWS {
        lines[pair].order_by_key(|&line| rank(line));
    }
    lines
}

/// The diagonals stay diagonals if the rows keep their mirror images, and the columns take the
/// same order or its reverse. So that one order must keep both the bands and the stacks.
pub(super) fn random_diagonals((height, width): (usize, usize), random: &mut Random) -> [Lines; 2] {
    let size = height * width;
    loop {
        let (bands, mut rows) = (mirrored(width, random), vec![0; size]);
        for (place, band) in bands.iter().enumerate().take(width.div_ceil(2)) {
            let is_middle = 2 * place + 1 == width;
            let inner =
                if is_middle { mirrored(height, random) } else { random.permutation(height) };
            for (row, line) in (place * height..).zip(inner) {
                rows[row] = band * height + line;
                rows[size - 1 - row] = size - 1 - rows[row];
            }
        }
        let is_stack = |lines: &[usize]| lines.iter().all(|line| line / width == lines[0] / width);
        if rows.chunks(width).all(is_stack) {
            return [rows.clone(), maybe_reversed(rows, random)];
        }
    }
}

/// An order in which lines that mirror each other still do.
fn mirrored(count: usize, random: &mut Random) -> Lines {
    let mut lines: Lines = (0..count).collect();
    for (place, line) in random.permutation(count / 2).into_iter().enumerate() {
        lines[place] = if random.coin() { count - 1 - line } else { line };
        lines[count - 1 - place] = count - 1 - lines[place];
    }
    lines
}

pub(super) fn sorted_diagonals(boxes: (usize, usize), row: Rank, column: Rank) -> [Lines; 2] {
    let mut by_rank: Lines = (0..boxes.0 * boxes.1).collect();
    by_rank.order_by_key(|&line| row(line));
    let mut rows = Vec::new();
    complete(&mut rows, &by_rank, boxes);
    [rows.clone(), lower_end_first(rows, column)]
}

/// Adds the earliest lines that keep the diagonals, and tells whether there are any.
fn complete(rows: &mut Lines, by_rank: &[usize], (height, width): (usize, usize)) -> bool {
    let (place, last) = (rows.len(), by_rank.len() - 1);
    if place > last {
        return true;
    }
    // Whether two lines are equal, in one band, and in one stack; and the same with one of them mirrored.
    let ties = |one: usize, other: usize| {
        [other, last - other].map(|other| [1, height, width].map(|n| one / n == other / n))
    };
    by_rank.iter().any(|&line| {
        rows.push(line);
        let fits = rows.iter().enumerate().all(|(at, &other)| ties(place, at) == ties(line, other))
            && complete(rows, by_rank, (height, width));
        if !fits {
            rows.pop();
        }
        fits
    })
}
