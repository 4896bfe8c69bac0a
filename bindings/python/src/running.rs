//! Long work, done without the GIL, that Ctrl-C can stop.
//!
//! Python handles signals only on its main thread. So the work goes to a thread of its own, and the
//! caller looks for signals while it waits. No thread or pool outlives its call, which keeps a fork safe.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use ninefold::sets::{Event, Notice, Run};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::errors::{PuzzleError, RowWarning};

const LOOK_EVERY: Duration = Duration::from_millis(50);
/// The level of the stack at which the user's code calls the package.
const CALLER: u32 = 2;

/// A run, and the first row with a problem that it has met.
pub struct Work<'a> {
    pub run: Run<'a>,
    problem: &'a OnceLock<String>,
}

impl Work<'_> {
    /// For work whose result has no place for a row's status.
    pub fn refuse_problems(&self, rows: u64) -> PyResult<()> {
        let first = self.problem.get().map_or("a row is not a proper puzzle", String::as_str);
        if rows == 0 { Ok(()) } else { Err(PuzzleError::new_err(first.to_owned())) }
    }
}

/// After Ctrl-C the caller goes on at once, and the work ends with the batch that it has in hand.
pub fn run<T: Send + 'static>(
    py: Python,
    threads: usize,
    work: impl FnOnce(Work) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    let (is_cancelled, (sender, receiver)) = (Arc::new(AtomicBool::new(false)), mpsc::channel());
    let must_stop = is_cancelled.clone();
    std::thread::Builder::new().spawn(move || {
        let (problem, warnings) = (OnceLock::new(), Mutex::new(Vec::new()));
        let warn = |text| warnings.lock().unwrap_or_else(PoisonError::into_inner).push(text);
        let watcher = |event| {
            match event {
                Event::Notice(Notice { place, note, is_warning: true, .. }) => {
                    warn(format!("{place}: {note}"))
                }
                Event::Notice(Notice { place, note, is_proper, .. }) => {
                    // No status tells of a wrong solution beside a proper puzzle.
                    if is_proper {
                        warn(format!("{place}: {note}"));
                    }
                    problem.get_or_init(|| format!("{place}: {note}"));
                }
                Event::StaleColumn(name) => warn(format!(
                    "the column {name:?} is left empty where it describes the original puzzle"
                )),
                _ => {}
            }
            if must_stop.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let run = Run::new().threads(threads).watch(&watcher);
        let result = work(Work { run, problem: &problem });
        // Nobody listens after Ctrl-C.
        let _ = sender.send(result.map(|made| (made, warnings.into_inner().unwrap_or_default())));
    })?;
    let (made, warnings) = py.detach(move || {
        loop {
            match receiver.recv_timeout(LOOK_EVERY) {
                Ok(result) => return result,
                Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())
                    .inspect_err(|_| is_cancelled.store(true, Relaxed))?,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("ninefold failed: please report this"));
                }
            }
        }
    })?;
    for text in warnings {
        py.import("warnings")?.call_method1("warn", (text, py.get_type::<RowWarning>(), CALLER))?;
    }
    Ok(made)
}
