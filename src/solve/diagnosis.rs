//! What is wrong with a grid that is not a puzzle.

use std::fmt;

use super::{Outcome, Search, State, Status, Tally};
use crate::grid::{Cell, Grid, symbol};

/// The nodes for one search, and for all the searches of one diagnosis.
const NODES_EACH: u64 = 20_000;
const NODES_IN_ALL: u64 = 100_000;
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
    },
    /// There are several solutions.
    #[non_exhaustive]
    Multiple {
        /// The cells in which two of them differ.
        differing: Vec<Cell>,
        /// One more clue that would leave a single solution, where one was found.
        cure: Option<(Cell, u8)>,
    },
    /// There is no solution.
    #[non_exhaustive]
    NoSolution {
        /// The clues without any one of which there would be exactly one solution.
        mending: Vec<Cell>,
        /// The clues without any one of which there would be several.
        loosening: Vec<Cell>,
    },
    /// The search ran out of budget.
    GaveUp,
}

impl Outcome {
    /// What is wrong with the grid, or nothing where it is a puzzle. This searches again, many times.
    pub fn diagnosis(&self) -> Option<Diagnosis> {
        let (grid, layout) = (self.grid(), self.grid().layout());
        Some(match self.status() {
            Status::Unique => return None,
            Status::GaveUp => Diagnosis::GaveUp,
            Status::Clash => {
                let (a, b) = grid.clash()?;
                Diagnosis::Clash {
                    digit: grid.digit(a),
                    cells: [a, b].map(|cell| layout.locate(cell)),
                }
            }
            Status::Multiple => {
                let marks = grid.marks();
                let changes = layout
                    .cells()
                    .flat_map(|cell| marks[cell].iter().map(move |digit| (cell, digit)));
                let cure = statuses(grid, changes.collect())
                    .find(|&(_, _, status)| status == Status::Unique);
                Diagnosis::Multiple {
                    differing: differing(grid).unwrap_or_default(),
                    cure: cure.map(|(cell, digit, _)| (cell, digit)),
                }
            }
            Status::NoSolution => {
                let all: Vec<_> =
                    statuses(grid, grid.clue_cells().iter().map(|cell| (cell, 0)).collect())
                        .collect();
                let with = |wanted: Status| {
                    all.iter().filter(|change| change.2 == wanted).map(|change| change.0).collect()
                };
                Diagnosis::NoSolution {
                    mending: with(Status::Unique),
                    loosening: with(Status::Multiple),
                }
            }
        })
    }
}

/// The status of the grid after each change of one cell, for as long as the budget lasts.
fn statuses(grid: &Grid, changes: Vec<(u8, u8)>) -> impl Iterator<Item = (Cell, u8, Status)> {
    let mut nodes = 0;
    let batches = (0..changes.len()).step_by(16).map_while(move |start| {
        let batch = &changes[start..changes.len().min(start + 16)];
        let changed = batch.iter().map(|&(cell, digit)| {
            let mut changed = grid.clone();
            changed.set(cell, digit);
            changed
        });
        let outcomes = (nodes < NODES_IN_ALL)
            .then(|| Search::new().budget(NODES_EACH).run_all(changed.collect()))?;
        nodes += outcomes.iter().map(Outcome::nodes).sum::<u64>();
        Some(
            batch
                .iter()
                .zip(outcomes)
                .map(|(&(cell, digit), outcome)| {
                    (grid.layout().locate(cell), digit, outcome.status())
                })
                .collect::<Vec<_>>(),
        )
    });
    batches.flatten()
}

/// Uses the general solver, whose order of search is fixed. The second solution is kept near the
/// first, so that the cells are few.
fn differing(grid: &Grid) -> Option<Vec<Cell>> {
    let mut tally = Tally::new(1, NODES_IN_ALL);
    State::new(grid).search(&mut tally, &mut |_| 0);
    let (first, layout) = (tally.first?, grid.layout());
    let mut tally = Tally::new(1, NODES_IN_ALL);
    for cell in layout.cells().filter(|&cell| grid.digit(cell) == 0) {
        let mut state = State::new(grid);
        state.forbid(cell, first[usize::from(cell)]);
        if !state.search_near(&first, &mut tally) {
            break;
        }
    }
    let second = tally.first?;
    Some(
        layout
            .cells()
            .filter(|&cell| first[usize::from(cell)] != second[usize::from(cell)])
            .map(|cell| layout.locate(cell))
            .collect(),
    )
}

fn list(cells: &[Cell]) -> String {
    let names: Vec<String> = cells.iter().take(MOST_LISTED).map(Cell::to_string).collect();
    let more =
        cells.len().checked_sub(MOST_LISTED + 1).map(|more| format!(" and {} more", more + 1));
    names.join(" ") + &more.unwrap_or_default()
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clash { digit, cells: [a, b] } => {
                write!(f, "clash: {a} and {b} both hold {}", symbol(*digit))
            }
            Self::Multiple { differing, cure } => {
                f.write_str("several solutions")?;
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
            Self::NoSolution { mending, loosening } => {
                let all = |cells: &[Cell]| {
                    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
                };
                let which = |cells: &[Cell]| {
                    format!(
                        "removing {} {}",
                        if cells.len() == 1 { "the clue at" } else { "any one of" },
                        all(cells)
                    )
                };
                match (mending.is_empty(), loosening.is_empty()) {
                    (true, true) => f.write_str(
                        "no solution, and no single clue was found whose removal gives one",
                    ),
                    (true, false) => {
                        write!(f, "no solution: {} would leave several", which(loosening))
                    }
                    (false, true) => write!(f, "no solution: {} would mend it", which(mending)),
                    (false, false) => write!(
                        f,
                        "no solution: {} would mend it; {} would leave several",
                        which(mending),
                        which(loosening)
                    ),
                }
            }
            Self::GaveUp => f.write_str("the solver gave up before it had an answer"),
        }
    }
}
