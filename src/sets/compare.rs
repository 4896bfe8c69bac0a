//! Finding the same puzzle twice, in one set or in two.

use super::scan::Solved;
use super::{Event, Fingerprint, Input, Run, RunError, Sameness, Seen, Sink, Summary};
use crate::table::{Column, Table};

/// The fingerprints of a chunk. An unreadable row has none.
struct Prints {
    of_rows: Vec<Option<Fingerprint>>,
    /// Whether some grid has disguises that its fingerprint does not see through.
    fewer_disguises: bool,
}

impl Prints {
    fn new(solved: &Solved, sameness: Sameness) -> Self {
        let outcomes = || solved.records.iter().map(|record| record.outcome.as_ref());
        let mut grids = outcomes().flatten().map(|outcome| outcome.grid());
        Self {
            of_rows: outcomes().map(|outcome| Some(sameness.of_outcome(outcome?))).collect(),
            fewer_disguises: !sameness.exact && grids.any(|grid| !grid.geometry().is_classic_9x9()),
        }
    }
}

impl Run<'_> {
    /// Adds the fingerprints of a whole set to `seen`.
    pub fn remember(&self, input: Input, seen: &mut Seen) -> Result<Summary, RunError> {
        let sameness = seen.sameness();
        let work = |solved: &Solved| Prints::new(solved, sameness);
        self.scan(input, &Table::new([Column::Status]), work, |prints| {
            for print in self.announce(prints)?.into_iter().flatten() {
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
            all.append(&mut self.announce(prints)?);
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
        self.filter(input, sameness, table, sink, |print| print.is_none_or(|p| seen.insert(p)))
    }

    /// Keeps the rows whose puzzle is among those [remembered](Self::remember).
    pub fn overlap(
        &self,
        input: Input,
        seen: &Seen,
        table: &Table,
        sink: &mut impl Sink,
    ) -> Result<Summary, RunError> {
        let is_seen = |print: Option<Fingerprint>| print.is_some_and(|print| seen.contains(print));
        self.filter(input, seen.sameness(), table, sink, is_seen)
    }

    /// Keeps the rows that `keep` accepts. It is asked in order.
    fn filter(
        &self,
        input: Input,
        sameness: Sameness,
        table: &Table,
        sink: &mut impl Sink,
        mut keep: impl FnMut(Option<Fingerprint>) -> bool + Send,
    ) -> Result<Summary, RunError> {
        let (prepare, mut written) = (sink.preparer(), 0);
        let work = |solved: &Solved| (Prints::new(solved, sameness), solved.batch(table));
        let summary = self.scan(input, table, work, |(prints, mut batch)| {
            let prints = self.announce(prints)?;
            batch.retain(|row| keep(prints[row]));
            written += batch.len() as u64;
            Ok(sink.take(prepare(batch)?)?)
        })?;
        Ok(Summary { written, ..summary })
    }

    /// The fingerprints of the rows. The watcher is told first if they may miss some disguises.
    fn announce(&self, prints: Prints) -> Result<Vec<Option<Fingerprint>>, RunError> {
        if prints.fewer_disguises {
            self.tell(Event::FewerDisguises)?;
        }
        Ok(prints.of_rows)
    }
}
