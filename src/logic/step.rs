//! Steps as users get them: in their own orientation, with a sentence.

use super::deduction::{Because, Deduction, Part, Slot, Statement};
use super::{Rating, Technique};
use crate::canon::Canonical;
use crate::cells::{CellIndex, UnitSet};
use crate::grid::{Candidate, Cell, CellSet, DigitSet, Layout, UnitKind, Variant, symbol};

/// A digit in a cell. It serialises as `{"row":4,"column":7,"digit":5}`, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mark {
    /// The cell.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub cell: Cell,
    /// The digit, from 1.
    pub digit: u8,
}

/// One statement of a chain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Link {
    /// The candidate that it is about.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub mark: Mark,
    /// Whether the cell holds the digit, or cannot.
    pub holds: bool,
    /// The earlier links of the chain that it follows from. The assumption has none.
    pub follows: Vec<usize>,
}

/// One deduction, with its proof. It prints as its text, and serialises as `ninefold explain`
/// writes it in JSON Lines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Step {
    /// The technique.
    pub technique: Technique,
    /// Its rating.
    pub rating: Rating,
    /// The argument and the result, in plain sentences.
    pub text: String,
    /// The digits that it places. Each also leaves the candidates of its cell's peers.
    pub place: Vec<Mark>,
    /// The candidates that it removes.
    pub remove: Vec<Mark>,
    /// The cells that prove it.
    pub cells: Vec<Cell>,
    /// The chains that prove it, one for each assumption.
    pub chains: Vec<Vec<Link>>,
}

impl std::fmt::Display for Step {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}

/// Turns deductions on a canonical form into steps on the original.
pub(super) struct Narrator<'a, C: CellIndex> {
    pub canonical: &'a Canonical<C>,
    pub layout: &'a Layout<C>,
}

