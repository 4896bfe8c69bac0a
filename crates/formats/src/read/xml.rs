//! OpenSudoku's XML.

use std::collections::VecDeque;

use quick_xml::events::{BytesStart, Event};

use super::board::likeness::holds_cells;
use super::error::{ReadError, Result};
use super::limits;
use super::lines::{Line, Lines};
use super::table::keyed::{Field, Keyed};

pub(super) fn is_xml(sample: &[Line]) -> bool {
    let first = sample.iter().map(|line| line.text.trim()).find(|text| !text.is_empty());
    first.is_some_and(|text| {
        text.strip_prefix('<')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_alphabetic() || "?!".contains(c)))
    })
}

/// Each `<game>`, with its `data` as the puzzle.
pub(super) fn games(lines: Lines<'_>) -> impl Iterator<Item = Result<Keyed>> {
    let (ready, tag) = Default::default();
    Games { lines, ready, tag, began: 1, depth: 0, is_pack: false }
}

/// No tag has a `<` inside it, so each is parsed by itself, and a damaged one spoils no other.
struct Games<'a> {
    lines: Lines<'a>,
    ready: VecDeque<Result<Keyed>>,
    /// A tag so far with the text after it, and the line on which it began.
    tag: String,
    began: u64,
    depth: usize,
    is_pack: bool,
}

impl Games<'_> {
    fn read(&mut self, line: Line) -> Result<()> {
        for (index, part) in line.text.split('<').enumerate() {
            let is_in_comment = self.tag.starts_with("<!--") && !self.tag.contains("-->");
            if index > 0 && !is_in_comment {
                self.end_tag()?;
                self.began = line.number;
            }
            if index > 0 {
                self.tag.push('<');
            }
            self.tag += part;
            if self.tag.len()
                > if is_in_comment { limits::SAMPLE_BYTES } else { limits::LINE_BYTES }
            {
                return Err(ReadError::at(self.began, "a tag, a text or a comment is too long"));
            }
        }
        if line.is_ended {
            self.tag.push('\n');
        }
        Ok(())
    }

    fn end_tag(&mut self) -> Result<()> {
        let (text, line) = (std::mem::take(&mut self.tag), self.began);
        let mut parser = quick_xml::Reader::from_str(&text);
        parser.config_mut().allow_unmatched_ends = true;
        let event = parser.read_event();
        let after = text.get(parser.buffer_position() as usize..).unwrap_or("");
        match event {
            Ok(Event::Start(_)) => self.depth += 1,
            Ok(Event::End(_)) => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        let unread = match event {
            _ if self.depth > limits::NESTING => {
                return Err(ReadError::at(
                    line,
                    format!("elements are nested more than {} deep", limits::NESTING),
                ));
            }
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                match tag.name().as_ref().as_ref() as &[u8] {
                    b"opensudoku" => {
                        self.is_pack = true;
                        &text
                    }
                    _ if !self.is_pack => {
                        return Err(ReadError::at(line, "this XML is not an OpenSudoku file"));
                    }
                    b"game" => {
                        self.ready.push_back(Ok(game(line, &tag)));
                        after
                    }
                    _ => &text,
                }
            }
            Ok(Event::Comment(_)) => after,
            Ok(_) => &text,
            Err(error) => {
                self.ready.push_back(Ok(Keyed::broken(
                    line,
                    text.trim(),
                    format!("not valid XML: {error}"),
                )));
                ""
            }
        };
        if holds_cells(unread) {
            self.ready.push_back(Ok(Keyed::broken(
                line,
                unread.trim(),
                "this puzzle is not in a <game> element",
            )));
        }
        Ok(())
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Keyed>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            let read = match self.lines.next_part() {
                Some(line) => line.and_then(|line| self.read(line)),
                None if !self.tag.is_empty() => self.end_tag(),
                None if std::mem::take(&mut self.depth) == 0 => return None,
                None => {
                    Err(ReadError::at(self.began, "the input ends before its elements are closed"))
                }
            };
            if let Err(error) = read {
                self.ready.push_back(Err(error));
            }
        }
        self.ready.pop_front()
    }
}

fn game(line: u64, tag: &BytesStart) -> Keyed {
    let mut fields = Vec::new();
    for attribute in tag.attributes().take(limits::COLUMNS + 1) {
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
