//! A whole set of puzzles in memory, as printing needs it.

use std::ops::Range;

use engine::internal::Watcher;
use engine::{Generator, PackedPuzzle, Puzzle};

use super::scan::Solved;
use super::{Fingerprint, Input, Run, RunError, Sameness, Summary};
use crate::table::{Column, Table};

/// A proper puzzle of an input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Found {
    /// The puzzle.
    pub puzzle: PackedPuzzle,
    /// A fingerprint that it shares with the repeats that a reader could notice.
    pub fingerprint: Fingerprint,
    /// The input and the line, as `file:line`.
    pub place: String,
    /// Its text in each column that was asked for.
    pub texts: Vec<String>,
}

impl Found {
    #[doc(hidden)]
    pub fn new(puzzle: &Puzzle, place: String, texts: Vec<String>) -> Self {
        let fingerprint = Sameness::IN_PRINT.of_puzzle(puzzle);
        Self { puzzle: PackedPuzzle::new(puzzle), fingerprint, place, texts }
    }

    /// Why it cannot be printed as a puzzle, if it is a full grid. The text names its place.
    pub fn why_unprintable(&self) -> Option<String> {
        let cause = "the grid has no blanks, so there is nothing to solve";
        self.puzzle.is_full().then(|| format!("{}: {cause}", self.place))
    }

    /// Orders puzzles by level, and by effort within a level. Equal ones keep their order.
    pub fn sort(found: &mut [Self]) {
        found.sort_by_cached_key(|found| {
            let grade = found.puzzle.grade();
            (grade.level, grade.effort)
        });
    }
}

impl Run<'_> {
    /// The proper puzzles of an input, each with its texts in these columns. It fails as soon as
    /// there are more than `most`.
    pub fn collect(
        &self,
        mut input: Input,
        columns: &[&str],
        most: usize,
    ) -> Result<(Vec<Found>, Summary), RunError> {
        if columns.iter().any(|name| column_number(&input, name).is_err()) {
            input.find_late_columns();
        }
        let numbers = columns.iter().map(|name| column_number(&input, name));
        let numbers = numbers.collect::<Result<Vec<_>, _>>()?;
        let work = |solved: &Solved| -> Vec<Found> {
            let both = solved.rows.iter().zip(&solved.records);
            both.filter_map(|(row, record)| {
                let texts = numbers.iter().map(|&number| row.text(number).into()).collect();
                Some(Found::new(record.puzzle()?, row.place(), texts))
            })
            .collect()
        };
        let mut found = Vec::new();
        let summary = self.scan(input, &Table::new([Column::Status]), work, |mut more| {
            found.append(&mut more);
            if found.len() > most { Err(RunError::TooMany(most)) } else { Ok(()) }
        })?;
        Ok((found, summary))
    }

    /// The puzzle at each index.
    pub fn puzzles(
        &self,
        generator: &Generator,
        indices: Range<u64>,
    ) -> Result<Vec<Puzzle>, RunError> {
        let mut all = Vec::new();
        let make = |indices: Range<u64>, watcher: &Watcher| {
            let (mut puzzles, mut failure) = (Vec::new(), None);
            for (index, made) in
                indices.clone().zip(generator.puzzles_watched(indices, Some(watcher)))
            {
                match made {
                    Ok(puzzle) => puzzles.push(puzzle),
                    Err(cause) => failure = Some(RunError::Generate { index, cause }),
                }
            }
            (puzzles.len() as u64, puzzles, failure)
        };
        self.over_indices(indices, make, |mut puzzles| {
            all.append(&mut puzzles);
            Ok(())
        })?;
        Ok(all)
    }
}

fn column_number(input: &Input, name: &str) -> Result<usize, RunError> {
    let names = || input.columns().iter().map(|column| column.name.clone());
    let number = names().position(|known| known.to_lowercase() == name.trim().to_lowercase());
    number.ok_or_else(|| RunError::NoColumn { name: name.into(), names: names().collect() })
}
