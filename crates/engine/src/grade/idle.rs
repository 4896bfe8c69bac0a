//! Cages that a solve does not need. A solver can look past them, so they never raise the grade.
//!
//! The puzzle is graded with no cages, and then with more and more of them. Each step compares its
//! solve with those of the step before. Every choice of cages is made by their kind and size, or
//! is tried for each cage in turn, so no tie is broken.

use super::{EffortTerm, Grade, Height, Solve};
use crate::cells::CellSet;
use crate::grid::{Geometry, Grid, Variant};
use crate::rules::{self, Rule, Rules, kinds};
use crate::solve::Puzzle;

/// A grade, and the parts of its effort.
#[derive(Clone)]
pub(super) struct Graded {
    pub grade: Grade,
    pub terms: Vec<EffortTerm>,
}

impl Graded {
    /// The lower effort with its terms, and the lower level.
    fn or_easier(self, other: Self) -> Self {
        let level = self.grade.level.min(other.grade.level);
        let key = |it: &Self| (it.grade.effort, Vec::from_iter(it.terms.iter().map(|t| t.amount)));
        let mut easier = std::cmp::min_by_key(self, other, key);
        easier.grade.level = level;
        easier
    }
}

/// The puzzle with some of its cages.
struct Attempt {
    /// The height and the effort of its solve under rules. Unlike `best`, which may be on the scale
    /// of a plain board, these can be compared between any two attempts.
    height: Height,
    ruled_effort: u32,
    /// Its grade, given that a solver may ignore further cages.
    best: Graded,
}

impl Attempt {
    fn new(puzzle: &Puzzle, with_fewer_cages: &[Self]) -> Self {
        let rules = puzzle.clues().geometry().rules().expect("it has a list of rules");
        let solve = Solve::of(puzzle, rules);
        let (height, ruled_effort) = (solve.height(), solve.effort());
        let own = Graded { grade: solve.grade(), terms: solve.terms() };
        let beside = |fewer: &Self| {
            let takes_no_longer =
                fewer.best.grade.effort <= own.grade.effort || fewer.ruled_effort <= ruled_effort;
            // Cages also widen the bands of the levels, so a grade with unneeded cages could have
            // too low a level. If the solve with fewer is no harder, only its grade counts.
            match fewer.height <= height && takes_no_longer {
                true => fewer.best.clone(),
                false => own.clone().or_easier(fewer.best.clone()),
            }
        };
        let best = with_fewer_cages.iter().map(beside).reduce(Graded::or_easier);
        Self { height, ruled_effort, best: best.unwrap_or(own) }
    }

    /// The puzzle without these rules, if it still has only one solution.
    fn without(puzzle: &Puzzle, left_out: &[&Rule], with_fewer_cages: &[Self]) -> Option<Self> {
        let geometry = puzzle.clues().geometry();
        let kept = geometry.rules()?.list.iter().filter(|rule| !left_out.contains(rule));
        let geometry = geometry.with_rules(Variant::Custom, kept.cloned().collect()).ok()?;
        let fewer = Puzzle::new(moved_to(&geometry, puzzle.clues())).ok()?;
        let mut attempt = Self::new(&fewer, with_fewer_cages);
        if let Some(plain) = on_plain_board(&fewer) {
            attempt.best = Graded { grade: plain.grade(), terms: plain.effort_terms() };
        }
        Some(attempt)
    }
}

/// Grades a puzzle with constraints, by the cages that it needs.
pub(super) fn graded(puzzle: &Puzzle, rules: &Rules) -> Graded {
    Attempt::new(puzzle, &with_fewer_cages(puzzle, rules)).best
}

/// The attempts of the last step that leaves out some cages and is still a puzzle.
fn with_fewer_cages(puzzle: &Puzzle, rules: &Rules) -> Vec<Attempt> {
    let [all, with_sums, large] = cages_of(puzzle.clues(), rules);
    let has_givens = puzzle.clues().clue_count() > 0;
    // This spares every plain killer a search.
    if !has_givens && all.len() == rules.list.len() {
        return Vec::new();
    }
    let mut attempts = Vec::new();
    let mut tried = 0;
    for (left_out, keeps_sums) in [(&all, false), (&with_sums, false), (&large, true)] {
        // A killer without givens is solved from its cages, so all of them count.
        if keeps_sums && !has_givens && attempts.is_empty() {
            return attempts;
        }
        if ![0, tried].contains(&left_out.len()) {
            attempts = Attempt::without(puzzle, left_out, &attempts).map_or(attempts, |a| vec![a]);
            tried = left_out.len();
        }
    }
    // The charge for large cages reaches its cap at two. So only keeping a single one can lower it.
    let keeping = |kept: &&Rule| {
        let others = Vec::from_iter(large.iter().copied().filter(|cage| cage != kept));
        (!others.is_empty()).then(|| Attempt::without(puzzle, &others, &attempts))?
    };
    let with_one: Vec<Attempt> = large.iter().filter_map(keeping).collect();
    if with_one.is_empty() { attempts } else { with_one }
}

