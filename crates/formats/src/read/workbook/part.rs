//! One file of a workbook as XML events, within limits on what the parser holds.

use std::io::{self, BufReader, Read, Take};

use quick_xml::events::Event;

use super::faults::{damaged, too_large};
use crate::read::error::{ReadError, Result};
use crate::read::limits;

/// Far more than any workbook needs. The parser keeps the name of each open element.
const MOST_DEPTH: usize = 1024;
const LONGEST_NAME: usize = 1024;

pub(super) struct Part<R> {
    /// The outer limit is for one event, and the inner for the whole part.
    parser: quick_xml::Reader<Take<BufReader<Take<R>>>>,
    buffer: Vec<u8>,
    depth: usize,
}

/// Why a part has no next event.
pub(super) enum Stop {
    Limit(ReadError),
    NotXml(quick_xml::Error),
}

impl From<Stop> for ReadError {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Limit(error) => error,
            Stop::NotXml(cause) => damaged(cause),
        }
    }
}

impl<R: Read> Part<R> {
    /// The sizes that an archive states may be false, so the bytes are counted as they come.
    pub fn new(file: R, most_bytes: u64) -> Self {
        let source = BufReader::new(file.take(most_bytes + 1));
        let mut parser = quick_xml::Reader::from_reader(source.take(0));
        // As in calamine, so that this parser stops no sooner than that one.
        parser.config_mut().check_end_names = false;
        parser.config_mut().expand_empty_elements = true;
        Self { parser, buffer: Vec::new(), depth: 0 }
    }

    /// The next event, and how many elements are open after it. An empty element starts and ends.
    pub fn next(&mut self) -> std::result::Result<(Event<'_>, usize), Stop> {
        self.buffer.clear();
        self.parser.get_mut().set_limit(limits::WORKBOOK_PIECE_BYTES as u64);
        let event = self.parser.read_event_into(&mut self.buffer);
        if self.parser.get_ref().limit() == 0 {
            return Err(Stop::Limit(piece_too_long()));
        } else if self.parser.get_ref().get_ref().get_ref().limit() == 0 {
            return Err(Stop::Limit(unpacks_too_far()));
        }
        match &event {
            Ok(Event::Start(tag))
                if self.depth == MOST_DEPTH || tag.name().0.len() > LONGEST_NAME =>
            {
                return Err(Stop::Limit(damaged(
                    "its XML is nested too deep, or has too long a name",
                )));
            }
            Ok(Event::Start(_)) => self.depth += 1,
            Ok(Event::End(_)) => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        Ok((event.map_err(Stop::NotXml)?, self.depth))
    }

    /// Reads to the end, and tells how many of the allowed bytes were not needed.
    pub fn bytes_to_spare(self) -> Result<u64> {
        let mut rest = self.parser.into_inner().into_inner();
        io::copy(&mut rest, &mut io::sink()).map_err(damaged)?;
        rest.get_ref().limit().checked_sub(1).ok_or_else(unpacks_too_far)
    }
}

pub(super) fn unpacks_too_far() -> ReadError {
    too_large(format!("unpacks to more than {} MiB", limits::UNPACKED_WORKBOOK_BYTES >> 20))
}

pub(super) fn piece_too_long() -> ReadError {
    too_large(format!("has a tag or cell of more than {} MiB", limits::WORKBOOK_PIECE_BYTES >> 20))
}
