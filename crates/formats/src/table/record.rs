//! One puzzle, and the value of each column for it. Nothing is computed until it is asked for.

use std::cell::{Cell, OnceCell};

use engine::internal::{Board, symbol};
use engine::{
    Geometry, Grid, Logic, Outcome, Parts, Puzzle, Rated, Score, Search, Solver, Status, Unsolved,
    Variant,
};

use super::batch::Place;
use super::{Column, Field};
use crate::value::{Extras, Value};

/// The row of an input that a record was read from.
pub(crate) trait Source {
    /// The number of the input, and the line.
    fn line(&self) -> (usize, u64);

    /// The value in one of the input's columns.
    fn kept(&self, number: usize) -> Value;

    /// The fields that none of the input's columns takes, with their names.
    fn late(&self) -> Box<[(String, Value)]>;

    /// The row's own text for a part of the puzzle.
    fn stated(&self, column: Column) -> Option<&str>;

    /// Whether its `constraints` column holds words that state no rule.
    fn has_prose(&self) -> bool;

    /// The row's title, author, rule text and drawings.
    fn extras(&self) -> Option<Extras>;

    /// Whether the puzzle came as a link or an f-puzzles object.
    #[cfg(feature = "write")]
    fn is_linked(&self) -> bool;

    /// What is wrong with the row apart from its grid, or why it has no grid.
    fn remarks(&self, puzzle: Option<&Puzzle>) -> Vec<String>;

    /// The score of the row's answer, if the input has a column of answers.
    fn score(&self, outcome: &Outcome) -> Option<Score>;
}

/// A puzzle that was made or read, or a row that held none.
#[derive(Clone)]
pub(crate) struct Record<'a> {
    pub index: u64,
    /// None where the row is unreadable.
    pub outcome: Option<Outcome>,
    pub source: Option<&'a dyn Source>,
    /// Whether its several solutions are being listed, and so are no fault.
    pub is_listed: bool,
    /// Whether it is a disguise of its source's puzzle.
    pub is_disguised: bool,
    logic: Logic,
    score: OnceCell<Option<Score>>,
    rating: OnceCell<Box<Result<Rated, Unsolved>>>,
    lacks_candidates: Cell<bool>,
    /// The clues and rules that may be spare, though `spare` does not list them.
    unsettled: OnceCell<Box<Parts>>,
}

