//! What can be said of one grid.

use ninefold::{Position, Step};
use ninefold_js::data::{Grade, Outcome, Rated, Scene};
use ninefold_js::{Result, written};
use wasm_bindgen::prelude::*;

use crate::languages::logic;
use crate::recent;

#[wasm_bindgen]
pub fn solve(grid: &str) -> Result<String> {
    Ok(written(&Outcome::of(recent::outcome(grid)?)?))
}

#[wasm_bindgen]
pub fn grade(grid: &str) -> Result<String> {
    Ok(written(&Grade::from(recent::puzzle(grid)?.grade())))
}

#[wasm_bindgen]
pub fn rate(grid: &str) -> Result<String> {
    Ok(written(&Rated::from(recent::puzzle(grid)?.rate()?)))
}

#[wasm_bindgen]
pub fn explain(grid: &str, language: &str) -> Result<String> {
    Ok(written(&logic(language)?.all_steps(&recent::puzzle(grid)?)?))
}

#[wasm_bindgen]
pub fn scenes(grid: &str, language: &str) -> Result<String> {
    let puzzle = recent::puzzle(grid)?;
    let steps = logic(language)?.all_steps(&puzzle)?;
    Ok(written(&scenes_from(Position::new(puzzle.clues().clone()), &mut steps.iter())))
}

pub fn scenes_from<'a>(
    mut board: Position,
    steps: &mut dyn Iterator<Item = &'a Step>,
) -> Vec<Scene<'a>> {
    let mut scenes = Vec::new();
    for step in steps {
        scenes.push(Scene::of(step, &board));
        board.apply(step);
    }
    scenes
}
