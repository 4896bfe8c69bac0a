//! Solves the puzzle in the first argument, or says what is wrong with it.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::env::args().nth(1).unwrap_or("1..4....2..3.3.2".into());
    let outcome = ninefold::Search::new().run(text.parse()?);
    outcome.puzzle().inspect(|puzzle| println!("{:#}", puzzle.solution()));
    outcome.diagnosis().inspect(|diagnosis| println!("{diagnosis}"));
    Ok(())
}
