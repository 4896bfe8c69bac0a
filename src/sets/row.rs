//! A row of an input, as a table sees it.

use super::input::Header;
use super::{Notice, Summary};
use crate::grid::Grid;
use crate::read::{Entry, Fields, SolutionFault, Unreadable};
use crate::solve::{Puzzle, Score};
use crate::table::{self, Column, Record};
use crate::value::Value;

/// An entry whose grid has gone to the solver.
pub(super) struct Row<'a> {
    header: &'a Header,
    source: usize,
    fields: Fields,
    pub unreadable: Option<Box<Unreadable>>,
}

/// A row that has a grid, kept beyond its chunk.
pub(super) struct Detached {
    source: usize,
    fields: Fields,
}

impl Detached {
    pub fn attach(self, header: &Header) -> Row<'_> {
        Row { header, source: self.source, fields: self.fields, unreadable: None }
    }
}

impl<'a> Row<'a> {
    /// Moves the entry's grid, if it has one, to `grids`.
    pub fn new(header: &'a Header, (source, entry): (usize, Entry), grids: &mut Vec<Grid>) -> Self {
        let mut row = Self { header, source, fields: entry.fields, unreadable: None };
        match entry.grid {
            Ok(grid) => grids.push(grid),
            Err(unreadable) => row.unreadable = Some(unreadable.into()),
        }
        row
    }

    pub fn detach(&self) -> Detached {
        Detached { source: self.source, fields: self.fields.clone() }
    }

    /// The text in one of the input's columns.
    pub fn text(&self, number: usize) -> &str {
        let position = self.header.positions[self.source].get(number).copied().flatten();
        position.map_or("", |position| self.fields.get(position))
    }

    pub fn place(&self) -> String {
        format!("{}:{}", self.header.names[self.source], self.fields.line())
    }

    /// This one row, counted.
    pub fn summary(&self, record: &Record) -> Summary {
        let fault = self.solution_fault(record.puzzle());
        let is_problem = record.puzzle().is_none() && !record.is_listed
            || matches!(fault, Some(SolutionFault::Wrong(_)));
        let is_doubtful =
            fault.is_some() || self.fields.warning().is_some() || record.unsolved().is_some();
        let score = if self.fields.has_answer() { record.score() } else { None };
        Summary {
            rows: 1,
            written: 0,
            problems: is_problem.into(),
            unreadable: self.unreadable.is_some().into(),
            warnings: (is_doubtful && !is_problem).into(),
            scored: score.is_some().into(),
            correct: score.is_some_and(|score| score.correct).into(),
            cut: 0,
        }
    }

    pub fn notice(&self, record: &Record) -> Notice {
        Notice {
            place: self.place(),
            note: record.note(),
            is_warning: self.summary(record).problems == 0,
            out_of_budget: record.unsolved().is_some_and(|unsolved| unsolved.out_of_budget),
        }
    }

    fn solution_fault(&self, puzzle: Option<&Puzzle>) -> Option<SolutionFault> {
        self.fields.check_solution(puzzle?.solution()).err()
    }
}

impl table::Source for Row<'_> {
    fn line(&self) -> (usize, u64) {
        (self.source, self.fields.line())
    }

    fn kept(&self, number: usize) -> Value {
        match self.header.positions[self.source].get(number) {
            Some(&Some(position)) => self.fields.value(position),
            _ => Value::Empty,
        }
    }

    fn stated(&self, column: Column) -> Option<&str> {
        match column {
            Column::Puzzle => Some(&self.unreadable.as_ref()?.text),
            Column::Variant => self.fields.variant(),
            Column::Regions => self.fields.regions(),
            Column::Constraints => self.fields.constraints(),
            _ => None,
        }
    }

    fn score(&self, puzzle: &Puzzle) -> Option<Score> {
        let answer = self.fields.answer(puzzle.clues().geometry());
        self.fields.has_answer().then(|| answer.map(|grid| puzzle.score(&grid)).unwrap_or_default())
    }

    fn remarks(&self, puzzle: Option<&Puzzle>) -> Vec<String> {
        let remarks = [
            self.unreadable.as_ref().map(|unreadable| unreadable.cause.clone()),
            self.solution_fault(puzzle).map(|fault| fault.to_string()),
            self.fields.warning().map(str::to_owned),
        ];
        remarks.into_iter().flatten().collect()
    }
}
