//! One pass over an input: solve each row on all threads, hand the rows on, and report bad ones.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use engine::{Geometry, Grid, Outcome, Puzzle, Status, Variant};

use super::chunk::Chunk;
use super::header::Header;
use super::row::Row;
use super::{Event, Input, Notice, Run, RunError, Sink, Summary, ordered};
use crate::table::{Batch, Column, Field, Record, Table};

/// The rows of a chunk, solved.
pub(super) struct Solved<'a> {
    pub records: Vec<Record<'a>>,
    pub rows: &'a [Row<'a>],
    header: &'a Header,
}

impl Solved<'_> {
    pub fn batch(&self, table: &Table) -> Batch {
        Batch { files: self.header.names.clone(), ..table.batch(&self.records) }
    }

    /// Counts the rows, and describes up to `most` of those that have something wrong.
    fn report(&self, most: u64) -> (Summary, Vec<Notice>) {
        let (mut summary, mut notices) = (Summary::default(), Vec::new());
        for (row, record) in self.rows.iter().zip(&self.records) {
            let own = row.summary(record);
            if own.problems + own.warnings > 0 && (notices.len() as u64) < most {
                notices.push(row.notice(record));
            }
            summary += own;
        }
        (summary, notices)
    }
}

impl Run<'_> {
    /// Makes one row for each row of the input. This solves, grades or rates, as the columns ask.
    pub fn tabulate(
        &self,
        input: Input,
        table: &Table,
        sink: &mut impl Sink,
    ) -> Result<Summary, RunError> {
        let prepare = sink.preparer();
        let work = |solved: &Solved| prepare(solved.batch(table));
        let needs_solution = |field| matches!(field, &Field::Own(own) if own.needs_solution());
        let counts_only = !table.fields().iter().any(needs_solution);
        let counting = table.clone().search(table.search.clone().counts_only(counts_only));
        let summary = self.scan(input, &counting, work, |part| Ok(sink.take(part?)?))?;
        Ok(Summary { written: summary.rows, ..summary })
    }

    /// Solves each grid of the input, and calls `map` on it on any thread. That also gets a function
    /// that names the row as `file:line`. `take` gets the results in order, and can cancel the run.
    pub fn visit<T: Send>(
        &self,
        input: Input,
        map: impl Fn(&Outcome, &dyn Fn() -> String) -> T + Sync,
        mut take: impl FnMut(T) -> ControlFlow<()> + Send,
    ) -> Result<Summary, RunError> {
        let work = |solved: &Solved| -> Vec<T> {
            let both = solved.rows.iter().zip(&solved.records);
            both.filter_map(|(row, record)| Some(map(record.outcome.as_ref()?, &|| row.place())))
                .collect()
        };
        self.scan(input, &Table::new([Column::Status]), work, |results| {
            match results.into_iter().try_for_each(&mut take) {
                ControlFlow::Continue(()) => Ok(()),
                ControlFlow::Break(()) => Err(RunError::Cancelled),
            }
        })
    }

    /// Runs `work` on each solved chunk in parallel, and `take` on the results in order.
    pub(super) fn scan<R: Send>(
        &self,
        input: Input,
        table: &Table,
        work: impl Fn(&Solved) -> R + Sync,
        take: impl FnMut(R) -> Result<(), RunError> + Send,
    ) -> Result<Summary, RunError> {
        self.scan_by(usize::MAX, input, table, work, take)
    }

    /// The same in chunks of no more than so many entries.
    pub(super) fn scan_by<R: Send>(
        &self,
        most_entries: usize,
        mut input: Input,
        table: &Table,
        work: impl Fn(&Solved) -> R + Sync,
        mut take: impl FnMut(R) -> Result<(), RunError> + Send,
    ) -> Result<Summary, RunError> {
        let header = input.header.clone();
        let threads = if self.threads > 1 && input.look_ahead(2) < 2 { 1 } else { self.threads };
        let notices_left = AtomicU64::new(if self.is_watched() { Notice::MOST } else { 0 });
        let (mut read, mut all) = (0, Summary::default());
        let next_chunk = |size: usize| {
            let (first_index, chunk) = (read, input.chunk(size.min(most_entries))?);
            read += chunk.rows as u64;
            let total = input.estimate(read);
            Ok((chunk.rows > 0).then_some((first_index, chunk, total)))
        };
        let solve_and_work = |(first_index, chunk, total)| {
            let mut done = None;
            with_solved(&header, table, first_index, chunk, &mut |solved| {
                // The work comes first, since a rating that fails is reported too.
                let result = work(solved);
                done = Some((result, solved.report(notices_left.load(Relaxed)), total));
            });
            done.expect("every chunk is solved")
        };
        ordered::run(
            threads,
            next_chunk,
            solve_and_work,
            |(result, (summary, notices), total)| {
                for notice in notices.into_iter().take(notices_left.load(Relaxed) as usize) {
                    notices_left.fetch_sub(1, Relaxed);
                    self.tell(Event::Notice(notice))?;
                }
                take(result)?;
                all += summary;
                self.tell(Event::Progress { done: all.rows, total })
            },
        )?;
        Ok(all)
    }
}

/// It is not generic, so it is compiled here, with optimisation, and not in each crate that calls it.
fn with_solved(
    header: &Header,
    table: &Table,
    first_index: u64,
    mut chunk: Chunk,
    work: &mut dyn FnMut(&Solved),
) {
    let (rows, mut grids) = chunk.take_rows(header);
    if let Some(board) = header.preferred.as_ref().filter(|board| !is_plain(board)) {
        grids.iter_mut().for_each(|grid| prefer(board, grid));
    }
    let mut search = table.search.clone();
    if rows.iter().any(Row::needs_solution) {
        search = search.counts_only(false);
    }
    let mut outcomes = search.run_all(grids).into_iter();
    let records = Vec::from_iter(rows.iter().enumerate().map(|(number, row)| {
        let outcome = if row.unreadable.is_none() { outcomes.next() } else { None };
        let is_listed = table.lists_solutions
            && outcome.as_ref().is_some_and(|outcome| {
                outcome.solutions() > 1 || outcome.status() == Status::Multiple
            });
        let mut record = Record::new(first_index + number as u64, outcome, table.logic);
        record.source = Some(row);
        record.is_listed = is_listed;
        record
    }));
    work(&Solved { records, rows: &rows, header });
}

/// Whether a row that states no rules could have this board.
fn is_plain(geometry: &Geometry) -> bool {
    geometry.variant() == Variant::Classic && !geometry.board().has_tall_boxes()
}

/// Moves a grid that states no rules to the board, if it is a puzzle there.
fn prefer(board: &Geometry, grid: &mut Grid) {
    let moved = is_plain(grid.geometry()).then(|| Grid::from_digits(grid.digits(), board).ok());
    if let Some(moved) = moved.flatten().filter(|moved| Puzzle::new(moved.clone()).is_ok()) {
        *grid = moved;
    }
}
