//! The tools for unfinished puzzles. The columns of a file need the same code, so they share its module.

use ninefold::{Constraint, Logic, Search, Variant, write};
use ninefold_js::data::{Count, Explained, Parts, Puzzle, Spare};
use ninefold_js::{Result, Stated, parse, request, written};
use wasm_bindgen::prelude::*;

fn grid(json: &str) -> Result<ninefold::Grid> {
    parse::<Stated>(json)?.grid()
}

#[wasm_bindgen]
pub fn count(draft: &str, limit: u64) -> Result<String> {
    let outcome = Search::new().limit(limit).run(grid(draft)?);
    let (status, solutions) = (outcome.status().name(), outcome.solutions());
    Ok(written(&Count { status, solutions, is_exact: outcome.is_exact() }))
}

#[wasm_bindgen]
pub fn candidates(draft: &str) -> Result<String> {
    Ok(written(&Search::new().candidates(&grid(draft)?)))
}

#[wasm_bindgen]
pub fn spare(draft: &str) -> Result<String> {
    let ninefold::Spare { parts, unsettled, .. } = Search::new().spare(&grid(draft)?);
    Ok(written(&Spare { parts: parts.into(), unsettled: unsettled.into() }))
}

#[wasm_bindgen]
pub fn clash(draft: &str) -> Result<String> {
    Ok(written(&Search::new().clash(&grid(draft)?).map(Parts::from)))
}

#[wasm_bindgen]
pub fn explain_draft(draft: &str, language: &str) -> Result<String> {
    let mut steps = Vec::new();
    let end = Logic::new().language(language.parse()?).explain_draft(&grid(draft)?, |step| {
        steps.push(step);
        true
    })?;
    Ok(written(&Explained { steps, entries: end.board.entries().line(), text: end.text }))
}

#[wasm_bindgen]
pub fn complete(
    draft: &str,
    settings: Vec<String>,
    mixes: Vec<String>,
    index: u64,
) -> Result<String> {
    let request = request(&settings, &mixes)?;
    let (size, request) = (request.get_size(), request.draft(grid(draft)?));
    // Setting the draft overwrites the size. Put back one that was asked for, so that a mismatch is an error.
    let has_size = ninefold_js::pairs(&settings).any(|(name, _)| name == "size");
    let puzzle = if has_size { request.size(size) } else { request }.generator()?.puzzle(index)?;
    Ok(written(&Puzzle::of(&puzzle, puzzle.grade())))
}

#[wasm_bindgen]
pub fn completing_variants() -> Vec<String> {
    let variants = Variant::ALL.iter().filter(|variant| variant.adds_shapes_to_drafts());
    variants.map(|variant| variant.name().into()).collect()
}

#[wasm_bindgen]
pub fn rule_kinds() -> String {
    written(&Constraint::kinds())
}

#[wasm_bindgen]
pub fn link(draft: &str, title: &str, author: &str) -> Result<String> {
    Ok(write::sudokupad_link(&grid(draft)?, title, author)?)
}
