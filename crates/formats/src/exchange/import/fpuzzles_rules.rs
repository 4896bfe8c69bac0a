//! The rules of an f-puzzles object. Every key is read, known to be harmless, reported or refused.

use engine::internal::{
    FPuzzles, Kind, MOST_RULES, Rule, Sort, kinds, parse_rules, row_and_column,
};
use serde_json::{Map, Value};

use super::outcome::quoted;
use super::parts::check_takes_rules;
use crate::exchange::fpuzzles::conventions::{
    DIRECTIONS, DRAWINGS, LINE_WIDTH, WHISPER_GAP, line_colour, sign_between,
};
use crate::exchange::fpuzzles::ruleset;

/// Keys that state no rule, or that are read elsewhere.
const HARMLESS: &[&str] = &[
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "successMessage",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];

struct Reader {
    size: usize,
    rules: Vec<Rule>,
    /// Whether the entry in hand shows something but states nothing.
    has_blank: bool,
}

type ReadEntry = Box<dyn Fn(&mut Reader, &Value) -> Result<(), String>>;

/// What the keys of an object hold.
#[derive(Default)]
pub(super) struct Found {
    pub rules: Vec<Rule>,
    /// The names of the drawings that the rules do not account for.
    pub unread: Vec<String>,
    /// By key, the entries that writing the rules would not bring back.
    pub drawings: Map<String, Value>,
}

pub(super) fn read(object: &Map<String, Value>, size: usize) -> Result<Found, String> {
    let mut reader = Reader { size, rules: Vec::new(), has_blank: false };
    let (mut found, mut lacking) = (Found::default(), Vec::new());
    for (key, value) in object.iter().filter(|(_, value)| holds_anything(value)) {
        if let Some(kind) = kind_with(|way| matches!(way, FPuzzles::Switch(own) if own == key)) {
            if *value != true && *value != "true" && *value != 1 {
                return Err(format!("{key:?} must be true or false"));
            }
            reader.rules.push(Rule::new(kind, []));
        } else if let Some(read_entry) = entry_reader(key) {
            check_takes_rules(size)?;
            let mut unfinished = Vec::new();
            for entry in value.as_array().ok_or_else(|| format!("{key:?} must be a list"))? {
                read_entry(&mut reader, entry).map_err(|cause| format!("{key:?}: {cause}"))?;
                if std::mem::take(&mut reader.has_blank) {
                    unfinished.push(entry.clone());
                }
            }
            if !unfinished.is_empty() {
                found.unread.push(format!("an unfinished {key:?}"));
                found.drawings.insert(key.clone(), unfinished.into());
            }
        } else if !HARMLESS.contains(&&key[..]) && !DRAWINGS.contains(&&key[..]) {
            lacking.push(quoted(key));
        }
    }
    if !lacking.is_empty() {
        let plural = if lacking.len() > 1 { "s" } else { "" };
        lacking.truncate(10);
        return Err(format!("ninefold lacks the f-puzzles rule{plural} {}", lacking.join(", ")));
    }
    let text = object.get("ruleset").and_then(Value::as_str).unwrap_or_default();
    for sum in ruleset::sums_in(text) {
        check_takes_rules(size)?;
        reader.rules.extend(parse_rules(&sum, size).map_err(|error| error.to_string())?);
    }
    // This also bounds the work of matching each drawing with each rule.
    if reader.rules.len() > MOST_RULES {
        return Err(format!("there are more than {MOST_RULES} rules"));
    }
    for &key in DRAWINGS {
        let Some(value) = object.get(key).filter(|value| holds_anything(value)) else { continue };
        let entries = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let (mut kept, mut is_read) = (Vec::new(), true);
        for entry in entries {
            let shows_rule = reader.accounts_for(key, entry);
            is_read &= shows_rule;
            // The rule text may call a line by its colour, so the setter's own line is kept.
            if !shows_rule || key == "line" && !is_own_line(entry) {
                kept.push(entry.clone());
            }
        }
        if !is_read {
            found.unread.push(format!("{key:?} drawings"));
        }
        if !kept.is_empty() {
            found.drawings.insert(key.into(), kept.into());
        }
    }
    // The order that generated puzzles have: signs by their place, and whole-grid rules last.
    reader.rules.order_by_key(|rule| match rule.cells[..] {
        [a, b] if rule.kind.cells.most == 2 => (1, a.min(b), a.max(b)),
        [] => (2, 0, 0),
        _ => (0, 0, 0),
    });
    Ok(Found { rules: reader.rules, ..found })
}

fn is_own_line(entry: &Value) -> bool {
    let mut colours = kinds::ALL.iter().filter_map(|kind| line_colour(kind));
    entry["width"] == LINE_WIDTH && colours.any(|colour| entry["outlineC"] == colour)
}

