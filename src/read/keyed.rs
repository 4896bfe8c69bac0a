//! Records that each name their own fields, as JSON objects and XML elements do.

use super::error::{ReadError, Result};
use super::row::{Row, Table, take_sample};
use super::{header, limits};

pub(super) struct Keyed {
    pub line: u64,
    pub fields: Vec<(String, String)>,
    /// Why the record could not be parsed. Its only field is then its text.
    pub fault: Option<String>,
    pub warning: Option<&'static str>,
}

impl Keyed {
    pub fn new(line: u64, fields: Vec<(String, String)>) -> Self {
        Self { line, fields, fault: None, warning: None }
    }

    pub fn puzzle(line: u64, text: String) -> Self {
        Self::new(line, vec![("puzzle".into(), text)])
    }

    pub fn broken(line: u64, text: &str, fault: impl ToString) -> Self {
        Self { fault: Some(fault.to_string()), ..Self::puzzle(line, text.to_owned()) }
    }

    fn row(&self, columns: &[String], puzzle_column: usize) -> Row {
        if let Some(fault) = &self.fault {
            return Row::of(
                self.line,
                (0..=puzzle_column)
                    .map(|column| if column == puzzle_column { &self.fields[0].1 } else { "" }),
            )
            .faulty(fault.as_str());
        }
        let (mut cells, mut warning) = (vec![""; columns.len()], self.warning.map(Into::into));
        for (key, value) in &self.fields {
            match columns.iter().position(|column| column == key) {
                Some(column) => cells[column] = value,
                None => {
                    warning = Some(
                        format!(
                            "the field {key:?} is in none of the first records, so it is not kept"
                        )
                        .into(),
                    )
                }
            }
        }
        let mut row = Row::of(self.line, cells);
        row.warning = warning;
        row
    }
}

/// The columns are the keys of the first records.
pub(super) fn table<'a>(
    records: impl Iterator<Item = Result<Keyed>> + Send + 'a,
    wanted: Option<&str>,
) -> Result<Table<'a>> {
    let (sample, rest) = take_sample(records, |record| {
        record.fields.iter().map(|(key, value)| key.len() + value.len() + 48).sum()
    });
    with_columns(columns_of(&sample)?, sample, rest, wanted)
}

pub(super) fn columns_of(records: &[Keyed]) -> Result<Vec<String>> {
    let mut columns: Vec<String> = Vec::new();
    for record in records.iter().filter(|record| record.fault.is_none()) {
        for (key, _) in &record.fields {
            if !columns.contains(key) {
                columns.push(key.clone());
            }
            if columns.len() > limits::COLUMNS {
                return Err(ReadError::at(
                    record.line,
                    format!("there are more than {} fields", limits::COLUMNS),
                ));
            }
        }
    }
    Ok(columns)
}

pub(super) fn with_columns<'a>(
    mut keys: Vec<String>,
    first: Vec<Keyed>,
    rest: impl Iterator<Item = Result<Keyed>> + Send + 'a,
    wanted: Option<&str>,
) -> Result<Table<'a>> {
    let puzzle_column = if keys.is_empty() {
        keys.push("puzzle".into());
        0
    } else {
        let rows: Vec<Row> = first
            .iter()
            .filter(|record| record.fault.is_none())
            .take(limits::SAMPLE_ROWS)
            .map(|record| record.row(&keys, 0))
            .collect();
        header::puzzle_column(&keys, &rows, wanted)?
    };
    let names = header::distinct_names(keys.iter().map(String::as_str));
    let rows = first
        .into_iter()
        .map(Ok)
        .chain(rest)
        .map(move |record| Ok(record?.row(&keys, puzzle_column)));
    Ok(Table::new(names, puzzle_column, rows))
}