/// "a", "a and b", "a, b and c".
pub(super) fn list(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

impl<C: CellIndex> Narrator<'_, C> {
    pub fn step(&self, deduction: &Deduction<C>) -> Step {
        let (place, remove) =
            (self.marks(deduction.place.as_slice()), self.marks(&deduction.remove));
        let in_chains: CellSet<C> =
            deduction.chains.iter().flatten().map(|statement| statement.candidate.0).collect();
        let cells = deduction.parts.iter().fold(in_chains, |all, part| {
            if let Part::Cells(cells) = part { all | *cells } else { all }
        });
        let link = |statement: &Statement<C>| Link {
            mark: self.mark(statement.candidate),
            holds: statement.holds,
            follows: statement.parents.clone(),
        };
        Step {
            technique: deduction.technique,
            rating: deduction.rating,
            cells: self.cells(cells).iter().map(|cell| self.layout.locate(cell)).collect(),
            chains: deduction.chains.iter().map(|chain| chain.iter().map(link).collect()).collect(),
            text: format!("{} {}", self.reason(deduction), result(&place, &remove)),
            place,
            remove,
        }
    }

    fn cells(&self, cells: CellSet<C>) -> CellSet<C> {
        cells.iter().map(|cell| self.canonical.cells[cell.index()]).collect()
    }

    /// In reading order.
    pub fn marks(&self, candidates: &[Candidate<C>]) -> Vec<Mark> {
        let mut marks: Vec<Mark> =
            candidates.iter().map(|&candidate| self.mark(candidate)).collect();
        marks.sort_unstable();
        marks
    }

    pub fn mark(&self, (cell, digit): Candidate<C>) -> Mark {
        Mark {
            cell: self.layout.locate(self.canonical.cells[cell.index()]),
            digit: self.canonical.digits[usize::from(digit)],
        }
    }

    fn reason(&self, deduction: &Deduction<C>) -> String {
        let mut pieces = deduction.reason.split(['{', '}']);
        let mut text = String::new();
        while let Some(words) = pieces.next() {
            text += words;
            text += &match pieces.next() {
                Some("chains") => deduction
                    .chains
                    .iter()
                    .map(|chain| self.chain(chain))
                    .collect::<Vec<_>>()
                    .join(" "),
                Some(slot) => {
                    let (number, conjunction) =
                        slot.strip_suffix('|').map_or((slot, "and"), |number| (number, "or"));
                    self.part(
                        deduction.parts[number.parse::<usize>().expect("a part's number")],
                        conjunction,
                    )
                }
                None => String::new(),
            };
        }
        text
    }

    fn part(&self, part: Part<C>, conjunction: &str) -> String {
        match part {
            Part::Cells(cells) => list(
                self.cells(cells).iter().map(|cell| self.layout.locate(cell).to_string()).collect(),
                conjunction,
            ),
            Part::Digits(digits) => {
                let own: DigitSet<C> =
                    digits.iter().map(|digit| self.canonical.digits[usize::from(digit)]).collect();
                list(own.iter().map(|digit| symbol(digit).to_string()).collect(), conjunction)
            }
            Part::Units(units) => self.units(units, conjunction),
        }
    }

    /// The units are all of one kind.
    fn units(&self, units: C::Units, conjunction: &str) -> String {
        let moved: Vec<CellSet<C>> =
            units.units().map(|unit| self.cells(self.canonical.layout().units[unit].set)).collect();
        // A straight jigsaw region is also a line, and either name is true.
        let own: Vec<usize> = (0..self.layout.units.len())
            .filter(|&unit| moved.contains(&self.layout.units[unit].set))
            .collect();
        let own = &own[own.len() - moved.len()..];
        let first = &self.layout.units[own[0]];
        let noun = match first.kind {
            UnitKind::Region if self.layout.variant == Variant::Jigsaw => {
                return format!("the region of {}", self.layout.locate(first.cells[0]));
            }
            UnitKind::Region if self.layout.variant == Variant::Samurai => {
                return format!("the box of {}", self.layout.locate(first.cells[0]));
            }
            UnitKind::Diagonal => {
                return format!("the diagonal from {}", self.layout.locate(first.cells[0]));
            }
            UnitKind::Extra => {
                let rules = self.canonical.puzzle.clues().geometry().rules();
                let cells = first.cells.iter().map(|cell| u8::at(cell.index())).collect();
                return rules
                    .and_then(|rules| super::ruled::unit_name(rules, cells))
                    .expect("a rule added the unit");
            }
            UnitKind::Region => "box",
            UnitKind::Column => "column",
            UnitKind::Row => "row",
        };
        let number = |&unit: &usize| {
            let start = self.layout.locate(self.layout.units[unit].cells[0]);
            let from_zero = match first.kind {
                UnitKind::Row => start.row,
                UnitKind::Column => start.column,
                _ => unit,
            };
            (from_zero + 1).to_string()
        };
        let numbers = list(own.iter().map(number).collect(), conjunction);
        let plural = if own.len() > 1 { "s" } else { "" };
        format!("{noun}{plural} {numbers}{}", self.grid_of(own[0]))
    }

    /// What tells a samurai's line from the others in the same row or column of the board.
    fn grid_of(&self, line: usize) -> String {
        const NAMES: [&str; 5] = ["top left", "top right", "centre", "bottom left", "bottom right"];
        match self.layout.lines().position(|lines| lines.iter().any(|run| run.contains(&line))) {
            Some(grid) if self.layout.variant == Variant::Samurai => {
                format!(" ({} grid)", NAMES[grid])
            }
            _ => String::new(),
        }
    }

    fn chain(&self, chain: &[Statement<C>]) -> String {
        let tell = |statement: &Statement<C>| {
            let Mark { cell, digit } = self.mark(statement.candidate);
            let why = match statement.because {
                Because::Assumed | Because::Rival => String::new(),
                Because::Last(Slot::Cell(_)) => " (its last candidate)".into(),
                Because::Last(Slot::Unit(unit, _)) => {
                    format!(
                        " (its last place in {})",
                        self.units(C::Units::only(unit.into()), "and")
                    )
                }
                Because::Technique(technique) => format!(" (by {technique})"),
            };
            format!("{cell} is {}{}{why}", if statement.holds { "" } else { "not " }, symbol(digit))
        };
        match chain {
            [] => String::new(),
            [only] => format!("Or else {}.", tell(only)),
            [first, rest @ ..] => format!(
                "If {}, then {}.",
                tell(first),
                rest.iter().map(tell).collect::<Vec<_>>().join(", so ")
            ),
        }
    }
}

fn result(place: &[Mark], remove: &[Mark]) -> String {
    if let Some(Mark { cell, digit }) = place.first() {
        return format!("Place {} in {cell}.", symbol(*digit));
    }
    let from = |digit: u8| {
        let cells: Vec<String> = remove
            .iter()
            .filter(|mark| mark.digit == digit)
            .map(|mark| mark.cell.to_string())
            .collect();
        (!cells.is_empty()).then(|| format!("{} from {}", symbol(digit), list(cells, "and")))
    };
    let digits: DigitSet<u16> = remove.iter().map(|mark| mark.digit).collect();
    format!("Remove {}.", digits.iter().filter_map(from).collect::<Vec<_>>().join("; "))
}
