//! Finding the same puzzle twice, in one set or in two.

use super::scan::Solved;
use super::{Fingerprint, Input, Run, RunError, Sameness, Seen, Sink, Summary};
use crate::table::{Column, Table};

/// The fingerprints of a chunk. An unreadable row has none.
struct Prints {
    of_rows: Vec<Option<Fingerprint>>,
    /// The place of the first row whose repeats could be missed.
    first_unsure: Option<String>,
}

impl Prints {
    fn new(solved: &Solved, sameness: Sameness) -> Self {
        let (mut of_rows, mut first_unsure) = (Vec::new(), None);
        for (row, record) in solved.rows.iter().zip(&solved.records) {
            let print = record.outcome.as_ref().map(|outcome| sameness.of_outcome(outcome));
            if first_unsure.is_none() && !print.is_some_and(|(_, is_sure)| is_sure) {
                first_unsure = Some(row.place());
            }
            of_rows.push(print.map(|(print, _)| print));
        }
        Self { of_rows, first_unsure }
    }

    /// The fingerprints, or an error if some row's repeats could be missed, which could hide a leak.
    fn sure(self) -> Result<Vec<Option<Fingerprint>>, RunError> {
        self.first_unsure.map_or(Ok(self.of_rows), |place| Err(RunError::Incomparable { place }))
    }
}

impl Run<'_> {
    /// Adds the fingerprints of a whole set to `seen`. It fails at a row that
    /// [cannot be compared](RunError::Incomparable).
    pub fn remember(&self, input: Input, seen: &mut Seen) -> Result<Summary, RunError> {
        let sameness = seen.sameness();
        let work = |solved: &Solved| Prints::new(solved, sameness);
        self.scan(input, &Table::new([Column::Status]), work, |prints| {
            for print in prints.sure()?.into_iter().flatten() {
                seen.insert(print);
            }
            Ok(())
        })
    }

    /// The fingerprint of each row, to compare sets that no one machine holds. An unreadable row has none.
    pub fn fingerprints(
        &self,
        input: Input,
        sameness: Sameness,
    ) -> Result<Vec<Option<Fingerprint>>, RunError> {
        let (mut all, work) = (Vec::new(), |solved: &Solved| Prints::new(solved, sameness));
        self.scan(input, &Table::new([Column::Status]), work, |prints| {
            all.extend(prints.of_rows);
            Ok(())
        })?;
        Ok(all)
    }

    /// Keeps the first row of each puzzle, and every unreadable row.
    pub fn dedupe(
        &self,
        input: Input,
        sameness: Sameness,
        table: &Table,
        sink: &mut impl Sink,
    ) -> Result<Summary, RunError> {
        let mut seen = Seen::new(sameness);
        self.filter(input, sameness, table, sink, |prints| {
            let is_new = |print: Option<Fingerprint>| print.is_none_or(|print| seen.insert(print));
            Ok(prints.of_rows.into_iter().map(is_new).collect())
        })
    }

    /// Keeps the rows whose puzzle is among those [remembered](Self::remember). It fails at a row
    /// that [cannot be compared](RunError::Incomparable).
    pub fn overlap(
        &self,
        input: Input,
        seen: &Seen,
        table: &Table,
        sink: &mut impl Sink,
    ) -> Result<Summary, RunError> {
        let is_seen = |print: Option<Fingerprint>| print.is_some_and(|print| seen.contains(print));
        self.filter(input, seen.sameness(), table, sink, |prints| {
            Ok(prints.sure()?.into_iter().map(is_seen).collect())
        })
    }

    /// `keep` tells which rows of each chunk to keep. It is asked in order.
    fn filter(
        &self,
        input: Input,
        sameness: Sameness,
        table: &Table,
        sink: &mut impl Sink,
        mut keep: impl FnMut(Prints) -> Result<Vec<bool>, RunError> + Send,
    ) -> Result<Summary, RunError> {
        let (prepare, mut written) = (sink.preparer(), 0);
        let work = |solved: &Solved| (Prints::new(solved, sameness), solved.batch(table));
        let summary = self.scan(input, table, work, |(prints, mut batch)| {
            let kept = keep(prints)?;
            batch.retain(|row| kept[row]);
            written += batch.len() as u64;
            Ok(sink.take(prepare(batch)?)?)
        })?;
        Ok(Summary { written, ..summary })
    }
}
