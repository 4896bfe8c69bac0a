//! The pages of a column of grids, which take nearly all of a file.
//!
//! The `parquet` crate counts references for each string, and copies and clears each page several
//! times, which takes longer than solving the puzzles. Here a grid is spelled straight into its page.
//!
//! A page is in Parquet's plain encoding. Lengths have four bytes, the lowest first.
//!
//! ```text
//! length of the runs | runs of rows with and without a value | length, text | length, text | ...
//! ```

use std::io::Write as _;
use std::mem::{replace, take};

use bytes::Bytes;
use parquet::basic::{Compression, Encoding};
use parquet::column::page::{CompressedPage, Page, PageWriter};
use parquet::column::writer::ColumnCloseResult;
use parquet::errors::Result;
use parquet::file::metadata::ColumnChunkMetaData;
use parquet::file::writer::{SerializedPageWriter, TrackedWrite};
use parquet::schema::types::{ColumnDescPtr, ColumnDescriptor, ColumnPath, Type};

use super::PAGE_BYTES;
use super::column::Group;
use crate::value::Value;

const LENGTH_BYTES: usize = size_of::<u32>();
/// A run is twice its number of rows, and then 1 if they have values. Up to this many rows, the
/// first takes one byte.
const LONGEST_RUN: usize = 63;
const IN_MEMORY: &str = "a page is under 4 GiB, and is written to memory";

pub(super) struct GridPages {
    leaf: ColumnDescPtr,
    /// For each row of the open page, whether it has a value.
    present: Vec<bool>,
    texts: Vec<u8>,
    snappy: snap::raw::Encoder,
    /// The closed pages of this row group.
    chunk: TrackedWrite<Vec<u8>>,
    chunk_rows: usize,
    unpacked_bytes: usize,
}

impl GridPages {
    /// The column is optional, and has no parent.
    pub fn new(node: Type) -> Self {
        let path = ColumnPath::new(vec![node.name().into()]);
        Self {
            leaf: ColumnDescriptor::new(node.into(), 1, 0, path).into(),
            present: Vec::new(),
            texts: Vec::new(),
            snappy: snap::raw::Encoder::new(),
            chunk: TrackedWrite::new(Vec::new()),
            chunk_rows: 0,
            unpacked_bytes: 0,
        }
    }

    /// Tells how many bytes the value takes.
    pub fn push(&mut self, value: &Value) -> usize {
        if self.texts.len() >= PAGE_BYTES {
            self.close_page();
        }
        let is_present = !matches!(value, Value::Empty);
        self.present.push(is_present);
        if !is_present {
            return 0;
        }
        self.texts.extend([0; LENGTH_BYTES]);
        let start = self.texts.len();
        write!(self.texts, "{value}").expect(IN_MEMORY);
        let bytes = self.texts.len() - start;
        self.texts[start - LENGTH_BYTES..start].copy_from_slice(&length(bytes));
        bytes
    }

    fn close_page(&mut self) {
        let runs = self.present.chunk_by(bool::eq).flat_map(|run| run.chunks(LONGEST_RUN));
        let runs = Vec::from_iter(runs.flat_map(|run| [2 * run.len() as u8, run[0].into()]));
        let unpacked = [&length(runs.len())[..], &runs, &self.texts].concat();
        let page = Page::DataPage {
            buf: self.snappy.compress_vec(&unpacked).expect(IN_MEMORY).into(),
            num_values: self.present.len() as u32,
            encoding: Encoding::PLAIN,
            def_level_encoding: Encoding::RLE,
            rep_level_encoding: Encoding::RLE,
            statistics: None,
        };
        let page = CompressedPage::new(page, unpacked.len());
        let written = SerializedPageWriter::new(&mut self.chunk).write_page(page).expect(IN_MEMORY);
        self.unpacked_bytes += written.uncompressed_size;
        self.chunk_rows += self.present.len();
        self.present.clear();
        self.texts.clear();
    }

    pub fn drain_into(&mut self, group: &mut Group<'_>) -> Result<()> {
        self.close_page();
        let chunk = replace(&mut self.chunk, TrackedWrite::new(Vec::new())).into_inner()?;
        let chunk = Bytes::from(chunk);
        let rows = take(&mut self.chunk_rows);
        let metadata = ColumnChunkMetaData::builder(self.leaf.clone())
            .set_compression(Compression::SNAPPY)
            .set_encodings(vec![Encoding::PLAIN, Encoding::RLE])
            .set_num_values(rows as i64)
            .set_total_compressed_size(chunk.len() as i64)
            .set_total_uncompressed_size(take(&mut self.unpacked_bytes) as i64)
            .build()?;
        let closed = ColumnCloseResult {
            bytes_written: chunk.len() as u64,
            rows_written: rows as u64,
            metadata,
            bloom_filter: None,
            column_index: None,
            offset_index: None,
        };
        group.append_column(&chunk, closed)?;
        // The next row group takes the same memory, which saves mapping it anew.
        let mut room = Vec::from(chunk);
        room.clear();
        self.chunk = TrackedWrite::new(room);
        Ok(())
    }
}

fn length(bytes: usize) -> [u8; LENGTH_BYTES] {
    u32::try_from(bytes).expect(IN_MEMORY).to_le_bytes()
}
