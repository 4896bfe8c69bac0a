//! LibreOffice's workbooks.
//!
//! A row or a cell may say that it is repeated, up to a million times. calamine lays all of those
//! out as it opens the file, up to gigabytes, so this reader walks the XML itself.

use std::io::Read;

use quick_xml::XmlVersion;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::faults::damaged;
use super::part::{Part, piece_too_long, unpacks_too_far};
use super::sheet::{Room, Sheet, spell_number};
use crate::read::archive::Zip;
use crate::read::error::{ReadError, Result};
use crate::read::limits;
use crate::read::row::Row;

/// A sheet lies in `document-content`, `body` and `spreadsheet`. A deeper table is not a sheet.
const SHEET_DEPTH: usize = 4;
/// The most spaces that `<text:s>` may add to one cell, which is Excel's limit on a cell's text.
/// Without it, a short tag could expand to a huge run.
const MOST_SPACES: usize = 32_767;

/// Gives `visit` the name and the rows of each sheet.
pub(super) fn sheets(
    mut zip: Zip,
    room: &mut Room,
    mut visit: impl FnMut(String, Vec<Row>) -> Result<()>,
) -> Result<()> {
    if is_encrypted(&mut zip) {
        return Err(ReadError::new("this workbook is encrypted: save it without a password"));
    }
    let file = zip.by_name("content.xml").map_err(damaged)?;
    if file.size() > limits::UNPACKED_WORKBOOK_BYTES {
        return Err(unpacks_too_far());
    }
    let mut part = Part::new(file, limits::UNPACKED_WORKBOOK_BYTES);
    loop {
        match part.next()? {
            (Event::Start(tag), SHEET_DEPTH) if tag.local_name().as_ref() == "table" => {
                let name = attribute(&tag, "name")?.unwrap_or_default();
                room.take(1, name.len())?;
                visit(name, rows(&mut part, Sheet::new(room))?)?;
            }
            (Event::Eof, 0) => return Ok(()),
            (Event::Eof, _) => return Err(cut_short()),
            _ => {}
        }
    }
}

fn is_encrypted(zip: &mut Zip) -> bool {
    let Ok(manifest) = zip.by_name("META-INF/manifest.xml") else { return false };
    let mut part = Part::new(manifest, limits::WORKBOOK_PIECE_BYTES as u64);
    loop {
        match part.next() {
            Ok((Event::Start(tag), _)) if tag.local_name().as_ref() == "encryption-data" => {
                return true;
            }
            Ok((Event::Eof, _)) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}

fn cut_short() -> ReadError {
    damaged("its XML ends too soon")
}

/// Reads to the end of a sheet. Its rows may lie in groups.
fn rows(part: &mut Part<impl Read>, mut sheet: Sheet) -> Result<Vec<Row>> {
    let (mut line, mut column, mut row_repeats) = (1, 0usize, 1);
    loop {
        match part.next()? {
            (Event::Start(tag), depth) => match tag.local_name().as_ref() {
                "table-row" => (column, row_repeats) = (0, count(&tag, "number-rows-repeated")?),
                "table-cell" | "covered-table-cell" => {
                    let (repeats, value) = (count(&tag, "number-columns-repeated")?, value(&tag)?);
                    let shown = paragraphs(part, depth)?;
                    let (text, end) = (value.unwrap_or(shown), column.saturating_add(repeats));
                    if !text.is_empty() {
                        (column..end).try_for_each(|column| sheet.put(line, column, &text))?;
                    }
                    column = end;
                }
                _ => {}
            },
            (Event::End(_), depth) if depth < SHEET_DEPTH => return sheet.finish(),
            (Event::End(tag), _) if tag.local_name().as_ref() == "table-row" => {
                sheet.end_row(row_repeats)?;
                line += row_repeats as u64;
            }
            (Event::Eof, _) => return Err(cut_short()),
            _ => {}
        }
    }
}

/// What a cell holds, spelled as for xlsx, where that is not the text that it shows.
fn value(cell: &BytesStart) -> Result<Option<String>> {
    Ok(match attribute(cell, "value-type")?.as_deref() {
        Some("float" | "percentage" | "currency") => {
            attribute(cell, "value")?.and_then(|number| number.parse().ok()).map(spell_number)
        }
        Some("date") => attribute(cell, "date-value")?
            .map(|moment| moment.trim_end_matches("T00:00:00").replace('T', " ")),
        // Such as PT01H30M00S.
        Some("time") => attribute(cell, "time-value")?.and_then(|time| {
            let clock = time.strip_prefix("PT")?.strip_suffix('S')?.replace(['H', 'M'], ":");
            (clock.matches(':').count() == 2).then_some(clock)
        }),
        Some("boolean") => attribute(cell, "boolean-value")?,
        _ => attribute(cell, "string-value")?.filter(|text| !text.is_empty()),
    })
}

/// Reads to the end of the cell at this depth. Its comments and drawings are left out.
fn paragraphs(part: &mut Part<impl Read>, cell_depth: usize) -> Result<String> {
    let (mut text, mut paragraphs, mut in_paragraph) = (String::new(), 0, false);
    let mut spaces_left = MOST_SPACES;
    while text.len() <= limits::WORKBOOK_PIECE_BYTES {
        match part.next()? {
            (Event::Eof, _) => return Err(cut_short()),
            (Event::End(_), depth) if depth < cell_depth => return Ok(text),
            (Event::End(_), depth) if depth == cell_depth => in_paragraph = false,
            (Event::Start(tag), depth) if depth == cell_depth + 1 => {
                in_paragraph = tag.local_name().as_ref() == "p";
                paragraphs += usize::from(in_paragraph);
                if in_paragraph && paragraphs > 1 {
                    text.push('\n');
                }
            }
            _ if !in_paragraph => {}
            (Event::Start(tag), _) => match tag.local_name().as_ref() {
                "s" => {
                    let spaces = count(&tag, "c")?.min(spaces_left);
                    spaces_left -= spaces;
                    text += &" ".repeat(spaces);
                }
                "tab" => text.push('\t'),
                "line-break" => text.push('\n'),
                _ => {}
            },
            (Event::Text(piece), _) => text += &piece.xml10_content(),
            (Event::CData(piece), _) => text += &piece.xml10_content(),
            (Event::GeneralRef(name), _) => {
                text += &unescape(&format!("&{};", &*name)).map_err(damaged)?;
            }
            _ => {}
        }
    }
    Err(piece_too_long())
}

/// The first attribute with this name, under any prefix.
fn attribute(tag: &BytesStart, name: &str) -> Result<Option<String>> {
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(damaged)?;
        if attribute.key.local_name().as_ref() == name {
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(damaged)?;
            return Ok(Some(value.into_owned()));
        }
    }
    Ok(None)
}

/// How many times something stands, which is once unless the attribute says otherwise.
fn count(tag: &BytesStart, name: &str) -> Result<usize> {
    let Some(text) = attribute(tag, name)? else { return Ok(1) };
    let count: u32 = text.parse().map_err(|_| damaged(format!("{text:.20?} is not a count")))?;
    Ok(count as usize)
}
