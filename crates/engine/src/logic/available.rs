//! Every step that a board allows as it stands.

use std::collections::BTreeSet;

use super::candidates::Candidates;
use super::chains::{Budget, Method, OutOfBudget};
use super::ladder::Rung;
use super::leftovers::Leftovers;
use super::{Logic, Position, Step, Unsolved, ruled};
use crate::canon::Oriented;
use crate::grid::{CellIndex, Layout, by_width};
use crate::solve::Puzzle;
use crate::sorting::Sort;

impl Logic {
    /// Every step that can be made on the board as it stands, easiest first. Steps with one result
    /// are listed once, by the easiest argument.
    ///
    /// The list has all singles and patterns, and the best simple chain for each candidate. Harder
    /// chains are listed only where there is nothing else. If the budget runs out, the list has what
    /// was found by then. It is empty if the board is complete or has a mistake, and
    /// [`hint`](Self::hint) tells which.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// use ninefold::{Logic, Position, Puzzle};
    ///
    /// let puzzle: Puzzle = "1..4....2..3.3.2".parse()?;
    /// let steps = Logic::new().available(&puzzle, &Position::new(puzzle.clues().clone()))?;
    /// assert!(steps.len() > 1 && steps.is_sorted_by_key(|step| step.rating));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn available(&self, puzzle: &Puzzle, board: &Position) -> Result<Vec<Step>, Unsolved> {
        let Ok(board) = board.checked(puzzle) else { return Ok(Vec::new()) };
        // The solve's own step comes first, so that it wins a tie.
        let mut steps = Vec::new();
        let ended = self.steps(puzzle, &board, &mut |step| {
            steps.push(step);
            false
        });
        steps.extend(self.instances(puzzle, &board));
        if steps.is_empty() {
            ended?;
        }
        steps.order_by_key(|step| step.rating);
        let mut results = BTreeSet::new();
        steps.retain(|step| results.insert((step.place.clone(), step.remove.clone())));
        Ok(steps)
    }

    /// What each rung finds within the budget, on a board that has been checked. Two techniques may
    /// give one result.
    pub(super) fn instances(&self, puzzle: &Puzzle, board: &Position) -> Vec<Step> {
        let (geometry, mut steps) = (puzzle.clues().geometry(), Vec::new());
        let budget = &mut Budget(self.budget);
        // A spent budget only ends the list.
        let _ = match geometry.rules() {
            Some(rules) => ruled::available(*self, puzzle, rules, board, budget, &mut steps),
            None => by_width!(geometry, layout => {
                self.add_instances(puzzle, layout, board, budget, &mut steps)
            }),
        };
        steps
    }

    fn add_instances<C: CellIndex>(
        &self,
        puzzle: &Puzzle,
        layout: &Layout<C>,
        position: &Position,
        budget: &mut Budget,
        steps: &mut Vec<Step>,
    ) -> Result<(), OutOfBudget> {
        let oriented = Oriented::of(puzzle, layout);
        let narrator = self.narrator(&oriented, layout);
        let board = Candidates::new(oriented.layout(), &oriented.marks(&position.marks_at_width()));
        let leftovers =
            Leftovers::all(board.layout).into_iter().filter_map(|it| it.deduction(&board));
        steps.extend(leftovers.map(|found| narrator.step(&found, &board)));
        for &rung in Rung::ALL {
            let is_dear = matches!(rung, Rung::Chains(method) if method != Method::Simple);
            // To nest chains for every candidate would take many times as long as the hint.
            let is_nested = matches!(rung, Rung::Chains(Method::Dynamic(2..)));
            if board.empty.is_empty() || is_nested || is_dear && !steps.is_empty() {
                break;
            }
            let found = rung.instances(&board, budget)?;
            steps.extend(found.iter().map(|found| narrator.step(found, &board)));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::ruled::tests::puzzles_of_every_rule;
    use crate::logic::tests::{assert_sound, examples};
    use crate::logic::{Mark, Technique};
    use crate::random::Key;
    use crate::testing::puzzles_of_every_geometry;

    /// Checks the list on one board, and gives it.
    fn checked_list(puzzle: &Puzzle, board: &Position) -> Vec<Step> {
        let steps = Logic::new().available(puzzle, board).unwrap();
        let is_there = |mark: &Mark| board.candidates(mark.cell).contains(&mark.digit);
        for step in &steps {
            assert_sound(puzzle, step);
            assert!(step.place.iter().chain(&step.remove).all(is_there), "{step:?}");
        }
        assert!(steps.is_sorted_by_key(|step| step.rating));
        let results: BTreeSet<_> = steps.iter().map(|step| (&step.place, &step.remove)).collect();
        assert_eq!(results.len(), steps.len());
        let check_first = |step: Step| {
            assert!(results.contains(&(&step.place, &step.remove)), "{step}");
            false
        };
        Logic::new().explain_from(puzzle, board, check_first).unwrap();
        steps
    }

    #[test]
    fn the_list_is_sound_and_sorted_and_has_the_next_step_on_any_geometry() {
        let plain = puzzles_of_every_geometry("available", 1).into_iter();
        let ruled = puzzles_of_every_rule(&mut Key::of("available").stream(0));
        for puzzle in plain.filter(|puzzle| puzzle.clues().layout().size <= 9).chain(ruled) {
            let mut board = Position::new(puzzle.clues().clone());
            for (index, step) in puzzle.explain().unwrap().iter().enumerate() {
                if index % 32 == 0 {
                    checked_list(&puzzle, &board);
                }
                board.apply(step);
            }
            assert_eq!(Logic::new().available(&puzzle, &board), Ok(Vec::new()));
        }
    }

    #[test]
    fn the_rungs_list_each_pattern_that_a_solve_takes_and_dear_chains_only_alone() {
        for (technique, _, puzzle) in examples() {
            let mut board = Position::new(puzzle.clues().clone());
            let steps = puzzle.explain().unwrap();
            let at = steps.iter().position(|step| step.technique == technique).unwrap();
            for step in &steps[..at] {
                board.apply(step);
            }
            let is_dear = |step: &Step| step.technique >= Technique::Nishio;
            let list = checked_list(&puzzle, &board);
            assert!(list.iter().all(|step| is_dear(step) == is_dear(&steps[at])));
            let is_taken = |step: &Step| {
                (step.technique, &step.place) == (technique, &steps[at].place)
                    && (step.remove == steps[at].remove || !step.chains.is_empty())
            };
            assert!(Logic::new().instances(&puzzle, &board).iter().any(is_taken), "{technique}");
        }
    }

    #[test]
    fn every_single_is_placed_once_and_a_mistake_leaves_no_step() {
        let puzzle = &examples()[0].2;
        let mut board = Position::new(puzzle.clues().clone());
        let list = checked_list(puzzle, &board);
        let mut singles = 0;
        for unit in puzzle.clues().geometry().units() {
            for digit in 1..=9 {
                let fits = |&cell: &crate::Cell| board.candidates(cell).contains(&digit);
                if let [cell] = Vec::from_iter(unit.cells().filter(fits))[..] {
                    let placing = list.iter().filter(|step| step.place == [Mark { cell, digit }]);
                    let techniques = Vec::from_iter(placing.map(|step| step.technique));
                    assert_eq!(techniques, [Technique::HiddenSingle]);
                    singles += 1;
                }
            }
        }
        assert!(singles > 1);
        let Mark { cell, digit } = list[0].place[0];
        board.place(Mark { cell, digit: digit % 9 + 1 });
        assert_eq!(Logic::new().available(puzzle, &board), Ok(Vec::new()));
    }
}
