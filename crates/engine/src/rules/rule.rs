//! One rule of a puzzle, and what a kind of rule must say about itself.

use super::compile::Compiler;
use super::pen::Pen;
use super::renaming::Renaming;

/// A name, perhaps a number, and cells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(hidden)]
pub struct Rule {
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
        let ordered = if self.kind.cells.is_path { usize::MAX } else { self.kind.cells.ordered };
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

    /// The renaming of a rule that a reversal leaves as it is.
    pub(super) fn if_reversal(self, renaming: &Renaming) -> Option<Self> {
        renaming.is_reversal.then_some(self)
    }

    /// That of a rule whose number is the total of its cells.
    pub(super) fn of_total(self, renaming: &Renaming) -> Option<Self> {
        let Some(total) = self.number else { return Some(self) };
        let reversed = (self.cells.len() * (renaming.size + 1)) as u32 - total;
        Self { number: Some(reversed), ..self }.if_reversal(renaming)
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
pub struct Cells {
    pub fewest: usize,
    pub most: usize,
    pub may_repeat: bool,
    /// How many of the first cells cannot change places without changing the rule's meaning.
    pub ordered: usize,
    /// Whether each cell is joined to the next. The pieces of such a rule may still have no order.
    pub is_path: bool,
}

impl Cells {
    pub const NONE: Self =
        Self { fewest: 0, most: 0, may_repeat: false, ordered: 0, is_path: false };
    pub const SET: Self = Self { fewest: 1, most: usize::MAX, ..Self::NONE };
    pub const PAIR: Self = Self { fewest: 2, most: 2, ..Self::NONE };
    pub const PATH: Self = Self { fewest: 2, ordered: usize::MAX, is_path: true, ..Self::SET };
}

/// How f-puzzles states a kind of rule.
#[derive(Clone, Copy, Debug)]
pub enum FPuzzles {
    /// This key is `true`.
    Switch(&'static str),
    /// This word is in the list of negative rules.
    Negative(&'static str),
    /// The list under this key has an entry for each cell.
    EachCell(&'static str),
    /// The list has an entry with two cells. Any value in it must be this one.
    Pair(&'static str, u32),
    /// The list has an entry with a line. SudokuPad does not draw some, which then get a colour and
    /// a sentence that names it.
    Line(&'static str, Option<[&'static str; 2]>),
    /// In a way that has its own code, or not at all.
    Other,
}

/// A kind of rule. Kinds are equal if their names are.
#[doc(hidden)]
pub struct Kind {
    pub name: &'static str,
    /// What a solver calls one.
    pub noun: &'static str,
    /// The rule, as it is told to a player.
    pub sentence: &'static str,
    pub(crate) number: Number,
    pub cells: Cells,
    pub fpuzzles: FPuzzles,
    /// Whether a rule says something of each of its cells alone, wherever they lie.
    pub(crate) is_of_single_cells: bool,
    /// Adds the primitives, or says why the rule can never hold.
    pub(crate) compile: fn(&Rule, &mut Compiler) -> Result<(), String>,
    /// The rule in its smallest pieces, on a grid of this size, so that every way to write it
    /// compares equal.
    pub(crate) pieces: fn(&Rule, usize) -> Vec<Rule>,
    /// A rule or a piece after its digits are renamed, if this kind can say that.
    pub(crate) rename: fn(Rule, &Renaming) -> Option<Rule>,
    /// Adds the shapes that show the rule, if any do.
    pub(crate) draw: fn(&Rule, &mut Pen),
}

impl Kind {
    /// What a kind has unless it says otherwise.
    pub(crate) const USUAL: Self = Self {
        name: "",
        noun: "",
        sentence: "",
        number: Number::None,
        cells: Cells::NONE,
        fpuzzles: FPuzzles::Other,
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
