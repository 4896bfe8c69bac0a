//! Making puzzles on overlapping grids and on 25x25.
//!
//! Counting solutions is too slow here to do for each clue. So a clue goes only if the grade's own
//! moves can work it out again, which proves that the solution is still the only one. Each pass
//! over the clues allows harder moves than the last.

use std::ops::ControlFlow::{self, Break, Continue};

use super::GenerateError;
use super::ledger::Ledger;
use super::plan::Plan;
use super::search::{End, Exclusion, PuzzleSearch};
use super::span::Span;
use crate::grade::{Level, Reach};
use crate::grid::{Grid, Layout, MissingDigits};
use crate::solve::Puzzle;

/// The moves of each pass, and what trying one clue costs, in solves by singles.
const PASSES: [(Reach, u64); 5] = [
    (Reach::Singles, 1),
    (Reach::Subsets, 4),
    (Reach::Trials(3), 30),
    (Reach::Trials(6), 100),
    (Reach::Trials(12), 300),
];

/// What a grade costs, in solves by singles.
pub(super) const GRADE_COST: u64 = 100;

/// The puzzle of one stream.
pub(super) fn make(
    ledger: Ledger,
    stream: u64,
    excluded: Option<&Exclusion>,
) -> Result<Puzzle, GenerateError> {
    let mut search = PuzzleSearch::new(ledger, stream, excluded);
    loop {
        if let Break(end) = draw(&mut search) {
            return search.result(end);
        }
    }
}

/// The moves of the first pass whose puzzle is judged, and of the last.
fn reaches(plan: &Plan) -> (Reach, Reach) {
    let (target, hardest) = (&plan.target, Reach::Trials(u32::MAX));
    match target.level {
        Some(Level::Easy) => (Reach::Singles, Reach::Singles),
        Some(Level::Medium) => (Reach::Singles, Reach::Subsets),
        Some(Level::Hard) => (Reach::Subsets, Reach::Subsets),
        Some(_) => (Reach::Trials(0), hardest),
        None if target.effort == Span::ANY && !target.is_rated() => (Reach::Subsets, hardest),
        None => (Reach::Singles, hardest),
    }
}

/// Digs one fresh grid.
fn draw(search: &mut PuzzleSearch) -> ControlFlow<End> {
    let plan = search.plan;
    let solution = plan.solution(&mut search.random);
    let layout = solution.geometry().large().expect("the plan is for a large board");
    let orbits = plan.symmetry.large_orbits(layout);
    let floor = plan.floor(&mut search.random);
    let mut order: Vec<&[u16]> = orbits.iter().map(Vec::as_slice).collect();
    search.random.shuffle(&mut order);
    let (mut dig, (first, last)) = (Dig::new(layout, &solution), reaches(plan));
    for (reach, cost) in PASSES.into_iter().filter(|pass| pass.0 <= last) {
        let mut kept = Vec::new();
        for orbit in order {
            search.spend(cost)?;
            if dig.clue_count < floor + orbit.len() || !dig.remove(orbit, reach) {
                kept.push(orbit);
            } else if reach > Reach::Subsets && is_too_hard(search, dig.puzzle())? {
                // With trials, one clue fewer can raise the puzzle by a level, so each removal is judged.
                dig.give_back();
            }
        }
        if reach >= first && is_too_hard(search, dig.puzzle())? {
            return ease(search, &dig);
        }
        order = kept;
    }
    Continue(())
}

/// Judges a puzzle, which ends the search if it will do.
fn is_too_hard(search: &mut PuzzleSearch, puzzle: Puzzle) -> ControlFlow<End, bool> {
    search.spend(GRADE_COST)?;
    Continue(search.judge(puzzle)?.miss.wants_clues)
}

/// Bisects for the last point of the dig at which the puzzle was not too hard, and judges that.
fn ease(search: &mut PuzzleSearch, dig: &Dig) -> ControlFlow<End> {
    let (mut easy_enough, mut too_hard) = (0, dig.removed.len());
    while too_hard - easy_enough > 1 {
        let middle = (easy_enough + too_hard) / 2;
        search.spend(GRADE_COST)?;
        let miss = search.plan.target.miss(&dig.puzzle_after(middle));
        search.charge_for(miss);
        if miss.wants_clues {
            too_hard = middle;
        } else {
            easy_enough = middle;
        }
    }
    is_too_hard(search, dig.puzzle_after(easy_enough)).map_continue(drop)
}

/// Clues that always have one solution.
struct Dig<'a> {
    solution: &'a Grid,
    clues: Grid,
    clue_count: usize,
    missing: MissingDigits<'a, u16>,
    /// The orbits that have gone, in order.
    removed: Vec<&'a [u16]>,
}

impl<'a> Dig<'a> {
    fn new(layout: &'a Layout<u16>, solution: &'a Grid) -> Self {
        let (clues, missing) = (solution.clone(), MissingDigits::new(layout, solution));
        Self { solution, clues, clue_count: layout.cell_count(), missing, removed: Vec::new() }
    }

