//! Remembering which puzzles have been seen, in 15 to 30 bytes each.

use std::collections::HashSet;

use engine::internal::named_enum;
use engine::{Grid, Outcome, Puzzle, Variant};
use sha2::{Digest, Sha256};

named_enum! {
    /// Which part of two puzzles is compared.
    #[derive(Default)]
    pub enum By ("part") {
        /// The clues.
        #[default]
        Puzzle = "puzzle",
        /// The solution, so that all puzzles on one grid are the same.
        Solution = "solution",
    }
}

/// When two puzzles count as the same. By default, when one's clues are a disguise of the other's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Sameness {
    by: By,
    exact: bool,
    /// Whether only the disguises that a reader could notice count.
    noticeable: bool,
}

/// 104 bits of a SHA-256. Among a billion puzzles, the chance that any two collide is below 1e-13.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u8, [u8; 12]);

impl Fingerprint {
    fn of(grid: &Grid) -> Self {
        let (geometry, mut hasher) = (grid.geometry(), Sha256::new());
        // The name of a variant with constraints is only a label.
        let variant = if geometry.has_rules() { Variant::Custom } else { geometry.variant() };
        hasher.update(variant.name());
        hasher.update(geometry.jigsaw_regions().unwrap_or_default());
        hasher.update(geometry.constraints());
        let hash = hasher.chain_update(grid.digits()).finalize();
        Self(hash[0], std::array::from_fn(|index| hash[index + 1]))
    }
}

/// As 26 hexadecimal digits.
impl std::fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:02x}{:024x}", self.0, number(self.1))
    }
}

fn number(bytes: [u8; 12]) -> u128 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u128::from(byte))
}

impl Sameness {
    /// For printing, where a repeat is one that a reader could notice.
    #[doc(hidden)]
    pub const IN_PRINT: Self = Self { by: By::Puzzle, exact: false, noticeable: true };

    /// Compares this part.
    pub fn by(self, by: By) -> Self {
        Self { by, ..self }
    }

    /// Compares the text alone, so that a disguise counts as different.
    pub fn exact(self, exact: bool) -> Self {
        Self { exact, ..self }
    }

    /// A fingerprint that puzzles share exactly if they count as the same.
    pub fn of_puzzle(self, puzzle: &Puzzle) -> Fingerprint {
        if self.by == By::Solution {
            // All puzzles on one grid are the same, whatever clues and rules lead to it.
            let board = puzzle.solution().geometry().without_rules();
            let grid = Grid::from_valid(board, puzzle.solution().digits());
            return self.by(By::Puzzle).of_puzzle(&Puzzle::proved(grid.clone(), grid));
        }
        match self {
            Self { exact: true, .. } => Fingerprint::of(puzzle.clues()),
            Self { noticeable: true, .. } => Fingerprint::of(puzzle.noticeable().clues()),
            _ => Fingerprint::of(puzzle.canonical().clues()),
        }
    }

    /// The fingerprint, and whether every repeat has it too. A grid without exactly one solution
    /// can only be compared by its text.
    pub(super) fn of_outcome(self, outcome: &Outcome) -> (Fingerprint, bool) {
        match outcome.puzzle() {
            Some(puzzle) => (self.of_puzzle(puzzle), true),
            None => (Fingerprint::of(outcome.grid()), self.exact && self.by == By::Puzzle),
        }
    }
}

/// A set of fingerprints.
#[derive(Clone, Debug)]
pub struct Seen {
    sameness: Sameness,
    /// Many small tables, so that growing one never doubles the memory of all.
    tables: Vec<HashSet<[u8; 12]>>,
    sum: u128,
}

impl Seen {
    /// An empty set, for fingerprints that are taken in this way.
    pub fn new(sameness: Sameness) -> Self {
        Self { sameness, tables: vec![HashSet::new(); 256], sum: 0 }
    }

    /// How its fingerprints are taken.
    pub fn sameness(&self) -> Sameness {
        self.sameness
    }

    /// Adds a fingerprint, and tells whether it is new.
    pub fn insert(&mut self, Fingerprint(table, rest): Fingerprint) -> bool {
        let is_new = self.tables[usize::from(table)].insert(rest);
        if is_new {
            self.sum = self.sum.wrapping_add(number(rest));
        }
        is_new
    }

    /// Whether it has this fingerprint.
    pub fn contains(&self, Fingerprint(table, rest): Fingerprint) -> bool {
        self.tables[usize::from(table)].contains(&rest)
    }

    /// Whether it has this puzzle's fingerprint.
    pub fn has(&self, puzzle: &Puzzle) -> bool {
        self.contains(self.sameness.of_puzzle(puzzle))
    }

    /// Text that tells one set of puzzles from another, whatever their order.
    pub fn digest(&self) -> String {
        format!("{:032x}", self.sum)
    }
}
