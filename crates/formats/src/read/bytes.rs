//! From bytes to text: gzip, zip, encodings, and files that are not text at all.

use std::io::{Cursor, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

#[cfg(feature = "xlsx")]
use super::archive::{self, Archive, Workbook};
use super::error::{ReadError, Result};
use super::lines::Source;

pub(super) enum Content<'a> {
    /// UTF-8, or Windows-1252.
    Text(Source<'a>),
    #[cfg(feature = "xlsx")]
    Workbook(Workbook),
    Parquet(Source<'a>),
    #[cfg(feature = "scan")]
    Picture(Source<'a>),
}

const HEAD_BYTES: u64 = 1024;
/// How many layers of gzip and zip are taken off. A workbook's own zip is not counted.
const MOST_LAYERS: usize = 2;
/// The second is that of an empty zip.
const ZIP_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];

const OTHER_FILES: [(&[u8], &str); 11] = [
    (b"%PDF-", "a PDF, from which puzzles cannot be read"),
    (b"\x89PNG", "a picture, which this build cannot read as a file of puzzles"),
    (b"\xFF\xD8\xFF", "a picture, which this build cannot read as a file of puzzles"),
    (b"GIF8", "a GIF: save it as JPEG, PNG or WebP"),
    (b"II*\0", "a TIFF: save it as JPEG, PNG or WebP"),
    (b"MM\0*", "a TIFF: save it as JPEG, PNG or WebP"),
    (b"\xD0\xCF\x11\xE0", "an old or locked Office file: save it as xlsx or CSV"),
    (b"\x28\xB5\x2F\xFD", "compressed with zstd: unpack it first"),
    (b"\xFD7zXZ", "compressed with xz: unpack it first"),
    (b"BZh91AY", "compressed with bzip2: unpack it first"),
    (b"\xFF\xFE\0\0", "UTF-32: save it as UTF-8"),
];

/// Takes off any gzip and zip. Text is decoded from `encoding`, or else as its byte order mark says.
pub(super) fn unpack<'a>(
    mut source: Source<'a>,
    encoding: Option<&'static Encoding>,
    line_buffered: bool,
) -> Result<Content<'a>> {
    let mut layers = Vec::new();
    while layers.len() <= MOST_LAYERS {
        let head = head(&mut source, line_buffered)?;
        source = Box::new(Cursor::new(head.clone()).chain(source));
        if head.starts_with(b"\x1F\x8B") {
            source = Box::new(flate2::read::MultiGzDecoder::new(source));
            layers.push("gzip");
        } else if ZIP_STARTS.iter().any(|start| head.starts_with(start)) {
            #[cfg(not(feature = "xlsx"))]
            return Err(ReadError::new("this build cannot read workbooks or zip files"));
            #[cfg(feature = "xlsx")]
            match archive::open(source, !layers.is_empty())? {
                Archive::Workbook(workbook) => return Ok(Content::Workbook(workbook)),
                Archive::File(file) => {
                    source = file;
                    layers.push("zip");
                }
            }
        } else if head.starts_with(b"PAR1") {
            return Ok(Content::Parquet(source));
        } else {
            #[cfg(feature = "scan")]
            if scanning::is_picture(&head) {
                return Ok(Content::Picture(source));
            }
            return text(&head, source, encoding).map(Content::Text);
        }
    }
    layers.reverse();
    Err(ReadError::new(format!("this is {}: unpack it first", layers.join(" inside "))))
}

/// The first bytes. A line-buffered source may send no more than a line until that is answered.
fn head(source: &mut Source, line_buffered: bool) -> std::io::Result<Vec<u8>> {
    let (mut head, mut source) = (Vec::new(), source.take(HEAD_BYTES));
    let step = if line_buffered { 1 } else { HEAD_BYTES };
    while !matches!(head.last(), Some(b'\n' | b'\r'))
        && source.by_ref().take(step).read_to_end(&mut head)? as u64 == step
    {}
    Ok(head)
}

fn text<'a>(
    head: &[u8],
    source: Source<'a>,
    encoding: Option<&'static Encoding>,
) -> Result<Source<'a>> {
    if let Some((_, what)) = OTHER_FILES.iter().find(|(magic, _)| head.starts_with(magic)) {
        return Err(ReadError::new(format!("this is {what}")));
    }
    // Phones save photographs in these formats.
    if matches!(head.get(4..11), Some(b"ftyphei" | b"ftypmif" | b"ftypavi")) {
        return Err(ReadError::new("this is a HEIC or AVIF picture: save it as JPEG, PNG or WebP"));
    }
    let is_control = |byte: &&u8| **byte < 32 && !b"\t\n\r\x0C\x1B".contains(byte);
    let controls = head.iter().filter(is_control).count();
    if controls > 3
        && controls * 30 > head.len()
        && encoding.or(Encoding::for_bom(head).map(|it| it.0)).is_none()
    {
        let cause = "this is a binary file, or UTF-16 without a byte order mark, whose encoding must be named";
        return Err(ReadError::new(cause));
    }
    // With no encoding and no mark of UTF-16, the bytes pass as they are.
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(Box::new(decoder.encoding(encoding).utf8_passthru(true).build(source)))
}
