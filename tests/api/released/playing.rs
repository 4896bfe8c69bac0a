use ninefold::*;

use super::{Done, SMALL, TEXTBOOK};

const BLANK: Cell = Cell { row: 0, column: 1 };

#[test]
fn a_fresh_board_has_candidates_and_a_next_step() -> Done {
    let puzzle = Puzzle::new(SMALL.parse()?)?;
    let board = Position::parse(SMALL, puzzle.clues().geometry())?;
    assert_eq!(board.candidates(BLANK), [2]);
    assert!(board.draw(|_, _| "?".into()).contains('?'));
    let Hint::Step { step, then, .. } = Logic::new().hint(&puzzle, &board)? else {
        panic!("no step")
    };
    assert_eq!((step.technique.name(), then.len()), ("full-house", 0));
    Ok(())
}

#[test]
fn a_mistake_comes_before_any_step() -> Done {
    let puzzle: Puzzle = SMALL.parse()?;
    let (mut wrong, mut rubbed) = (Position::new(SMALL.parse()?), Position::new(SMALL.parse()?));
    let (mark, cell) = (Mark { cell: BLANK, digit: 3 }, Cell { row: 1, column: 0 });
    wrong.place(mark);
    assert_eq!(puzzle.hint(&wrong)?, Hint::Wrong(mark));
    rubbed.remove(Mark { cell, digit: 3 });
    assert_eq!(puzzle.hint(&rubbed)?, Hint::Unmarked(cell));
    assert_eq!(cell.to_string(), "r2c1");
    Ok(())
}

#[test]
fn a_full_or_foreign_board_gets_no_step() -> Done {
    let puzzle: Puzzle = SMALL.parse()?;
    assert_eq!(puzzle.hint(&Position::new(puzzle.solution().clone()))?, Hint::Solved);
    assert_eq!(puzzle.hint(&Position::new(TEXTBOOK.parse()?))?, Hint::OtherGeometry);
    Ok(())
}
