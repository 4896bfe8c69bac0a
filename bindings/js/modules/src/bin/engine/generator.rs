//! Puzzles to order.

use std::fmt::Write;

use ninefold::{Grade, Puzzle};
use ninefold_js::{Result, request, written};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Generator {
    generator: ninefold::Generator,
    implied_count: u64,
}

#[wasm_bindgen]
impl Generator {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: Vec<String>, mixes: Vec<String>) -> Result<Self> {
        let request = request(&settings, &mixes)?;
        Ok(Self { generator: request.generator()?, implied_count: request.implied_count() })
    }

    pub fn implied_count(&self) -> f64 {
        self.implied_count as f64
    }

    /// A JSON list. Nothing in a grid needs escaping, so it is written directly.
    pub fn puzzles(&self, start: u64, end: u64) -> Result<String> {
        let puzzles: Vec<Puzzle> =
            self.generator.puzzles(start..end).collect::<std::result::Result<_, _>>()?;
        let mut json = String::from("[");
        for (puzzle, Grade { effort, level, .. }) in puzzles.iter().zip(Puzzle::grade_all(&puzzles))
        {
            let (clues, solution) = (puzzle.clues().line(), puzzle.solution().line());
            let rules = written(puzzle.clues().geometry());
            write!(
                json,
                r#"{{"clues":"{clues}","solution":"{solution}","effort":{effort},"level":"{level}","rules":{rules}}},"#
            )?;
        }
        Ok(format!("{}]", json.trim_end_matches(',')))
    }
}
