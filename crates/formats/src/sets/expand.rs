//! Runs that make many rows of each row that they read.
//!
//! The thread that solves a row also makes its first few. Any others are made when the row's turn
//! comes, in a parallel run of their own, so that memory does not grow with their number.

use std::iter::Peekable;

use engine::Outcome;

use super::row::{Detached, Row};
use super::scan::Solved;
use super::{Input, Run, RunError, Sink, Summary, ordered};
use crate::table::{Batch, Record, Table};

/// How many rows are made from one input row before it is that row's turn to be written.
const EAGER_ROWS: usize = 256;
/// How many rows a chunk may become.
const CHUNK_ROWS: usize = 8192;

/// What to make of each row.
pub(super) trait Expansion: Sync {
    /// What each new row is made from, such as one solution or the number of a copy.
    type Item: Send;
    type Items: Iterator<Item = Self::Item> + Send;
    /// Something to tell the caller. Remarks arrive in the order of the rows.
    type Remark: Send;

    /// The most items that a row has.
    fn most(&self) -> u64;

    /// Nothing, for a row that is written once as it is.
    fn items(&self, row: &Row, record: &Record) -> Option<Self::Items>;

    fn rows(
        &self,
        row: &Row,
        record: &Record,
        items: Vec<Self::Item>,
        remarks: &mut Vec<Self::Remark>,
    ) -> Batch;
}

enum Part<E: Expansion, P> {
    Ready { rows: usize, prepared: P, remarks: Vec<E::Remark> },
    Rest(Box<Rest<E>>),
}

/// A row that has more items.
struct Rest<E: Expansion> {
    row: Detached,
    index: u64,
    outcome: Option<Outcome>,
    items: Peekable<E::Items>,
}

impl Run<'_> {
    pub(super) fn expand<E: Expansion>(
        &self,
        input: Input,
        table: &Table,
        expansion: &E,
        sink: &mut impl Sink,
        mut on_remark: impl FnMut(E::Remark) -> Result<(), RunError> + Send,
    ) -> Result<Summary, RunError> {
        let (prepare, header, mut written) = (sink.preparer(), input.header.clone(), 0);
        let ready = |batch: Batch, remarks| {
            let batch = Batch { files: header.names.clone(), ..batch };
            Part::<E, _>::Ready { rows: batch.len(), prepared: prepare(batch), remarks }
        };
        let work = |solved: &Solved| {
            let (mut parts, mut batch, mut remarks) = (Vec::new(), table.batch(&[]), Vec::new());
            for (row, record) in solved.rows.iter().zip(&solved.records) {
                let Some(mut items) = expansion.items(row, record).map(Iterator::peekable) else {
                    batch.append(table.batch(std::slice::from_ref(record)));
                    continue;
                };
                let first = items.by_ref().take(EAGER_ROWS).collect();
                batch.append(expansion.rows(row, record, first, &mut remarks));
                if items.peek().is_some() {
                    let done = std::mem::replace(&mut batch, table.batch(&[]));
                    parts.push(ready(done, std::mem::take(&mut remarks)));
                    let (index, outcome) = (record.index, record.outcome.clone());
                    parts
                        .push(Part::Rest(Rest { row: row.detach(), index, outcome, items }.into()));
                }
            }
            parts.push(ready(batch, remarks));
            parts
        };
        let mut write = |part| {
            let Part::<E, Result<_, _>>::Ready { rows, prepared, remarks } = part else {
                unreachable!("a rest is made into rows first")
            };
            written += rows as u64;
            sink.take(prepared?)?;
            remarks.into_iter().try_for_each(&mut on_remark)
        };
        let mut take = |part| {
            let Part::<E, _>::Rest(rest) = part else { return write(part) };
            let Rest { row, index, outcome, mut items } = *rest;
            let row = row.attach(&header);
            let next = |size: usize| {
                let some: Vec<E::Item> = items.by_ref().take(size).collect();
                Ok((!some.is_empty()).then_some(some))
            };
            let work = |items| {
                let mut record = Record::new(index, outcome.clone(), table.logic);
                record.source = Some(&row);
                let mut remarks = Vec::new();
                ready(expansion.rows(&row, &record, items, &mut remarks), remarks)
            };
            ordered::run(self.threads, next, work, &mut write)
        };
        let most_entries = CHUNK_ROWS / expansion.most().clamp(1, EAGER_ROWS as u64) as usize;
        let take_all = |parts: Vec<_>| parts.into_iter().try_for_each(&mut take);
        let summary = self.scan_by(most_entries, input, table, work, take_all)?;
        Ok(Summary { written, ..summary })
    }
}
