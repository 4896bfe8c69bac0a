//! One row of output, and the columns that can be drawn from it. A column is defined here once, for
//! every format, and is computed only when it is written.

use std::borrow::Cow;
use std::cell::OnceCell;

use clap::ValueEnum;
use ninefold::read::{Fields, SolutionFault, Unreadable};
use ninefold::{
    Grade, Grid, Logic, Outcome, Puzzle, Rated, Rating, Search, Solver, Status, Unsolved, Variant,
};

/// What a cell of output holds.
#[derive(Debug)]
pub enum Value<'a> {
    Empty,
    Count(u64),
    Rating(Rating),
    Grid(&'a Grid),
    /// Text of ninefold's own, which is safe anywhere.
    Name(Cow<'static, str>),
    /// Text that came from the input, or quotes it.
    Text(Cow<'a, str>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[value(rename_all = "snake_case")]
pub enum Column {
    Index,
    Puzzle,
    Solution,
    Clues,
    Effort,
    Level,
    Se,
    SePearl,
    SeDiamond,
    Technique,
    Techniques,
    Variant,
    Regions,
    Canonical,
    Link,
    Status,
    Note,
    Solutions,
    Nodes,
    BacktrackNodes,
    PropagateNodes,
}

impl Column {
    pub const GENERATE: &[Self] =
        &[Self::Index, Self::Puzzle, Self::Solution, Self::Clues, Self::Effort, Self::Level];
    pub const SOLVE: &[Self] = &[Self::Puzzle, Self::Solution, Self::Status];
    pub const GRADE: &[Self] =
        &[Self::Puzzle, Self::Clues, Self::Effort, Self::Level, Self::Status];

    pub const RATING: &[Self] = &[Self::Se, Self::Technique];

    /// The columns without which a set of this variant could not be read back.
    pub fn for_variant(variant: Variant) -> &'static [Self] {
        match variant {
            Variant::Classic => &[],
            Variant::Jigsaw => &[Self::Variant, Self::Regions],
            _ => &[Self::Variant],
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Index
            | Self::Clues
            | Self::Effort
            | Self::Solutions
            | Self::Nodes
            | Self::BacktrackNodes
            | Self::PropagateNodes => Kind::Count,
            Self::Se | Self::SePearl | Self::SeDiamond => Kind::Decimal,
            _ => Kind::Text,
        }
    }

    pub fn needs_rating(self) -> bool {
        matches!(
            self,
            Self::Se | Self::SePearl | Self::SeDiamond | Self::Technique | Self::Techniques
        )
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::from_str(name, true).ok()
    }

    pub fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }
}

/// The type of a column, for formats that have types.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    Count,
    Decimal,
    #[default]
    Text,
}

/// A column of the output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    Own(Column),
    /// One of the input's columns, by its number among them.
    Kept {
        number: usize,
        name: String,
        kind: Kind,
    },
}

impl Field {
    pub fn name(&self) -> String {
        match self {
            Self::Own(column) => column.name(),
            Self::Kept { name, .. } => name.clone(),
        }
    }

    #[cfg(feature = "parquet")]
    pub fn kind(&self) -> Kind {
        match self {
            Self::Own(column) => column.kind(),
            Self::Kept { kind, .. } => *kind,
        }
    }
}

/// One input file.
#[derive(Debug)]
pub struct Origin {
    pub name: String,
    /// For each column of all the inputs together, its position in this file's rows.
    pub positions: Vec<Option<usize>>,
}

/// A puzzle that was made or read, or a row that held none.
#[derive(Clone)]
pub struct Record<'a> {
    /// Its place in the set, from 0.
    pub index: u64,
    pub outcome: Result<Outcome, Unreadable>,
    pub source: Option<(&'a Origin, Fields)>,
    grade: OnceCell<Option<Grade>>,
    rated: Option<Box<Result<Rated, Unsolved>>>,
}

