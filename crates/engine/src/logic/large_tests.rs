//! Steps, hints and canonical forms on overlapping grids and on 25x25.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::ladder::Rung;
use super::tests::assert_sound;
use super::*;
use crate::random::Key;
use crate::{Cell, Geometry, Grid, Level, Request, Variant};

static PUZZLES: LazyLock<[Puzzle; 2]> =
    LazyLock::new(|| [thinned(9, Variant::Samurai, 1), thinned(25, Variant::Classic, 12)]);

/// A patterned grid that loses `batch` clues at a time, wherever subsets and fish still solve it.
/// Those assume nothing, so the solution stays unique.
fn thinned(size: usize, variant: Variant, batch: usize) -> Puzzle {
    let (geometry, side) = (Geometry::new(size, variant).unwrap(), size.isqrt());
    let digit = |Cell { row, column }| ((row % side * side + row / side + column) % size + 1) as u8;
    let solution = Grid::from_valid(geometry.clone(), Vec::from_iter(geometry.cells().map(digit)));
    let mut order = Vec::from_iter(0..solution.digits().len());
    Key::of("thinned").stream(0).shuffle(&mut order);
    let mut puzzle = Puzzle::proved(solution.clone(), solution.clone());
    for cells in order.chunks(batch) {
        let mut clues = puzzle.clues().clone();
        for &cell in cells {
            clues.set(cell, 0);
        }
        let thinner = Puzzle::proved(clues, solution.clone());
        if Logic::new().attempt_up_to(Rating(36), &thinner).finished {
            puzzle = thinner;
        }
    }
    puzzle
}

#[test]
fn the_steps_are_sound_and_fill_the_board() {
    for puzzle in &*PUZZLES {
        let mut board = Position::new(puzzle.clues().clone());
        for step in puzzle.explain().unwrap() {
            assert_sound(puzzle, &step);
            assert!(step.remove.iter().all(|it| board.candidates(it.cell).contains(&it.digit)));
            board.apply(&step);
        }
        assert_eq!(board.entries(), puzzle.solution());
    }
}

#[test]
fn every_overlapping_shape_is_explained_soundly_and_keeps_the_promise_of_its_level() {
    for &variant in Variant::ALL.iter().filter(|it| it.is_overlapping() && **it != Variant::Samurai)
    {
        let request = Request::new("shapes").variant(variant);
        let mix = request.levels([(Level::Hard, 2), (Level::Expert, 1)]).generator().unwrap();
        for puzzle in mix.puzzles(0..3).map(Result::unwrap) {
            let steps = puzzle.explain().unwrap();
            steps.iter().for_each(|step| assert_sound(&puzzle, step));
            let hardest = steps.iter().map(|step| step.technique).max().unwrap();
            assert!(
                hardest <= Technique::HiddenQuad || puzzle.grade().level > Level::Hard,
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn every_rung_is_sound_also_where_an_easier_one_would_come_first() {
    for puzzle in &*PUZZLES {
        let layout = puzzle.clues().geometry().large().unwrap();
        let oriented = Oriented::of(puzzle, layout);
        let narrator = Logic::new().narrator(&oriented, layout);
        let clues = oriented.puzzle.clues();
        let mut board = Candidates::new(layout, &MissingDigits::new(layout, clues).marks(clues));
        let (mut ladder, mut seen) = (ladder::Ladder::up_to(Rating(36)), BTreeSet::new());
        let mut budget = Budget(u64::MAX);
        for turn in 0.. {
            let Some(step) = ladder.next_step(&mut board, &mut budget).unwrap() else { break };
            for rung in Rung::ALL.iter().filter(|it| turn % 40 == 20 && it.easiest() < Rating(90)) {
                if let Some(found) = rung.find(&board, board.empty, &mut budget).unwrap() {
                    assert_sound(puzzle, &narrator.step(&found, &board));
                    seen.insert(found.technique);
                }
            }
            step.remove.iter().for_each(|&candidate| board.remove(candidate));
            step.place.into_iter().for_each(|candidate| board.place(candidate));
        }
        assert!(seen.len() > 20, "{seen:?}");
    }
}

#[test]
fn a_samurai_names_each_line_by_its_place_on_the_board_and_its_grid() {
    let steps = PUZZLES[0].explain().unwrap();
    let mut lines = 0;
    for step in steps.iter().filter(|step| step.technique == Technique::HiddenSingle) {
        let Cell { row, column } = step.place[0].cell;
        if !step.text.starts_with("In the box of r") {
            let names = [format!("In row {} (", row + 1), format!("In column {} (", column + 1)];
            assert!(names.iter().any(|name| step.text.starts_with(name)), "{step}");
            assert!(row < 15 || step.text.contains("(bottom"), "{step}");
            assert!(column < 15 || step.text.contains("right grid)"), "{step}");
            lines += 1;
        }
    }
    assert!(lines > 0);
}

#[test]
fn a_hint_gives_a_step_or_points_at_a_mistake_in_the_last_empty_cell() {
    for puzzle in &*PUZZLES {
        let mut board = Position::new(puzzle.clues().clone());
        let Hint::Step { step, .. } = puzzle.hint(&board).unwrap() else { panic!("no step") };
        assert_sound(puzzle, &step);

        let cells = puzzle.clues().geometry().cells();
        let cell = cells.filter(|&cell| puzzle.clues().get(cell).is_none()).last().unwrap();
        let digit = puzzle.solution().get(cell).unwrap();
        board.remove(Mark { cell, digit });
        assert_eq!(puzzle.hint(&board), Ok(Hint::Unmarked(vec![cell])));
        let wrong = Mark { cell, digit: digit % 9 + 1 };
        board.place(wrong);
        assert_eq!(puzzle.hint(&board), Ok(Hint::Wrong(vec![wrong])));
        assert_eq!(board.erase(cell), Some(wrong.digit));
        assert!(board.candidates(cell).contains(&digit));
        #[cfg(feature = "serde")]
        assert_eq!(
            serde_json::from_str::<Position>(&serde_json::to_string(&board).unwrap()).unwrap(),
            board
        );
    }
}

#[test]
fn turns_reflections_and_renamings_share_a_canonical_form() {
    for puzzle in &*PUZZLES {
        let geometry = puzzle.clues().geometry();
        let (last, size) = (geometry.extent().0 - 1, geometry.size() as u8);
        let turn = |Cell { row, column }| Cell { row: column, column: last - row };
        let reflect = |Cell { row, column }| Cell { row: column, column: row };
        let (mut disguise, canonical) = (puzzle.clone(), puzzle.canonical());
        for way in 0..8 {
            let moved = |grid: &Grid| {
                let digit = |cell| grid.get(if way == 4 { reflect(cell) } else { turn(cell) });
                let renamed = |cell| digit(cell).map_or(0, |digit| digit % size + 1);
                Grid::from_valid(geometry.clone(), Vec::from_iter(geometry.cells().map(renamed)))
            };
            disguise = Puzzle::proved(moved(disguise.clues()), moved(disguise.solution()));
            assert_eq!(disguise.canonical(), canonical);
        }
        assert!(canonical.solution().conflicts().is_empty());
        assert_eq!(canonical.clues().clue_count(), puzzle.clues().clue_count());
    }
}

#[test]
fn typed_pencil_marks_reach_the_last_letter() {
    let geometry = Geometry::new(25, Variant::Classic).unwrap();
    let board = Position::parse(&"1HP ".repeat(625), &geometry).unwrap();
    assert_eq!(board.candidates(geometry.cells().last().unwrap()), [1, 17, 25]);
}
