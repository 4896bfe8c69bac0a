//! The ways to move the cells of a board. Each gives, for every cell, the one that it comes from.

use crate::cells::Outline;
use crate::grid::{Cell, Geometry, Variant};
use crate::random::Random;
use crate::rules;

/// For each row, or each column, the one that it comes from.
type Lines = Vec<usize>;

/// One of the moves that keep the geometry's rules, each equally likely.
pub(super) fn random(geometry: &Geometry, random: &mut Random) -> Vec<usize> {
    let outline = geometry.outline();
    let (size, boxes) = (outline.size, outline.box_shape());
    let transposed = boxes.is_none_or(|(rows, columns)| rows == columns) && random.coin();
    let needs_neighbours = geometry
        .rules()
        .is_some_and(|rules| rules.list.iter().any(|rule| !rule.kind.is_of_single_cells));
    let [rows, columns] = match (outline.variant, boxes) {
        (Variant::Samurai, _) => return samurai(outline, transposed, random),
        (Variant::X, Some(boxes)) => keeping_diagonals(boxes, random),
        _ if is_windoku(geometry) => [(); 2].map(|()| keeping_windows(random)),
        (_, Some((rows, columns))) if !needs_neighbours => {
            [rows, columns].map(|width| keeping_bands(size, width, random))
        }
        _ => [(); 2].map(|()| maybe_reversed((0..size).collect(), random)),
    };
    let source = |cell: usize| {
        let (row, column) = (rows[cell / size], columns[cell % size]);
        if transposed { column * size + row } else { row * size + column }
    };
    (0..size * size).map(source).collect()
}

/// Whether it has boxes, the four usual windows and no other rule.
pub(super) fn is_windoku(geometry: &Geometry) -> bool {
    geometry.box_shape().is_some()
        && geometry.rules().is_some_and(|rules| {
            rules::implied_by(Variant::Windoku, rules.size).is_some_and(|list| list == rules.list)
        })
}

fn maybe_reversed(mut lines: Lines, random: &mut Random) -> Lines {
    if random.coin() {
        lines.reverse();
    }
    lines
}

/// Any order of the bands, and of the `width` lines in each.
fn keeping_bands(size: usize, width: usize, random: &mut Random) -> Lines {
    let bands = random.permutation(size / width);
    let mut lines: Lines = bands.iter().flat_map(|band| band * width..(band + 1) * width).collect();
    for band in lines.chunks_mut(width) {
        random.shuffle(band);
    }
    lines
}

/// Only lines 2 and 3, and lines 7 and 8, share both a band and their windows.
fn keeping_windows(random: &mut Random) -> Lines {
    let mut lines: Lines = (0..9).collect();
    random.shuffle(&mut lines[1..3]);
    random.shuffle(&mut lines[6..8]);
    maybe_reversed(lines, random)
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

/// The diagonals stay diagonals if the rows keep their mirror images, and the columns take the
/// same order or its reverse. So that one order must keep both the bands and the stacks.
fn keeping_diagonals((height, width): (usize, usize), random: &mut Random) -> [Lines; 2] {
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

/// The middle grid shuffles the lines within each band. A corner grid follows it in the band that
/// they share, and is free in its two others. Then the whole board is turned.
fn samurai(outline: &Outline, transposed: bool, random: &mut Random) -> Vec<usize> {
    const MIDDLE: usize = 6;
    let middle = [(); 2].map(|()| {
        let mut lines: Lines = (MIDDLE..MIDDLE + 9).collect();
        for band in lines.chunks_mut(3) {
            random.shuffle(band);
        }
        lines
    });
    let mut lines_from = |first: usize, middle: &Lines| -> Lines {
        if first == MIDDLE {
            return middle.clone();
        }
        let free = keeping_bands(6, 3, random);
        if first < MIDDLE {
            [&free, &middle[..3]].concat()
        } else {
            middle[6..].iter().copied().chain(free.iter().map(|line| first + 3 + line)).collect()
        }
    };
    let position =
        |row, column| outline.position(Cell { row, column }).expect("it is on the board");
    let mut sources = vec![0; outline.cell_count()];
    for &(top, left) in outline.grids {
        let (rows, columns) = (lines_from(top, &middle[0]), lines_from(left, &middle[1]));
        for Cell { row, column } in (0..81).map(|cell| Cell::at(cell, 9)) {
            sources[position(top + row, left + column)] = position(rows[row], columns[column]);
        }
    }
    let [rows, columns] = [(); 2].map(|()| maybe_reversed((0..outline.extent).collect(), random));
    let turned = |cell: usize| {
        let Cell { row, column } = outline.locate(cell);
        let (row, column) = (rows[row], columns[column]);
        sources[if transposed { position(column, row) } else { position(row, column) }]
    };
    (0..sources.len()).map(turned).collect()
}
