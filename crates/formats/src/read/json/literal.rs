//! JSON documents and pasted Python lists.
//!
//! The text is cut into values, which are respelled as JSON. The elements of an outer list of
//! puzzles are cut apart too, so that a long list streams and each has its own line number.

use std::collections::VecDeque;

use super::list::List;
use super::records;
use crate::read::board::likeness::resembles_grid;
use crate::read::board::words::is_frame;
use crate::read::error::{ReadError, Result};
use crate::read::limits;
use crate::read::lines::{Line, Lines};
use crate::read::table::keyed::Keyed;

/// Whether the first line of code opens a list or an object, perhaps after `name =`.
pub fn is_document(sample: &[Line]) -> bool {
    let is_preamble = |text: &str| {
        text.is_empty()
            || ["#", "//", "```", "import ", "from "].iter().any(|start| text.starts_with(start))
    };
    let mut code = sample.iter().map(|line| line.text.trim()).filter(|text| !is_preamble(text));
    let Some((before, inside)) =
        code.next().and_then(|first| first.find(['[', '{']).map(|at| first.split_at(at)))
    else {
        return false;
    };
    let opens = inside.len() == 1
        || inside[1..].trim_start().starts_with(['[', '{', '(', '"', '\''])
        || is_assignment(before)
        || inside.matches(',').count() > if inside.contains("null") { 14 } else { 17 };
    // NumPy prints its rows with no commas, which is a block of text.
    let has_commas = sample.iter().any(|line| line.text.contains([',', '"', '\'']));
    opens
        && (has_commas || !sample.iter().any(|line| line.text.contains(char::is_alphanumeric)))
        && (before.is_empty() || is_assignment(before) || before.ends_with('('))
}

/// Whether the text is like `grid =` or `grid = np.array(`, and not the start of a table's header.
fn is_assignment(text: &str) -> bool {
    let is_name = |text: &str| !text.contains([',', ';', '\t', '|', ')', '"']);
    text.split_once('=').is_some_and(|(name, value)| {
        is_name(name) && !name.contains('(') && is_name(value.trim_start())
    })
}

pub fn documents(lines: Lines<'_>) -> impl Iterator<Item = Result<Keyed>> {
    let (ready, unfinished, value) = Default::default();
    Documents { lines, ready, unfinished, value, began: 0, depth: 0, list: None }
}

struct Documents<'a> {
    lines: Lines<'a>,
    ready: VecDeque<Keyed>,
    /// The last token of a part of a long line, which may go on in the next part.
    unfinished: String,
    /// The value or element so far, and the line on which it began.
    value: String,
    began: u64,
    depth: usize,
    /// The outer value, if that is a list.
    list: Option<List>,
}

impl Documents<'_> {
    fn read(&mut self, line: Line) -> Result<()> {
        let is_part = line.text.len() > limits::LINE_BYTES && !line.is_ended;
        let text = std::mem::take(&mut self.unfinished) + &line.text;
        let mut rest = text.as_str();
        while let Some(c) = rest.chars().next() {
            let length = match c {
                '#' => rest.len(),
                '/' if rest.starts_with("//") => rest.len(),
                '"' | '\'' => string_length(rest, c),
                _ if c.is_alphanumeric() || c == '.' => rest
                    .find(|c: char| !c.is_alphanumeric() && !".+-".contains(c))
                    .unwrap_or(rest.len()),
                _ => c.len_utf8(),
            };
            let token;
            (token, rest) = rest.split_at(length);
            if is_part && rest.is_empty() {
                self.unfinished = token.into();
            } else if !c.is_whitespace() && c != '#' && !token.starts_with("//") {
                self.take(token, line.number);
            }
            self.check_limits(line.number)?;
        }
        if !is_part && !self.value.is_empty() {
            self.value.push('\n');
        }
        Ok(())
    }

    fn check_limits(&self, line: u64) -> Result<()> {
        if self.depth > limits::NESTING {
            return Err(ReadError::at(
                line,
                format!("lists are nested more than {} deep", limits::NESTING),
            ));
        } else if self.value.len().max(self.unfinished.len()) > limits::LINE_BYTES {
            let most = limits::LINE_BYTES >> 20;
            let cause =
                format!("the value is longer than {most} MiB: write one puzzle on each line");
            return Err(ReadError::at(self.began, cause));
        }
        Ok(())
    }

    fn take(&mut self, token: &str, line: u64) {
        if self.value.is_empty() {
            self.began = line;
        }
        match token {
            "(" | ")" if self.depth == 0 => {}
            "[" if self.depth == 0 => (self.depth, self.list) = (1, Some(List::new(line))),
            "[" | "{" | "(" => {
                self.depth += 1;
                self.value += if token == "{" { "{" } else { "[" };
            }
            "]" | "}" | ")" if self.depth > 0 => self.close(token),
            _ if self.depth == 0 => {
                let bare = token.trim_matches(is_frame);
                self.ready
                    .extend(resembles_grid(bare).then(|| Keyed::puzzle(line, bare.to_owned())));
            }
            "," if self.depth == 1 && self.list.is_some() => self.end_element(),
            "None" | "NaN" | "nan" => self.value += "null",
            "True" | "False" => self.value += &token.to_lowercase(),
            _ if token.starts_with('\'') => {
                self.value += &serde_json::Value::from(token.trim_matches('\'')).to_string()
            }
            // Two numbers with no comma between them must not run together.
            _ if token.starts_with(char::is_alphanumeric)
                && self.value.ends_with(char::is_alphanumeric) =>
            {
                self.value += &format!(" {token}")
            }
            _ => self.value += token,
        }
    }

    fn close(&mut self, token: &str) {
        self.depth -= 1;
        if self.depth == 0 && self.list.is_some() {
            if !self.value.is_empty() {
                self.end_element();
            }
            return self.ready.extend(self.list.take().into_iter().flat_map(List::close));
        }
        if self.value.trim_end().ends_with(',') {
            self.value.remove(self.value.trim_end().len() - 1);
        }
        self.value += if token == "}" { "}" } else { "]" };
        if self.depth == 0 {
            self.ready.extend(records::of_literal(self.began, &std::mem::take(&mut self.value)));
        }
    }

    fn end_element(&mut self) {
        if let Some(list) = &mut self.list {
            self.ready.extend(list.push(self.began, std::mem::take(&mut self.value)));
        }
    }

    /// The input has ended inside a value.
    fn cut_short(&mut self) {
        const FAULT: &str = "the input ends before this list is closed";
        self.ready.extend(match self.list.take() {
            Some(list) => list.cut_short(self.began, &self.value, FAULT),
            None => vec![Keyed::broken(self.began, &self.value, FAULT)],
        });
    }
}

impl Iterator for Documents<'_> {
    type Item = Result<Keyed>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            let line = match self.lines.next_part() {
                Some(line) => line,
                None if !self.unfinished.is_empty() => Ok(Line::new(self.began, String::new())),
                None if std::mem::take(&mut self.depth) == 0 => return None,
                None => {
                    self.cut_short();
                    continue;
                }
            };
            if let Err(error) = line.and_then(|line| self.read(line)) {
                return Some(Err(error));
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

/// Up to and including the closing quote, or to the end of the line.
fn string_length(text: &str, quote: char) -> usize {
    let mut escaped = false;
    let closes = |c: char| {
        let closes = c == quote && !escaped;
        escaped = c == '\\' && !escaped;
        closes
    };
    text[1..].find(closes).map_or(text.len(), |end| end + 2)
}
