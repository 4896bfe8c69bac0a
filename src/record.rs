//! One row of output, and the columns that can be drawn from it. A column is defined here once, for
//! every format, and is computed only when it is written.

use std::borrow::Cow;
use std::cell::OnceCell;

use ninefold::read::Unreadable;
use ninefold::{Grade, Grid, Outcome, Puzzle, Search, Solver, Status, Variant};

/// What a cell of output holds.
#[derive(Debug)]
pub enum Value<'a> {
    Empty,
    Count(u64),
    Grid(&'a Grid),
    Text(Cow<'a, str>),
}

impl<'a> From<&'a str> for Value<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[value(rename_all = "snake_case")]
pub enum Column {
    Index,
    Puzzle,
    Solution,
    Clues,
    Effort,
    Level,
    Variant,
    Regions,
    Status,
    Solutions,
    Nodes,
    BacktrackNodes,
    PropagateNodes,
}

impl Column {
    /// The columns without which a set of this variant could not be read back.
    pub fn for_variant(variant: Variant) -> &'static [Self] {
        match variant {
            Variant::Classic => &[],
            Variant::Jigsaw => &[Self::Variant, Self::Regions],
            _ => &[Self::Variant],
        }
    }

    pub fn name(self) -> String {
        clap::ValueEnum::to_possible_value(&self)
            .map(|value| value.get_name().to_owned())
            .unwrap_or_default()
    }
}

/// A puzzle that was made or read, or a row that held none.
pub struct Record {
    /// Its place in the set, from 0.
    pub index: u64,
    pub outcome: Result<Outcome, Unreadable>,
    grade: OnceCell<Option<Grade>>,
}

impl Record {
    pub fn new(index: u64, outcome: Result<Outcome, Unreadable>) -> Self {
        Self { index, outcome, grade: OnceCell::new() }
    }

    pub fn grid(&self) -> Option<&Grid> {
        self.outcome.as_ref().ok().map(Outcome::grid)
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.outcome.as_ref().ok().and_then(Outcome::puzzle)
    }

    pub fn grade(&self) -> Option<Grade> {
        *self.grade.get_or_init(|| self.puzzle().map(Puzzle::grade))
    }

    pub fn status(&self) -> &'static str {
        self.outcome.as_ref().map_or("unreadable", |outcome| outcome.status().name())
    }

    pub fn value(&self, column: Column) -> Value<'_> {
        let outcome = self.outcome.as_ref().ok();
        let value = match column {
            Column::Index => Some(Value::Count(self.index)),
            Column::Puzzle => Some(match &self.outcome {
                Ok(outcome) => Value::Grid(outcome.grid()),
                Err(unreadable) => unreadable.text.as_str().into(),
            }),
            Column::Solution => self.puzzle().map(|puzzle| Value::Grid(puzzle.solution())),
            Column::Clues => self.grid().map(|grid| Value::Count(grid.clue_count() as u64)),
            Column::Effort => self.grade().map(|grade| Value::Count(grade.effort.into())),
            Column::Level => self.grade().map(|grade| grade.level.name().into()),
            Column::Variant => self.grid().map(|grid| grid.geometry().variant().name().into()),
            Column::Regions => {
                let jigsaw = self
                    .grid()
                    .map(Grid::geometry)
                    .filter(|geometry| geometry.variant() == Variant::Jigsaw);
                jigsaw.map(|geometry| Value::Text(geometry.regions().into()))
            }
            Column::Status => Some(self.status().into()),
            Column::Solutions => outcome
                .filter(|o| o.status() != Status::GaveUp)
                .map(|o| Value::Count(o.solutions())),
            Column::Nodes => outcome.map(|outcome| Value::Count(outcome.nodes())),
            Column::BacktrackNodes => self.nodes(Solver::Backtrack),
            Column::PropagateNodes => self.nodes(Solver::Propagate),
        };
        value.unwrap_or(Value::Empty)
    }

    /// Nothing where the solver gives up, since its count would then be only the budget.
    fn nodes(&self, solver: Solver) -> Option<Value<'_>> {
        let outcome = Search::new().solver(solver).run(self.grid()?.clone());
        (outcome.status() != Status::GaveUp).then(|| Value::Count(outcome.nodes()))
    }
}