fn kind_with(is_its_way: impl Fn(FPuzzles) -> bool) -> Option<&'static Kind> {
    kinds::ALL.iter().copied().find(|kind| is_its_way(kind.fpuzzles))
}

fn entry_reader(key: &str) -> Option<ReadEntry> {
    let of_kind = |&kind: &&'static Kind| -> Option<ReadEntry> {
        Some(match kind.fpuzzles {
            FPuzzles::EachCell(own) if own == key => {
                Box::new(move |it, entry| it.in_cell(kind, entry))
            }
            FPuzzles::Pair(own, usual) if own == key => {
                Box::new(move |it, entry| it.dot(kind, usual, entry))
            }
            FPuzzles::Line(own, _) if own == key => {
                Box::new(move |it, entry| it.along_lines(kind, entry))
            }
            _ => return None,
        })
    };
    Some(match key {
        "killercage" | "extraregion" => Box::new(Reader::cage),
        "whispers" => Box::new(Reader::whisper),
        "arrow" => Box::new(Reader::arrow),
        "xv" => Box::new(Reader::xv),
        "littlekillersum" => Box::new(Reader::little_killer),
        "negative" => Box::new(Reader::negative),
        _ => return kinds::ALL.iter().find_map(of_kind),
    })
}

impl Reader {
    fn cage(&mut self, entry: &Value) -> Result<(), String> {
        let (number, cells) = (value_of(entry)?, self.cells(&entry["cells"])?);
        self.rules.push(Rule { kind: &kinds::CAGE, number, cells });
        Ok(())
    }

    fn along_lines(&mut self, kind: &'static Kind, entry: &Value) -> Result<(), String> {
        let lines = self.lines(entry)?;
        self.has_blank |= lines.iter().all(|line| line.len() < kind.cells.fewest);
        for line in lines.into_iter().filter(|line| line.len() >= kind.cells.fewest) {
            let cells = if kind == &kinds::RENBAN { distinct(&line) } else { line };
            self.rules.push(Rule::new(kind, cells));
        }
        Ok(())
    }

    fn whisper(&mut self, entry: &Value) -> Result<(), String> {
        match value_of(entry)?.unwrap_or(self.size.div_ceil(2) as u32) {
            WHISPER_GAP => self.along_lines(&kinds::WHISPER, entry),
            gap => Err(format!("ninefold lacks whispers that differ by {gap}, and not by 5")),
        }
    }

    fn arrow(&mut self, entry: &Value) -> Result<(), String> {
        let [circle] = self.cells(&entry["cells"])?[..] else {
            return Err("ninefold lacks arrows whose circle is not one cell".into());
        };
        let before = self.rules.len();
        for line in self.lines(entry)? {
            let shaft = line.strip_prefix(&[circle]).unwrap_or(&line);
            if !shaft.is_empty() {
                self.rules.push(Rule::new(&kinds::ARROW, [&[circle], shaft].concat()));
            }
        }
        self.has_blank |= self.rules.len() == before;
        Ok(())
    }

    fn dot(&mut self, kind: &'static Kind, usual: u32, entry: &Value) -> Result<(), String> {
        if let Some(value) = value_of(entry)?.filter(|&value| value != usual) {
            return Err(format!("ninefold lacks a {} with the value {value}", kind.noun));
        }
        self.rules.push(Rule::new(kind, self.cells(&entry["cells"])?));
        Ok(())
    }

    fn xv(&mut self, entry: &Value) -> Result<(), String> {
        let kind = match entry["value"].as_str() {
            Some("X" | "x") => &kinds::X,
            Some("V" | "v") => &kinds::V,
            _ => return Err(format!("{} is neither X nor V", shown(&entry["value"]))),
        };
        self.rules.push(Rule::new(kind, self.cells(&entry["cells"])?));
        Ok(())
    }

    /// All the odd cells make one rule, and so do all the even ones.
    fn in_cell(&mut self, kind: &'static Kind, entry: &Value) -> Result<(), String> {
        let cell = self.cell(&entry["cell"])?;
        match self.rules.last_mut().filter(|rule| rule.kind == kind) {
            Some(rule) if rule.cells.contains(&cell) => {}
            Some(rule) => rule.cells.push(cell),
            None => self.rules.push(Rule::new(kind, [cell])),
        }
        Ok(())
    }

    fn little_killer(&mut self, entry: &Value) -> Result<(), String> {
        let Some(sum) = value_of(entry)? else {
            self.has_blank = true;
            return Ok(());
        };
        let cells = match &entry["cells"] {
            cells if holds_anything(cells) => self.cells(cells)?,
            _ => self.diagonal(entry).ok_or("it needs its \"cell\" and \"direction\"")?,
        };
        self.rules.push(Rule::numbered(&kinds::SUM, sum, cells));
        Ok(())
    }

