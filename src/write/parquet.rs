//! Parquet, packed from JSON Lines.

use std::io::{self, Write};
use std::sync::Arc;

use parquet::basic::{Compression, LogicalType, Repetition, Type as Physical};
use parquet::data_type::{ByteArray, ByteArrayType, DataType, DoubleType, Int64Type};
use parquet::errors::{ParquetError, Result};
use parquet::file::properties::WriterProperties;
use parquet::file::writer::{SerializedColumnWriter, SerializedFileWriter};
use parquet::schema::types::Type;
use serde_json::Value;

use super::Packer;
use crate::record::{Field, Kind};

/// A row group is held in memory until it has this many bytes of JSON.
const GROUP_BYTES: usize = 6 << 20;

pub struct Parquet {
    writer: SerializedFileWriter<Box<dyn Write + Send>>,
    columns: Vec<Values>,
    line: Vec<u8>,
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
            Kind::Count => (Physical::INT64, None),
            Kind::Decimal => (Physical::DOUBLE, None),
            Kind::Text => (Physical::BYTE_ARRAY, Some(LogicalType::String)),
        };
        Type::primitive_type_builder(&self.name, physical)
            .with_logical_type(logical)
            .with_repetition(Repetition::OPTIONAL)
            .build()
            .map(Arc::new)
    }

    fn push(&mut self, value: Value) -> Result<()> {
        self.present.push((!value.is_null()).into());
        let text = match value {
            Value::Null => return Ok(()),
            Value::String(text) => text,
            number => number.to_string(),
        };
        let unfit = || {
            ParquetError::General(format!(
                "the {} column holds {text:?}, which is not a number that fits",
                self.name
            ))
        };
        match self.kind {
            Kind::Count => self.counts.push(text.parse().map_err(|_| unfit())?),
            Kind::Decimal => self.decimals.push(text.parse().map_err(|_| unfit())?),
            Kind::Text => self.texts.push(text.into_bytes().into()),
        }
        Ok(())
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
            Kind::Count => write::<Int64Type>(&mut column, &mut self.counts, present),
            Kind::Decimal => write::<DoubleType>(&mut column, &mut self.decimals, present),
            Kind::Text => write::<ByteArrayType>(&mut column, &mut self.texts, present),
        }?;
        column.close()
    }
}

impl Parquet {
    pub fn new(fields: &[Field], out: Box<dyn Write + Send>) -> Result<Self> {
        let columns: Vec<Values> = fields
            .iter()
            .map(|field| Values { name: field.name(), kind: field.kind(), ..Values::default() })
            .collect();
        let schema = Type::group_type_builder("puzzles")
            .with_fields(columns.iter().map(Values::schema).collect::<Result<_>>()?)
            .build()?;
        let properties = WriterProperties::builder()
            .set_compression(Compression::SNAPPY)
            .set_dictionary_page_size_limit(1 << 12)
            .build();
        Ok(Self {
            writer: SerializedFileWriter::new(out, schema.into(), properties.into())?,
            columns,
            line: Vec::new(),
            held: 0,
        })
    }

    fn end_row(&mut self) -> io::Result<()> {
        let row: serde_json::Map<String, Value> = serde_json::from_slice(&self.line)?;
        self.columns
            .iter_mut()
            .zip(row.into_values())
            .try_for_each(|(column, value)| column.push(value))
            .map_err(to_io)?;
        self.held += self.line.len();
        self.line.clear();
        if self.held >= GROUP_BYTES { self.end_group().map_err(to_io) } else { Ok(()) }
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

impl Write for Parquet {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let end = memchr::memchr(b'\n', bytes);
        let taken = self.line.write(&bytes[..end.map_or(bytes.len(), |end| end + 1)])?;
        end.map_or(Ok(()), |_| self.end_row()).map(|()| taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Packer for Parquet {
    fn finish(mut self: Box<Self>) -> io::Result<()> {
        self.end_group().and_then(|()| self.writer.into_inner()).map_err(to_io)?.flush()
    }
}
