//! What the search for one puzzle has spent, and how near it has come. Every kind of search keeps one.

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use super::GenerateError;
use super::plan::Plan;
use super::target::Target;
use crate::grade::Grade;
use crate::solve::Puzzle;

/// Work is counted in solution counts, of which a try is worth this many.
pub(super) const COUNTS_PER_TRY: u64 = 16;
/// About a tenth of a second's work, which an ordinary puzzle never reaches.
const COUNTS_PER_REPORT: u64 = 4_000 * COUNTS_PER_TRY;

/// Is told how a long search stands. If it returns `Break`, the search ends as if its budget were spent.
#[doc(hidden)]
pub type Watcher<'a> = dyn Fn(Seeking) -> ControlFlow<()> + 'a;

/// How a long search for one puzzle stands.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Seeking {
    /// The index of the puzzle.
    pub index: u64,
    /// The tries spent so far, up to the budget.
    pub tries: u64,
    /// The budget, in tries.
    pub budget: u64,
    nearest: Arc<Description>,
}

impl Seeking {
    /// What the nearest miss was like, in words that follow "the nearest", such as "had 19 clues,
    /// effort 505, level medium". The first call for each miss grades it, and may rate it.
    pub fn nearest(&self) -> &str {
        self.nearest.words()
    }
}

/// The best that a search has come up with.
#[derive(Clone, Debug)]
pub(super) enum Nearest {
    Nothing,
    /// A filling of a pattern, with at least so many solutions.
    Ambiguous(u64),
    /// Clues that have one solution even without their constraints.
    NeedsNoRules,
    Puzzle(Puzzle),
    /// A puzzle with constraints, whose search has graded it already.
    Graded {
        clues: usize,
        grade: Grade,
        can_spare: bool,
    },
    Excluded,
}

/// A miss that is put into words only on demand, because a rating can take seconds.
#[derive(Debug)]
struct Description {
    nearest: Nearest,
    target: Target,
    words: OnceLock<String>,
}

impl Description {
    fn words(&self) -> &str {
        self.words.get_or_init(|| match &self.nearest {
            Nearest::Nothing => "was not yet a puzzle".into(),
            Nearest::Ambiguous(solutions) => format!("had at least {solutions} solutions"),
            Nearest::NeedsNoRules => "had so many clues that it did not need its rules".into(),
            Nearest::Puzzle(puzzle) => format!("had {}", self.target.describe(puzzle)),
            Nearest::Graded { clues, grade, can_spare } => {
                let spare = if *can_spare { " (not minimal)" } else { "" };
                format!("had {clues} clues{spare}, effort {}, level {}", grade.effort, grade.level)
            }
            Nearest::Excluded => "was one of those excluded".into(),
        })
    }
}

pub(super) struct Ledger<'a> {
    pub plan: &'a Plan,
    index: u64,
    watcher: Option<&'a Watcher<'a>>,
    work: u64,
    next_report: u64,
    is_cancelled: bool,
    distance: u64,
    nearest: Nearest,
    /// Shared by the reports, until a nearer miss turns up.
    description: Option<Arc<Description>>,
}

impl<'a> Ledger<'a> {
    /// Farther than any puzzle is from a target.
    pub const NO_PUZZLE: u64 = 1 << 62;

    pub fn new(plan: &'a Plan, index: u64, watcher: Option<&'a Watcher<'a>>) -> Self {
        Self {
            plan,
            index,
            watcher,
            work: 0,
            next_report: COUNTS_PER_REPORT,
            is_cancelled: false,
            distance: u64::MAX,
            nearest: Nearest::Nothing,
            description: None,
        }
    }

    /// What has been spent so far.
    pub fn tries(&self) -> u64 {
        self.work / COUNTS_PER_TRY
    }

    pub fn is_spent(&self) -> bool {
        self.is_cancelled || self.tries() >= self.plan.budget
    }

    /// Pays for so many solution counts.
    pub fn charge(&mut self, counts: u64) {
        self.work = self.work.saturating_add(counts);
        if self.work >= self.next_report {
            self.report();
        }
    }

    /// Remembers a miss if it is nearer than all before it.
    pub fn note(&mut self, distance: u64, nearest: impl FnOnce() -> Nearest) {
        if distance < self.distance {
            (self.distance, self.nearest, self.description) = (distance, nearest(), None);
        }
    }

    pub fn failure(&mut self) -> GenerateError {
        let nearest = self.description().words().into();
        GenerateError::BudgetSpent { budget: self.plan.budget, nearest }
    }

    fn report(&mut self) {
        self.next_report = self.work.saturating_add(COUNTS_PER_REPORT);
        if let Some(watcher) = self.watcher {
            let (index, budget) = (self.index, self.plan.budget);
            let tries = budget.min(self.tries());
            let seeking = Seeking { index, tries, budget, nearest: self.description() };
            self.is_cancelled |= watcher(seeking).is_break();
        }
    }

    fn description(&mut self) -> Arc<Description> {
        let describe = || {
            let (nearest, target) = (self.nearest.clone(), self.plan.target.clone());
            Arc::new(Description { nearest, target, words: OnceLock::new() })
        };
        self.description.get_or_insert_with(describe).clone()
    }
}
