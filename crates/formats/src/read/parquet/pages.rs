//! The pages of one leaf, with their sizes checked.
//!
//! The decoder allocates whatever a page claims to need, and an allocation that fails cannot be
//! caught. So each claim is first compared with what the index of the file says.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::sync::Arc;

use bytes::Bytes;
use parquet::basic::Encoding;
use parquet::column::page::{Page, PageMetadata, PageReader};
use parquet::errors::{ParquetError, Result};
use parquet::file::metadata::ColumnChunkMetaData;
use parquet::file::reader::{ChunkReader, Length};
use parquet::file::serialized_reader::SerializedPageReader;
use parquet::schema::types::ColumnDescPtr;

/// A page of this size is believed in any case, since some writers understate their totals.
const HARMLESS_BYTES: u64 = 64 << 20;

pub(super) struct Pages {
    pages: SerializedPageReader<CheckedFile>,
    /// The page after the one that was last given out.
    ahead: Option<Page>,
    of: ColumnDescPtr,
    slots_left: u64,
}

fn wrong_size() -> ParquetError {
    ParquetError::General("a page states an impossible size".into())
}

impl Pages {
    pub fn new(file: &Arc<File>, chunk: &ColumnChunkMetaData) -> Result<Self> {
        let start = chunk.dictionary_page_offset().unwrap_or(chunk.data_page_offset());
        if start < 0 || chunk.compressed_size() < 0 {
            return Err(ParquetError::General("its index is damaged".into()));
        }
        let most_bytes = u64::try_from(chunk.uncompressed_size())?.max(HARMLESS_BYTES);
        let file = CheckedFile { file: file.clone(), most_bytes };
        let mut pages = Self {
            pages: SerializedPageReader::new(file.into(), chunk, 0, None)?,
            ahead: None,
            of: chunk.column_descr_ptr(),
            slots_left: chunk.num_values().try_into()?,
        };
        pages.ahead = pages.read()?;
        Ok(pages)
    }

    fn read(&mut self) -> Result<Option<Page>> {
        while let Some(page) = self.pages.get_next_page()? {
            let count = u64::from(page.num_values());
            if page.is_dictionary_page() {
                // A value takes at least one bit.
                let fits = count <= 8 * page.buffer().len() as u64;
                return if fits { Ok(Some(page)) } else { Err(wrong_size()) };
            } else if count > 0 {
                self.slots_left = self.slots_left.checked_sub(count).ok_or_else(wrong_size)?;
                self.check_lengths(&page).ok_or_else(wrong_size)?;
                return Ok(Some(page));
            }
        }
        Ok(None)
    }

    /// Strings in a delta encoding start with one or two lists of lengths, each with its own count.
    fn check_lengths(&self, page: &Page) -> Option<()> {
        let lists = match page.encoding() {
            Encoding::DELTA_LENGTH_BYTE_ARRAY => 1,
            Encoding::DELTA_BYTE_ARRAY => 2,
            _ => return Some(()),
        };
        let mut rest = page.buffer().as_ref();
        if let Page::DataPageV2 { def_levels_byte_len, rep_levels_byte_len, .. } = *page {
            skip(&mut rest, u64::from(def_levels_byte_len) + u64::from(rep_levels_byte_len))?;
        } else {
            for most in [self.of.max_rep_level(), self.of.max_def_level()] {
                if most > 0 {
                    let length = u32::from_le_bytes(*rest.first_chunk()?);
                    skip(&mut rest, 4 + u64::from(length))?;
                }
            }
        }
        for _ in 0..lists {
            // A page of nulls may have no lists at all.
            if !rest.is_empty() {
                skip_deltas(&mut rest, page.num_values().into())?;
            }
        }
        Some(())
    }
}

/// Passes over a `DELTA_BINARY_PACKED` list, unless it claims more than `most` numbers.
fn skip_deltas(rest: &mut &[u8], most: u64) -> Option<()> {
    let (block, parts, count, _first) =
        (varint(rest)?, varint(rest)?, varint(rest)?, varint(rest)?);
    let in_part = block.checked_div(parts).filter(|_| count <= most && block <= HARMLESS_BYTES)?;
    let mut left = count.saturating_sub(1);
    while left > 0 {
        let _least = varint(rest)?;
        for &bits in skip(rest, parts)? {
            if left > 0 {
                skip(rest, in_part * u64::from(bits) / 8)?;
                left = left.saturating_sub(in_part);
            }
        }
    }
    Some(())
}

fn skip<'a>(rest: &mut &'a [u8], length: u64) -> Option<&'a [u8]> {
    rest.split_off(..usize::try_from(length).ok()?)
}

/// Seven bits to a byte, lowest first.
fn varint(rest: &mut &[u8]) -> Option<u64> {
    let last = rest.iter().take(10).position(|byte| byte & 0x80 == 0)?;
    let bytes = rest.split_off(..=last)?;
    Some(bytes.iter().rfold(0, |number, byte| number << 7 | u64::from(byte & 0x7F)))
}

impl PageReader for Pages {
    fn get_next_page(&mut self) -> Result<Option<Page>> {
        let next = self.read()?;
        Ok(std::mem::replace(&mut self.ahead, next))
    }

    fn peek_next_page(&mut self) -> Result<Option<PageMetadata>> {
        Ok(self.ahead.as_ref().map(|page| PageMetadata {
            num_rows: None,
            num_levels: Some(page.num_values() as usize),
            is_dict: page.is_dictionary_page(),
        }))
    }

    fn skip_next_page(&mut self) -> Result<()> {
        self.get_next_page().map(drop)
    }
}

impl Iterator for Pages {
    type Item = Result<Page>;

    fn next(&mut self) -> Option<Self::Item> {
        self.get_next_page().transpose()
    }
}

/// The page reader takes each header from `get_read`, and the rest of the page from `get_bytes`.
struct CheckedFile {
    file: Arc<File>,
    most_bytes: u64,
}

/// The first two fields of a page header are its type and its unpacked size. In Thrift, each
/// follows a byte of 0x15, and is doubled to make room for a sign.
fn unpacked_size(header: &[u8]) -> Option<u64> {
    let [0x15, _, 0x15, size @ ..] = header else { return None };
    Some(varint(&mut &*size)? / 2)
}

impl Length for CheckedFile {
    fn len(&self) -> u64 {
        self.file.len()
    }
}

impl ChunkReader for CheckedFile {
    type T = BufReader<File>;

    fn get_read(&self, start: u64) -> Result<Self::T> {
        let mut header = self.file.get_read(start)?;
        match unpacked_size(header.fill_buf()?) {
            Some(size) if size > self.most_bytes => Err(wrong_size()),
            _ => Ok(header),
        }
    }

    fn get_bytes(&self, start: u64, length: usize) -> Result<Bytes> {
        if length as u64 > self.len() {
            return Err(wrong_size());
        }
        self.file.get_bytes(start, length)
    }
}
