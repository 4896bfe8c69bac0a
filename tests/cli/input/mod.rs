//! Input as people keep it, and input that is broken.

mod broken;
mod columns;
mod damage;
mod formats;
mod late;
mod layouts;
mod programs;
mod shapes;

use crate::support::pipe;

const OTHER: &str =
    "....8..7........49...7.156.76.5.......3..7.5..9..2...38........2..975.8..5...4...";

fn puzzles(input: impl AsRef<[u8]>) -> Vec<String> {
    pipe("solve --columns puzzle", input).exits(0).column("puzzle")
}

fn block(puzzle: &str, blank: &str, between: &str) -> String {
    let size = puzzle.len().isqrt();
    let cells: Vec<String> =
        puzzle.chars().map(|c| if c == '.' { blank.into() } else { c.into() }).collect();
    cells.chunks(size).map(|row| row.join(between) + "\n").collect()
}
