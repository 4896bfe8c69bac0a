//! One rule of a puzzle, and what a kind of rule must say about itself.

use super::compile::Compiler;
use super::disguise::Renaming;
use super::kinds::WHISPER;
use super::sketch::Pen;

/// A name, perhaps a number, and cells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Rule {
    pub kind: &'static Kind,
    /// For [`Number::Digits`], the bits of a digit set.
    pub number: Option<u32>,
    pub cells: Vec<u8>,
}

impl Rule {
    pub fn new(kind: &'static Kind, cells: impl Into<Vec<u8>>) -> Self {
        Self { kind, number: None, cells: cells.into() }
    }

    pub fn numbered(kind: &'static Kind, number: u32, cells: impl Into<Vec<u8>>) -> Self {
        Self { number: Some(number), ..Self::new(kind, cells) }
    }

    /// Whether the list has this rule, perhaps with its cells in another order that means the same.
    pub fn is_among(&self, list: &[Self]) -> bool {
        // Only the pieces of a whisper have no order.
        let ordered = if *self.kind == WHISPER { usize::MAX } else { self.kind.cells.ordered };
        let ordered = ordered.min(self.cells.len());
        let count = |cells: &[u8], cell: &u8| cells.iter().filter(|other| *other == cell).count();
        list.iter().any(|other| {
            (self.kind, self.number, self.cells.len())
                == (other.kind, other.number, other.cells.len())
                && self.cells[..ordered] == other.cells[..ordered]
                && self
                    .cells
                    .iter()
                    .all(|cell| count(&self.cells, cell) == count(&other.cells, cell))
        })
    }

    /// Each cell with the next.
    pub fn steps(&self) -> impl Iterator<Item = [u8; 2]> {
        self.cells.windows(2).map(|pair| [pair[0], pair[1]])
    }
}

/// What stands between a rule's name and its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Number {
    None,
    Optional,
    Required,
    /// The symbols of some digits, such as `269`.
    Digits,
}

/// The cells that a rule takes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cells {
    pub fewest: usize,
    pub most: usize,
    pub may_repeat: bool,
    /// How many of the first cells cannot change places without changing the rule's meaning.
    pub ordered: usize,
}

impl Cells {
    pub const NONE: Self = Self { fewest: 0, most: 0, may_repeat: false, ordered: 0 };
    pub const SET: Self = Self { fewest: 1, most: usize::MAX, ..Self::NONE };
    pub const PAIR: Self = Self { fewest: 2, most: 2, ..Self::NONE };
    pub const PATH: Self = Self { fewest: 2, ordered: usize::MAX, ..Self::SET };
}

/// A kind of rule. Kinds are equal if their names are.
pub(crate) struct Kind {
    pub name: &'static str,
    /// What a solver calls one.
    pub noun: &'static str,
    /// The rule, as it is told to a player.
    pub sentence: &'static str,
    pub number: Number,
    pub cells: Cells,
    /// Whether a rule says something of each of its cells alone, wherever they lie.
    pub is_of_single_cells: bool,
    /// Adds the primitives, or says why the rule can never hold.
    pub compile: fn(&Rule, &mut Compiler) -> Result<(), String>,
    /// The rule in its smallest pieces, on a grid of this size, so that every way to write it
    /// compares equal.
    pub pieces: fn(&Rule, usize) -> Vec<Rule>,
    /// A rule or a piece after its digits are renamed, if this kind can say that.
    pub rename: fn(Rule, &Renaming) -> Option<Rule>,
    /// Adds the shapes that show the rule, if any do.
    pub draw: fn(&Rule, &mut Pen),
}

impl Kind {
    /// What a kind has unless it says otherwise.
    pub const USUAL: Self = Self {
        name: "",
        noun: "",
        sentence: "",
        number: Number::None,
        cells: Cells::NONE,
        is_of_single_cells: false,
        compile: |_, _| Ok(()),
        pieces: |rule, _| vec![rule.clone()],
        rename: |_, _| None,
        draw: |_, _| {},
    };
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Kind {}

impl PartialOrd for Kind {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Kind {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.name.cmp(other.name)
    }
}

impl std::hash::Hash for Kind {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl std::fmt::Debug for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}
