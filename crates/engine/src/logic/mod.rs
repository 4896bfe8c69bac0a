//! Solving as people do, one named step at a time, and rating on the Sudoku Explainer scale.
//!
//! The solve runs on the puzzle's oriented form, so that every disguise takes the same path, and
//! the steps are turned back to the user's orientation. The techniques see only a [`Candidates`] of
//! pencil marks, never the solution. A puzzle with constraints has a ladder of its own, in
//! `ruled`, and is solved as it stands: its rules tell digits and cells apart.

mod aligned;
mod available;
mod bug;
mod candidates;
mod chains;
mod deduction;
mod draft;
mod game;
mod hint;
#[cfg(test)]
mod hint_tests;
mod instances;
mod ladder;
#[cfg(test)]
mod large_tests;
mod leftovers;
mod lessons;
mod links;
mod locks;
mod position;
mod premises;
mod rated;
mod ruled;
#[cfg(feature = "serde")]
mod serialize;
mod shortest;
mod singles;
mod spotlight;
mod stages;
mod step;
mod technique;
mod templates;
#[cfg(test)]
mod tests;
mod trace;
mod uniqueness;
#[cfg(feature = "serde")]
mod version;
mod whereabouts;
mod wings;
mod words;

use candidates::Candidates;
use chains::Budget;
use deduction::Deduction;
pub use draft::Standstill;
pub use game::{Game, OffBoard};
pub use hint::Hint;
pub use lessons::{Example, Lesson, Term};
pub use position::Position;
pub(crate) use rated::Attempt;
pub use rated::{Rated, Unsolved};
#[cfg(feature = "typescript")]
pub(crate) use serialize::{Staged, WrittenMark};
pub use spotlight::{Role, Spotlight, Stage};
pub use stages::Told;
pub use step::{Link, Mark, Step};
pub use technique::{ParseRatingError, Rating, Technique};
pub use trace::Trace;
use words::Narrator;

use crate::canon::Oriented;
use crate::grid::{CellIndex, Layout, Marks, MissingDigits, by_width};
use crate::messages::{Language, Messages};
use crate::solve::Puzzle;

/// The logic solver, with its budget. [`Puzzle::rate`], [`Puzzle::explain`] and [`Puzzle::hint`]
/// use the default one.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Logic {
    budget: u64,
    cap: Rating,
    whole_proofs: bool,
    /// Nothing stands for English.
    messages: Option<&'static Messages>,
    /// Whether the grid may have several solutions.
    is_for_draft: bool,
    /// How many true candidates a draft has, if that is known. No step is left once the board is down
    /// to so many.
    true_candidates: Option<usize>,
}

impl Default for Logic {
    fn default() -> Self {
        Self {
            budget: Self::DEFAULT_BUDGET,
            cap: Rating(u16::MAX),
            whole_proofs: false,
            messages: None,
            is_for_draft: false,
            true_candidates: None,
        }
    }
}

/// Hears each deduction before it is made, and tells whether to go on.
type Visitor<'a, C> = dyn FnMut(&Deduction<C>, &Candidates<C>, &Narrator<C>) -> bool + 'a;

impl Logic {
    /// A few seconds' work: enough for nearly every puzzle that is rated below 10.
    pub const DEFAULT_BUDGET: u64 = 5_000_000;

    /// With the default budget.
    pub fn new() -> Self {
        Self::default()
    }

    /// The most work for one puzzle, in assumptions that chains follow. With constraints it counts
    /// what is tried under an assumption, for about the same time. On overlapping grids or a 25x25 the
    /// harder patterns count too. `u64::MAX` lifts the limit.
    pub fn budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// Spells out every proof in the text of its step. By default a long one is only summed up.
    pub fn whole_proofs(self, whole_proofs: bool) -> Self {
        Self { whole_proofs, ..self }
    }