    /// The cells that a clue outside the grid points along.
    fn diagonal(&self, entry: &Value) -> Option<Vec<u8>> {
        let (_, [down, right]) = DIRECTIONS.iter().find(|(name, _)| entry["direction"] == *name)?;
        let [row, column] = place(&entry["cell"])?;
        let cell = |steps: isize| {
            self.index([
                row.checked_add_signed(down * steps)?,
                column.checked_add_signed(right * steps)?,
            ])
        };
        Some((1..).map_while(cell).collect())
    }

    fn negative(&mut self, entry: &Value) -> Result<(), String> {
        let kind = kind_with(|way| matches!(way, FPuzzles::Negative(word) if entry == word));
        let kind =
            kind.ok_or_else(|| format!("ninefold lacks the negative rule {}", shown(entry)))?;
        self.rules.push(Rule::new(kind, []));
        Ok(())
    }

    /// Whether the drawing only shows a rule that was read.
    fn accounts_for(&mut self, key: &str, drawing: &Value) -> bool {
        match key {
            "line" => self.lines(drawing).is_ok_and(|it| it.iter().all(|line| self.traces(line))),
            "text" => self.take_sign(drawing),
            _ => false,
        }
    }

    /// Whether the line shows a rule that SudokuPad cannot draw by itself.
    fn traces(&self, line: &[u8]) -> bool {
        let once = distinct(line);
        self.rules.iter().any(|rule| {
            let cells = if rule.kind.cells.may_repeat { line } else { &once };
            line_colour(rule.kind).is_some() && rule.cells == cells
        })
    }

    /// A thermometer of two cells with its sign written on it is a `less` rule.
    fn take_sign(&mut self, text: &Value) -> bool {
        let Ok(&[lower, higher]) = self.cells(&text["cells"]).as_deref() else { return false };
        let agrees = sign_between(lower, higher, self.size).is_some_and(|it| text["value"] == it);
        let is_under = |rule: &&mut Rule| {
            agrees && rule.kind == &kinds::THERMO && rule.cells == [lower, higher]
        };
        let Some(rule) = self.rules.iter_mut().find(is_under) else { return false };
        rule.kind = &kinds::LESS;
        true
    }

    fn lines(&self, entry: &Value) -> Result<Vec<Vec<u8>>, String> {
        let lines = entry["lines"].as_array().ok_or("an entry has no list of \"lines\"")?;
        lines.iter().map(|line| self.cells(line)).collect()
    }

    fn cells(&self, list: &Value) -> Result<Vec<u8>, String> {
        let names = list.as_array().ok_or("an entry has no list of cells")?;
        names.iter().map(|name| self.cell(name)).collect()
    }

    fn cell(&self, name: &Value) -> Result<u8, String> {
        let cell = place(name).and_then(|place| self.index(place));
        cell.ok_or_else(|| format!("{} is not a cell of a {1}x{1} grid", shown(name), self.size))
    }

    fn index(&self, [row, column]: [usize; 2]) -> Option<u8> {
        let is_inside = (1..=self.size).contains(&row) && (1..=self.size).contains(&column);
        is_inside.then(|| u8::try_from((row - 1) * self.size + column - 1).ok())?
    }
}

/// The row and column of a name such as `R1C2`.
fn place(name: &Value) -> Option<[usize; 2]> {
    row_and_column(name.as_str()?)
}

/// A line that loops or branches names some cells again.
fn distinct(line: &[u8]) -> Vec<u8> {
    let mut seen = [false; 256];
    line.iter()
        .copied()
        .filter(|&cell| !std::mem::replace(&mut seen[usize::from(cell)], true))
        .collect()
}

/// The number of an entry, if it has one.
fn value_of(entry: &Value) -> Result<Option<u32>, String> {
    match &entry["value"] {
        Value::Null => Ok(None),
        Value::String(text) if text.trim().is_empty() => Ok(None),
        value => match number(value) {
            Some(number) => Ok(Some(number)),
            None => Err(format!("the value {} is not a whole number", shown(value))),
        },
    }
}

/// A whole number, which may be written as a string.
pub(super) fn number(value: &Value) -> Option<u32> {
    match value {
        Value::String(text) => text.trim().parse().ok(),
        _ => value.as_f64().filter(|&it| it == f64::from(it as u32)).map(|it| it as u32),
    }
}

/// Editors leave `false`, `null` and empty lists behind for rules that are not in use.
pub(super) fn holds_anything(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_on) => *is_on,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => !text.is_empty() && text != "false",
        Value::Array(items) => !items.is_empty(),
        Value::Object(keys) => !keys.is_empty(),
    }
}

pub(super) fn shown(value: &Value) -> String {
    value.as_str().map_or_else(|| quoted(&value.to_string()), quoted)
}
