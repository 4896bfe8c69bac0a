//! What the modules share. Values cross to and from JavaScript as JSON.

pub mod data;

use ninefold::{Geometry, Grid, Outcome, Puzzle, Request, Search};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsError;

pub type Result<T> = std::result::Result<T, JsError>;

/// A grid as a caller gives it. Without rules, its length tells its size.
#[derive(Deserialize)]
pub struct Stated {
    clues: String,
    rules: Option<Geometry>,
}

impl Stated {
    pub fn solve(&self) -> Result<Outcome> {
        Ok(Search::new().run(self.grid()?))
    }

    pub fn grid(&self) -> Result<Grid> {
        Ok(match &self.rules {
            Some(geometry) => Grid::parse(self.clues.trim(), geometry)?,
            None => self.clues.parse()?,
        })
    }
}

/// The puzzle, or else why the grid is none.
pub fn proper(outcome: Outcome) -> Result<Puzzle> {
    match outcome.diagnosis() {
        Some(diagnosis) => Err(JsError::new(&diagnosis.to_string())),
        None => Ok(outcome.into_puzzle()?),
    }
}

pub fn written<T: Serialize>(value: &T) -> String {
    serde_json::to_string(value).expect("every key is text")
}

pub fn parse<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| {
        // Drop the line and column: the caller gave a value, and never saw the JSON that was made of it.
        let place = format!(" at line {} column {}", error.line(), error.column());
        JsError::new(error.to_string().trim_end_matches(&place))
    })
}

/// Settings come as a name, its value, the next name, and so on.
pub fn pairs(settings: &[String]) -> impl Iterator<Item = (&str, &str)> {
    settings.as_chunks().0.iter().map(|[name, text]| (name.as_str(), text.as_str()))
}

/// Each part of a mix comes as the option's name, the part and its count.
pub fn request(settings: &[String], mixes: &[String]) -> Result<Request> {
    let mut request = Request::new("").with(pairs(settings))?;
    for parts in mixes.as_chunks::<3>().0.chunk_by(|a, b| a[0] == b[0]) {
        let mut counted = Vec::new();
        for [_, part, count] in parts {
            counted.push((part.as_str(), count.parse()?));
        }
        request = request.with_mix(&parts[0][0], counted)?;
    }
    Ok(request)
}
