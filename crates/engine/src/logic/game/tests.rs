use super::*;
use crate::random::Key;
use crate::{Geometry, Grid, Hint, Request, Variant};

const FREE: Cell = Cell { row: 0, column: 2 };

fn small() -> Game {
    Game::new("1..4....2..3.3.2".parse().unwrap())
}

fn generated(variant: Variant) -> Game {
    Game::new(Request::new("game").size(6).variant(variant).generator().unwrap().puzzle(0).unwrap())
}

/// Plays at random, and gives the board before the first move and after each.
fn scribble(game: &mut Game, seed: &str) -> Vec<Snapshot> {
    let (mut random, mut boards) = (Key::of(seed).stream(0), vec![game.board.clone()]);
    for _ in 0..150 {
        let mut below = |end: usize| random.below(end);
        let mark = Mark { cell: Cell { row: below(7), column: below(7) }, digit: below(8) as u8 };
        let is_changed = match below(40) {
            0 => game.restart(),
            1 => game.fill_marks(),
            2 => game.clear_marks(),
            3..10 => game.erase(mark.cell),
            10..20 => game.place(mark),
            _ => game.toggle_mark(mark),
        };
        assert_eq!(is_changed, boards.last() != Some(&game.board));
        boards.extend(is_changed.then(|| game.board.clone()));
    }
    boards
}

#[test]
fn undo_and_redo_pass_through_every_board_and_clues_never_change() {
    for variant in [Variant::Classic, Variant::Killer, Variant::Sukaku] {
        let mut game = generated(variant);
        let boards = scribble(&mut game, variant.name());
        for board in boards.iter().rev() {
            assert_eq!(&game.board, board);
            let both = game.puzzle.clues().digits().iter().zip(board.position.entries().digits());
            assert!(both.into_iter().all(|(&clue, &entry)| clue == 0 || clue == entry));
            game.undo();
        }
        assert!(!game.can_undo());
        for board in &boards[1..] {
            assert!(game.redo());
            assert_eq!(&game.board, board);
        }
        assert!(!game.redo());
    }
}

#[test]
fn notes_start_empty_and_leave_the_peers_of_a_digit() {
    let (mut game, peer) = (small(), Cell { row: 0, column: 1 });
    assert_eq!(game.marks(FREE), [0u8; 0]);
    game.toggle_mark(Mark { cell: FREE, digit: 2 });
    game.toggle_mark(Mark { cell: FREE, digit: 4 });
    assert!(matches!(game.hint().unwrap(), Hint::Step { .. }));
    game.place(Mark { cell: peer, digit: 2 });
    assert_eq!((game.marks(FREE), game.candidates(FREE)), (vec![4], vec![3]));
    game.undo();
    game.erase(FREE);
    assert!(game.marks(FREE).is_empty() && !game.can_redo());
}

#[test]
fn filled_marks_count_for_hints() {
    let mut game = small();
    game.fill_marks();
    game.toggle_mark(Mark { cell: FREE, digit: 3 });
    assert_eq!(game.hint().unwrap(), Hint::Unmarked(vec![FREE]));
}

#[test]
fn erasing_takes_the_digit_and_then_the_filled_marks() {
    let mut game = small();
    game.fill_marks();
    game.place(Mark { cell: FREE, digit: 3 });
    assert!(game.erase(FREE) && game.marks(FREE) == [2, 3]);
    assert!(game.erase(FREE) && game.marks(FREE).is_empty() && !game.erase(FREE));
}

#[test]
fn hints_alone_finish_a_game() {
    for (variant, is_filled) in
        [(Variant::Jigsaw, false), (Variant::Killer, true), (Variant::Sukaku, false)]
    {
        let mut game = generated(variant);
        if is_filled {
            game.fill_marks();
        }
        while let Hint::Step { step, then, .. } = game.hint().unwrap() {
            let last = then.last().unwrap_or(&step);
            assert!(game.apply(&last.place, &last.remove));
        }
        assert!(game.is_solved() && game.conflicts().is_empty());
    }
}

#[test]
fn a_cage_that_cannot_add_up_is_a_conflict() {
    let caged = Geometry::new(4, Variant::Classic).unwrap();
    let caged = caged.with_constraints(Variant::Custom, "cage 3 r2c3 r2c4").unwrap();
    let mut game =
        Game::new(Puzzle::new(Grid::parse("1..4....2..3.3.2", &caged).unwrap()).unwrap());
    let cell = Cell { row: 1, column: 2 };
    game.place(Mark { cell, digit: 3 });
    assert_eq!(game.conflicts(), [[cell]]);
}

#[cfg(feature = "serde")]
mod saving {
    use serde_json::{from_str, to_string};

    use super::*;

    const SAVE: &str = concat!(
        r#"{"version":1,"geometry":{"size":4,"variant":"classic"},"clues":"1..4....2..3.3.2","moves":["#,
        r#"{"toggle-mark":{"row":1,"column":3,"digit":2}},{"erase":{"row":1,"column":3}},"fill-marks","#,
        r#"{"apply":{"place":[{"row":1,"column":2,"digit":2}],"remove":[]}},"clear-marks","#,
        r#"{"place":{"row":1,"column":3,"digit":3}},"restart"],"undone":1}"#
    );

    #[test]
    fn version_1_opens_and_is_written_the_same() {
        let game: Game = from_str(SAVE).unwrap();
        assert_eq!(game.position().entries().to_string(), "1234....2..3.3.2");
        assert_eq!(to_string(&game).unwrap(), SAVE);
    }

    #[test]
    fn a_save_keeps_the_board_and_the_history() {
        let mut game = generated(Variant::Killer);
        scribble(&mut game, "save");
        game.undo();
        let read: Game = from_str(&to_string(&game).unwrap()).unwrap();
        assert_eq!((read.board, read.moves, read.made), (game.board, game.moves, game.made));
    }

    #[test]
    fn a_damaged_save_is_refused_with_its_cause() {
        for (sound, damaged, cause) in [
            (r#""version":1,"geometry""#, r#""version":2,"shape""#, "a later ninefold"),
            ("1..4", "1..1", "clues: "),
            (r#""undone":1"#, r#""undone":8"#, "more moves are undone"),
            (r#""digit":3"#, r#""digit":5"#, "move 6 is outside"),
            ("restart", "resign", "unknown variant `resign`"),
        ] {
            let error = from_str::<Game>(&SAVE.replace(sound, damaged)).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
