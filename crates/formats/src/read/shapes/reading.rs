//! One way to understand the shapes of a row, in ninefold's own terms.

use engine::internal::symbol;
use engine::{Cell, Variant};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub variants: Vec<Variant>,
    /// Each is a text of the `regions` column.
    pub regions: Vec<String>,
    /// Each is a text of the `constraints` column.
    pub rules: Vec<String>,
    /// How many cells are in cages.
    pub caged: usize,
    /// Whether it takes a cell's column to come before its row, which few programs do.
    pub is_turned: bool,
}

/// Some fields that state rules together, and each way to understand them.
pub struct Source {
    pub columns: Vec<usize>,
    pub readings: Vec<Reading>,
}

impl Reading {
    pub fn of_cages<'a>(cages: impl IntoIterator<Item = (u32, &'a [Cell])>) -> Self {
        let (mut rules, mut caged) = (Vec::new(), 0);
        for (sum, cells) in cages {
            let names = Vec::from_iter(cells.iter().map(Cell::to_string));
            rules.push(format!("cage {sum} {}", names.join(" ")));
            caged += cells.len();
        }
        Self { rules: vec![rules.join("; ")], caged, ..Self::default() }
    }

    /// The groups are meant to cover a board of this size.
    pub fn of_regions<'a>(groups: impl IntoIterator<Item = &'a [Cell]>, size: usize) -> Self {
        let mut symbols = vec!['.'; size * size];
        for (number, cells) in (1..).zip(groups) {
            for cell in cells {
                symbols[cell.row * size + cell.column] = symbol(number.min(size + 1) as u8);
            }
        }
        Self { regions: vec![symbols.into_iter().collect()], ..Self::default() }
    }

    pub fn and(&self, other: &Self) -> Self {
        Self {
            variants: [&self.variants[..], &other.variants].concat(),
            regions: [&self.regions[..], &other.regions].concat(),
            rules: [&self.rules[..], &other.rules].concat(),
            caged: self.caged + other.caged,
            is_turned: self.is_turned || other.is_turned,
        }
    }
}

/// Adds a reading, unless another that says the same is there.
pub fn add_distinct(readings: &mut Vec<Reading>, reading: Reading) {
    let is_same =
        |known: &Reading| known.rules == reading.rules && known.regions == reading.regions;
    if !readings.iter().any(is_same) {
        readings.push(reading);
    }
}
