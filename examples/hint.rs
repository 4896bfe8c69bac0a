//! Gives a hint on a player's board.

use ninefold::{Position, Puzzle};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle: Puzzle = "1..4....2..3.3.2".parse()?;
    let board = Position::parse("12.4 .... 2..3 .3.2", puzzle.clues().geometry())?;
    println!("{}", puzzle.hint(&board)?);
    Ok(())
}