impl<'a> Record<'a> {
    pub fn new(
        index: u64,
        outcome: Result<Outcome, Unreadable>,
        source: Option<(&'a Origin, Fields)>,
    ) -> Self {
        Self { index, outcome, source, grade: OnceCell::new(), rated: None }
    }

    /// Works out what the rating columns show.
    pub fn rate(&mut self, logic: Logic) {
        self.rated = self.puzzle().map(|puzzle| Box::new(logic.rate(puzzle)));
    }

    pub fn unsolved(&self) -> Option<&Unsolved> {
        self.rated.as_deref()?.as_ref().err()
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

    /// "file:line".
    pub fn place(&self) -> String {
        self.source.as_ref().map_or_else(
            || format!("puzzle {}", self.index),
            |(origin, fields)| format!("{}:{}", origin.name, fields.line()),
        )
    }

    pub fn solution_fault(&self) -> Option<SolutionFault> {
        self.source.as_ref()?.1.check_solution(self.puzzle()?.solution()).err()
    }

    pub fn warning(&self) -> Option<&str> {
        self.source.as_ref()?.1.warning()
    }

    /// All that is wrong with the row, in words.
    pub fn note(&self) -> String {
        let problem = match &self.outcome {
            Ok(outcome) => outcome.diagnosis().map(|diagnosis| diagnosis.to_string()),
            Err(unreadable) => Some(unreadable.cause.clone()),
        };
        let notes = [
            problem,
            self.solution_fault().map(|fault| fault.to_string()),
            self.warning().map(str::to_owned),
            self.unsolved().map(unsolved_note),
        ];
        notes.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }

    pub fn value(&self, field: &Field) -> Value<'_> {
        let value = match field {
            Field::Own(column) => self.own(*column),
            Field::Kept { number, .. } => self.kept(*number).map(|text| Value::Text(text.into())),
        };
        value.unwrap_or(Value::Empty)
    }

    pub fn kept(&self, number: usize) -> Option<&str> {
        let (origin, fields) = self.source.as_ref()?;
        Some(fields.get(origin.positions[number]?)).filter(|text| !text.is_empty())
    }

    fn own(&self, column: Column) -> Option<Value<'_>> {
        let outcome = || self.outcome.as_ref().ok();
        let name = |name: &'static str| Value::Name(name.into());
        let rated = || self.rated.as_deref()?.as_ref().ok();
        Some(match column {
            Column::Index => Value::Count(self.index),
            Column::Puzzle => match &self.outcome {
                Ok(outcome) => Value::Grid(outcome.grid()),
                Err(unreadable) => Value::Text(unreadable.text.as_str().into()),
            },
            Column::Solution => Value::Grid(self.puzzle()?.solution()),
            Column::Clues => Value::Count(self.grid()?.clue_count() as u64),
            Column::Effort => Value::Count(self.grade()?.effort.into()),
            Column::Level => name(self.grade()?.level.name()),
            Column::Se => Value::Rating(rated()?.se),
            Column::SePearl => Value::Rating(rated()?.se_pearl),
            Column::SeDiamond => Value::Rating(rated()?.se_diamond),
            Column::Technique => name(rated()?.technique?.name()),
            Column::Techniques => Value::Name(
                rated()?
                    .techniques
                    .iter()
                    .map(|technique| technique.name())
                    .collect::<Vec<_>>()
                    .join(" ")
                    .into(),
            ),
            Column::Variant => match self.grid() {
                Some(grid) => name(grid.geometry().variant().name()),
                None => Value::Text(self.source.as_ref()?.1.variant()?.into()),
            },
            Column::Regions => match self.grid().map(Grid::geometry) {
                Some(geometry) if geometry.variant() == Variant::Jigsaw => {
                    Value::Name(geometry.regions().into())
                }
                _ => Value::Text(self.source.as_ref()?.1.regions()?.into()),
            },
            Column::Canonical => {
                let canonical = self.puzzle()?.canonical();
                let geometry = canonical.clues().geometry();
                let regions = if geometry.variant() == Variant::Jigsaw {
                    format!("/{}", geometry.regions())
                } else {
                    String::new()
                };
                Value::Name(format!("{canonical}{regions}").into())
            }
            Column::Link => Value::Name(
                format!("https://sudokuexchange.com/play/?s={}", classic_digits(self.grid()?)?)
                    .into(),
            ),
            Column::Status => name(self.status()),
            Column::Note => Value::Text(Some(self.note()).filter(|note| !note.is_empty())?.into()),
            Column::Solutions => Value::Count(finished(outcome()?)?.solutions()),
            Column::Nodes => Value::Count(outcome()?.nodes()),
            Column::BacktrackNodes => self.nodes(Solver::Backtrack)?,
            Column::PropagateNodes => self.nodes(Solver::Propagate)?,
        })
    }

    fn nodes(&self, solver: Solver) -> Option<Value<'_>> {
        Some(Value::Count(
            finished(&Search::new().solver(solver).run(self.grid()?.clone()))?.nodes(),
        ))
    }
}

/// Nothing where the solver gave up, since its counts would then mean nothing.
fn finished(outcome: &Outcome) -> Option<&Outcome> {
    (outcome.status() != Status::GaveUp).then_some(outcome)
}

pub fn unsolved_note(unsolved: &Unsolved) -> String {
    format!(
        "{unsolved}{}",
        if unsolved.out_of_budget { " (--budget none lifts the limit)" } else { "" }
    )
}

/// A classic 9x9 grid with zeros for blanks, as players and apps take it.
pub fn classic_digits(grid: &Grid) -> Option<String> {
    (*grid.geometry() == ninefold::Geometry::default()).then(|| grid.to_string().replace('.', "0"))
}
