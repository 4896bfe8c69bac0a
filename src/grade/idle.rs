//! Cages that a solve does not need. A solver can look past them, so they never raise the grade.
//!
//! Only puzzles with givens are looked at. A killer without any is solved from its cages.

use super::{EffortTerm, Grade, Height, Solve};
use crate::grid::{Geometry, Grid, Variant};
use crate::rules::{self, Rule, Rules, kinds};
use crate::solve::Puzzle;

/// A grade, and the parts of its effort.
pub(super) struct Graded {
    pub grade: Grade,
    pub terms: Vec<EffortTerm>,
}

/// Grades a puzzle with constraints as it stands, or with fewer cages if that is easier.
pub(super) fn graded(puzzle: &Puzzle, rules: &Rules) -> Graded {
    let solve = Solve::of(puzzle, rules);
    let whole = Graded { grade: solve.grade(), terms: solve.terms() };
    let Some(fewer) = with_fewer_cages(puzzle, rules, solve.height()) else { return whole };
    let plain = on_simplest_board(&fewer);
    let lighter = match plain.clues().geometry().rules() {
        Some(rules) => graded(&plain, rules),
        None => Graded { grade: plain.grade(), terms: plain.effort_terms() },
    };
    let is_lighter = lighter.grade.effort <= whole.grade.effort;
    // The plain board has a scale of its own, so the two solves are also compared on one scale.
    let other = solve_of(&fewer);
    if other.height() <= solve.height() && (is_lighter || other.effort() <= solve.effort()) {
        return lighter;
    }
    // The cages spare some harder moves, so either way of solving may be the easier.
    let level = whole.grade.level.min(lighter.grade.level);
    let mut easier = if is_lighter { lighter } else { whole };
    easier.grade.level = level;
    easier
}

/// The puzzle without its large cages, or with none if it has only small ones. If it needs some
/// large cages, it is without those that save no harder move.
fn with_fewer_cages(puzzle: &Puzzle, rules: &Rules, height: Height) -> Option<Puzzle> {
    let is_cage =
        |rule: &&Rule| rule.number.is_some() && [&kinds::CAGE, &kinds::SUM].contains(&rule.kind);
    let cages: Vec<&Rule> = rules.list.iter().filter(is_cage).collect();
    let digits = puzzle.clues().digits();
    if cages.is_empty() || puzzle.clues().clue_count() == 0 {
        return None;
    }
    let blanks =
        |cage: &Rule| cage.cells.iter().filter(|&&at| digits[usize::from(at)] == 0).count();
    let mut large = cages.clone();
    large.retain(|cage| blanks(cage) >= Solve::LARGE_CAGE);
    if large.is_empty() {
        return without(puzzle, rules, &cages);
    }
    without(puzzle, rules, &large).or_else(|| {
        let is_idle = |fewer: Puzzle| solve_of(&fewer).height() <= height;
        large.retain(|&cage| without(puzzle, rules, &[cage]).is_some_and(is_idle));
        (!large.is_empty()).then(|| without(puzzle, rules, &large))?
    })
}

/// The puzzle without these rules, if it still has only one solution.
fn without(puzzle: &Puzzle, rules: &Rules, left_out: &[&Rule]) -> Option<Puzzle> {
    let list = rules.list.iter().filter(|rule| !left_out.contains(rule)).cloned().collect();
    let geometry = puzzle.clues().geometry().with_rules(Variant::Custom, list).ok()?;
    Puzzle::new(moved_to(&geometry, puzzle.clues())).ok()
}

fn moved_to(geometry: &Geometry, grid: &Grid) -> Grid {
    Grid::from_digits(grid.digits(), geometry).expect("the boards are of one size")
}

fn solve_of(puzzle: &Puzzle) -> Solve<'_> {
    Solve::of(puzzle, puzzle.clues().geometry().rules().expect("it has a list of rules"))
}

/// A puzzle that is left with no rules, or with those of X, is graded as such puzzles are.
fn on_simplest_board(puzzle: &Puzzle) -> Puzzle {
    let geometry = puzzle.clues().geometry();
    let simpler = match geometry.rules().map_or(&[][..], |rules| &rules.list) {
        [] => Some(geometry.without_rules()),
        list @ [first, second]
            if first != second && rules::are_implied(list, Variant::X, geometry.size()) =>
        {
            geometry.with_constraints(Variant::X, "").ok()
        }
        _ => None,
    };
    let geometry = simpler.as_ref().unwrap_or(geometry);
    Puzzle::proved(moved_to(geometry, puzzle.clues()), moved_to(geometry, puzzle.solution()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::turned;
    use crate::{Cell, Level, Request};

    /// The puzzle with a cage on each run of so many cells in its first rows.
    fn caged(puzzle: &Puzzle, rows: usize, length: usize) -> Puzzle {
        let geometry = puzzle.clues().geometry();
        let cells: Vec<Cell> = geometry.cells().take(rows * geometry.size()).collect();
        let cage = |cells: &[Cell]| {
            let sum: u8 = cells.iter().filter_map(|&cell| puzzle.solution().get(cell)).sum();
            cells.iter().fold(format!("cage {sum}"), |text, cell| format!("{text} {cell}"))
        };
        let runs = cells.chunks(geometry.size()).flat_map(|row| row.chunks(length));
        let texts = Vec::from_iter([geometry.constraints()].into_iter().chain(runs.map(cage)));
        let geometry = geometry.with_all(&[geometry.variant()], &texts).unwrap();
        Puzzle::new(moved_to(&geometry, puzzle.clues())).unwrap()
    }

    fn puzzles(variant: Variant, level: Level) -> Vec<Puzzle> {
        let generator = Request::new("idle").variant(variant).level(level).generator().unwrap();
        generator.iter().take(2).map(Result::unwrap).collect()
    }

    #[test]
    fn cages_never_make_a_puzzle_with_givens_harder() {
        for variant in [Variant::Classic, Variant::X, Variant::Jigsaw, Variant::Thermo] {
            for puzzle in [Level::Easy, Level::Hard].iter().flat_map(|&l| puzzles(variant, l)) {
                for (rows, length) in [(3, 9), (9, 5), (4, 2)] {
                    let caged = caged(&puzzle, rows, length);
                    let (before, after) = (puzzle.grade(), caged.grade());
                    assert!(after.effort <= before.effort, "{caged:?}");
                    assert!(after.level <= before.level, "{caged:?}");
                    let total: u64 = caged.effort_terms().iter().map(|t| t.amount * t.weight).sum();
                    assert_eq!(total / EffortTerm::SCALE, u64::from(after.effort));
                    if variant != Variant::Jigsaw {
                        assert_eq!(turned(&caged, 5).grade(), after);
                    }
                }
            }
        }
    }

    #[test]
    fn cages_that_say_nothing_leave_the_grade_as_it_is() {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            for puzzle in puzzles(Variant::Classic, level) {
                assert_eq!(caged(&puzzle, 9, 9).grade(), puzzle.grade());
            }
        }
    }

    #[test]
    fn a_large_cage_is_charged_only_if_it_is_needed() {
        let charge = |puzzle: &Puzzle| {
            let terms = puzzle.effort_terms();
            terms.iter().find(|term| term.name == "large-cage").map_or(0, |term| term.amount)
        };
        let with_a_given = |level| {
            puzzles(Variant::Killer, level)[0].with_more_clues(crate::cells::CellSet::of(0))
        };
        assert_eq!(charge(&caged(&with_a_given(Level::Easy), 2, 9)), 0);
        assert!(charge(&with_a_given(Level::Expert)) > 0);
    }
}
