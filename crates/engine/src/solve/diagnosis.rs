//! What is wrong with a grid that is not a puzzle.

use std::fmt;

use super::broken::{broken_cells, broken_rule};
use super::clash::clash;
use super::{
    Branching, Outcome, Parts, Places, Probe, Search, State, Status, Tally, learning, ruled,
};
use crate::grid::{Cell, Grid, symbol};
use crate::rules::{Rules, spell};
use crate::sorting::Sort;

/// The nodes for one search, and for all the searches of one diagnosis.
const NODES_EACH: u64 = 20_000;
const NODES_IN_ALL: u64 = 100_000;
/// What it costs, in nodes, to start a search on a grid with rules or on a large board.
const NODES_TO_START: u64 = 100;
/// A list of cells in words stops after this many.
const MOST_LISTED: usize = 12;

/// Why a grid is not a puzzle, and how it might be mended. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Diagnosis {
    /// Two peers hold the same digit.
    #[non_exhaustive]
    Clash {
        /// The digit.
        digit: u8,
        /// The two cells.
        cells: [Cell; 2],
        /// The constraint that makes them peers, as text, where they share no row, column or region.
        rule: Option<String>,
    },
    /// There are several solutions.
    #[non_exhaustive]
    Multiple {
        /// The cells in which two of them differ.
        differing: Vec<Cell>,
        /// One more clue that would leave a single solution, where one was found.
        cure: Option<(Cell, u8)>,
        /// The count, where it stopped at a limit above two.
        at_least: Option<u64>,
    },
    /// There is no solution.
    #[non_exhaustive]
    NoSolution {
        /// The clues whose removal, each by itself, would leave exactly one solution.
        mending: Vec<Cell>,
        /// The clues whose removal, each by itself, would leave several solutions.
        loosening: Vec<Cell>,
        /// A [smallest set](Search::clash) of clues and rules that has no solution, where one was found.
        clash: Option<Parts>,
    },
    /// The search ran out of budget before it found a solution.
    GaveUp,
    /// The search ran out of budget after it found some.
    #[non_exhaustive]
    Uncounted {
        /// How many it found.
        at_least: u64,
    },
    /// There is no solution, because the clues already break a constraint.
    #[non_exhaustive]
    BrokenRule {
        /// The constraint, as text.
        rule: String,
        /// The clues that break it.
        cells: Vec<Cell>,
    },
}

impl Diagnosis {
    /// The cells that its sentence is about, to be picked out on a board.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Clash { cells, .. } => cells,
            Self::NoSolution { mending, loosening, .. } if mending.is_empty() => loosening,
            Self::NoSolution { mending: cells, .. }
            | Self::Multiple { differing: cells, .. }
            | Self::BrokenRule { cells, .. } => cells,
            Self::GaveUp | Self::Uncounted { .. } => &[],
        }
    }
}

impl Outcome {
    /// What is wrong with the grid, or nothing where it is a puzzle. This searches again, many times.
    pub fn diagnosis(&self) -> Option<Diagnosis> {
        let (grid, board) = (self.grid(), self.grid().geometry().board());
        Some(match self.status() {
            Status::Unique => return None,
            Status::GaveUp if self.solutions() == 0 => Diagnosis::GaveUp,
            Status::GaveUp => Diagnosis::Uncounted { at_least: self.solutions() },
            Status::Clash => {
                let (a, b) = grid.clash()?;
                Diagnosis::Clash {
                    digit: grid.digit(a),
                    cells: [a, b].map(|cell| board.locate(cell)),
                    rule: rule_between(grid, a, b),
                }
            }
            Status::Multiple => ambiguity(
                grid,
                Some(self.solutions()).filter(|&count| count > 2 && !self.is_exact()),
            ),
            Status::NoSolution => {
                if let Some(rules) = grid.geometry().rules()
                    && let Some(rule) = broken_rule(grid, rules, grid.clue_cells())
                {
                    let cells = broken_cells(grid).swap_remove(0);
                    return Some(Diagnosis::BrokenRule { rule: text_of(rules, rule), cells });
                }
                let clues = (0..board.cell_count()).filter(|&cell| grid.digit(cell) != 0);
                let all: Vec<_> = statuses(grid, clues.map(|cell| (cell, 0)).collect()).collect();
                let with = |wanted: Status| {
                    all.iter().filter(|change| change.2 == wanted).map(|change| change.0).collect()
                };
                let (mending, loosening): (Vec<Cell>, _) =
                    (with(Status::Unique), with(Status::Multiple));
                let needed = [&mending[..], &loosening].concat();
                let clash = clash(grid, &needed, Probe::new(NODES_IN_ALL, 2 * NODES_IN_ALL));
                Diagnosis::NoSolution { mending, loosening, clash }
            }
        })
    }
}

fn text_of(rules: &Rules, rule: usize) -> String {
    spell(&rules.list[rule..=rule], rules.size)
}

/// The rule that makes two cells peers, if it takes one.
fn rule_between(grid: &Grid, a: usize, b: usize) -> Option<String> {
    let geometry = grid.geometry();
    let (a, b) = (u8::try_from(a).ok()?, u8::try_from(b).ok()?);
    let rules = geometry.rules().filter(|_| !geometry.base().peer_set(a).contains(b))?;
    let group =
        rules.groups().iter().find(|group| group.cells.contains(a) && group.cells.contains(b))?;
    Some(text_of(rules, group.rule))
}

/// Whether each search of a diagnosis costs much, and gains nothing from being in a batch.
fn is_costly(grid: &Grid) -> bool {
    grid.geometry().rules().is_some() || grid.geometry().large().is_some()
}

