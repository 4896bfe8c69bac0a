//! Puzzles to order.

use ninefold::Puzzle;
use ninefold_js::{Result, data, request, written};
use wasm_bindgen::prelude::*;

use crate::recent;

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

    pub fn puzzles(&self, start: u64, end: u64) -> Result<String> {
        let puzzles: Vec<Puzzle> =
            self.generator.puzzles(start..end).collect::<std::result::Result<_, _>>()?;
        // A puzzle that is asked for alone is usually played or rated next.
        if let [puzzle] = &puzzles[..] {
            recent::remember(puzzle);
        }
        let graded = puzzles.iter().zip(Puzzle::grade_all(&puzzles));
        Ok(written(&Vec::from_iter(graded.map(|(puzzle, grade)| data::Puzzle::of(puzzle, grade)))))
    }
}
