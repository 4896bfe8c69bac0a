//! A week of daily puzzles, each from its date.

use ninefold::{Level, Request, Symmetry};

fn main() -> Result<(), ninefold::GenerateError> {
    for date in (1..=7).map(|day| format!("2027-01-{day:02}")) {
        let request = Request::new(&date).level(Level::Medium).symmetry(Symmetry::Rotational);
        println!("{date} {}", request.generator()?.puzzle(0)?);
    }
    Ok(())
}