fn ambiguity(grid: &Grid, at_least: Option<u64>) -> Diagnosis {
    let (board, mut changes) = (grid.geometry().board(), Vec::new());
    for (cell, marks) in grid.wide_marks().iter().enumerate() {
        changes.extend(marks.iter().map(|digit| (cell, digit)));
    }
    let solutions = match (grid.geometry().rules(), grid.geometry().large()) {
        (Some(rules), _) => ruled::two_solutions(grid, rules, NODES_IN_ALL),
        (None, Some(layout)) => learning::two_solutions(layout, grid, NODES_IN_ALL),
        (None, None) => match Places::new(grid) {
            Some(places) => two_solutions(grid, places),
            None => two_solutions(grid, State::new(grid)),
        },
    };
    let mut differing = Vec::new();
    if let Some([first, second]) = solutions {
        let digits = |cell: usize| [first[cell], second[cell]];
        let differs = |cell: usize| first[cell] != second[cell];
        let cells = (0..board.cell_count()).filter(|&cell| differs(cell));
        differing.extend(cells.map(|cell| board.locate(cell)));
        if is_costly(grid) {
            // There are too many candidates to try them all, so the likely cures come first.
            changes
                .order_by_key(|&(cell, digit)| !(differs(cell) && digits(cell).contains(&digit)));
        }
    }
    let cure = statuses(grid, changes).find(|&(_, _, status)| status == Status::Unique);
    Diagnosis::Multiple { differing, cure: cure.map(|(cell, digit, _)| (cell, digit)), at_least }
}

/// The status of the grid after each change of one cell, for as long as the budget lasts.
fn statuses(grid: &Grid, changes: Vec<(usize, u8)>) -> impl Iterator<Item = (Cell, u8, Status)> {
    let mut nodes = 0;
    let (width, to_start) = if is_costly(grid) { (1, NODES_TO_START) } else { (32, 0) };
    let batches = (0..changes.len()).step_by(width).map_while(move |start| {
        let batch = &changes[start..changes.len().min(start + width)];
        let changed = batch.iter().map(|&(cell, digit)| {
            let mut changed = grid.clone();
            changed.set(cell, digit);
            changed
        });
        let outcomes = (nodes < NODES_IN_ALL)
            .then(|| Search::new().budget(NODES_EACH).run_all(changed.collect()))?;
        nodes += to_start + outcomes.iter().map(Outcome::nodes).sum::<u64>();
        Some(
            batch
                .iter()
                .zip(outcomes)
                .map(|(&(cell, digit), outcome)| {
                    (grid.geometry().board().locate(cell), digit, outcome.status())
                })
                .collect::<Vec<_>>(),
        )
    });
    batches.flatten()
}

/// Uses the general solver, whose order of search is fixed. The second solution is kept near the
/// first, so that they differ in few cells.
fn two_solutions(grid: &Grid, start: impl Branching<u8>) -> Option<[Box<[u8]>; 2]> {
    let mut tally = Tally::new(1, NODES_IN_ALL);
    start.clone().search(&mut tally, &mut |_| 0);
    let (first, layout) = (tally.first?, grid.layout());
    let mut tally = Tally::new(1, NODES_IN_ALL);
    for cell in layout.cells().filter(|&cell| grid.digit(cell) == 0) {
        let mut state = start.clone();
        state.forbid(cell, first[usize::from(cell)]);
        if !state.search_near(&first, &mut tally) {
            break;
        }
    }
    Some([first, tally.first?])
}

fn names(cells: &[Cell]) -> String {
    Vec::from_iter(cells.iter().map(Cell::to_string)).join(" ")
}

fn list(cells: &[Cell]) -> String {
    match cells.split_at_checked(MOST_LISTED) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", names(first), rest.len()),
        _ => names(cells),
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clash { digit, cells: [a, b], rule } => {
                write!(f, "clash: {a} and {b} both hold {}", symbol(*digit))?;
                match rule {
                    Some(rule) => write!(f, ", against the rule {rule:?}"),
                    None => Ok(()),
                }
            }
            Self::BrokenRule { rule, .. } => {
                write!(f, "no solution: the clues break the rule {rule:?}")
            }
            Self::Multiple { differing, cure, at_least } => {
                match at_least {
                    Some(count) => write!(f, "at least {count} solutions")?,
                    None => f.write_str("several solutions")?,
                }
                if !differing.is_empty() {
                    write!(f, ": two of them differ in {}", list(differing))?;
                }
                match cure {
                    Some((cell, digit)) => {
                        write!(f, "; adding {} at {cell} would make it unique", symbol(*digit))
                    }
                    None => f.write_str("; no single added clue was found that makes it unique"),
                }
            }
            Self::NoSolution { mending, loosening, clash } => {
                let mut causes = Vec::new();
                for (cells, effect) in [(mending, "mend it"), (loosening, "leave several")] {
                    let which = if cells.len() == 1 { "the clue at" } else { "any one of" };
                    if !cells.is_empty() {
                        causes.push(format!("removing {which} {} would {effect}", names(cells)));
                    }
                }
                causes.push(match clash {
                    Some(parts) if parts.is_empty() => "no grid fits these regions".into(),
                    Some(parts) => format!("the clash is in {}", parts.in_words()),
                    None => "the search for the clash gave up".into(),
                });
                write!(f, "no solution: {}", causes.join("; "))
            }
            Self::GaveUp => f.write_str(Status::GaveUp.meaning()),
            Self::Uncounted { at_least } => {
                let plural = if *at_least == 1 { "" } else { "s" };
                write!(f, "at least {at_least} solution{plural}, and then the solver gave up")
            }
        }
    }
}
