//! How a run uses threads, and what it tells its caller.

use std::ops::ControlFlow;

use engine::Seeking;

use super::RunError;

type Watcher<'a> = dyn Fn(Event) -> ControlFlow<()> + Sync + 'a;

/// How to work through a set. By default all is done on the calling thread, and nobody is told.
#[derive(Clone, Copy)]
#[must_use]
pub struct Run<'a> {
    pub(super) threads: usize,
    watcher: Option<&'a Watcher<'a>>,
}

/// What a run tells the function that [watches](Run::watch) it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// More rows are done.
    #[non_exhaustive]
    Progress {
        /// How many so far.
        done: u64,
        /// How many there will be. For files this is an estimate, and for a stream there is none.
        total: Option<u64>,
    },
    /// The search for one puzzle is taking long. This comes every few thousand tries, so never for
    /// an ordinary puzzle. With several threads, the reports of several searches are interleaved.
    Seeking(Seeking),
    /// Something is wrong with a row. Only the first [`Notice::MOST`] such rows are reported.
    Notice(Notice),
    /// The kept column of this name describes the original puzzles, so it is left empty in their disguises.
    StaleColumn(String),
}

/// A row that has something wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notice {
    /// The input and the line, as `file:line`.
    pub place: String,
    /// What is wrong, as the `note` column has it.
    pub note: String,
    /// Whether it is only a warning.
    pub is_warning: bool,
    /// Whether the row's puzzle has exactly one solution, so that its status shows nothing wrong.
    pub is_proper: bool,
    /// Whether its rating ran out of budget.
    pub out_of_budget: bool,
}

impl Notice {
    /// A run reports this many rows and only counts the rest, since each diagnosis takes many searches.
    pub const MOST: u64 = 20;
}

/// What a run over an input found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The rows that were read.
    pub rows: u64,
    /// The rows that went to the sink.
    pub written: u64,
    /// The rows that are not a proper puzzle, or state a wrong solution.
    pub problems: u64,
    /// Those of the problems that are not even a grid.
    pub unreadable: u64,
    /// The rows with only a warning.
    pub warnings: u64,
    /// The rows whose answer was scored, even if it was empty.
    pub scored: u64,
    /// Those of them whose answer is correct.
    pub correct: u64,
    /// Those of them whose answer is empty, unreadable, or only the puzzle again.
    pub unanswered: u64,
    /// The rows whose list of solutions the limit cut short.
    pub cut: u64,
}

impl std::ops::AddAssign for Summary {
    fn add_assign(&mut self, other: Self) {
        self.rows += other.rows;
        self.written += other.written;
        self.problems += other.problems;
        self.unreadable += other.unreadable;
        self.warnings += other.warnings;
        self.scored += other.scored;
        self.correct += other.correct;
        self.unanswered += other.unanswered;
        self.cut += other.cut;
    }
}

impl Default for Run<'_> {
    fn default() -> Self {
        Self { threads: 1, watcher: None }
    }
}

impl<'a> Run<'a> {
    const MOST_THREADS: usize = 1024;

    /// On the calling thread alone.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this many threads, from 1 to 1,024, of which the caller's is one. They end with the run.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, Self::MOST_THREADS), ..self }
    }

    /// Calls this function with each [`Event`] in order, from any of the run's threads. If it returns
    /// `Break`, the run ends with [`RunError::Cancelled`] once the current batches are done. A long
    /// search for one puzzle is stopped.
    pub fn watch(self, watcher: &'a Watcher<'a>) -> Self {
        Self { watcher: Some(watcher), ..self }
    }

    pub(super) fn is_watched(&self) -> bool {
        self.watcher.is_some()
    }

    pub(super) fn tell(&self, event: Event) -> Result<(), RunError> {
        match self.watcher {
            Some(watcher) if watcher(event).is_break() => Err(RunError::Cancelled),
            _ => Ok(()),
        }
    }
}

impl std::fmt::Debug for Run<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Run").field("threads", &self.threads).finish_non_exhaustive()
    }
}
