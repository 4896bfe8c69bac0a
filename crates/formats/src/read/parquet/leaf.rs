//! One leaf of a column in one row group, as slots.

use std::collections::VecDeque;
use std::fs::File;
use std::sync::Arc;

use parquet::basic::Compression;
use parquet::column::reader::{ColumnReader, ColumnReaderImpl, get_column_reader};
use parquet::data_type::DataType;
use parquet::file::metadata::ColumnChunkMetaData;
use parquet::schema::types::ColumnDescPtr;

use super::faults::{damaged, unreadable};
use super::pages::Pages;
use crate::read::error::Result;
use crate::value::{Scalar, Slot};

const ROWS_AT_ONCE: usize = 256;

pub(super) struct Leaf {
    reader: ColumnReader,
    slots: Slots,
}

/// The slots of whole rows that are decoded, and not yet taken.
struct Slots {
    of: ColumnDescPtr,
    ready: VecDeque<Slot>,
}

impl Leaf {
    pub fn new(file: &Arc<File>, chunk: &ColumnChunkMetaData) -> Result<Self> {
        if matches!(chunk.compression(), Compression::ZSTD(_)) && !cfg!(feature = "zstd") {
            return Err(unreadable("it is compressed with zstd, which this build leaves out"));
        }
        let pages = Pages::new(file, chunk).map_err(unreadable)?;
        Ok(Self {
            reader: get_column_reader(chunk.column_descr_ptr(), Box::new(pages)),
            slots: Slots { of: chunk.column_descr_ptr(), ready: VecDeque::new() },
        })
    }

    /// The slots of the next row. There is at least one.
    pub fn next_row(&mut self) -> Result<Vec<Slot>> {
        if self.slots.ready.is_empty() {
            self.decode()?;
        }
        let ready = &mut self.slots.ready;
        if ready.front().is_none_or(|first| first.repetition != 0) {
            return Err(damaged());
        }
        let more = ready.iter().skip(1).take_while(|slot| slot.repetition > 0).count();
        Ok(ready.drain(..=more).collect())
    }

    fn decode(&mut self) -> Result<()> {
        let slots = &mut self.slots;
        match &mut self.reader {
            ColumnReader::BoolColumnReader(reader) => slots.fill(reader, Scalar::Boolean),
            ColumnReader::Int32ColumnReader(reader) => slots.fill(reader, Scalar::Int32),
            ColumnReader::Int64ColumnReader(reader) => slots.fill(reader, Scalar::Int64),
            ColumnReader::Int96ColumnReader(reader) => slots.fill(reader, Scalar::Int96),
            ColumnReader::FloatColumnReader(reader) => slots.fill(reader, Scalar::Float),
            ColumnReader::DoubleColumnReader(reader) => slots.fill(reader, Scalar::Double),
            ColumnReader::ByteArrayColumnReader(reader) => slots.fill(reader, Scalar::Bytes),
            ColumnReader::FixedLenByteArrayColumnReader(reader) => {
                slots.fill(reader, |bytes| Scalar::Bytes(bytes.into()))
            }
        }
    }
}

impl Slots {
    fn fill<T: DataType>(
        &mut self,
        reader: &mut ColumnReaderImpl<T>,
        scalar: fn(T::T) -> Scalar,
    ) -> Result<()> {
        let (mut definitions, mut repetitions, mut values) = (Vec::new(), Vec::new(), Vec::new());
        let (_, _, count) = reader
            .read_records(ROWS_AT_ONCE, Some(&mut definitions), Some(&mut repetitions), &mut values)
            .map_err(unreadable)?;
        // Levels that can only be 0 are not stored.
        definitions.resize(count, 0);
        repetitions.resize(count, 0);
        let mut scalars = values.into_iter().map(scalar);
        for (definition, repetition) in definitions.into_iter().zip(repetitions) {
            let is_present = definition == self.of.max_def_level();
            let scalar = if is_present { scalars.next() } else { None };
            let is_whole = match &scalar {
                Some(Scalar::Bytes(bytes)) => self.fits(bytes.len()),
                other => other.is_some() == is_present,
            };
            if !is_whole
                || !(0..=self.of.max_def_level()).contains(&definition)
                || !(0..=self.of.max_rep_level()).contains(&repetition)
            {
                return Err(damaged());
            }
            self.ready.push_back(Slot { definition, repetition, scalar });
        }
        Ok(())
    }

    fn fits(&self, length: usize) -> bool {
        self.of.physical_type() != parquet::basic::Type::FIXED_LEN_BYTE_ARRAY
            || length == self.of.type_length() as usize
    }
}
