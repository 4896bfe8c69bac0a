//! JSON documents and pasted Python lists.
//!
//! The text is cut into values, which are respelled as JSON. The elements of an outer list of
//! puzzles are cut apart too, so that a long list streams and each has its own line number.

use std::collections::VecDeque;

use super::long_numbers::string_length;
use super::parse::parse;
use super::value::{grid, holds_grid};
use super::{records, salvage, tables};
use crate::read::board::likeness::{holds_cells, resembles_grid};
use crate::read::board::words::is_frame;
use crate::read::error::{ReadError, Result};
use crate::read::limits;
use crate::read::lines::{Line, Lines};
use crate::read::table::keyed::Keyed;

/// A list that is longer than this is not one grid.
const LONGEST_GRID_BYTES: usize = 64 << 10;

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
        || before.contains('=')
        || inside.matches(',').count() > if inside.contains("null") { 14 } else { 17 };
    // NumPy prints its rows with no commas, which is a block of text.
    let has_commas = sample.iter().any(|line| line.text.contains([',', '"', '\'']));
    opens
        && (has_commas || !sample.iter().any(|line| line.text.contains(char::is_alphanumeric)))
        && (before.is_empty() || before.contains('=') || before.ends_with('('))
}

pub fn documents(lines: Lines<'_>) -> impl Iterator<Item = Result<Keyed>> {
    let (ready, unfinished, value, elements, opening) = Default::default();
    Documents {
        lines,
        ready,
        unfinished,
        value,
        began: 0,
        depth: 0,
        elements,
        list: List::None,
        opening,
    }
}

