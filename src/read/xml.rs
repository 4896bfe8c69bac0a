//! OpenSudoku's XML.

use std::io::{self, BufRead, Read};

use quick_xml::events::{BytesStart, Event};

use super::error::{ReadError, Result};
use super::keyed::{Field, Keyed};
use super::limits;
use super::lines::{Line, Lines};

pub(super) fn is_xml(sample: &[Line]) -> bool {
    let first = sample.iter().map(|line| line.text.trim()).find(|text| !text.is_empty());
    first.is_some_and(|text| {
        text.strip_prefix('<')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_alphabetic() || "?!".contains(c)))
    })
}

/// Feeds the parser one line at a time, so that the line is known, and no tag is endless.
struct Feed<'a> {
    lines: Lines<'a>,
    line: Line,
    used: usize,
    /// Bytes since the last event.
    pending: usize,
}

impl BufRead for Feed<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.pending > limits::LINE_BYTES {
            return Err(io::Error::other(format!(
                "a tag or text is longer than {} MiB",
                limits::LINE_BYTES >> 20
            )));
        }
        if self.used == self.line.text.len()
            && let Some(line) = self.lines.next()
        {
            (self.line, self.used) = (line.map_err(|error| io::Error::other(error.cause))?, 0);
            self.line.text.push('\n');
        }
        Ok(&self.line.text.as_bytes()[self.used..])
    }

    fn consume(&mut self, amount: usize) {
        self.used += amount;
        self.pending += amount;
    }
}

impl Read for Feed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let amount = self.fill_buf()?.read(buffer)?;
        self.consume(amount);
        Ok(amount)
    }
}

/// Each `<game>`, with its `data` as the puzzle.
pub(super) fn games(lines: Lines<'_>) -> impl Iterator<Item = Result<Keyed>> {
    let mut parser = quick_xml::Reader::from_reader(Feed {
        lines,
        line: Line { number: 1, text: String::new() },
        used: 0,
        pending: 0,
    });
    let (mut buffer, mut depth, mut is_pack) = (Vec::new(), 0usize, false);
    std::iter::from_fn(move || {
        loop {
            buffer.clear();
            parser.get_mut().pending = 0;
            let event = parser.read_event_into(&mut buffer);
            let line = parser.get_ref().line.number;
            let fail = |cause: String| Some(Err(ReadError::at(line, cause)));
            depth += usize::from(matches!(event, Ok(Event::Start(_))));
            match event {
                Err(error) => return fail(format!("not valid XML: {error}")),
                _ if depth > limits::NESTING => {
                    return fail(format!("elements are nested more than {} deep", limits::NESTING));
                }
                Ok(Event::Start(tag) | Event::Empty(tag)) => {
                    match tag.name().as_ref().as_ref() as &[u8] {
                        b"game" if is_pack => return Some(Ok(game(line, &tag))),
                        b"opensudoku" => is_pack = true,
                        _ if !is_pack => return fail("this XML is not an OpenSudoku file".into()),
                        _ => {}
                    }
                }
                Ok(Event::End(_)) => depth = depth.saturating_sub(1),
                Ok(Event::Eof) if depth > 0 => {
                    return fail("the input ends before its elements are closed".into());
                }
                Ok(Event::Eof) => return None,
                Ok(_) => {}
            }
        }
    })
}

fn game(line: u64, tag: &BytesStart) -> Keyed {
    let mut fields = Vec::new();
    for attribute in tag.attributes().with_checks(false).take(limits::COLUMNS + 1) {
        let read = attribute.map_err(quick_xml::Error::from).and_then(|attribute| {
            let key = String::from_utf8_lossy(attribute.key.as_ref().as_ref()).into_owned();
            Ok(Field::untyped(
                if key == "data" { "puzzle".into() } else { key },
                attribute.normalized_value(quick_xml::XmlVersion::Implicit1_0)?.into_owned(),
            ))
        });
        match read {
            Ok(field) => fields.push(field),
            Err(error) => return Keyed::broken(line, "", format!("not valid XML: {error}")),
        }
    }
    if fields.iter().any(|field| field.key == "puzzle") {
        Keyed::new(line, fields)
    } else {
        Keyed::broken(line, "", "the game has no data")
    }
}
