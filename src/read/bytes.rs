//! From bytes to text: gzip, encodings, and files that are not text at all.

use std::io::{Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};

use super::error::{ReadError, Result};

pub(super) type Source<'a> = Box<dyn Read + Send + 'a>;

pub(super) enum Content<'a> {
    /// UTF-8, or Windows-1252.
    Text(Source<'a>),
    Workbook(Source<'a>),
    Parquet(Source<'a>),
}

const HEAD_BYTES: u64 = 1024;
const MOST_GZIP_LAYERS: usize = 2;

const OTHER_FILES: [(&[u8], &str); 8] = [
    (b"%PDF-", "a PDF, from which puzzles cannot be read"),
    (b"\x89PNG", "a picture, from which puzzles cannot be read"),
    (b"\xFF\xD8\xFF", "a picture, from which puzzles cannot be read"),
    (b"\xD0\xCF\x11\xE0", "an old or locked Office file: save it as xlsx or CSV"),
    (b"\x28\xB5\x2F\xFD", "compressed with zstd: unpack it first"),
    (b"\xFD7zXZ", "compressed with xz: unpack it first"),
    (b"BZh91AY", "compressed with bzip2: unpack it first"),
    (b"\xFF\xFE\0\0", "UTF-32: save it as UTF-8"),
];

pub(super) fn unpack(mut source: Source<'_>) -> Result<Content<'_>> {
    for _ in 0..=MOST_GZIP_LAYERS {
        let mut head = Vec::new();
        source.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
        source = Box::new(Cursor::new(head.clone()).chain(source));
        if head.starts_with(b"\x1F\x8B") {
            source = Box::new(flate2::read::MultiGzDecoder::new(source));
        } else if head.starts_with(b"PK\x03\x04") {
            return Ok(Content::Workbook(source));
        } else if head.starts_with(b"PAR1") {
            return Ok(Content::Parquet(source));
        } else {
            return text(&head, source).map(Content::Text);
        }
    }
    Err(ReadError::new("this is gzip inside gzip inside gzip: unpack it first"))
}

fn text<'a>(head: &[u8], source: Source<'a>) -> Result<Source<'a>> {
    if let Some((_, what)) = OTHER_FILES.iter().find(|(magic, _)| head.starts_with(magic)) {
        return Err(ReadError::new(format!("this is {what}")));
    }
    // Without a byte order mark, UTF-16 shows as a zero in every other byte.
    let mostly = |pair: fn(&[u8]) -> bool| {
        head.chunks_exact(2).filter(|bytes| pair(bytes)).count() * 3 > head.len()
    };
    let encoding = if head.starts_with(b"\xFF\xFE") || mostly(|pair| pair[0] != 0 && pair[1] == 0) {
        UTF_16LE
    } else if head.starts_with(b"\xFE\xFF") || mostly(|pair| pair[0] == 0 && pair[1] != 0) {
        UTF_16BE
    } else {
        let controls =
            head.iter().filter(|byte| **byte < 32 && !b"\t\n\r\x0C\x1B".contains(byte)).count();
        return if controls > 3 && controls * 30 > head.len() {
            Err(ReadError::new("this is a binary file, not text"))
        } else {
            Ok(source)
        };
    };
    Ok(Box::new(
        encoding_rs_io::DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(source),
    ))
}
