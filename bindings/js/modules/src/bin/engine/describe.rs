//! What an app needs to draw a board, and to offer choices.

use ninefold::{Geometry, Grid, Language, Level, Request, Symmetry, Technique, Variant};
use ninefold_js::data::{Choices, Description, Offer, Unit};
use ninefold_js::{Result, parse, written};
use wasm_bindgen::prelude::*;

/// No board has more digits.
const LARGEST: usize = 25;
/// The width of a cell in a drawing.
const CELL: f32 = 60.0;

#[wasm_bindgen]
pub fn describe(rules: &str) -> Result<String> {
    let geometry: Geometry = parse(rules)?;
    let unit = |unit: ninefold::Unit| Unit { kind: unit.kind(), cells: unit.cells().collect() };
    let (rows, columns) = geometry.extent();
    Ok(written(&Description {
        symbols: symbols(&geometry)?,
        extent: rows.max(columns),
        rows,
        columns,
        cells: geometry.cells().collect(),
        units: geometry.units().map(unit).collect(),
        constraints: geometry.constraint_list(),
        shapes: geometry.shapes(),
        drawing: geometry.drawing(CELL),
        instructions: geometry.instructions(),
        how_to_play: geometry.how_to_play(),
        rules_text: geometry.rules_text(),
    }))
}

/// The digits in order, as a grid spells them.
fn symbols(geometry: &Geometry) -> Result<String> {
    let digits = Vec::from_iter((1..=geometry.size() as u8).cycle().take(geometry.cells().len()));
    Ok(Grid::from_digits(&digits, geometry)?.line()[..geometry.size()].into())
}

#[wasm_bindgen]
pub fn choices() -> String {
    let practised = Technique::ALL.iter().filter(|technique| technique.has_practice());
    written(&Choices {
        levels: Level::ALL,
        symmetries: Symmetry::NAMES,
        languages: Language::NAMES,
        techniques: Technique::NAMES,
        practice_techniques: practised.map(|technique| technique.name()).collect(),
        variants: Variant::ALL.iter().map(offer).filter(|offer| !offer.sizes.is_empty()).collect(),
    })
}

fn offer(&variant: &Variant) -> Offer {
    let mut offer = Offer { variant: variant.name(), ..Offer::default() };
    for size in 1..=LARGEST {
        let request = Request::new("").variant(variant).size(size);
        let levels = request.reachable_levels();
        if !levels.is_empty() {
            offer.sizes.push(size);
            offer.levels.push(levels);
            offer.designed_levels.push(request.designed(true).reachable_levels());
        }
    }
    offer
}
