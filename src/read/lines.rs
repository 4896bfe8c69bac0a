//! Numbered lines of text, with any line ends.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, ErrorKind};

use super::bytes::Source;
use super::error::{ReadError, Result};
use super::limits;

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub number: u64,
    pub text: String,
}

pub(super) struct Lines<'a> {
    source: BufReader<Source<'a>>,
    /// Lines that were looked at, or put back. The last may be the error that ended the input.
    ahead: VecDeque<Result<Line>>,
    number: u64,
    after_carriage_return: bool,
    ended: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: Source<'a>) -> Self {
        let source = BufReader::with_capacity(1 << 16, source);
        Self {
            source,
            ahead: VecDeque::new(),
            number: 0,
            after_carriage_return: false,
            ended: false,
        }
    }

    /// These lines again, with nothing behind them.
    pub fn replay(lines: &[Line]) -> Self {
        let source = BufReader::with_capacity(0, Box::new(std::io::empty()) as Source);
        Self {
            source,
            ahead: lines.iter().cloned().map(Ok).collect(),
            number: 0,
            after_carriage_return: false,
            ended: true,
        }
    }

    /// The first lines, which are still to be read.
    pub fn sample(&mut self) -> Vec<Line> {
        let mut bytes = 0;
        while self.ahead.len() < limits::SAMPLE_ROWS
            && bytes < limits::SAMPLE_BYTES
            && let Some(line) = self.read()
        {
            bytes += line.as_ref().map_or(0, |line| line.text.len());
            self.ahead.push_back(line);
        }
        self.ahead.iter().flatten().cloned().collect()
    }

    pub fn put_back(&mut self, line: Result<Line>) {
        self.ahead.push_front(line);
    }

    fn read(&mut self) -> Option<Result<Line>> {
        if self.ended {
            return None;
        }
        self.number += 1;
        let line = self.read_bytes().map_err(|cause| ReadError::at(self.number, cause)).transpose();
        self.ended |= !matches!(line, Some(Ok(_)));
        Some(line?.map(|bytes| Line { number: self.number, text: decode(bytes) }))
    }

    fn read_bytes(&mut self) -> std::io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            let buffer = match self.source.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Ok([]) => {
                    self.ended = true;
                    return Ok(Some(line).filter(|line| !line.is_empty()));
                }
                buffer => buffer?,
            };
            let start =
                usize::from(std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n');
            let end = memchr::memchr2(b'\n', b'\r', &buffer[start..]).map(|length| start + length);
            let part = &buffer[start..end.unwrap_or(buffer.len())];
            if line.is_empty() {
                line = part.to_vec();
            } else {
                line.extend_from_slice(part);
            }
            self.after_carriage_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.source.consume(used);
            if line.len() > limits::LINE_BYTES {
                return Err(std::io::Error::other(format!(
                    "the line is longer than {} MiB",
                    limits::LINE_BYTES >> 20
                )));
            } else if end.is_some() {
                return Ok(Some(line));
            }
        }
    }
}

/// Joined files can have a byte order mark on any line, and differ in their encoding.
fn decode(mut bytes: Vec<u8>) -> String {
    if bytes.starts_with(b"\xEF\xBB\xBF") {
        bytes.drain(..3);
    }
    String::from_utf8(bytes).unwrap_or_else(|error| {
        encoding_rs::WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
    })
}

impl Iterator for Lines<'_> {
    type Item = Result<Line>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.ahead.pop_front().or_else(|| self.read())
    }
}
