//! Records that each name their own fields, as JSON objects and XML elements do.

use super::choice;
use crate::read::error::{ReadError, Result};
use crate::read::limits;
use crate::read::row::{Row, Table, take_first};
use crate::read::wanted::Wanted;
use crate::value::Value;

/// What a record holds under one key.
#[derive(Clone)]
pub struct Field {
    pub key: String,
    pub text: String,
    /// None in a format without types.
    pub value: Option<Value>,
}

impl Field {
    pub fn untyped(key: String, text: String) -> Self {
        Self { key, text, value: None }
    }

    /// Roughly the memory that it takes.
    pub fn bytes(&self) -> usize {
        self.key.len() + self.text.len() + size_of::<(String, String)>()
    }

    pub fn string(key: &str, text: String) -> Self {
        Self { key: key.into(), value: Some(Value::Text(text[..].into())), text }
    }
}

#[derive(Clone)]
pub struct Keyed {
    pub line: u64,
    pub fields: Vec<Field>,
    /// Why the record could not be parsed. Its only field is then its text.
    pub fault: Option<String>,
    pub warning: Option<&'static str>,
}

impl Keyed {
    pub fn new(line: u64, fields: Vec<Field>) -> Self {
        Self { line, fields, fault: None, warning: None }
    }

    pub fn puzzle(line: u64, text: String) -> Self {
        Self::new(line, vec![Field::untyped("puzzle".into(), text)])
    }

    pub fn broken(line: u64, text: &str, fault: impl ToString) -> Self {
        Self { fault: Some(fault.to_string()), ..Self::puzzle(line, text.to_owned()) }
    }

    /// Records may differ in how they capitalise a name that has a meaning. Other names must match.
    fn column_of(&self, field: &Field, columns: &[String]) -> Option<usize> {
        let key = &field.key;
        columns.iter().position(|column| column == key).or_else(|| {
            let is_free = |column: &String| self.fields.iter().all(|it| it.key != *column);
            let position =
                columns.iter().position(|it| it.eq_ignore_ascii_case(key) && is_free(it));
            position.filter(|_| choice::has_meaning(key))
        })
    }

    fn into_row(mut self, columns: &[String], puzzle_column: usize) -> Row {
        if let Some(fault) = &self.fault {
            return Row::broken(self.line, puzzle_column, &self.fields[0].text, fault.as_str());
        } else if self.fields.len() > limits::COLUMNS {
            return Row::broken(self.line, puzzle_column, "", too_many_fields());
        }
        let (mut cells, mut values, mut late) = (vec![""; columns.len()], Vec::new(), Vec::new());
        let positions = Vec::from_iter(self.fields.iter().map(|it| self.column_of(it, columns)));
        for (Field { key, text, value }, position) in self.fields.iter_mut().zip(positions) {
            match position {
                Some(column) => {
                    cells[column] = text;
                    if let Some(value) = value.take() {
                        values.reserve_exact(columns.len() - values.len());
                        values.resize(columns.len(), Value::Empty);
                        values[column] = value;
                    }
                }
                None => late.push(match &*value {
                    Some(Value::Json(exact)) => (&**key, &**exact, value.clone()),
                    _ => (&**key, &**text, value.clone()),
                }),
            }
        }
        let mut row = Row::of(self.line, cells);
        row.warning = self.warning.map(Into::into);
        late.into_iter().for_each(|(name, text, value)| row.add_late(name, text, value));
        if values.is_empty() { row } else { row.typed(values) }
    }
}

/// The columns are the keys of the first records.
pub fn table<'a>(
    records: impl Iterator<Item = Result<Keyed>> + Send + 'a,
    wanted: Wanted,
) -> Result<Table<'a>> {
    let (sample, rest) = take_first(wanted.sample_rows, records, |record| {
        record.fields.iter().map(Field::bytes).sum()
    });
    with_columns(columns_of(&sample)?, sample, rest, wanted)
}

pub fn columns_of(records: &[Keyed]) -> Result<Vec<String>> {
    let mut columns: Vec<String> = Vec::new();
    for record in records.iter().filter(|record| record.fault.is_none()) {
        for field in &record.fields {
            if record.column_of(field, &columns).is_none() {
                columns.push(field.key.clone());
            }
            if columns.len() > limits::COLUMNS {
                return Err(ReadError::at(record.line, too_many_fields()));
            }
        }
    }
    Ok(columns)
}

fn too_many_fields() -> String {
    format!("there are more than {} fields", limits::COLUMNS)
}

pub fn with_columns<'a>(
    mut keys: Vec<String>,
    first: Vec<Keyed>,
    rest: impl Iterator<Item = Result<Keyed>> + Send + 'a,
    wanted: Wanted,
) -> Result<Table<'a>> {
    let puzzle_column = if keys.is_empty() {
        keys.push("puzzle".into());
        0
    } else {
        let rows: Vec<Row> = first
            .iter()
            .filter(|record| record.fault.is_none())
            .take(limits::SAMPLE_ROWS)
            .map(|record| record.clone().into_row(&keys, 0))
            .collect();
        choice::puzzle_column(&keys, &rows, wanted)?
    };
    let names = choice::distinct_names(keys.iter().map(String::as_str));
    let rows = first
        .into_iter()
        .map(Ok)
        .chain(rest)
        .map(move |record| Ok(record?.into_row(&keys, puzzle_column)));
    Ok(Table::new(names, puzzle_column, rows))
}