impl Record<'_> {
    #[inline]
    pub fn new(index: u64, outcome: Option<Outcome>, logic: Logic) -> Self {
        Self {
            index,
            outcome,
            source: None,
            is_listed: false,
            is_disguised: false,
            logic,
            score: OnceCell::new(),
            rating: OnceCell::new(),
            lacks_candidates: Cell::new(false),
            unsettled: OnceCell::new(),
        }
    }

    /// Grades the puzzles together, which is quicker than as each is asked for.
    pub(super) fn grade_all(records: &[Self]) {
        Puzzle::grade_all(records.iter().filter_map(Self::puzzle));
    }

    pub(super) fn place(&self) -> Place {
        let extras = self.extras().map(Into::into);
        let late = self.source.map(Source::late).unwrap_or_default();
        Place { index: self.index, line: self.source.map(Source::line), extras, late }
    }

    /// The row's extras. A disguise drops the setter's drawings and rule text, since it moves the
    /// cells that they refer to.
    fn extras(&self) -> Option<Extras> {
        let Extras { title, author, ruleset, drawings } = self.source?.extras()?;
        let [ruleset, drawings] =
            if self.is_disguised { Default::default() } else { [ruleset, drawings] };
        Some(Extras { title, author, ruleset, drawings })
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.outcome.as_ref()?.puzzle()
    }

    /// Why a rating that was asked for is missing.
    pub fn unsolved(&self) -> Option<&Unsolved> {
        self.rating.get()?.as_ref().as_ref().err()
    }

    /// Whether a column that was asked for is missing or incomplete, because its work was given up.
    #[cfg(feature = "sets")]
    #[inline]
    pub fn falls_short(&self) -> bool {
        self.unsolved().is_some() || self.lacks_candidates.get() || self.unsettled.get().is_some()
    }

    /// Takes on the failure of a disguise's rating.
    #[cfg(feature = "sets")]
    pub fn fail_rating(&self, unsolved: Unsolved) {
        self.rating.get_or_init(|| Box::new(Err(unsolved)));
    }

    pub fn score(&self) -> Option<Score> {
        *self.score.get_or_init(|| self.source?.score(self.outcome.as_ref()?))
    }

    /// All that is wrong with the row, in words.
    pub fn note(&self) -> String {
        let diagnosis =
            self.outcome.as_ref().filter(|_| !self.is_listed).and_then(Outcome::diagnosis);
        let mut notes = Vec::from_iter(diagnosis.map(|diagnosis| diagnosis.to_string()));
        if let Some(outcome) = self.outcome.as_ref().filter(|_| !notes.is_empty())
            && let Some(shape) = shape_that_fits(outcome.grid())
        {
            notes.push(format!("the clues fit a {shape}, which is read only with that variant"));
        }
        if let Some(source) = self.source {
            // The stated solution is that of the original, and was checked against it.
            notes.extend(source.remarks(self.puzzle().filter(|_| !self.is_disguised)));
        }
        notes.extend(self.unsolved().map(Unsolved::to_string));
        if self.lacks_candidates.get() {
            notes.push("the search for the true candidates gave up".into());
        }
        if let Some(parts) = self.unsettled.get() {
            notes.push(format!("the search gave up on whether these are spare: {parts}"));
        }
        notes.join("; ")
    }

    pub fn value(&self, field: &Field, search: &Search) -> Value {
        let value = match field {
            Field::Own(column) => self.own(*column, search),
            Field::Kept { number, .. } => self.source.map(|source| source.kept(*number)),
        };
        value.unwrap_or(Value::Empty)
    }

    fn own(&self, column: Column, search: &Search) -> Option<Value> {
        let (outcome, grid) = (self.outcome.as_ref(), self.outcome.as_ref().map(Outcome::grid));
        let name = |name: &'static str| Value::Name(name.into());
        let stated = || Some(Value::Text(self.source?.stated(column)?.into()));
        Some(match column {
            Column::Index => Value::Count(self.index),
            Column::Puzzle => grid.cloned().map(Value::Grid).or_else(stated)?,
            Column::Solution => Value::Grid(self.puzzle()?.solution().clone()),
            Column::Clues => Value::Count(grid?.clue_count() as u64),
            Column::Effort => Value::Count(self.puzzle()?.grade().effort.into()),
            Column::Level => name(self.puzzle()?.grade().level.name()),
            Column::Se | Column::SePearl | Column::SeDiamond if grid?.geometry().has_rules() => {
                return None;
            }
            Column::Se => Value::Rating(self.rated()?.se),
            Column::SePearl => Value::Rating(self.rated()?.se_pearl),
            Column::SeDiamond => Value::Rating(self.rated()?.se_diamond),
            Column::Technique => name(self.rated()?.technique?.name()),
            Column::Techniques => {
                let names: Vec<&str> = self.rated()?.techniques.iter().map(|t| t.name()).collect();
                Value::Name(names.join(" ").into())
            }
            Column::Variant => {
                let named = self.source.and_then(|source| source.stated(column)?.parse().ok());
                let variant = grid.map(|grid| named.unwrap_or(grid.geometry().variant()));
                variant.map(|variant| name(variant.name())).or_else(stated)?
            }
            Column::Regions => grid
                .and_then(|grid| grid.geometry().jigsaw_regions())
                .map(|regions| Value::Name(regions.into()))
                .or_else(stated)?,
            Column::Constraints => match grid.map(|grid| grid.geometry().constraints()) {
                Some(text) if !text.is_empty() && !self.has_prose() => Value::Name(text.into()),
                _ => stated()?,
            },
            Column::RulesText => Value::Text(grid?.geometry().rules_text().into()),
            Column::Prompt => Value::Text(grid?.prompt().into()),
            Column::Minimal => Value::Boolean(self.puzzle()?.is_minimal()?),
            Column::Candidates => Value::Name(self.candidates(grid?, search)?.into()),
            Column::Spare => Value::Name(self.spare(grid?, search).into()),
            Column::Canonical => Value::Name(canonical(self.puzzle()?).into()),
            Column::Link => Value::Name(self.link()?.into()),
            Column::Status => name(outcome.map_or("unreadable", |found| found.status().name())),
            Column::Note => Value::Text(Some(self.note()).filter(|note| !note.is_empty())?.into()),
            Column::Solutions => Value::Count(finished(outcome?)?.solutions()),
            Column::Nodes => Value::Count(outcome?.nodes()),
            Column::BacktrackNodes => nodes(grid?, Solver::Backtrack)?,
            Column::PropagateNodes => nodes(grid?, Solver::Propagate)?,
            Column::Guesses => Value::Guesses(self.puzzle()?.guesses()?),
            Column::Steps => Value::Name(self.steps()?.into()),
            Column::Correct => Value::Boolean(self.score()?.correct),
            Column::Right => Value::Count(self.score()?.right as u64),
            Column::Conflicts => Value::Count(self.score()?.conflicts? as u64),
        })
    }

    /// Whether the `constraints` column holds the user's own words, which no rule may replace.
    fn has_prose(&self) -> bool {
        self.source.is_some_and(Source::has_prose)
    }

    /// The text of the `candidates` column. Nothing, if the grid has no solution or the search gives up.
    fn candidates(&self, grid: &Grid, search: &Search) -> Option<String> {
        let all = search.candidates(grid);
        self.lacks_candidates.set(all.is_none());
        let group = |digits: &Vec<u8>| String::from_iter(digits.iter().map(|&digit| symbol(digit)));
        Some(Vec::from_iter(all.filter(|all| !all[0].is_empty())?.iter().map(group)).join(" "))
    }

    fn spare(&self, grid: &Grid, search: &Search) -> String {
        let spare = search.spare(grid);
        if !spare.unsettled.is_empty() {
            self.unsettled.get_or_init(|| spare.unsettled.into());
        }
        spare.parts.to_string()
    }

    fn classic_link(&self) -> Option<String> {
        let digits = self.outcome.as_ref()?.grid().classic_digits()?;
        Some(format!("https://sudokuexchange.com/play/?s={digits}"))
    }

    fn link(&self) -> Option<String> {
        #[cfg(feature = "write")]
        {
            // Only SudokuPad can show what a setter gave with a classic puzzle.
            let (grid, extras) = (self.outcome.as_ref()?.grid(), self.extras());
            let is_setters = |extras: &Extras| {
                self.source.is_some_and(Source::is_linked)
                    || !extras.ruleset.is_empty()
                    || !extras.drawings.is_empty()
            };
            if !grid.geometry().is_classic_9x9() || extras.as_ref().is_some_and(is_setters) {
                let solution = self.puzzle().map(Puzzle::solution);
                return crate::exchange::link(grid, solution, extras.as_ref()).ok();
            }
        }
        self.classic_link()
    }

    fn steps(&self) -> Option<String> {
        let (steps, rated) = match self.logic.trace(self.puzzle()?) {
            Ok(trace) => (Some(trace.steps), Ok(trace.rated)),
            Err(unsolved) => (None, Err(unsolved)),
        };
        self.rating.get_or_init(|| Box::new(rated));
        steps
    }

    fn rated(&self) -> Option<&Rated> {
        let puzzle = self.puzzle()?;
        self.rating.get_or_init(|| Box::new(self.logic.rate(puzzle))).as_ref().as_ref().ok()
    }
}

