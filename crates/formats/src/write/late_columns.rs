//! Seeing that no row loses its rules or its fields.
//!
//! The columns of an output are chosen before its first row. A later row may have rules that those
//! columns cannot state, or a field that no earlier row had. A format with no header gives such a row
//! more columns. Any other stops there.

use engine::internal::are_implied;
use engine::{Geometry, Variant};

use super::WriteError;
use crate::table::{Batch, Column, Field};
use crate::value::Value;

const RULE_COLUMNS: [Column; 3] = [Column::Variant, Column::Regions, Column::Constraints];

/// Finds the columns that the rows of a batch need and lack.
pub(super) struct LateColumns<'a> {
    batch: &'a Batch,
    /// Its columns that state rules, whether computed or kept. A missing one is empty.
    values: [&'a [Value]; 3],
    /// Whether fields count too, and not only rules.
    with_fields: bool,
}

impl<'a> LateColumns<'a> {
    pub fn new(batch: &'a Batch, with_fields: bool) -> Self {
        let values = RULE_COLUMNS.map(|column| {
            let mut fields = batch.fields().iter();
            let position =
                fields.position(|field| field.name().eq_ignore_ascii_case(column.name()));
            position.map_or(&[][..], |position| batch.column(position))
        });
        Self { batch, values, with_fields }
    }

    /// The columns that a row needs for its rules and lacks, with their values.
    #[inline]
    pub fn for_rules(&self, row: usize) -> Vec<(Column, Value)> {
        match self.batch.row(row).find_map(Value::as_grid).map(|grid| grid.geometry()) {
            Some(geometry) if !geometry.is_classic_9x9() => self.for_geometry(row, geometry),
            _ => Vec::new(),
        }
    }

    fn for_geometry(&self, row: usize, geometry: &Geometry) -> Vec<(Column, Value)> {
        let has = self.values.map(|values| !matches!(values.get(row), None | Some(Value::Empty)));
        let is_told_by_name = || {
            let name = self.values[0].get(row).and_then(|name| name.to_string().parse().ok());
            name.is_some_and(|name| are_implied(geometry.rule_list(), name, geometry.size()))
        };
        let needs = [
            !has[0] && is_told_only_by_name(geometry),
            !has[1] && geometry.jigsaw_regions().is_some(),
            !has[2] && geometry.has_rules() && !is_told_by_name(),
        ];
        if !needs.contains(&true) {
            return Vec::new();
        }
        // The name goes along with the rules, as it does in a generated set.
        let columns = RULE_COLUMNS.into_iter().zip([!has[0], needs[1], needs[2]]);
        let lacking = columns.filter(|(_, is_lacking)| *is_lacking);
        lacking.map(|(column, _)| (column, value_of(column, geometry))).collect()
    }

    /// Those columns, and then the row's fields that have no column. Each has its name in the output.
    #[inline]
    pub fn all(&self, row: usize) -> Vec<(String, Value)> {
        let rules = self.for_rules(row).into_iter();
        let mut all = Vec::from_iter(rules.map(|(column, value)| (column.to_string(), value)));
        for (name, value) in self.batch.places[row].late.iter().filter(|_| self.with_fields) {
            let is_taken = |name: &str| {
                let fields = self.batch.fields().iter().map(Field::name);
                fields.chain(all.iter().map(|it| &*it.0)).any(|it| it.eq_ignore_ascii_case(name))
            };
            let is_rule = RULE_COLUMNS.iter().any(|it| it.name().eq_ignore_ascii_case(name));
            if !(is_rule && is_taken(name)) {
                let mut name = name.clone();
                while is_taken(&name) {
                    name.insert_str(0, "input_");
                }
                all.push((name, value.clone()));
            }
        }
        all
    }

    /// Fails at the first row that lacks a column. An unreadable row is let through, since it is
    /// reported anyway, and its further cells may be only damage.
    pub fn check(&self) -> Result<(), WriteError> {
        for row in 0..self.batch.len() {
            let rule = self.for_rules(row).pop().map(|(column, _)| column.to_string());
            if let Some(column) = rule.or_else(|| Some(self.all(row).pop()?.0))
                && self.batch.row(row).any(|value| value.as_grid().is_some())
            {
                return Err(WriteError::MissingColumn { place: self.batch.place(row), column });
            }
        }
        Ok(())
    }
}

/// Whether the number of cells alone would suggest another board: an X has as many as a classic, and
/// a butterfly as many as a 12x12.
fn is_told_only_by_name(geometry: &Geometry) -> bool {
    let variant = geometry.variant();
    variant == Variant::X
        || variant.is_overlapping() && Geometry::nearest(geometry.cells().len()) != *geometry
}

fn value_of(column: Column, geometry: &Geometry) -> Value {
    let text = match column {
        Column::Variant => geometry.variant().name().into(),
        Column::Regions => geometry.jigsaw_regions().unwrap_or_default(),
        _ => geometry.constraints(),
    };
    if text.is_empty() { Value::Empty } else { Value::Name(text.into()) }
}

impl Batch {
    /// Gives batches of the same fields a `variant`, `regions` or `constraints` column, if any of
    /// their rows would lose its rules without one. This is for rows that stay in memory.
    pub fn add_rule_columns(batches: &mut [Self]) {
        let mut needed = std::collections::BTreeSet::new();
        for batch in &*batches {
            let columns = LateColumns::new(batch, false);
            needed.extend((0..batch.len()).flat_map(|row| columns.for_rules(row)).map(|it| it.0));
        }
        for batch in batches {
            for &column in &needed {
                batch.fill_rule_column(column);
            }
        }
    }

    fn fill_rule_column(&mut self, column: Column) {
        let position =
            self.fields.iter().position(|field| field.name().eq_ignore_ascii_case(column.name()));
        let position = position.unwrap_or_else(|| {
            self.fields = [&self.fields[..], &[column.into()]].concat().into();
            self.columns.push(vec![Value::Empty; self.len()]);
            self.columns.len() - 1
        });
        for row in 0..self.len() {
            let grid = self.row(row).find_map(Value::as_grid);
            if let (Value::Empty, Some(grid)) = (&self.columns[position][row], grid) {
                self.columns[position][row] = value_of(column, grid.geometry());
            }
        }
    }
}
