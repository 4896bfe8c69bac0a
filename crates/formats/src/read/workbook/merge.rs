//! Several sheets as one table, with the columns of all and the name of each row's sheet.

use std::sync::Arc;

use crate::read::error::Result;
use crate::read::row::{Row, Table, take_sample};
use crate::read::table::choice::{SOLUTION_NAMES, is_one_of};
use crate::read::table::keyed::{self, Field, Keyed};
use crate::read::wanted::Wanted;
use crate::value::Kind;

struct Sheet {
    name: String,
    columns: Vec<String>,
    puzzle_column: usize,
    rows: Vec<Row>,
}

impl Sheet {
    fn record(&self, row: &Row) -> Keyed {
        if let Some(fault) = &row.fault {
            let fault = format!("sheet {}: {fault}", self.name);
            return Keyed::broken(row.line, row.cell(self.puzzle_column), fault);
        }
        let fields = self.columns.iter().map(String::as_str).zip(row.cells());
        let fields = fields.chain([("sheet", &*self.name)]);
        Keyed::new(
            row.line,
            fields.map(|(key, text)| Field::untyped(key.into(), text.into())).collect(),
        )
    }

    /// The first row and the widest, which between them bring every column in its order.
    fn telling_records(&self) -> impl Iterator<Item = Keyed> {
        let sound = || self.rows.iter().filter(|row| row.fault.is_none());
        let rows = [sound().next(), sound().max_by_key(|row| row.len())];
        rows.into_iter().flatten().map(|row| self.record(row))
    }
}

/// A record repeats the names of its columns, so records are made as they are read, and not kept.
pub(super) fn table(tables: Vec<(String, Table<'_>)>) -> Result<Table<'static>> {
    let (mut sheets, mut solutions) = (Vec::new(), None);
    for (name, Table { mut columns, puzzle_column, rows, .. }) in tables {
        for name in columns.iter_mut().filter(|name| is_one_of(name, &["puzzle", "sheet"])) {
            name.insert_str(0, "input_");
        }
        columns[puzzle_column] = "puzzle".into();
        // Only one column of solutions is checked, so each sheet's takes the name that the first
        // sheet gave it.
        let position = |name: &str| columns.iter().position(|it| it.eq_ignore_ascii_case(name));
        if let Some(own) = SOLUTION_NAMES.into_iter().find_map(position) {
            let shared: &String = solutions.get_or_insert_with(|| columns[own].clone());
            if position(shared).is_none() {
                columns[own] = shared.clone();
            }
        }
        sheets.push(Arc::new(Sheet {
            name,
            columns,
            puzzle_column,
            rows: rows.collect::<Result<_>>()?,
        }));
    }
    let telling = Vec::from_iter(sheets.iter().flat_map(|sheet| sheet.telling_records()));
    let columns = keyed::columns_of(&telling)?;
    let merged = || {
        let records = sheets.clone().into_iter().flat_map(|sheet| {
            (0..sheet.rows.len()).map(move |row| Ok(sheet.record(&sheet.rows[row])))
        });
        let (first, rest) = take_sample(records, |record: &Keyed| {
            record.fields.iter().map(|field| field.key.len() + field.text.len()).sum()
        });
        keyed::with_columns(columns.clone(), first, rest, Wanted::new(Some("puzzle"), None))
    };
    // Sheets differ, so the first rows do not tell what a column holds.
    let all = merged()?;
    let mut kinds = vec![Kind::Numerals; all.columns.len()];
    for row in all.rows.flatten() {
        row.widen(&mut kinds);
    }
    Ok(Table { kinds: Some(kinds), ..merged()? })
}
