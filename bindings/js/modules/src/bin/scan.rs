//! The module that reads photographs and screenshots.

#![no_main]

use ninefold_js::data::{Grid, Reading};
use ninefold_js::{Result, written};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(getter_with_clone)]
pub struct Scanned {
    /// A `Reading`.
    pub json: String,
    pub side: usize,
    pub pixels: Vec<u8>,
}

#[wasm_bindgen]
pub fn scan(picture: &[u8]) -> Result<Vec<Scanned>> {
    let crossing = |scanned: ninefold_scan::Scanned| {
        let json = written(&Reading {
            grid: Grid::of(&scanned.clues),
            entries: scanned.entries.line(),
            doubt: scanned.doubt.map(|doubt| doubt.to_string()),
            doubtful: scanned.doubtful,
        });
        Scanned { json, side: scanned.view.side, pixels: scanned.view.pixels }
    };
    Ok(ninefold_scan::scan(picture)?.into_iter().map(crossing).collect())
}
