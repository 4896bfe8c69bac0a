//! The rules of one puzzle: from its row, else from its frame, else from the options.

use super::board::Frame;
use super::board::likeness::{resembles_regions, spoilage};
use super::fields::Fields;
use crate::grid::{DigitSet, Geometry, GeometryError, Grid, Variant, symbol};

#[inline]
pub(super) fn geometry(cells: usize, frame: &Frame, fields: &Fields) -> Result<Geometry, String> {
    let defaults = fields.roles.defaults;
    let regions = fields.regions().map(|regions| regions.trim_start_matches('\''));
    let regions = regions.or(frame.regions.as_deref());
    let stated_boxes =
        regions.and_then(Geometry::boxes_of).filter(|(rows, columns)| rows > columns);
    let is_irregular = || stated_boxes.is_none() && regions.is_some_and(resembles_regions);
    let variant = match fields.variant() {
        Some(name) => name.parse().map_err(|error: crate::named::UnknownName| error.to_string())?,
        None if frame.has_diagonals => Variant::X,
        None if !defaults.variant.has_constraints() && is_irregular() => Variant::Jigsaw,
        None => defaults.variant,
    };
    let is_ruled = variant.has_constraints();
    let plain = if is_ruled { Variant::Classic } else { variant };
    let boxes = stated_boxes
        .or(frame.boxes)
        .or(defaults.boxes.map(|(rows, columns)| (rows.into(), columns.into())));
    let base = if variant == Variant::Jigsaw || is_ruled && is_irregular() {
        if let Some(cause) = regions.and_then(spoilage) {
            return Err(format!("the regions are spoiled: {cause}"));
        }
        regions.map_or(Err(GeometryError::MissingRegions), Geometry::jigsaw)
    } else {
        match boxes.filter(|(rows, columns)| rows > columns && (rows * columns).pow(2) == cells) {
            Some((rows, columns)) => Geometry::with_boxes(rows, columns, plain),
            None => Ok(Geometry::nearest(cells, plain)),
        }
    };
    let constraints = || fields.constraints().unwrap_or_default();
    base.and_then(
        |base| if is_ruled { base.with_constraints(variant, constraints()) } else { Ok(base) },
    )
    .map_err(|error| error.to_string())
}

/// Whether the row's `regions` divide the board, and not into this geometry's boxes. Text such as
/// "Europe" is an ordinary column.
#[cold]
pub(super) fn states_other_regions(fields: &Fields, geometry: &Geometry) -> bool {
    let Some(stated) = fields.regions() else { return false };
    let (stated, own) = (stated.trim_start_matches('\''), geometry.regions());
    if stated.chars().count() != own.len() {
        return resembles_regions(stated);
    }
    // The symbols may differ, so each cell is known by the first cell of its region.
    let first_cells = |regions: &str| {
        let first = |symbol| regions.chars().position(|other| other == symbol);
        Vec::from_iter(regions.chars().map(first))
    };
    first_cells(stated) != first_cells(&own)
}

/// Pencil marks become rules, unless the digits around them already say as much.
pub(super) fn with_marks(grid: Grid, marks: &[(usize, DigitSet)]) -> Result<Grid, String> {
    let (geometry, possible) = (grid.geometry(), grid.marks());
    if marks.iter().all(|&(cell, marks)| (possible[cell as u8] - marks).is_empty()) {
        return Ok(grid);
    }
    let mut rules = match geometry.variant() {
        Variant::X => vec!["diagonal-up".into(), "diagonal-down".into()],
        _ => Vec::from_iter(geometry.rules().map(|_| geometry.constraints())),
    };
    let is_sukaku = rules.is_empty() || geometry.variant() == Variant::Sukaku;
    rules.extend(marks.iter().map(|&(cell, marks)| {
        let digits: String = marks.iter().map(symbol).collect();
        format!("marks {digits} {}", geometry.outline().locate(cell))
    }));
    let variant = if is_sukaku { Variant::Sukaku } else { Variant::Custom };
    let marked = geometry.with_constraints(variant, &rules.join("; "));
    Ok(Grid::from_valid(marked.map_err(|error| error.to_string())?, grid.digits()))
}
