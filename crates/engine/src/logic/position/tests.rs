use super::*;
use crate::random::{Key, Random};
use crate::testing::{geometries, puzzles, solution};
use crate::{Geometry, Hint};

/// About a third of a solution.
pub(super) fn start(geometry: &Geometry, random: &mut Random) -> Position {
    let kept = geometry.layout().cells().filter(|_| random.below(3) == 0).collect();
    Position::new(solution(geometry, random).restricted_to(kept))
}

fn any_mark(board: &Position, random: &mut Random) -> Mark {
    let geometry = board.entries().geometry();
    Mark { cell: random.pick(geometry.cells()), digit: random.below(geometry.size()) as u8 + 1 }
}

/// Makes one move, right or wrong. Without a pencil it only places or erases.
pub(super) fn edit(board: &mut Position, pencil: bool, random: &mut Random) {
    let mark = any_mark(board, random);
    match random.below(if pencil { 5 } else { 2 }) {
        0 => board.place(mark),
        1 => _ = board.erase(mark.cell),
        2 => board.remove(mark),
        _ => _ = board.toggle_mark(mark),
    }
}

#[test]
fn without_a_pencil_the_marks_follow_the_entries_and_erasing_undoes_placing() {
    let mut random = Key::of("erase").stream(0);
    for geometry in geometries() {
        let mut board = start(&geometry, &mut random);
        for _ in 0..100 {
            edit(&mut board, false, &mut random);
            assert_eq!(board, Position::new(board.entries().clone()));
            let mark = any_mark(&board, &mut random);
            if board.entries().get(mark.cell).is_none() {
                let mut changed = board.clone();
                assert_eq!(changed.erase(mark.cell), None);
                changed.place(mark);
                assert_eq!(changed.erase(mark.cell), Some(mark.digit));
                assert_eq!(changed, board);
            }
        }
    }
}

#[test]
fn erasing_changes_only_the_cell_and_that_digit_in_its_peers() {
    let mut random = Key::of("erase pencilled").stream(0);
    for geometry in geometries() {
        let mut board = start(&geometry, &mut random);
        for _ in 0..30 {
            (0..5).for_each(|_| edit(&mut board, true, &mut random));
            let (before, erased) = (board.clone(), random.pick(geometry.cells()));
            let Some(digit) = board.erase(erased) else {
                assert_eq!(board, before);
                continue;
            };
            let fresh = Position::new(board.entries().clone());
            for cell in geometry.cells() {
                let (mut expected, allowed) = (before.candidates(cell), fresh.candidates(cell));
                if cell == erased {
                    expected = allowed;
                } else if allowed.contains(&digit) && geometry.peers(erased).any(|p| p == cell) {
                    expected.push(digit);
                    expected.sort_unstable();
                    expected.dedup();
                }
                assert_eq!(board.candidates(cell), expected);
            }
        }
    }
}

#[test]
fn any_mark_of_an_empty_cell_toggles_on_and_off() {
    let mut random = Key::of("toggle").stream(0);
    for geometry in geometries() {
        let mut board = start(&geometry, &mut random);
        for _ in 0..50 {
            let (before, mark) = (board.clone(), any_mark(&board, &mut random));
            let is_on = |board: &Position| board.candidates(mark.cell).contains(&mark.digit);
            assert_eq!(board.toggle_mark(mark), is_on(&board));
            if board.entries().get(mark.cell).is_some() {
                assert_eq!(board, before);
            } else {
                assert!(board.is_pencilled() && is_on(&board) != is_on(&before));
                board.toggle_mark(mark);
                assert_eq!(board.marks, before.marks);
            }
        }
    }
}

#[test]
fn moves_outside_the_grid_do_nothing() {
    let before = Position::new("1..4....2..3.3.2".parse().unwrap());
    let mut board = before.clone();
    for (row, column, digit) in [(4, 0, 1), (0, 4, 1), (usize::MAX, 0, 1), (0, 1, 0), (0, 1, 255)] {
        let mark = Mark { cell: Cell { row, column }, digit };
        board.place(mark);
        board.remove(mark);
        assert!(!board.toggle_mark(mark) && board.erase(mark.cell).is_none());
        assert_eq!(board, before);
    }
}

#[test]
fn hints_stay_sound_whatever_marks_are_toggled() {
    let mut random = Key::of("sound").stream(0);
    for puzzle in puzzles("toggles", 8) {
        let is_true = |mark: &Mark| puzzle.solution().get(mark.cell) == Some(mark.digit);
        let mut board = Position::new(puzzle.clues().clone());
        loop {
            for _ in 0..10 {
                board.toggle_mark(any_mark(&board, &mut random));
            }
            // Put back each right digit that a hint misses.
            let mut hint = puzzle.hint(&board).unwrap();
            while let Hint::Unmarked(cells) = hint {
                let cell = cells[0];
                assert!(
                    board.toggle_mark(Mark { cell, digit: puzzle.solution().get(cell).unwrap() })
                );
                hint = puzzle.hint(&board).unwrap();
            }
            let Hint::Step { step, .. } = hint else { break };
            assert!(step.place.iter().all(is_true) && !step.remove.iter().any(is_true), "{step}");
            board.apply(&step);
        }
        assert_eq!(board.entries(), puzzle.solution());
    }
}
