//! Generating a set in parallel.

use std::ops::Range;

use super::{Event, Run, RunError, Sink, ordered};
use crate::generate::Generator;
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
        let total = indices.end.saturating_sub(indices.start);
        let threads = (self.threads as u64).min(total).max(1);
        let (prepare, mut left, mut done) = (sink.preparer(), total, 0);
        let next_indices = |size: usize| {
            // Chunks shrink towards the end, so that the threads finish together.
            let (start, amount) =
                (indices.end - left, left.div_ceil(2 * threads - 1).min(size as u64));
            left -= amount;
            Ok((amount > 0).then_some(start..start + amount))
        };
        let make = |indices: Range<u64>| {
            let (batch, failure) = match table.generate(generator, indices) {
                Ok(batch) => (batch, None),
                Err(Stopped { index, cause, made }) => {
                    (*made, Some(RunError::Generate { index, cause }))
                }
            };
            (batch.len() as u64, prepare(batch), failure)
        };
        ordered::run(threads as usize, next_indices, make, |(rows, part, failure)| {
            sink.take(part?)?;
            done += rows;
            self.tell(Event::Progress { done, total: Some(total) })?;
            failure.map_or(Ok(()), Err)
        })
    }
}