/// What is known of the outer value.
#[derive(PartialEq)]
enum List {
    /// It is not a list.
    None,
    /// A list that began on this line, and has so many bytes. It may be one grid.
    Short { line: u64, bytes: usize },
    /// A list whose elements are read one by one.
    Long,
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
    /// The elements of a short list, with their lines.
    elements: Vec<(u64, String)>,
    list: List,
    /// How the last sound object of a list began.
    opening: String,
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
            "[" if self.depth == 0 => (self.depth, self.list) = (1, List::Short { line, bytes: 0 }),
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
            "," if self.depth == 1 && self.list != List::None => self.end_element(),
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
        if self.depth == 0 && self.list != List::None {
            return self.end_list(None);
        }
        if self.value.trim_end().ends_with(',') {
            self.value.remove(self.value.trim_end().len() - 1);
        }
        self.value += if token == "}" { "}" } else { "]" };
        if self.depth == 0 {
            let value = std::mem::take(&mut self.value);
            self.add_value(self.began, &value);
        }
    }

    /// Brackets with no list in them are part of the code around it, as in `int[][]`.
    fn add_value(&mut self, line: u64, value: &str) {
        if value.contains([',', '"']) || holds_cells(value) {
            self.ready.extend(records::of_text(line, value));
        }
    }

    fn end_element(&mut self) {
        let value = std::mem::take(&mut self.value);
        if let List::Short { bytes, .. } = &mut self.list {
            *bytes += value.len() + 1;
        }
        self.elements.push((self.began, value));
        if !matches!(self.list, List::Short { bytes: ..LONGEST_GRID_BYTES, .. }) {
            self.list = List::Long;
            self.add_elements();
        }
    }

    /// A list that was cut short has a `fault`.
    fn end_list(&mut self, fault: Option<&str>) {
        let (last_line, last) = (self.began, std::mem::take(&mut self.value));
        if fault.is_none() && !last.is_empty() {
            self.elements.push((last_line, last.clone()));
        }
        let whole = format!(
            "[{}",
            Vec::from_iter(self.elements.iter().map(|(_, text)| &text[..])).join(",")
        );
        match (std::mem::replace(&mut self.list, List::None), fault) {
            (List::Short { line, .. }, _)
                if !self.is_list_of_puzzles(&format!("{whole}]"), &last) =>
            {
                self.elements.clear();
                match fault {
                    Some(fault) => {
                        self.ready.push_back(Keyed::broken(line, &format!("{whole},{last}"), fault))
                    }
                    None => self.add_value(line, &format!("{whole}]")),
                }
            }
            (_, Some(fault)) => {
                self.add_elements();
                self.add_damaged(last_line, &last, fault);
            }
            (_, None) => self.add_elements(),
        }
    }

    /// Whether the elements are not the parts of one puzzle: its rows, or itself and its solution.
    fn is_list_of_puzzles(&self, whole: &str, last: &str) -> bool {
        match parse(whole).map(|parsed| parsed.value) {
            Ok(list) if grid(&list).is_some() => false,
            Ok(list) if tables::tuple(&list).is_some_and(|row| row.contains_key("solution")) => {
                false
            }
            Ok(list) if holds_grid(&list) => true,
            _ => {
                let mut texts = self.elements.iter().map(|(_, text)| &text[..]).chain([last]);
                texts.any(|text| !salvage::whole_puzzles(text, &self.opening()).is_empty())
            }
        }
    }

    /// How the objects of the list begin.
    fn opening(&self) -> String {
        let mut sound =
            self.elements.iter().filter(|(_, text)| text.starts_with('{') && parse(text).is_ok());
        sound.next().map_or(self.opening.clone(), |(_, text)| salvage::opening(text).into())
    }

    fn add_elements(&mut self) {
        self.opening = self.opening();
        for (line, text) in std::mem::take(&mut self.elements) {
            match parse(&text) {
                Err(cause) => self.add_damaged(line, &text, &cause),
                // The rows of a grid that has lost its bracket get one message.
                Ok(parsed)
                    if parsed.value.is_array()
                        && !holds_grid(&parsed.value)
                        && self.follows_fault() => {}
                // In a list of its own, a tuple is one record.
                Ok(_) if text.starts_with('[') => {
                    self.ready.extend(records::of_text(line, &format!("[{text}]")))
                }
                Ok(parsed) => self.ready.extend(records::of_parsed(line, &text, parsed)),
            }
        }
    }

    fn follows_fault(&self) -> bool {
        self.ready.back().is_some_and(|record| record.fault.is_some())
    }

    fn add_damaged(&mut self, first_line: u64, text: &str, fault: &str) {
        let (mut line, mut done, mut is_told) = (first_line, 0, false);
        for whole in salvage::whole_puzzles(text, &self.opening)
            .into_iter()
            .chain(std::iter::once(text.len()..text.len()))
        {
            let between = &text[done..whole.start];
            if between.contains(char::is_alphanumeric) || whole.is_empty() && !is_told {
                let at = line
                    + between
                        .bytes()
                        .take_while(|byte| b",\n".contains(byte))
                        .filter(|&byte| byte == b'\n')
                        .count() as u64;
                self.ready.push_back(Keyed::broken(at, &between.replace('\n', ""), fault));
                is_told = true;
            }
            line += between.matches('\n').count() as u64;
            if !whole.is_empty() {
                self.ready.extend(records::of_text(line, &text[whole.clone()]));
            }
            line += text[whole.clone()].matches('\n').count() as u64;
            done = whole.end;
        }
    }
}

impl Iterator for Documents<'_> {
    type Item = Result<Keyed>;

    fn next(&mut self) -> Option<Self::Item> {
        const CUT_SHORT: &str = "the input ends before this list is closed";
        while self.ready.is_empty() {
            let line = match self.lines.next_part() {
                Some(line) => line,
                None if !self.unfinished.is_empty() => Ok(Line::new(self.began, String::new())),
                None if std::mem::take(&mut self.depth) == 0 => return None,
                None if self.list == List::None => {
                    return Some(Ok(Keyed::broken(self.began, &self.value, CUT_SHORT)));
                }
                None => {
                    self.end_list(Some(CUT_SHORT));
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
