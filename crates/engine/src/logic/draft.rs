//! The steps of a draft, which may have several solutions.

use super::{Logic, Position, Step};
use crate::grid::Grid;
use crate::messages::paragraph;
use crate::say;
use crate::solve::{Probe, Puzzle, PuzzleError, Search, Status};

/// Where the steps of a draft end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standstill {
    /// The digits and the candidates after the last step.
    pub board: Position,
    /// How many of those candidates are in no solution. With 0, no reasoning could go further. It is
    /// `None` where the solver gave up on that question.
    pub false_candidates: Option<usize>,
    /// Whether a larger budget might find more steps.
    pub out_of_budget: bool,
    /// The same in sentences.
    pub text: String,
}

impl Logic {
    /// As [`explain`](Self::explain), for a grid with one solution or several. Each step holds in
    /// all of them, so none relies on there being only one, as a unique rectangle does.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// let draft = "123.............".parse()?;
    /// let end = ninefold::Logic::new().explain_draft(&draft, |_step| true)?;
    /// assert_eq!(end.board.entries().to_string(), "1234............");
    /// assert_eq!(end.false_candidates, Some(0));
    /// # Ok::<(), ninefold::PuzzleError>(())
    /// ```
    pub fn explain_draft(
        &self,
        draft: &Grid,
        mut visit: impl FnMut(Step) -> bool,
    ) -> Result<Standstill, PuzzleError> {
        self.draft_steps(draft, &mut visit)
    }

    fn draft_steps(
        &self,
        draft: &Grid,
        visit: &mut dyn FnMut(Step) -> bool,
    ) -> Result<Standstill, PuzzleError> {
        let search = Search::new();
        let Ok(Some(digits)) = Probe::of(&search, draft).solution(draft) else {
            let status = search.run(draft.clone()).status();
            let has_none = matches!(status, Status::NoSolution | Status::Clash);
            return Err(PuzzleError::Improper(if has_none { status } else { Status::GaveUp }));
        };
        // The steps read a solution only in cells that they have filled, where all solutions agree.
        let stand_in =
            Puzzle::proved(draft.clone(), Grid::from_valid(draft.geometry().clone(), digits));
        let true_count = search.candidates(draft).map(|all| all.iter().map(Vec::len).sum());
        let logic = Self { is_for_draft: true, true_candidates: true_count, ..*self };
        let start = Position::new(draft.clone());
        let (mut board, mut ended) = (start.clone(), Ok(()));
        if true_count != Some(options(&board)) {
            ended = logic.steps(&stand_in, &start, &mut |step| {
                board.apply(&step);
                visit(step) && true_count != Some(options(&board))
            });
        }
        let false_candidates = true_count.map(|count| options(&board) - count);
        let out_of_budget = ended.is_err_and(|unsolved| unsolved.out_of_budget);
        let text = self.standstill_text(board.entries(), false_candidates);
        Ok(Standstill { board, false_candidates, out_of_budget, text })
    }

    fn standstill_text(&self, entries: &Grid, false_candidates: Option<usize>) -> String {
        let (messages, empty) = (self.messages(), entries.digits().len() - entries.clue_count());
        let cause = match false_candidates {
            _ if empty == 0 => return say!(messages, "draft-solved"),
            Some(0) => say!(messages, "draft-needs-more"),
            Some(count) => say!(messages, "draft-too-deep", count = count),
            None => String::new(),
        };
        paragraph([say!(messages, "draft-stops", count = empty), cause])
    }
}

/// The digits and the candidates on a board.
fn options(board: &Position) -> usize {
    board.entries.clue_count() + board.marks.iter().map(|marks| marks.len()).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::drafts;

    #[test]
    fn every_step_of_a_draft_holds_in_all_its_solutions() {
        let (mut steps, mut at_the_limit) = (0, 0);
        for draft in drafts("steps") {
            let truth = Search::new().candidates(&draft).unwrap();
            let of = |cell| &truth[draft.geometry().board().position(cell).unwrap()];
            let end = Logic::new().budget(100_000).explain_draft(&draft, |step| {
                assert!(step.place.iter().all(|it| *of(it.cell) == [it.digit]), "{draft:?} {step}");
                assert!(step.remove.iter().all(|it| !of(it.cell).contains(&it.digit)), "{step}");
                steps += 1;
                true
            });
            let Standstill { board, false_candidates, .. } = end.unwrap();
            let is_true =
                |cell| board.entries().get(cell).is_some() || board.candidates(cell) == *of(cell);
            assert_eq!(false_candidates == Some(0), draft.geometry().cells().all(is_true));
            at_the_limit += usize::from(false_candidates == Some(0));
        }
        assert!(steps > 500 && at_the_limit > 10, "{steps} {at_the_limit}");
    }

    #[test]
    fn a_draft_with_no_solution_has_no_steps() {
        let end = Logic::new().explain_draft(&"11..............".parse().unwrap(), |_| true);
        assert_eq!(end, Err(PuzzleError::Improper(Status::Clash)));
    }
}
