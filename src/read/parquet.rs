//! Parquet. A row's number is its line.

use std::panic::{AssertUnwindSafe, catch_unwind};

use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::record::Field;

use super::bytes::Source;
use super::error::{ReadError, Result};
use super::row::{Row, Table, take_sample};
use super::{header, limits};

pub(super) fn table(mut source: Source, wanted: Option<&str>) -> Result<Table<'static>> {
    // The index is at the end of the file, and a pipe cannot seek.
    let mut copy = tempfile::tempfile()?;
    std::io::copy(&mut source, &mut copy)?;
    let reader = guarded(|| SerializedFileReader::new(copy))?;
    let fields = reader.metadata().file_metadata().schema().get_fields();
    if fields.len() > limits::COLUMNS {
        return Err(ReadError::new(format!("there are more than {} columns", limits::COLUMNS)));
    }
    let names = header::distinct_names(fields.iter().map(|field| field.name()));
    let mut records = guarded(|| Ok(reader.into_iter()))?;
    let rows = (1..).map_while(move |line| {
        let row = |record: parquet::record::Row| {
            Row::of(line, record.into_columns().into_iter().map(|(_, field)| text(field)))
        };
        guarded(|| records.next().transpose().map(|record| record.map(row))).transpose()
    });
    let (sample, rest) = take_sample(rows, Row::bytes);
    let puzzle_column = header::puzzle_column(&names, &sample, wanted)?;
    Ok(Table::new(names, puzzle_column, sample.into_iter().map(Ok).chain(rest)))
}

/// The decoder panics on some damaged files.
fn guarded<T>(decode: impl FnOnce() -> parquet::errors::Result<T>) -> Result<T> {
    match catch_unwind(AssertUnwindSafe(decode)) {
        Ok(result) => result
            .map_err(|error| ReadError::new(format!("cannot read this Parquet file: {error}"))),
        Err(_) => Err(ReadError::new("cannot read this Parquet file: it is damaged")),
    }
}

fn text(field: Field) -> String {
    match field {
        Field::Null => String::new(),
        Field::Str(text) => text,
        Field::Bytes(bytes) => String::from_utf8_lossy(bytes.data()).into_owned(),
        other => other.to_string(),
    }
}
