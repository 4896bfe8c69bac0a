//! Grades and rates a puzzle.

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle: ninefold::Puzzle = PUZZLE.parse()?;
    let (grade, rated) = (puzzle.grade(), puzzle.rate()?);
    println!("{}: effort {}, SE {}", grade.level, grade.effort, rated.se);
    Ok(())
}
