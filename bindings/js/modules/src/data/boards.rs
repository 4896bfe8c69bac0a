//! Boards, and which of them can be generated.

use ninefold::{Cell, Constraint, Drawing, Level, Shape, UnitKind};
use serde::Serialize;
use ts_rs::TS;

/// Cells that hold each digit once.
#[derive(Serialize, TS)]
pub struct Unit {
    pub kind: UnitKind,
    pub cells: Vec<Cell>,
}

/// All that is needed to draw a board, or to tell it in words.
#[derive(Serialize, TS)]
pub struct Description {
    /// The digits in order, as grids spell them.
    pub symbols: String,
    /// How many rows the board spans. A samurai spans 21, with gaps.
    pub rows: usize,
    pub columns: usize,
    /// The larger of the two.
    pub extent: usize,
    /// In reading order, which is the order of the symbols in a grid.
    pub cells: Vec<Cell>,
    pub units: Vec<Unit>,
    pub constraints: Vec<Constraint>,
    /// What the constraints look like. Later versions may add kinds.
    pub shapes: Vec<Shape>,
    /// The lines and the shapes, for cells that are 60 wide.
    pub drawing: Drawing,
    /// The constraints in sentences. Show them too, since not every rule has a shape.
    pub instructions: Vec<String>,
    /// Every sentence that a player needs: what to put in the board, and then the `instructions`.
    pub how_to_play: Vec<String>,
    /// All the rules for a reader who has no picture, with the cells of each cage and line.
    pub rules_text: String,
}

/// The sizes and levels of one variant.
#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    pub variant: &'static str,
    pub sizes: Vec<usize>,
    /// For each of those sizes, the levels that it reaches.
    pub levels: Vec<Vec<Level>>,
    /// The same with `designed`. A size that cannot be designed has none.
    pub designed_levels: Vec<Vec<Level>>,
}

/// What a request may ask for.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Choices {
    pub levels: &'static [Level],
    pub symmetries: &'static [&'static str],
    /// Those of hints and steps.
    pub languages: &'static [&'static str],
    /// Every technique that a step may have.
    pub techniques: &'static [&'static str],
    /// Those of which a request's `technique` readily makes classic 9x9 puzzles.
    pub practice_techniques: Vec<&'static str>,
    pub variants: Vec<Offer>,
}