    /// Removes an orbit if these moves can work it out again, and tells whether they can.
    fn remove(&mut self, orbit: &'a [u16], reach: Reach) -> bool {
        for &cell in orbit {
            self.clues.set(cell, 0);
            self.missing.toggle(cell, self.solution.digit(cell));
        }
        self.clue_count -= orbit.len();
        self.removed.push(orbit);
        let is_spare = reach.fills(orbit, &self.clues, &self.missing, self.solution);
        if !is_spare {
            self.give_back();
        }
        is_spare
    }

    /// Gives back the last orbit.
    fn give_back(&mut self) {
        for &cell in self.removed.pop().unwrap_or_default() {
            self.clues.set(cell, self.solution.digit(cell));
            self.missing.toggle(cell, self.solution.digit(cell));
            self.clue_count += 1;
        }
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::proved(self.clues.clone(), self.solution.clone())
    }

    /// The puzzle as it was after so many removals.
    fn puzzle_after(&self, removals: usize) -> Puzzle {
        let mut clues = self.solution.clone();
        self.removed[..removals].iter().copied().flatten().for_each(|&cell| clues.set(cell, 0));
        Puzzle::proved(clues, self.solution.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cells::Board;
    use crate::generate::overlaps::grid_at;
    use crate::generate::{Request, Symmetry};
    use crate::grid::{Cell, Variant};
    use crate::solve::{Search, Status};

    /// The first puzzle, checked by the solver, which shares nothing with the dig.
    fn proved(request: Request) -> Puzzle {
        let puzzle = request.generator().unwrap().puzzle(0).unwrap();
        assert_eq!(Puzzle::new(puzzle.clues().clone()).as_ref(), Ok(&puzzle));
        puzzle
    }

    fn samurai() -> Request {
        Request::new("large").variant(Variant::Samurai)
    }

    #[test]
    fn overlapping_grids_are_made_at_each_level_and_hold_together_from_medium_up() {
        for board in Board::all_overlapping() {
            let highest = if board.variant == Variant::Samurai { 5 } else { 3 };
            for &level in &Level::ALL[..highest] {
                let puzzle = proved(Request::new("large").variant(board.variant).level(level));
                assert_eq!(puzzle.grade().level, level);
                for &corner in board.grids.iter().filter(|_| level > Level::Easy) {
                    let alone = Search::new().run(grid_at(puzzle.clues(), board, corner));
                    assert_eq!(alone.status(), Status::Multiple, "{level} {}", board.variant);
                }
            }
        }
    }

    #[test]
    fn a_symmetry_that_the_board_lacks_is_refused() {
        let windmill = |symmetry| Request::new(1).variant(Variant::Windmill).symmetry(symmetry);
        let error = windmill(Symmetry::Mirror).generator().unwrap_err().to_string();
        assert!(error.ends_with("choose from none, rotational, quarter"), "{error}");
        let puzzle = proved(windmill(Symmetry::Quarter).level(Level::Easy));
        let is_clue = |row, column| puzzle.clues().get(Cell { row, column }).is_some();
        let mut cells = puzzle.clues().geometry().cells();
        assert!(cells.all(|it| is_clue(it.row, it.column) == is_clue(it.column, 20 - it.row)));
    }

    #[test]
    fn a_25x25_has_one_solution_and_its_level() {
        for level in [Level::Easy, Level::Hard] {
            assert_eq!(proved(Request::new("large").size(25).level(level)).grade().level, level);
        }
    }

    #[test]
    fn a_samurai_follows_its_symmetry_and_its_number_of_clues() {
        let puzzle = proved(samurai().symmetry(Symmetry::Full).clues(140..=150));
        let (clues, board) = (puzzle.clues(), puzzle.clues().geometry().board());
        assert!((140..=150).contains(&clues.clue_count()));
        let is_clue = |row, column| {
            board.position(Cell { row, column }).map(|cell| clues.digits()[cell] != 0)
        };
        for (row, column) in (0..21 * 21).map(|index| (index / 21, index % 21)) {
            assert_eq!(is_clue(row, column), is_clue(column, row));
            assert_eq!(is_clue(row, column), is_clue(20 - row, column));
        }
    }

    #[test]
    fn a_request_that_cannot_be_met_ends_with_its_reason() {
        let reason = |request: Request| {
            request.generator().and_then(|generator| generator.puzzle(0)).unwrap_err().to_string()
        };
        assert!(reason(samurai().clues(..=40).budget(2_000)).contains("the nearest had"));
        assert!(reason(samurai().clues(400..)).contains("only 369 cells"));
        assert!(reason(samurai().pattern("#".repeat(81).parse().unwrap())).contains("pattern"));
        assert!(
            "#".repeat(625).parse::<crate::Pattern>().unwrap_err().to_string().contains("25x25")
        );
        assert!(reason(samurai().size(16)).contains("samurai"));
    }
}
