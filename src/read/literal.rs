//! JSON documents and pasted Python lists.
//!
//! The text is cut into values, which are respelled as JSON. The elements of an outer list of
//! puzzles are cut apart too, so that a long list streams and each has its own line number.

use std::collections::VecDeque;

use super::error::{ReadError, Result};
use super::keyed::Keyed;
use super::lines::{Line, Lines};
use super::symbols::{is_frame, resembles_grid};
use super::{json, limits};

/// Whether the first line of code opens a list or an object, perhaps after `name =`.
pub(super) fn is_literal(sample: &[Line]) -> bool {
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
        || before.contains('=')
        || inside.matches(',').count() > 17;
    // NumPy prints its rows with no commas, which is a block of text.
    let has_commas = sample.iter().any(|line| line.text.contains([',', '"', '\'']));
    opens
        && (has_commas || inside == "[]")
        && (before.is_empty() || before.contains('=') || before.ends_with('('))
}

pub(super) struct Literals<'a> {
    lines: Lines<'a>,
    ready: VecDeque<Keyed>,
    /// The value so far, and the line on which it began.
    value: String,
    began: u64,
    depth: usize,
    /// Whether the outer list's elements are being cut apart.
    streaming: bool,
    /// Whether the line is short and closes a list, which may then be a puzzle and its solution.
    is_one_liner: bool,
}

impl<'a> Literals<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self {
            lines,
            ready: VecDeque::new(),
            value: String::new(),
            began: 0,
            depth: 0,
            streaming: false,
            is_one_liner: false,
        }
    }

    fn read(&mut self, line: &Line) -> Result<()> {
        let mut rest = line.text.as_str();
        self.is_one_liner =
            rest.len() < 1000 && rest.contains(['[', '(']) && rest.trim_end().ends_with([']', ')']);
        while let Some(c) = rest.chars().next() {
            let length = match c {
                '#' => break,
                '/' if rest.starts_with("//") => break,
                '"' | '\'' => string_length(rest, c),
                _ if c.is_alphanumeric() || c == '.' => rest
                    .find(|c: char| !c.is_alphanumeric() && !".+-".contains(c))
                    .unwrap_or(rest.len()),
                _ => c.len_utf8(),
            };
            let token;
            (token, rest) = rest.split_at(length);
            if !c.is_whitespace() {
                self.take(token, line.number)?;
            }
        }
        Ok(())
    }

    fn take(&mut self, token: &str, line: u64) -> Result<()> {
        if self.value.is_empty() {
            self.began = line;
        }
        match token {
            "(" | ")" if self.depth == 0 => {}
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
            "," if self.depth == 1 && self.holds_whole_puzzle() => self.emit(),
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
        if self.depth > limits::NESTING {
            return Err(ReadError::at(
                line,
                format!("lists are nested more than {} deep", limits::NESTING),
            ));
        } else if self.value.len() > limits::LINE_BYTES {
            return Err(ReadError::at(
                self.began,
                format!(
                    "the value is longer than {} MiB: write one puzzle on each line",
                    limits::LINE_BYTES >> 20
                ),
            ));
        }
        Ok(())
    }

    /// At the end of an element of the outer list: whether it is more than one row or one cell.
    fn holds_whole_puzzle(&mut self) -> bool {
        let starts_list = ["[{", "[[["].iter().any(|start| self.value.starts_with(start))
            || self.value.starts_with("[\"")
                && self.value.len() > 60
                && !self.is_one_liner
                && !self.value.contains(',');
        if starts_list && !self.streaming {
            self.value.remove(0);
            self.streaming = true;
        }
        self.streaming
    }

    fn close(&mut self, token: &str) {
        self.depth -= 1;
        if self.value.ends_with(',') {
            self.value.pop();
        }
        if self.depth > 0 || !self.streaming {
            self.value += if token == "}" { "}" } else { "]" };
        }
        if self.depth == 0 {
            self.emit();
            self.streaming = false;
        }
    }

    /// Brackets with no list in them are part of the code around it, as in `int[][]`.
    fn emit(&mut self) {
        let value = std::mem::take(&mut self.value);
        if self.streaming && !value.is_empty() || value.contains([',', '"']) {
            self.ready.extend(json::records(self.began, &value));
        }
    }
}

/// Up to and including the closing quote, or to the end of the line.
pub(super) fn string_length(text: &str, quote: char) -> usize {
    let mut escaped = false;
    let closes = |c: char| {
        let closes = c == quote && !escaped;
        escaped = c == '\\' && !escaped;
        closes
    };
    text[1..].find(closes).map_or(text.len(), |end| end + 2)
}

impl Iterator for Literals<'_> {
    type Item = Result<Keyed>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            let Some(line) = self.lines.next() else {
                let open = std::mem::take(&mut self.depth) > 0;
                return open.then(|| {
                    Ok(Keyed::broken(
                        self.began,
                        &self.value,
                        "the input ends before this list is closed",
                    ))
                });
            };
            if let Err(error) = line.and_then(|line| self.read(&line)) {
                return Some(Err(error));
            }
        }
        self.ready.pop_front().map(Ok)
    }
}
