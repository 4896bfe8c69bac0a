//! Where the rows of a run go.

use std::io::Write;

use crate::table::Batch;
use crate::write::{Encoded, WriteError, Writer};

/// Takes the batches of a run. A [`Writer`], a `Vec<Batch>` and [`Stats`](super::Stats) are sinks.
pub trait Sink: Send {
    /// A batch that is ready to be taken.
    type Part: Send;

    /// What each thread does to a batch by itself, in any order.
    fn preparer(&self) -> impl Fn(Batch) -> Result<Self::Part, WriteError> + Sync + use<Self>;

    /// Takes the next part, in the order of the set.
    fn take(&mut self, part: Self::Part) -> Result<(), WriteError>;
}

impl<W: Write + Send> Sink for Writer<W> {
    type Part = Encoded;

    fn preparer(&self) -> impl Fn(Batch) -> Result<Encoded, WriteError> + Sync + use<W> {
        let encoder = self.encoder().clone();
        move |batch| encoder.encode(batch)
    }

    fn take(&mut self, part: Encoded) -> Result<(), WriteError> {
        self.append(part)
    }
}

impl Sink for Vec<Batch> {
    type Part = Batch;

    fn preparer(&self) -> impl Fn(Batch) -> Result<Batch, WriteError> + Sync + use<> {
        Ok
    }

    fn take(&mut self, batch: Batch) -> Result<(), WriteError> {
        self.push(batch);
        Ok(())
    }
}
