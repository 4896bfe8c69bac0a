//! Numbered lines of text, with any line ends.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::ops::Range;

use super::error::{ReadError, Result};
use super::limits;
use super::plain::{CELLS, PlainLines};

pub(super) type Source<'a> = Box<dyn Read + Send + 'a>;

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub number: u64,
    pub text: String,
    /// Whether a line end follows it. None does where a file was cut short.
    pub is_ended: bool,
}

impl Line {
    pub fn new(number: u64, text: String) -> Self {
        Self { number, text, is_ended: true }
    }
}

pub(super) struct Lines<'a> {
    source: BufReader<Source<'a>>,
    /// Lines that were looked at, or put back. The last may be the error that ended the input.
    ahead: VecDeque<Result<Line>>,
    number: u64,
    /// Whether the last line was too long, and its next part follows.
    is_midway: bool,
    after_carriage_return: bool,
    ended: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self::with_buffer(source, 1 << 16)
    }

    fn with_buffer(source: Source<'a>, bytes: usize) -> Self {
        Self {
            source: BufReader::with_capacity(bytes, source),
            ahead: VecDeque::new(),
            number: 0,
            is_midway: false,
            after_carriage_return: false,
            ended: false,
        }
    }

    /// These lines again, with nothing behind them.
    pub fn replay(lines: &[Line]) -> Self {
        let ahead = lines.iter().cloned().map(Ok).collect();
        Self { ahead, ended: true, ..Self::with_buffer(Box::new(std::io::empty()), 0) }
    }

    /// The first lines, which are still to be read.
    pub fn sample(&mut self) -> Vec<Line> {
        self.sample_until(|_| false)
    }

    /// The same, but no more of them than are enough.
    pub fn sample_until(&mut self, is_enough: impl Fn(&[Line]) -> bool) -> Vec<Line> {
        let (mut sample, mut bytes) = (Vec::new(), 0);
        while self.ahead.len() < limits::SAMPLE_ROWS
            && bytes < limits::SAMPLE_BYTES
            && !is_enough(&sample)
            && let Some(line) = self.read()
        {
            bytes += line.as_ref().map_or(0, |line| line.text.len());
            sample.extend(line.as_ref().ok().cloned());
            self.ahead.push_back(line);
        }
        sample
    }

    pub fn put_back(&mut self, line: Result<Line>) {
        self.ahead.push_front(line);
    }

    /// The next line, or the next part of one that is too long. JSON and XML need no line ends.
    #[inline]
    pub fn next_part(&mut self) -> Option<Result<Line>> {
        self.ahead.pop_front().or_else(|| self.read())
    }

    /// Takes up to `most` plain lines that are whole in the buffer, and gives their numbers.
    pub fn take_plain(&mut self, most: usize, plain: &mut PlainLines) -> Range<u64> {
        if self.ended || self.is_midway || !self.ahead.is_empty() {
            return 0..0;
        }
        let (first, mut rest) = (self.number + 1, self.source.buffer());
        for _ in 0..most {
            let start = usize::from(self.after_carriage_return && rest.first() == Some(&b'\n'));
            match rest[start..].split_first_chunk::<CELLS>() {
                Some((line, [end @ (b'\n' | b'\r'), after @ ..])) if plain.push(line) => {
                    self.after_carriage_return = *end == b'\r';
                    self.number += 1;
                    rest = after;
                }
                _ => break,
            }
        }
        self.source.consume(self.source.buffer().len() - rest.len());
        first..self.number + 1
    }

    fn read(&mut self) -> Option<Result<Line>> {
        if self.ended {
            return None;
        }
        self.number += u64::from(!std::mem::take(&mut self.is_midway));
        let mut bytes = Vec::new();
        let is_ended = match self.read_bytes(&mut bytes) {
            Ok(is_ended) => is_ended,
            Err(cause) => {
                self.ended = true;
                return Some(Err(ReadError::at(self.number, cause)));
            }
        };
        (is_ended || !bytes.is_empty())
            .then(|| Ok(Line { number: self.number, text: decode(bytes), is_ended }))
    }

    /// Tells whether the line's end was found.
    fn read_bytes(&mut self, line: &mut Vec<u8>) -> std::io::Result<bool> {
        loop {
            let buffer = match self.source.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Ok([]) => {
                    self.ended = true;
                    return Ok(false);
                }
                buffer => buffer?,
            };
            // A part ends between two characters of UTF-8, unless the bytes are something else.
            let is_inside = buffer[0] & 0xC0 == 0x80 && line.len() < 2 * limits::LINE_BYTES;
            if line.len() > limits::LINE_BYTES + BYTE_ORDER_MARK.len() && !is_inside {
                self.is_midway = true;
                return Ok(false);
            }
            let start =
                usize::from(std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n');
            let end = memchr::memchr2(b'\n', b'\r', &buffer[start..]).map(|length| start + length);
            let part = &buffer[start..end.unwrap_or(buffer.len())];
            if line.is_empty() {
                *line = part.to_vec();
            } else {
                line.extend_from_slice(part);
            }
            self.after_carriage_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.source.consume(used);
            if end.is_some() {
                return Ok(true);
            }
        }
    }
}

/// Joined files can have a byte order mark on any line, and differ in their encoding.
fn decode(mut bytes: Vec<u8>) -> String {
    if bytes.starts_with(BYTE_ORDER_MARK) {
        bytes.drain(..BYTE_ORDER_MARK.len());
    }
    String::from_utf8(bytes).unwrap_or_else(|error| {
        encoding_rs::WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
    })
}

impl Iterator for Lines<'_> {
    type Item = Result<Line>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        match self.next_part()? {
            Ok(line) if line.text.len() > limits::LINE_BYTES => {
                self.ended = true;
                let cause = format!("the line is longer than {} MiB", limits::LINE_BYTES >> 20);
                Some(Err(ReadError::at(line.number, cause)))
            }
            line => Some(line),
        }
    }
}