/// The clues, then any regions and any constraints, with slashes between.
fn canonical(puzzle: &Puzzle) -> String {
    let canonical = puzzle.canonical();
    let geometry = canonical.clues().geometry();
    let constraints = geometry.has_rules().then(|| geometry.constraints());
    let parts = [Some(canonical.to_string()), geometry.jigsaw_regions(), constraints];
    parts.into_iter().flatten().collect::<Vec<_>>().join("/")
}

fn nodes(grid: &Grid, solver: Solver) -> Option<Value> {
    Some(Value::Count(finished(&Search::new().solver(solver).run(grid.clone()))?.nodes()))
}

/// Nothing where the solver gave up, since its counts would then mean nothing.
fn finished(outcome: &Outcome) -> Option<&Outcome> {
    (outcome.status() != Status::GaveUp).then_some(outcome)
}

/// The overlapping grids that a plain grid could be meant as, since they have as many cells.
fn shape_that_fits(grid: &Grid) -> Option<Variant> {
    let is_plain = grid.geometry().variant() == Variant::Classic && grid.clue_count() > 0;
    let shape = Board::overlapping_with(grid.digits().len()).filter(|_| is_plain)?;
    let geometry = Geometry::new(shape.size, shape.variant).ok()?;
    Grid::from_digits(grid.digits(), &geometry)
        .ok()?
        .conflicts()
        .is_empty()
        .then_some(shape.variant)
}
