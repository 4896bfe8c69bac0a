//! Checking that no row loses its rules.
//!
//! The columns of an output are chosen from the first rows of the input. A later row may have rules
//! that those columns cannot state, and would then read back as another puzzle.

use super::{Format, WriteError};
use crate::grid::{Geometry, Variant};
use crate::rules::implied_by;
use crate::table::{Batch, Column};
use crate::value::Value;

impl Batch {
    /// Fails at the first row whose variant, regions or constraints have no column here. It is what
    /// [`Encoder::guard_rules`](super::Encoder::guard_rules) checks, for rows that stay in memory.
    pub fn check_rules(&self) -> Result<(), WriteError> {
        check(self, Format::Csv)
    }
}

/// Fails at the first row that has rules and no column for them.
pub(super) fn check(batch: &Batch, format: Format) -> Result<(), WriteError> {
    // An f-puzzles object states all its rules.
    if format == Format::FPuzzles {
        return Ok(());
    }
    let [variant, regions, constraints] =
        [Column::Variant, Column::Regions, Column::Constraints].map(|own| values_of(batch, own));
    for row in 0..batch.len() {
        let Some(grid) = batch.row(row).find_map(Value::as_grid) else { continue };
        let geometry = grid.geometry();
        let lacks = |values: &[Value]| matches!(values.get(row), None | Some(Value::Empty));
        if lacks(variant) {
            if needs_variant(geometry) {
                return Err(WriteError::NotClassic { place: batch.place(row) });
            }
        } else if format != Format::Grid {
            // A drawing shows its own regions and constraints. The other formats need columns.
            let column = if lacks(regions) && geometry.jigsaw_regions().is_some() {
                Column::Regions
            } else if lacks(constraints) && needs_constraints(geometry) {
                Column::Constraints
            } else {
                continue;
            };
            return Err(WriteError::MissingColumn { place: batch.place(row), column });
        }
    }
    Ok(())
}

/// The values under this column's name, whether computed or kept. It is empty if there is none.
fn values_of(batch: &Batch, column: Column) -> &[Value] {
    let mut fields = batch.fields().iter();
    let position = fields.position(|field| field.name().eq_ignore_ascii_case(column.name()));
    position.map_or(&[], |position| batch.column(position))
}

/// A samurai needs none, since its length tells what it is.
fn needs_variant(geometry: &Geometry) -> bool {
    !matches!(geometry.variant(), Variant::Classic | Variant::Samurai)
        || geometry.outline().has_tall_boxes()
}

/// The name of some variants, such as windoku, already tells their constraints.
fn needs_constraints(geometry: &Geometry) -> bool {
    geometry.rules().is_some() && implied_by(geometry.variant(), geometry.size()).is_none()
}
