//! Parquet. A row's number is its line.

mod faults;
mod leaf;
mod pages;

use std::cell::Cell;
use std::fs::File;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use faults::{damaged, unreadable};
use leaf::Leaf;
use parquet::basic::{ConvertedType, Repetition};
use parquet::file::metadata::{ParquetMetaData, ParquetMetaDataReader};
use parquet::schema::types::Type;

use super::error::{ReadError, Result};
use super::limits;
use super::lines::Source;
use super::row::{Row, Table, take_sample};
use super::table::choice;
use super::wanted::Wanted;
use crate::value::{Kind, ParquetType, ParquetValue, Scalar, Value};

thread_local! {
    static DECODING: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn table(mut source: Source<'_>, wanted: Wanted) -> Result<Table<'static>> {
    // The index is at the end of the file, and a pipe cannot seek.
    let mut copy = tempfile::tempfile()?;
    std::io::copy(&mut source, &mut copy)?;
    let metadata =
        guarded(|| ParquetMetaDataReader::new().parse_and_finish(&copy).map_err(unreadable))?;
    let fields = metadata.file_metadata().schema().get_fields();
    if fields.len() > limits::COLUMNS {
        return Err(ReadError::new(format!("there are more than {} columns", limits::COLUMNS)));
    }
    let names = choice::distinct_names(fields.iter().map(|field| field.name()));
    let columns: Vec<Column> = guarded(|| fields.iter().map(|node| Column::new(node)).collect())?;
    let kinds = columns.iter().map(Column::kind).collect();
    let mut file = Decoder {
        file: copy.into(),
        metadata,
        columns,
        leaves: Vec::new(),
        group: 0,
        rows_left: 0,
    };
    let rows = (1..).map_while(move |line| guarded(|| file.row(line)).transpose());
    let (sample, mut rest) = take_sample(rows, Row::bytes);
    if sample.is_empty() {
        rest.next().transpose()?;
    }
    let puzzle_column = choice::puzzle_column(&names, &sample, wanted)?;
    let rows = sample.into_iter().map(Ok).chain(rest);
    Ok(Table { kinds: Some(kinds), is_open_ended: false, ..Table::new(names, puzzle_column, rows) })
}

/// The decoder panics on some damaged files.
fn guarded<T>(decode: impl FnOnce() -> Result<T>) -> Result<T> {
    DECODING.set(true);
    let result = catch_unwind(AssertUnwindSafe(decode));
    DECODING.set(false);
    result.unwrap_or_else(|_| Err(damaged()))
}

pub(super) fn is_decoding() -> bool {
    DECODING.get()
}

/// The rows of a file, one row group after another.
struct Decoder {
    file: Arc<File>,
    metadata: ParquetMetaData,
    columns: Vec<Column>,
    /// The leaves of all columns in the current row group.
    leaves: Vec<Leaf>,
    /// The next row group.
    group: usize,
    rows_left: u64,
}

impl Decoder {
    fn row(&mut self, line: u64) -> Result<Option<Row>> {
        while self.rows_left == 0 {
            let Some(group) = self.metadata.row_groups().get(self.group) else { return Ok(None) };
            self.rows_left = group.num_rows().try_into().map_err(|_| damaged())?;
            let leaves = group.columns().iter().filter(|_| self.rows_left > 0);
            self.leaves =
                leaves.map(|chunk| Leaf::new(&self.file, chunk)).collect::<Result<_>>()?;
            self.group += 1;
        }
        self.rows_left -= 1;
        let (mut row, mut values) = (Row::single(line, String::new()), Vec::new());
        let mut rest = self.leaves.as_mut_slice();
        for column in &self.columns {
            let leaves = rest.split_off_mut(..column.of.leaf_count()).ok_or_else(damaged)?;
            values.push(column.read(leaves, &mut row)?);
        }
        Ok(Some(row.typed(values)))
    }
}

struct Column {
    of: ParquetType,
    repetition: Repetition,
    is_string: bool,
}

impl Column {
    fn new(node: &Type) -> Result<Self> {
        let (info, of) = (node.get_basic_info(), ParquetType::new(node).map_err(unreadable)?);
        let is_string = node.is_primitive()
            && info.converted_type() == ConvertedType::UTF8
            && info.repetition() != Repetition::REPEATED;
        Ok(Self { of, repetition: info.repetition(), is_string })
    }

    fn kind(&self) -> Kind {
        if self.is_string { Kind::Text } else { Kind::Parquet(self.of.clone()) }
    }

    /// Takes the next value from the column's leaves, and adds its text to the row.
    fn read(&self, leaves: &mut [Leaf], row: &mut Row) -> Result<Value> {
        let mut leaves: Box<[_]> = leaves.iter_mut().map(Leaf::next_row).collect::<Result<_>>()?;
        if self.repetition == Repetition::REQUIRED {
            for slot in leaves.iter_mut().flatten() {
                slot.definition += 1;
            }
        }
        let first = &leaves[0][0];
        if first.definition == 0 && self.repetition == Repetition::OPTIONAL {
            row.push("");
            Ok(Value::Empty)
        } else if let (true, Some(Scalar::Bytes(bytes))) = (self.is_string, &first.scalar) {
            let text = bytes.as_utf8().map_err(|_| unreadable("a string is not UTF-8"))?;
            row.push(text);
            Ok(Value::Text(text.into()))
        } else {
            let value = ParquetValue { of: self.of.clone(), leaves };
            row.push(&value.record_text().ok_or_else(damaged)?);
            Ok(Value::Parquet(value))
        }
    }
}
