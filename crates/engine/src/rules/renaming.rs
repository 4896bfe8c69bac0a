//! New names for the digits, and the turn of the grid that goes with them.

use super::step;
use crate::cells::Cell;

/// How a grid is turned or reflected.
pub(crate) struct Turn {
    /// What a step to the right and a step down have become, as steps down and to the right.
    pub right: [isize; 2],
    pub down: [isize; 2],
    pub reverses_digits: bool,
}

impl Turn {
    /// `places` gives each cell's new place.
    pub fn of(places: &[u8], renaming: Option<&Renaming>) -> Self {
        let size = places.len().isqrt();
        let place = |cell: usize| Cell::at(places[cell].into(), size);
        Self {
            right: step(place(0), place(1)),
            down: step(place(0), place(size)),
            reverses_digits: renaming.is_some_and(|it| it.is_reversal),
        }
    }
}

pub(crate) struct Renaming {
    pub size: usize,
    /// For each digit, its new name.
    pub names: [u8; 17],
    /// Whether it only reverses their order, which sums and differences survive.
    pub is_reversal: bool,
}

impl Renaming {
    pub fn reversal(size: usize) -> Self {
        let names = std::array::from_fn(|digit| {
            if (1..=size).contains(&digit) { (size + 1 - digit) as u8 } else { 0 }
        });
        Self { size, names, is_reversal: true }
    }

    /// From the new name of each digit, after a 0 for the blank.
    pub fn of(names: &[u8]) -> Self {
        let size = names.len() - 1;
        let names = std::array::from_fn(|digit| names.get(digit).copied().unwrap_or(0));
        Self { size, names, is_reversal: names == Self::reversal(size).names }
    }
}
