//! Zip files. One is either a workbook, or a wrapper around one file of puzzles.

use std::io::{self, BufReader, Read, Seek, SeekFrom};

use flate2::CrcReader;
use flate2::read::DeflateDecoder;
use tempfile::SpooledTempFile;
use zip::{CompressionMethod, ZipArchive};

use super::error::{ReadError, Result};
use super::limits;
use super::lines::Source;

/// A larger zip is copied to a temporary file, where there are files.
const BYTES_IN_MEMORY: usize = if cfg!(target_family = "wasm") { usize::MAX } else { 16 << 20 };
const MOST_NAMES_SHOWN: usize = 10;
const ODS_TYPE: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";

pub(super) type Zip = ZipArchive<BufReader<SpooledTempFile>>;

pub(super) enum Archive {
    Workbook(Workbook),
    /// The one file inside, which is unpacked as it is read.
    File(Source<'static>),
}

pub(super) enum Workbook {
    Xlsx(Zip),
    Ods(Zip),
}

/// `is_nested` says that the source is itself being unpacked, and so could be endless.
pub(super) fn open(source: Source, is_nested: bool) -> Result<Archive> {
    // The index is at the end of the file, and a pipe cannot seek.
    let mut copy = tempfile::spooled_tempfile(BYTES_IN_MEMORY);
    let most = if is_nested { limits::NESTED_ZIP_BYTES } else { u64::MAX };
    let length = io::copy(&mut source.take(most), &mut copy)?;
    if length == most {
        let cause = format!("the zip inside is {} GiB or more: unpack it first", most >> 30);
        return Err(ReadError::new(cause));
    }
    let mut zip = read_index(BufReader::new(copy))?;
    let workbook = if is_xlsx(&zip) {
        Workbook::Xlsx(zip)
    } else if is_ods(&mut zip) {
        Workbook::Ods(zip)
    } else {
        let index = only_file(&zip)?;
        return unpacked(zip, index).map(Archive::File);
    };
    if length > limits::WORKBOOK_BYTES {
        return Err(ReadError::new(format!(
            "the workbook is larger than {} MiB: save it as CSV",
            limits::WORKBOOK_BYTES >> 20
        )));
    }
    Ok(Archive::Workbook(workbook))
}

fn damaged(cause: impl std::fmt::Display) -> ReadError {
    ReadError::new(format!("this zip file or workbook is damaged or cut short: {cause}"))
}

/// The index takes several times its size in memory, so it is first read under a limit.
fn read_index(mut file: BufReader<SpooledTempFile>) -> Result<Zip> {
    let mut limited = Limited { file: &mut file, bytes_left: limits::ZIP_INDEX_BYTES };
    let failure = ZipArchive::new(&mut limited).err();
    match failure {
        Some(_) if limited.bytes_left == 0 => {
            Err(ReadError::new("this zip file or workbook is cut short, or lists too many files"))
        }
        Some(cause) => Err(damaged(cause)),
        None => ZipArchive::new(file).map_err(damaged),
    }
}

/// A reader that ends after `bytes_left` bytes in all, however it seeks between reads.
struct Limited<R> {
    file: R,
    bytes_left: u64,
}

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.by_ref().take(self.bytes_left).read(buffer)?;
        self.bytes_left -= count as u64;
        Ok(count)
    }
}

impl<R: Seek> Seek for Limited<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

/// The name of each entry. Some Windows programs write backslashes between folders.
fn names(zip: &Zip) -> impl Iterator<Item = String> {
    zip.file_names_raw().map(|name| String::from_utf8_lossy(name).replace('\\', "/"))
}

fn is_xlsx(zip: &Zip) -> bool {
    names(zip).any(|name| name.eq_ignore_ascii_case("_rels/.rels"))
}

fn is_ods(zip: &mut Zip) -> bool {
    let mut start = [0; ODS_TYPE.len()];
    zip.by_name("mimetype").is_ok_and(|mut file| file.read_exact(&mut start).is_ok())
        && start == ODS_TYPE
}

/// Folders, and what macOS adds to a zip.
fn is_clutter(name: &str) -> bool {
    name.ends_with('/') || name.split('/').any(|part| ["__MACOSX", ".DS_Store"].contains(&part))
}

fn only_file(zip: &Zip) -> Result<usize> {
    let files = Vec::from_iter(names(zip).enumerate().filter(|(_, name)| !is_clutter(name)));
    match &files[..] {
        [] => Err(ReadError::new("this zip holds no file")),
        [(index, _)] => Ok(*index),
        _ => {
            let shown =
                files.iter().take(MOST_NAMES_SHOWN).map(|(_, name)| format!("{name:.200?}"));
            let more = (files.len() > MOST_NAMES_SHOWN).then(|| "…".into());
            Err(ReadError::new(format!(
                "this zip holds {} files ({}): unpack it, and name those to read",
                files.len(),
                Vec::from_iter(shown.chain(more)).join(", ")
            )))
        }
    }
}

/// The `zip` crate's reader borrows its archive, and so cannot be returned. This one owns it.
fn unpacked(mut zip: Zip, index: usize) -> Result<Source<'static>> {
    let entry = zip.by_index_raw(index).map_err(damaged)?;
    if entry.encrypted() {
        return Err(ReadError::new("this zip is encrypted: unpack it first, with its password"));
    }
    let start = entry.data_start().ok_or_else(|| damaged("its file has no data"))?;
    let (length, method, crc) = (entry.compressed_size(), entry.compression(), entry.crc32());
    drop(entry);
    let mut file = zip.into_inner();
    file.seek(SeekFrom::Start(start))?;
    let data: Source = match method {
        CompressionMethod::Stored => Box::new(file.take(length)),
        CompressionMethod::Deflated => Box::new(DeflateDecoder::new(file.take(length))),
        _ => {
            return Err(ReadError::new("this zip is not compressed with deflate: unpack it first"));
        }
    };
    Ok(Box::new(Checked { data: CrcReader::new(data), crc }))
}

/// Fails at its end unless the data has this checksum.
struct Checked {
    data: CrcReader<Source<'static>>,
    crc: u32,
}

impl Read for Checked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.data.read(buffer)?;
        if count == 0 && !buffer.is_empty() && self.data.crc().sum() != self.crc {
            return Err(io::Error::other(damaged("its checksum is wrong").cause));
        }
        Ok(count)
    }
}
