//! Grids, and what is found of them.

use ninefold::{Cell, Diagnosis, Geometry, Level, Mark, Rating, Technique};
use serde::Serialize;
use ts_rs::TS;

use crate::Result;

/// Clues that may have any number of solutions.
#[derive(Serialize, TS)]
pub struct Grid {
    /// One symbol for each cell in reading order, with dots for blanks.
    clues: String,
    rules: Geometry,
}

impl Grid {
    pub fn of(grid: &ninefold::Grid) -> Self {
        Self { clues: grid.line(), rules: grid.geometry().clone() }
    }
}

/// How hard a puzzle feels.
#[derive(Serialize, TS)]
pub struct Grade {
    /// On a 9x9, roughly the seconds that a practised player takes.
    effort: u32,
    level: Level,
}

impl From<ninefold::Grade> for Grade {
    fn from(ninefold::Grade { effort, level, .. }: ninefold::Grade) -> Self {
        Self { effort, level }
    }
}

/// Clues that have exactly one solution, with their grade.
#[derive(Serialize, TS)]
pub struct Puzzle {
    /// One symbol for each cell in reading order, with dots for blanks.
    clues: String,
    solution: String,
    /// On a 9x9, roughly the seconds that a practised player takes.
    effort: u32,
    level: Level,
    rules: Geometry,
}

impl Puzzle {
    pub fn of(puzzle: &ninefold::Puzzle, grade: ninefold::Grade) -> Self {
        let (Grid { clues, rules }, Grade { effort, level }) =
            (Grid::of(puzzle.clues()), grade.into());
        Self { clues, solution: puzzle.solution().line(), effort, level, rules }
    }
}

/// Ratings on the Sudoku Explainer scale, named as their columns are.
#[derive(Serialize, TS)]
pub struct Rated {
    #[ts(type = "number")]
    se: Rating,
    #[ts(type = "number")]
    se_pearl: Rating,
    #[ts(type = "number")]
    se_diamond: Rating,
    /// The technique of the hardest step. A full grid has none.
    #[ts(type = "string | null")]
    technique: Option<Technique>,
    #[ts(type = "string[]")]
    techniques: Vec<Technique>,
}

impl From<ninefold::Rated> for Rated {
    fn from(rated: ninefold::Rated) -> Self {
        let ninefold::Rated { se, se_pearl, se_diamond, technique, techniques, .. } = rated;
        Self { se, se_pearl, se_diamond, technique, techniques }
    }
}

/// The solution, or what is wrong with the grid.
#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum Outcome {
    Proper {
        #[ts(type = r#""unique""#)]
        status: &'static str,
        solution: String,
    },
    Improper {
        #[ts(type = r#""multiple" | "none" | "clash" | "gave-up""#)]
        status: &'static str,
        /// Why the grid is not a puzzle.
        note: String,
        /// The cells that the note is about.
        cells: Vec<Cell>,
        /// One more clue that would leave a single solution, where one was found.
        cure: Option<Mark>,
    },
}

impl Outcome {
    pub fn of(outcome: ninefold::Outcome) -> Result<Self> {
        let status = outcome.status().name();
        let Some(diagnosis) = outcome.diagnosis() else {
            return Ok(Self::Proper { status, solution: outcome.into_puzzle()?.solution().line() });
        };
        let cure = match diagnosis {
            Diagnosis::Multiple { cure, .. } => cure.map(|(cell, digit)| Mark { cell, digit }),
            _ => None,
        };
        Ok(Self::Improper {
            status,
            note: diagnosis.to_string(),
            cells: diagnosis.cells().into(),
            cure,
        })
    }
}
