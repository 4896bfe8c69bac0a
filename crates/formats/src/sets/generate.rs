//! Generating a set in parallel.

use std::ops::{ControlFlow, Range};
use std::sync::{Mutex, MutexGuard, PoisonError};

use engine::Generator;
use engine::internal::Watcher;

use super::{Event, Run, RunError, Sink, ordered};
use crate::table::{Stopped, Table};

impl Run<'_> {
    /// Makes one row for the puzzle at each index.
    pub fn generate(
        &self,
        generator: &Generator,
        indices: Range<u64>,
        table: &Table,
        sink: &mut impl Sink,
    ) -> Result<(), RunError> {
        let prepare = sink.preparer();
        let make = |indices: Range<u64>, watcher: &Watcher| {
            let (batch, failure) = match table.generate_watched(generator, indices, Some(watcher)) {
                Ok(batch) => (batch, None),
                Err(Stopped { index, cause, made }) => {
                    (*made, Some(RunError::Generate { index, cause }))
                }
            };
            (batch.len() as u64, prepare(batch), failure)
        };
        self.over_indices(indices, make, |part| Ok(sink.take(part?)?))
    }

    /// Runs `make` on parts of the range in parallel, and `take` on the results in order. `make`
    /// gives how many puzzles it made, its result, and any failure that came after them.
    pub(super) fn over_indices<T: Send>(
        &self,
        indices: Range<u64>,
        make: impl Fn(Range<u64>, &Watcher) -> (u64, T, Option<RunError>) + Sync,
        mut take: impl FnMut(T) -> Result<(), RunError> + Send,
    ) -> Result<(), RunError> {
        let total = indices.end.saturating_sub(indices.start);
        let threads = (self.threads as u64).min(total).max(1);
        let (mut left, mut done) = (total, 0);
        let next_indices = |size: usize| {
            // Chunks shrink towards the end, so that the threads finish together.
            let (start, amount) =
                (indices.end - left, left.div_ceil(2 * threads - 1).min(size as u64));
            left -= amount;
            Ok((amount > 0).then_some(start..start + amount))
        };
        let gate = Gate { run: self, is_over: Mutex::new(false) };
        let watcher = |seeking| match gate.tell(Event::Seeking(seeking)) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        };
        let make = |indices: Range<u64>| make(indices, &watcher);
        let mut deliver = |(rows, part, failure): (u64, T, Option<RunError>)| {
            take(part)?;
            done += rows;
            // If the caller has cancelled a search, this returns `Cancelled` before the search's own
            // failure is reported.
            gate.tell(Event::Progress { done, total: Some(total) })?;
            failure.map_or(Ok(()), Err)
        };
        ordered::run(threads as usize, next_indices, make, |made| {
            deliver(made).inspect_err(|_| *gate.lock() = true)
        })
    }
}

/// Lets one event through at a time, and none once the run is over. That ends any search that
/// another thread still has in hand.
struct Gate<'a> {
    run: &'a Run<'a>,
    is_over: Mutex<bool>,
}

impl Gate<'_> {
    fn lock(&self) -> MutexGuard<'_, bool> {
        self.is_over.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tell(&self, event: Event) -> Result<(), RunError> {
        let mut is_over = self.lock();
        *is_over = *is_over || self.run.tell(event).is_err();
        if *is_over { Err(RunError::Cancelled) } else { Ok(()) }
    }
}
