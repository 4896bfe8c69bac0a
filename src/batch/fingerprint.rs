//! Remembering which puzzles have been seen, in 15 to 30 bytes each.

use std::collections::HashSet;

use ninefold::{Grid, Puzzle, Variant};
use sha2::{Digest, Sha256};

use crate::record::Record;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum By {
    /// The clues
    #[default]
    Puzzle,
    /// The solution, so that all puzzles on one grid are the same
    Solution,
}

/// When two puzzles count as the same.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Sameness {
    /// What to compare
    #[arg(long, default_value = "puzzle")]
    by: By,
    /// Compare the text alone, so that a disguise counts as different
    #[arg(long)]
    pub exact: bool,
}

/// 104 bits of a SHA-256. Among a billion puzzles, the chance that any two collide is below 1e-13.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u8, [u8; 12]);

impl Fingerprint {
    fn of(grid: &Grid) -> Self {
        let (geometry, mut hasher) = (grid.geometry(), Sha256::new());
        hasher.update(geometry.variant().name());
        if geometry.variant() == Variant::Jigsaw {
            hasher.update(geometry.regions());
        }
        let hash = hasher.chain_update(grid.digits()).finalize();
        Self(hash[0], std::array::from_fn(|index| hash[index + 1]))
    }
}

impl Sameness {
    pub fn of_puzzle(self, puzzle: &Puzzle) -> Fingerprint {
        let canonical = (!self.exact).then(|| puzzle.canonical());
        let puzzle = canonical.as_ref().unwrap_or(puzzle);
        Fingerprint::of(if self.by == By::Solution { puzzle.solution() } else { puzzle.clues() })
    }

    /// A grid without exactly one solution is compared by its text, and an unreadable row not at all.
    pub fn of_record(self, record: &Record) -> Option<Fingerprint> {
        record
            .puzzle()
            .map(|puzzle| self.of_puzzle(puzzle))
            .or_else(|| record.grid().map(Fingerprint::of))
    }
}

/// Many small tables, so that growing one never doubles the memory of all.
pub struct Seen {
    tables: Vec<HashSet<[u8; 12]>>,
    sum: u128,
}

impl Default for Seen {
    fn default() -> Self {
        Self { tables: vec![HashSet::new(); 256], sum: 0 }
    }
}

impl Seen {
    /// Tells whether it is new.
    pub fn insert(&mut self, Fingerprint(table, rest): Fingerprint) -> bool {
        let is_new = self.tables[usize::from(table)].insert(rest);
        self.sum = self.sum.wrapping_add(
            rest.iter().fold(0, |number, &byte| number << 8 | u128::from(byte))
                * u128::from(is_new),
        );
        is_new
    }

    pub fn contains(&self, Fingerprint(table, rest): Fingerprint) -> bool {
        self.tables[usize::from(table)].contains(&rest)
    }

    /// Tells one set of puzzles from another, whatever their order.
    pub fn digest(&self) -> String {
        format!("{:032x}", self.sum)
    }
}
