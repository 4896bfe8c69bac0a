//! Parquet.

use std::io::{self, Write};
use std::sync::Arc;

use parquet::basic::{Compression, LogicalType, Repetition, Type as Physical};
use parquet::data_type::{ByteArray, ByteArrayType, DataType, DoubleType, Int64Type};
use parquet::errors::{ParquetError, Result};
use parquet::file::properties::WriterProperties;
use parquet::file::writer::{SerializedColumnWriter, SerializedFileWriter};
use parquet::schema::types::Type;

use super::WriteError;
use crate::table::{Batch, Field};
use crate::value::{Kind, Value};

/// A row group is held in memory until it has this many bytes of text.
const GROUP_BYTES: usize = 6 << 20;

pub(super) struct Parquet<W: Write + Send> {
    writer: SerializedFileWriter<W>,
    columns: Vec<Values>,
    held: usize,
}

/// One column of a row group. Only the vector of its kind is used.
#[derive(Default)]
struct Values {
    name: String,
    kind: Kind,
    /// For each row, 1 where it has a value.
    present: Vec<i16>,
    counts: Vec<i64>,
    decimals: Vec<f64>,
    texts: Vec<ByteArray>,
}

impl Values {
    fn schema(&self) -> Result<Arc<Type>> {
        let (physical, logical) = match self.kind {
            Kind::Integer => (Physical::INT64, None),
            Kind::Decimal => (Physical::DOUBLE, None),
            _ => (Physical::BYTE_ARRAY, Some(LogicalType::String)),
        };
        Type::primitive_type_builder(&self.name, physical)
            .with_logical_type(logical)
            .with_repetition(Repetition::OPTIONAL)
            .build()
            .map(Arc::new)
    }

    /// Tells how long the value is, or that it does not fit the column.
    fn push(&mut self, value: &Value) -> Option<usize> {
        self.present.push((*value != Value::Empty).into());
        let text = value.to_string();
        let length = text.len();
        match self.kind {
            _ if *value == Value::Empty => {}
            Kind::Integer => self.counts.push(text.parse().ok()?),
            Kind::Decimal => self.decimals.push(text.parse().ok()?),
            _ => self.texts.push(text.into_bytes().into()),
        }
        Some(length + 8)
    }

    fn drain_into(&mut self, mut column: SerializedColumnWriter) -> Result<()> {
        fn write<T: DataType>(
            column: &mut SerializedColumnWriter,
            values: &mut Vec<T::T>,
            present: Vec<i16>,
        ) -> Result<usize> {
            column.typed::<T>().write_batch(&std::mem::take(values), Some(&present), None)
        }
        let present = std::mem::take(&mut self.present);
        match self.kind {
            Kind::Integer => write::<Int64Type>(&mut column, &mut self.counts, present),
            Kind::Decimal => write::<DoubleType>(&mut column, &mut self.decimals, present),
            _ => write::<ByteArrayType>(&mut column, &mut self.texts, present),
        }?;
        column.close()
    }
}

impl<W: Write + Send> Parquet<W> {
    pub fn new(fields: &[Field], out: W) -> io::Result<Self> {
        let columns: Vec<Values> = fields
            .iter()
            .map(|field| Values {
                name: field.name().into(),
                kind: field.kind(),
                ..Values::default()
            })
            .collect();
        let schema = Type::group_type_builder("puzzles")
            .with_fields(columns.iter().map(Values::schema).collect::<Result<_>>().map_err(to_io)?)
            .build()
            .map_err(to_io)?;
        let properties = WriterProperties::builder()
            .set_compression(Compression::SNAPPY)
            .set_dictionary_page_size_limit(1 << 12)
            .build();
        Ok(Self {
            writer: SerializedFileWriter::new(out, schema.into(), properties.into())
                .map_err(to_io)?,
            columns,
            held: 0,
        })
    }

    pub fn write(&mut self, batch: Batch) -> std::result::Result<(), WriteError> {
        for row in 0..batch.len() {
            for (column, value) in self.columns.iter_mut().zip(batch.row(row)) {
                self.held += column.push(value).ok_or_else(|| WriteError::Unfit {
                    place: batch.place(row),
                    cause: format!(
                        "the {} column holds {:?}, which is not a number that fits",
                        column.name,
                        value.to_string()
                    ),
                })?;
            }
            if self.held >= GROUP_BYTES {
                self.end_group().map_err(to_io)?;
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<W> {
        self.end_group().and_then(|()| self.writer.into_inner()).map_err(to_io)
    }

    fn end_group(&mut self) -> Result<()> {
        if std::mem::take(&mut self.held) > 0 {
            let mut group = self.writer.next_row_group()?;
            for values in &mut self.columns {
                values.drain_into(group.next_column()?.expect("the schema has this column"))?;
            }
            group.close()?;
        }
        Ok(())
    }
}

/// Keeps the kind of an I/O error, so that a closed pipe is still known for one.
fn to_io(error: ParquetError) -> io::Error {
    match error {
        ParquetError::External(inner) => {
            inner.downcast().map_or_else(io::Error::other, |error| *error)
        }
        other => io::Error::other(other),
    }
}
