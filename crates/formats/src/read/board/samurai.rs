//! A samurai that is given as its five grids.

use engine::{Grid, Puzzle};

use super::alphabet::{fits, is_blank};

/// The rows of its board, and the columns.
pub const EXTENT: usize = 21;
/// The symbols of its five grids, one after the other.
pub const JOINED_CELLS: usize = 5 * 81;
/// The top left cell of each corner grid, and then of the middle one.
const CORNERS: [(usize, usize); 5] = [(0, 0), (0, 12), (12, 0), (12, 12), (6, 6)];
/// With this many matching clues in the shared boxes, the overlap is no coincidence.
const TELLING_CLUES: usize = 4;
/// A 9x9 grid needs 17 clues, and the middle grid gives a corner grid nine at most.
const FEWEST_CORNER_CLUES: usize = 8;

/// The symbols of a corner box of a 9x9 grid, with dots for blanks. Corners count in reading order.
fn corner_box(grid: &str, corner: usize) -> [u8; 9] {
    let start = corner / 2 * 54 + corner % 2 * 6;
    std::array::from_fn(|cell| match grid.as_bytes()[start + cell / 3 * 9 + cell % 3] {
        b'0' | b'.' => b'.',
        symbol if symbol.is_ascii_digit() || !is_blank(symbol.into()) => symbol,
        _ => b'.',
    })
}

/// From the middle grid and those of its first corners, the first [`order`] in which all boxes match.
fn completed(placed: &[usize], boxes: &[[[u8; 9]; 4]; 5]) -> Option<[usize; 5]> {
    if let &[middle, a, b, c, d] = placed {
        return Some([a, b, c, d, middle]);
    }
    let corner = placed.len() - 1;
    let shared = boxes[placed[0]][corner];
    (0..5)
        .filter(|grid| !placed.contains(grid) && boxes[*grid][3 - corner] == shared)
        .find_map(|grid| completed(&[placed, &[grid]].concat(), boxes))
}

/// If five 9x9 grids overlap as a samurai's do, which of them stands at each of the [`CORNERS`].
pub fn order(grids: &[impl AsRef<str>; 5]) -> Option<[usize; 5]> {
    let grids = grids.each_ref().map(AsRef::as_ref);
    if !grids.iter().all(|grid| grid.len() == 81 && fits(grid, 9)) {
        return None;
    }
    // Few rows of an ordinary set pass this cheap test.
    let [firsts, lasts] = [0, 3].map(|corner| grids.map(|grid| corner_box(grid, corner)));
    firsts.iter().find(|first| lasts.contains(first))?;
    let boxes = grids.map(|grid| [0, 1, 2, 3].map(|corner| corner_box(grid, corner)));
    let order = [2, 4, 0, 1, 3].into_iter().find_map(|middle| completed(&[middle], &boxes))?;
    let shared = boxes[order[4]].as_flattened().iter().filter(|&&symbol| symbol != b'.').count();
    let is_unique = |symbols: &str| symbols.parse::<Grid>().is_ok_and(|it| Puzzle::new(it).is_ok());
    // A few shared clues could match by chance. Then the grids count as a samurai only if some grid
    // is not unique by itself, and the whole is.
    let clues = |grid: usize| grids[grid].bytes().filter(|it| (b'1'..=b'9').contains(it)).count();
    let need_each_other = || {
        order[..4].iter().all(|&corner| clues(corner) >= FEWEST_CORNER_CLUES)
            && !grids.into_iter().all(is_unique)
            && is_unique(&laid_out(&grids, order))
    };
    (shared >= TELLING_CLUES && grids[0] != grids[1] || need_each_other()).then_some(order)
}

/// The cells of a samurai, from five grids of 81 symbols in an [`order`].
pub fn laid_out(grids: &[impl AsRef<str>; 5], order: [usize; 5]) -> String {
    let symbol = |row: usize, column: usize| {
        order.iter().zip(CORNERS).find_map(|(&grid, (top, left))| {
            let [down, across] = [row.checked_sub(top)?, column.checked_sub(left)?];
            (down < 9 && across < 9).then(|| grids[grid].as_ref().as_bytes()[down * 9 + across])
        })
    };
    (0..EXTENT * EXTENT).filter_map(|at| symbol(at / EXTENT, at % EXTENT)).map(char::from).collect()
}

/// The cells of a samurai, if the symbols are its five grids one after the other.
#[inline]
pub fn from_joined_grids(symbols: &str) -> Option<String> {
    if symbols.len() != JOINED_CELLS || !symbols.is_ascii() {
        return None;
    }
    let grids = [0, 1, 2, 3, 4].map(|grid| &symbols[grid * 81..][..81]);
    Some(laid_out(&grids, order(&grids)?))
}