/// Three lists, each within the one before: all cages and sums, those that have a sum and repeat
/// no digit, and the large ones. A window is a unit, and is in none.
fn cages_of<'a>(clues: &Grid, rules: &'a Rules) -> [Vec<&'a Rule>; 3] {
    let is_window = |rule: &Rule| rule.number.is_none() && rule.cells.len() == rules.size;
    let mut all = Vec::from_iter(&rules.list);
    all.retain(|rule| [&kinds::CAGE, &kinds::SUM].contains(&rule.kind) && !is_window(rule));

    let repeats_no_digit = |rule: &Rule| {
        let cells: CellSet = rule.cells.iter().copied().collect();
        rule.kind == &kinds::CAGE || rules.cages().any(|cage| cage.cells == cells)
    };
    let mut with_sums = all.clone();
    with_sums.retain(|rule| rule.number.is_some() && repeats_no_digit(rule));

    let is_blank = |cell: &&u8| clues.digits()[usize::from(**cell)] == 0;
    let mut large = with_sums.clone();
    large.retain(|cage| cage.cells.iter().filter(is_blank).count() >= Solve::LARGE_CAGE);
    [all, with_sums, large]
}

fn moved_to(geometry: &Geometry, grid: &Grid) -> Grid {
    Grid::from_digits(grid.digits(), geometry).expect("the boards are of one size")
}

/// A puzzle that is left with no rules, or with those of X, is graded as such puzzles are.
fn on_plain_board(puzzle: &Puzzle) -> Option<Puzzle> {
    let geometry = puzzle.clues().geometry();
    let plain = match &geometry.rules()?.list[..] {
        [] => geometry.without_rules(),
        list @ [first, second]
            if first != second && rules::are_implied(list, Variant::X, geometry.size()) =>
        {
            geometry.with_constraints(Variant::X, "").ok().filter(|x| x.rules().is_none())?
        }
        _ => return None,
    };
    Some(Puzzle::proved(moved_to(&plain, puzzle.clues()), moved_to(&plain, puzzle.solution())))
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
    fn other_clues_serve_as_givens_do() {
        for puzzle in puzzles(Variant::Sukaku, Level::Easy) {
            assert_eq!(puzzle.clues().clue_count(), 0);
            assert_eq!(caged(&puzzle, 2, 9).grade(), puzzle.grade());
        }
    }

    #[test]
    fn a_killer_without_givens_is_graded_with_all_its_cages() {
        let killer = caged(&puzzles(Variant::Killer, Level::Easy)[0], 2, 9);
        let rules = killer.clues().geometry().rules().unwrap();
        assert_eq!(killer.effort_terms(), Solve::of(&killer, rules).terms());
    }

    #[test]
    fn idle_large_cages_add_nothing_to_a_killer_with_givens() {
        let givens: CellSet = (0..81).step_by(13).collect();
        let generator = Request::new("idle").variant(Variant::Killer).level(Level::Medium);
        for killer in generator.generator().unwrap().iter().take(8) {
            let killer = killer.unwrap().with_more_clues(givens);
            let caged = caged(&killer, 2, 9);
            let (before, after) = (killer.grade(), caged.grade());
            assert!(after.effort <= before.effort && after.level <= before.level, "{caged:?}");
            assert_eq!(turned(&caged, 5).effort_terms(), caged.effort_terms());
        }
    }

    #[test]
    fn a_large_cage_is_charged_only_if_it_is_needed() {
        let charge = |puzzle: &Puzzle| {
            let terms = puzzle.effort_terms();
            terms.iter().find(|term| term.name == "large-cage").map_or(0, |term| term.amount)
        };
        let with_a_given =
            |level| puzzles(Variant::Killer, level)[0].with_more_clues(CellSet::of(0));
        assert_eq!(charge(&caged(&with_a_given(Level::Easy), 2, 9)), 0);
        assert!(charge(&with_a_given(Level::Expert)) > 0);
    }
}