    /// The language of its steps. For the other texts of a hint, see [`tell`](Self::tell).
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// use ninefold::{Language, Logic, Position, Puzzle, Stage};
    ///
    /// let puzzle: Puzzle = "1..4....2..3.3.2".parse()?;
    /// let logic = Logic::new().language(Language::German);
    /// let hint = logic.hint(&puzzle, &Position::new(puzzle.clues().clone()))?;
    /// assert!(logic.tell(&hint).text(Stage::Area).starts_with("Suche"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn language(self, language: Language) -> Self {
        self.with_messages(language.steps())
    }

    /// For a program that loads its language as it runs.
    #[doc(hidden)]
    pub fn with_messages(self, messages: &'static Messages) -> Self {
        Self { messages: Some(messages), ..self }
    }

    fn messages(&self) -> &'static Messages {
        self.messages.unwrap_or_else(Messages::english)
    }

    fn narrator<'a, C: CellIndex>(
        &self,
        oriented: &'a Oriented<C>,
        layout: &'a Layout<C>,
    ) -> Narrator<'a, C> {
        Narrator { oriented, layout, whole_proofs: self.whole_proofs, messages: self.messages() }
    }

    /// Rates the puzzle. Every disguise of it gets the same result, unless it has constraints.
    /// Then the ratings only order the steps, and may depend on how the puzzle is turned.
    pub fn rate(&self, puzzle: &Puzzle) -> Result<Rated, Unsolved> {
        let (attempt, ended) = self.attempt(puzzle, None);
        ended.map(|()| attempt.rated)
    }

    /// Hands each step of the solve to `visit` as it is found, until that returns false.
    pub fn explain(
        &self,
        puzzle: &Puzzle,
        mut visit: impl FnMut(Step) -> bool,
    ) -> Result<(), Unsolved> {
        self.steps(puzzle, &Position::new(puzzle.clues().clone()), &mut visit)
    }

    /// The same steps in a list.
    pub fn all_steps(&self, puzzle: &Puzzle) -> Result<Vec<Step>, Unsolved> {
        let mut steps = Vec::new();
        let keep = |step: Step| {
            steps.push(step);
            true
        };
        self.explain(puzzle, keep).map(|()| steps)
    }

    /// Like [`explain`](Self::explain), but from a player's board. The board need not repeat the
    /// clues. One with a [mistake](Position::checked) on it gives no step.
    pub fn explain_from(
        &self,
        puzzle: &Puzzle,
        board: &Position,
        mut visit: impl FnMut(Step) -> bool,
    ) -> Result<(), Unsolved> {
        board.checked(puzzle).map_or(Ok(()), |start| self.steps(puzzle, &start, &mut visit))
    }

    /// Hands on the steps from a board that [`Position::checked`] has given. Were this generic, each
    /// caller's crate would compile every technique again.
    fn steps(
        &self,
        puzzle: &Puzzle,
        board: &Position,
        visit: &mut dyn FnMut(Step) -> bool,
    ) -> Result<(), Unsolved> {
        let budget = &mut Budget(self.budget);
        let geometry = puzzle.clues().geometry();
        match geometry.rules() {
            Some(rules) => ruled::walk(
                *self,
                puzzle,
                rules,
                (&board.entries, &board.marks_at_width()),
                budget,
                visit,
            ),
            None => by_width!(geometry, layout => {
                self.walk(puzzle, layout, &board.marks_at_width(), budget, &mut |found, board, narrator| {
                    visit(narrator.step(found, board))
                })
            }),
        }
    }

    /// Solves for as long as no step is rated above `cap`.
    pub(crate) fn attempt_up_to(self, cap: Rating, puzzle: &Puzzle) -> Attempt {
        Self { cap, ..self }.attempt(puzzle, None).0
    }

    /// Each step is also added to `line`, if there is one.
    fn attempt(
        &self,
        puzzle: &Puzzle,
        mut line: Option<&mut String>,
    ) -> (Attempt, Result<(), Unsolved>) {
        let mut attempt = Attempt::default();
        let mut budget = Budget(self.budget);
        let clues = puzzle.clues();
        let ended = if let Some(rules) = clues.geometry().rules() {
            let (marks, mut is_capped) = (&clues.marks(), false);
            let ended =
                ruled::walk(*self, puzzle, rules, (clues, marks), &mut budget, &mut |step| {
                    is_capped = step.rating > self.cap;
                    if !is_capped {
                        attempt.record(step.technique, step.rating, step.place.len());
                        if let Some(line) = &mut line {
                            trace::append(line, step.technique, &step.place, &step.remove);
                        }
                    }
                    !is_capped
                });
            let capped = Unsolved { reached: attempt.rated.se, out_of_budget: false };
            if is_capped { Err(capped) } else { ended }
        } else {
            by_width!(clues.geometry(), layout => {
                let marks = MissingDigits::new(layout, clues).marks(clues);
                self.walk(puzzle, layout, &marks, &mut budget, &mut |step, _, narrator| {
                    attempt.record(step.technique, step.rating, usize::from(step.place.is_some()));
                    if let Some(line) = &mut line {
                        let place = step.place.map(|candidate| narrator.mark(candidate));
                        let remove = narrator.marks(&step.remove);
                        trace::append(line, step.technique, place.as_slice(), &remove);
                    }
                    true
                })
            })
        };
        (attempt.finished, attempt.work) = (ended.is_ok(), self.budget - budget.0);
        (attempt, ended)
    }

    /// Makes steps from these marks until the grid is full or `visit` returns false. The puzzle has
    /// no constraints.
    fn walk<C: CellIndex>(
        &self,
        puzzle: &Puzzle,
        layout: &Layout<C>,
        marks: &Marks<C>,
        budget: &mut Budget,
        visit: &mut Visitor<C>,
    ) -> Result<(), Unsolved> {
        // The orientation follows from the solution, and a draft's is only one of several.
        let oriented = if self.is_for_draft {
            Oriented::unturned(puzzle, layout)
        } else {
            Oriented::of(puzzle, layout)
        };
        let narrator = self.narrator(&oriented, layout);
        let mut board = Candidates::new(oriented.layout(), &oriented.marks(marks));
        let (mut ladder, mut reached) = (ladder::Ladder::up_to(self.cap), Rating(0));
        ladder.assumes_one_solution = !self.is_for_draft;
        while !board.empty.is_empty() {
            let step = ladder
                .next_step(&mut board, budget)
                .map_err(|_| Unsolved { reached, out_of_budget: true })?;
            let step = step
                .filter(|step| step.rating <= self.cap)
                .ok_or(Unsolved { reached, out_of_budget: false })?;
            reached = reached.max(step.rating);
            if !visit(&step, &board, &narrator) {
                break;
            }
            for &candidate in &step.remove {
                board.remove(candidate);
            }
            if let Some(candidate) = step.place {
                board.place(candidate);
            }
        }
        Ok(())
    }
}

impl Puzzle {
    /// Rates the puzzle on the Sudoku Explainer scale.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// let text = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let rated = text.parse::<ninefold::Puzzle>()?.rate()?;
    /// assert_eq!(rated.se.to_string(), "1.2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate(&self) -> Result<Rated, Unsolved> {
        Logic::new().rate(self)
    }

    /// Every step of the solve. The hardest has the puzzle's rating.
    pub fn explain(&self) -> Result<Vec<Step>, Unsolved> {
        Logic::new().all_steps(self)
    }

    /// Points out a mistake on a player's board, or else gives the shortest way to a digit.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// use ninefold::{Position, Puzzle};
    ///
    /// let puzzle: Puzzle = "1..4....2..3.3.2".parse()?;
    /// let board = Position::new("13.4....2..3.3.2".parse()?);
    /// assert_eq!(puzzle.hint(&board)?.to_string(), "The 3 in r1c2 is wrong.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, board: &Position) -> Result<Hint, Unsolved> {
        Logic::new().hint(self, board)
    }
}
