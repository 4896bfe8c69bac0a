//! What an app needs to draw a board, and to offer choices.

use ninefold::{Cell, Geometry, Grid, Language, Level, Request, Symmetry, Variant};
use ninefold_js::{Result, object, parse};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// No board has more digits.
const LARGEST: usize = 25;
/// The width of a cell in a drawing.
const CELL: f32 = 60.0;

#[derive(Serialize)]
struct Unit {
    kind: &'static str,
    cells: Vec<Cell>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Sizes {
    variant: Variant,
    sizes: Vec<usize>,
    levels: Vec<Vec<Level>>,
    has_rules: bool,
}

#[wasm_bindgen]
pub fn describe(rules: &str) -> Result<String> {
    let geometry: Geometry = parse(rules)?;
    let unit =
        |unit: ninefold::Unit| Unit { kind: unit.kind().name(), cells: unit.cells().collect() };
    let (rows, columns) = geometry.extent();
    Ok(object! {
        symbols: symbols(&geometry)?,
        extent: rows.max(columns),
        rows: rows,
        columns: columns,
        cells: Vec::from_iter(geometry.cells()),
        units: Vec::from_iter(geometry.units().map(unit)),
        shapes: geometry.shapes(),
        drawing: geometry.drawing(CELL),
        instructions: geometry.instructions(),
        how_to_play: geometry.how_to_play(),
    })
}

/// The digits in order, as a grid spells them.
fn symbols(geometry: &Geometry) -> Result<String> {
    let digits = Vec::from_iter((1..=geometry.size() as u8).cycle().take(geometry.cells().len()));
    Ok(Grid::from_digits(&digits, geometry)?.line()[..geometry.size()].into())
}

#[wasm_bindgen]
pub fn choices() -> String {
    let with_sizes = |&variant: &Variant| {
        let at = |size| (size, Request::new("").variant(variant).size(size).reachable_levels());
        let levels = (1..=LARGEST).map(at).filter(|(_, levels)| !levels.is_empty());
        let (sizes, levels): (Vec<usize>, _) = levels.unzip();
        let has_rules = variant.has_constraints();
        (!sizes.is_empty()).then_some(Sizes { variant, sizes, levels, has_rules })
    };
    let variants = Vec::from_iter(Variant::ALL.iter().filter_map(with_sizes));
    object! { levels: Level::NAMES, symmetries: Symmetry::NAMES, languages: Language::NAMES, variants: variants }
}
