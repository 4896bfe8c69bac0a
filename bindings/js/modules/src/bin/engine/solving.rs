//! What can be said of one grid.

use ninefold::{Diagnosis, Mark, Position, Search, Stage, Step};
use ninefold_js::{Result, Stated, list_of, object, parse, written};
use wasm_bindgen::prelude::*;

use crate::languages::logic;

#[wasm_bindgen]
pub fn solve(grid: &str) -> Result<String> {
    let outcome = Search::new().run(parse::<Stated>(grid)?.grid()?);
    let status = outcome.status().name();
    let Some(diagnosis) = outcome.diagnosis() else {
        return Ok(object! { status: status, solution: outcome.into_puzzle()?.solution().line() });
    };
    let cure = match diagnosis {
        Diagnosis::Multiple { cure, .. } => cure.map(|(cell, digit)| Mark { cell, digit }),
        _ => None,
    };
    Ok(
        object! { status: status, note: diagnosis.to_string(), cells: diagnosis.cells(), cure: cure },
    )
}

#[wasm_bindgen]
pub fn grade(grid: &str) -> Result<String> {
    let grade = parse::<Stated>(grid)?.puzzle()?.grade();
    Ok(object! { effort: grade.effort, level: grade.level })
}

#[wasm_bindgen]
pub fn rate(grid: &str) -> Result<String> {
    let rated = parse::<Stated>(grid)?.puzzle()?.rate()?;
    Ok(object! {
        se: rated.se,
        se_pearl: rated.se_pearl,
        se_diamond: rated.se_diamond,
        technique: rated.technique,
        techniques: rated.techniques,
    })
}

#[wasm_bindgen]
pub fn explain(grid: &str, language: &str) -> Result<String> {
    Ok(written(&logic(language)?.all_steps(&parse::<Stated>(grid)?.puzzle()?)?))
}

#[wasm_bindgen]
pub fn scenes(grid: &str, language: &str) -> Result<String> {
    let puzzle = parse::<Stated>(grid)?.puzzle()?;
    let steps = logic(language)?.all_steps(&puzzle)?;
    Ok(scenes_from(Position::new(puzzle.clues().clone()), &mut steps.iter()))
}

/// A list in JSON, with each step and the board before it.
pub fn scenes_from(mut board: Position, steps: &mut dyn Iterator<Item = &Step>) -> String {
    let mut scenes = Vec::new();
    for step in steps {
        scenes.push(object! {
            step: step,
            spotlight: step.spotlight(Stage::Move),
            entries: board.entries().line(),
            candidates: candidates(&board),
        });
        board.apply(step);
    }
    list_of(&scenes)
}

pub fn candidates(board: &Position) -> Vec<Vec<u8>> {
    board.entries().geometry().cells().map(|cell| board.candidates(cell)).collect()
}
