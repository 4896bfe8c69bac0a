//! One rule of a puzzle, and what a kind of rule must say about itself.

use super::case::Case;
use super::compile::Compiler;
pub(crate) use super::number::Number;
use super::pen::Pen;
use super::renaming::{Renaming, Turn};
use crate::messages::Messages;
use crate::sorting::Sort;

/// A name, perhaps a number, and cells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(hidden)]
pub struct Rule {
    pub kind: &'static Kind,
    /// [`Number`] tells how digits are kept in it.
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

    /// With this number, unless it is the one that goes without saying.
    pub fn valued(kind: &'static Kind, value: u32, cells: Vec<u8>) -> Self {
        Self { kind, number: (kind.number != Number::Usually(value)).then_some(value), cells }
    }

    /// Its number, or else the one that its kind usually has.
    pub fn value(&self) -> u32 {
        match (self.number, self.kind.number) {
            (Some(number), _) | (None, Number::Usually(number)) => number,
            (None, _) => 0,
        }
    }

    /// Whether its number is not the usual one, and so changes its sentence.
    pub fn is_unusual(&self) -> bool {
        self.number.is_some() && matches!(self.kind.number, Number::Usually(_))
    }

    /// The rule, as it is told to a player.
    pub fn sentence(&self) -> String {
        let sentence = if self.is_unusual() { self.kind.numbered } else { self.kind.sentence };
        sentence.replace("{number}", &self.value().to_string())
    }

    /// Whether the list has this rule, perhaps with its cells in another order that means the same.
    pub fn is_among(&self, list: &[Self]) -> bool {
        let tidied = |mut rule: Self| {
            (rule.kind.tidy)(&mut rule);
            rule
        };
        list.iter().any(|other| {
            (self.kind, self.number, self.cells.len())
                == (other.kind, other.number, other.cells.len())
                && (self == other
                    || !self.kind.cells.is_path && tidied(self.clone()) == tidied(other.clone()))
        })
    }

    /// Each cell with the next.
    pub fn steps(&self) -> impl Iterator<Item = [u8; 2]> {
        self.cells.windows(2).map(|pair| [pair[0], pair[1]])
    }

    /// The two ends of a line, and the cells between them.
    pub(super) fn ends(&self) -> ([u8; 2], &[u8]) {
        let last = self.cells.len() - 1;
        ([self.cells[0], self.cells[last]], &self.cells[1..last])
    }

    /// A [`Kind::tidy`] for a line that means the same from both ends.
    pub(super) fn in_either_direction(&mut self) {
        if self.cells.iter().gt(self.cells.iter().rev()) {
            self.cells.reverse();
        }
    }

    /// A [`Kind::tidy`] for a line whose ends may swap, and whose inner cells have no order.
    pub(super) fn by_its_ends(&mut self) {
        let last = self.cells.len() - 1;
        self.cells[1..last].order();
        if self.cells[0] > self.cells[last] {
            self.cells.swap(0, last);
        }
    }

    /// A [`Kind::rename`] for a rule that survives only the reversal of the digits, and is unchanged by it.
    pub(super) fn if_reversal(self, renaming: &Renaming) -> Option<Self> {
        renaming.is_reversal.then_some(self)
    }

    /// A [`Kind::rename`] for a rule whose number, if it has one, is the total of its cells.
    pub(super) fn of_total(self, renaming: &Renaming) -> Option<Self> {
        let Some(total) = self.number else { return Some(self) };
        let reversed = (self.cells.len() * (renaming.size + 1)) as u32 - total;
        Self { number: Some(reversed), ..self }.if_reversal(renaming)
    }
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
    /// Whether they are a row or a column, from the end that has the clue.
    pub is_whole_line: bool,
    /// Whether the rule says the same of each of them, so that a step takes them one at a time.
    pub is_each: bool,
}

impl Cells {
    pub const NONE: Self = Self {
        fewest: 0,
        most: 0,
        may_repeat: false,
        ordered: 0,
        is_path: false,
        is_whole_line: false,
        is_each: false,
    };
    pub const SET: Self = Self { fewest: 1, most: usize::MAX, ..Self::NONE };
    pub const PAIR: Self = Self { fewest: 2, most: 2, ..Self::NONE };
    pub const PATH: Self = Self { fewest: 2, ordered: usize::MAX, is_path: true, ..Self::SET };
    /// A path that may come back to a cell.
    pub const LINE: Self = Self { may_repeat: true, ..Self::PATH };
    pub const WHOLE_LINE: Self = Self { is_whole_line: true, ..Self::PATH };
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
    /// The list has an entry with all the cells.
    Cells(&'static str, Look),
    /// The list has an entry with two cells, and with any number.
    Pair(&'static str),
    /// The list has an entry with a line.
    Line(&'static str, Option<Look>),
    /// The list has an entry with a number outside the grid. A kind that f-puzzles lacks has no key.
    Outside(Option<&'static str>, Option<Look>),
    /// In a way that has its own code, or not at all.
    Other,
}

/// For a rule that SudokuPad does not draw, the colour that ninefold draws it in, and a sentence that
/// names the colour. `{number}` stands for its number, and `{marked}` for a mention of an unusual one.
pub type Look = [&'static str; 2];

/// A kind of rule. Kinds are equal if their names are.
#[doc(hidden)]
pub struct Kind {
    pub name: &'static str,
    /// What a solver calls one.
    pub noun: &'static str,
    /// The rule, as it is told to a player.
    pub sentence: &'static str,
    /// The same for a rule with an unusual `{number}`.
    pub(crate) numbered: &'static str,
    /// The rule for a reader who has no picture, but a list of the cells of each. `{number}` stands for
    /// a number that has a usual value, and `{thirds}` for the low, the middle and the high digits.
    pub(crate) meaning: &'static str,
    /// The same for a rule with an unusual number, where that takes other words.
    pub(crate) numbered_meaning: &'static str,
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
    /// Puts the cells of a piece in the first of the orders that mean the same.
    pub(crate) tidy: fn(&mut Rule),
    /// A rule whose cells have been turned with the grid, if this kind can say what it then means.
    pub(crate) turn: fn(Rule, &Turn) -> Option<Rule>,
    /// A rule or a piece after its digits are renamed, if this kind can say that.
    pub(crate) rename: fn(Rule, &Renaming) -> Option<Rule>,
    /// Adds the shapes that show the rule, if any do.
    pub(crate) draw: fn(&Rule, &mut Pen),
    /// For a kind that has a machine, a sentence on what the machine has found.
    pub(crate) reason: fn(&Case) -> String,
}

impl Kind {
    pub fn noun_in(&self, messages: &Messages) -> &'static str {
        messages.plain(&format!("noun-{}", self.name)).unwrap_or(self.noun)
    }

    /// What a kind has unless it says otherwise.
    pub(crate) const USUAL: Self = Self {
        name: "",
        noun: "",
        sentence: "",
        numbered: "",
        meaning: "",
        numbered_meaning: "",
        number: Number::None,
        cells: Cells::NONE,
        fpuzzles: FPuzzles::Other,
        is_of_single_cells: false,
        compile: |_, _| Ok(()),
        pieces: |rule, _| vec![rule.clone()],
        tidy: |rule| {
            let ordered = rule.kind.cells.ordered.min(rule.cells.len());
            rule.cells[ordered..].order();
        },
        turn: |rule, _| Some(rule),
        rename: |_, _| None,
        draw: |_, _| {},
        reason: |_| String::new(),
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
