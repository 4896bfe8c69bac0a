//! Parquet. Row groups are cut by the rows alone, so the bytes do not depend on the batches.

mod column;
mod footer;
mod grid_pages;

use std::io::{self, Write};

use column::ColumnBuffer;
use parquet::basic::Compression;
use parquet::errors::Result;
use parquet::file::properties::{EnabledStatistics, WriterProperties};
use parquet::file::writer::SerializedFileWriter;
use parquet::schema::types::{ColumnPath, Type};

use super::WriteError;
use crate::table::{Batch, Column, Field};
use crate::value::{Kind, Value};

/// A row group is held in memory until its values take this many bytes.
const GROUP_BYTES: usize = 6 << 20;
/// Small pages stay in the cache while they are compressed.
const PAGE_BYTES: usize = 64 << 10;
/// A dictionary pays only for a few distinct values, and is given up at this size.
const DICTIONARY_BYTES: usize = 4 << 10;

/// It is not generic over its output, so that it is compiled here, with optimisation.
pub(super) struct Parquet {
    /// It writes to memory, so that the footer can be mended before it goes out.
    file: SerializedFileWriter<Vec<u8>>,
    columns: Vec<ColumnBuffer>,
    held: usize,
}

impl Parquet {
    pub fn new(fields: &[Field]) -> io::Result<Self> {
        let file = SerializedFileWriter::new(
            Vec::new(),
            schema(fields)?.into(),
            properties(fields).into(),
        )?;
        Ok(Self {
            file,
            columns: fields.iter().map(ColumnBuffer::new).collect::<Result<_>>()?,
            held: 0,
        })
    }

    pub fn write(
        &mut self,
        batch: Batch,
        out: &mut dyn Write,
    ) -> std::result::Result<(), WriteError> {
        for row in 0..batch.len() {
            for (position, value) in batch.row(row).enumerate() {
                let Some(bytes) = self.columns[position].push(value) else {
                    let cause = misfit(&batch.fields()[position], value);
                    return Err(WriteError::Unfit { place: batch.place(row), cause });
                };
                self.held += bytes;
            }
            if self.held >= GROUP_BYTES {
                self.end_group(out)?;
            }
        }
        Ok(())
    }

    pub fn finish(mut self, out: &mut dyn Write) -> io::Result<()> {
        self.end_group(out)?;
        let leaves = self.file.schema_descr().num_columns();
        let mut tail = self.file.into_inner()?;
        footer::use_plain_orders(&mut tail, leaves);
        out.write_all(&tail)
    }

    fn end_group(&mut self, out: &mut dyn Write) -> io::Result<()> {
        if std::mem::take(&mut self.held) == 0 {
            return Ok(());
        }
        let mut group = self.file.next_row_group()?;
        for column in &mut self.columns {
            column.drain_into(&mut group)?;
        }
        group.close()?;
        self.file.flush()?;
        out.write_all(self.file.inner())?;
        self.file.inner_mut().clear();
        Ok(())
    }
}

fn schema(fields: &[Field]) -> Result<Type> {
    let nodes = fields.iter().map(|field| Ok(column::node(field)?.into()));
    Type::group_type_builder("puzzles").with_fields(nodes.collect::<Result<_>>()?).build()
}

fn properties(fields: &[Field]) -> WriterProperties {
    let mut properties = WriterProperties::builder()
        .set_compression(Compression::SNAPPY)
        .set_data_page_size_limit(PAGE_BYTES)
        .set_dictionary_page_size_limit(DICTIONARY_BYTES)
        .set_statistics_enabled(EnabledStatistics::None)
        // The pages of grids have no index, and a reader may expect one for all columns or for none.
        .set_offset_index_disabled(true);
    for field in fields {
        let path = || ColumnPath::new(vec![field.name().into()]);
        // A range of numbers lets a reader skip row groups.
        if field.kind() == Kind::Integer {
            properties = properties.set_column_statistics_enabled(path(), EnabledStatistics::Chunk);
        }
        if let Field::Own(Column::Index) = field {
            properties = properties.set_column_dictionary_enabled(path(), false);
        }
    }
    properties.build()
}

fn misfit(field: &Field, value: &Value) -> String {
    let wanted = match field.kind() {
        Kind::Integer | Kind::LargeInteger => "whole numbers of 64 bits",
        Kind::Decimal => "floating-point numbers",
        Kind::Boolean => "true and false",
        Kind::Empty => "text, since its first rows were all null",
        _ => "another type",
    };
    let shown = match value {
        Value::Text(text) => format!("{text:?}"),
        other => other.to_string(),
    };
    format!("{shown} does not fit the {} column, which in Parquet holds {wanted}", field.name())
}
