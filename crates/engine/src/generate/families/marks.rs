//! The dots, signs and shading that a solved grid gets.

use crate::cells::neighbours;
use crate::generate::Symmetry;
use crate::grid::Grid;
use crate::random::Random;
use crate::rules::{Kind, Rule, kinds};
use crate::sorting::Sort;

/// Every two cells side by side, with their digits.
fn pairs(solution: &Grid) -> impl Iterator<Item = ([u8; 2], [u8; 2])> {
    let size = solution.geometry().size();
    let later = move |a: u8| neighbours(a, size).filter(move |&b| b > a).map(move |b| [a, b]);
    solution
        .layout()
        .cells()
        .flat_map(later)
        .map(|cells| (cells, cells.map(|cell| solution.digit(cell))))
}

/// A mark between each two cells whose digits `kind_of` gives one for.
fn between(solution: &Grid, mut kind_of: impl FnMut(u8, u8) -> Option<&'static Kind>) -> Vec<Rule> {
    pairs(solution).filter_map(|(cells, [a, b])| Some(Rule::new(kind_of(a, b)?, cells))).collect()
}

/// Every dot. A 1 beside a 2 may have either.
pub(super) fn kropki(solution: &Grid, random: &mut Random) -> Vec<Rule> {
    between(solution, |a, b| match (kinds::is_consecutive(a, b), kinds::is_double(a, b)) {
        (true, true) => Some([&kinds::WHITE, &kinds::BLACK][random.below(2)]),
        (true, false) => Some(&kinds::WHITE),
        (false, true) => Some(&kinds::BLACK),
        (false, false) => None,
    })
}

pub(super) fn consecutive(solution: &Grid) -> Vec<Rule> {
    between(solution, |a, b| kinds::is_consecutive(a, b).then_some(&kinds::WHITE))
}

pub(super) fn xv(solution: &Grid) -> Vec<Rule> {
    between(solution, |a, b| match a + b {
        10 => Some(&kinds::X),
        5 => Some(&kinds::V),
        _ => None,
    })
}

/// A sign between all neighbours in one box.
pub(super) fn signs(solution: &Grid) -> Vec<Rule> {
    let region = |cell: u8| solution.layout().regions[usize::from(cell)];
    let sign = |([a, b], [first, second]): ([u8; 2], [u8; 2])| {
        Rule::new(&kinds::LESS, if first < second { [a, b] } else { [b, a] })
    };
    pairs(solution).filter(|([a, b], _)| region(*a) == region(*b)).map(sign).collect()
}

/// Two cells in five are marked as odd or even, in places that have the symmetry.
pub(super) fn parity(solution: &Grid, symmetry: Symmetry, random: &mut Random) -> Vec<Rule> {
    let mut orbits = symmetry.orbits(solution.geometry().size());
    random.shuffle(&mut orbits);
    let mut cells = orbits[..orbits.len() * 2 / 5].concat();
    cells.order();
    let (odd, even): (Vec<u8>, Vec<u8>) =
        cells.into_iter().partition(|&cell| solution.digit(cell) % 2 == 1);
    let rules = [Rule::new(&kinds::ODD, odd), Rule::new(&kinds::EVEN, even)];
    rules.into_iter().filter(|rule| !rule.cells.is_empty()).collect()
}
