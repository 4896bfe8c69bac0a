//! Rules as text: `cage 17 r1c1 r1c2; thermo r5c1 r5c2 r6c2; sandwich 8 r2c1-r2c9; anti-knight`.

use std::fmt::Write;

use super::rule::Cells;
use super::{Rule, kinds, step};
use crate::cells::{Cell, CellSet};

const MOST_BYTES: usize = 32 << 10;
#[doc(hidden)]
pub const MOST_RULES: usize = 1000;
/// A message quotes this many characters of a rule.
const MOST_QUOTED: usize = 60;
/// What joins the ends of a run. A word processor turns the first into the second.
const DASHES: [char; 2] = ['-', '–'];

/// A rule that cannot be read, or can never hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", if rule.is_empty() { String::new() } else { format!("the rule {rule:?}: ") })]
#[non_exhaustive]
pub struct ConstraintError {
    /// The rule, or the start of a long one. It is empty where no one rule is at fault.
    pub rule: String,
    /// What is wrong.
    pub cause: String,
}

impl ConstraintError {
    pub(crate) fn new(rule: &str, cause: impl Into<String>) -> Self {
        let mut quoted: String = rule.chars().take(MOST_QUOTED).collect();
        if quoted.len() < rule.len() {
            quoted.push('…');
        }
        Self { rule: quoted, cause: cause.into() }
    }

    pub(super) fn of(rule: &Rule, size: usize, cause: String) -> Self {
        Self::new(&spell(std::slice::from_ref(rule), size), cause)
    }
}

/// Rules end at a semicolon or a line end. Case does not matter, and commas count as spaces.
#[doc(hidden)]
pub fn parse(text: &str, size: usize) -> Result<Vec<Rule>, ConstraintError> {
    let too_long = |when: &str| {
        let cause = format!("the constraints are longer than {} KiB{when}", MOST_BYTES >> 10);
        Err(ConstraintError::new("", cause))
    };
    if text.len() > MOST_BYTES {
        return too_long("");
    }
    let rules = text.split([';', '\n', '\r']).map(str::trim).filter(|rule| !rule.is_empty());
    let list = rules
        .map(|rule| parse_rule(rule, size).map_err(|cause| ConstraintError::new(rule, cause)))
        .collect::<Result<Vec<Rule>, _>>()?;
    if list.len() > MOST_RULES {
        return Err(ConstraintError::new("", format!("there are more than {MOST_RULES} rules")));
    }
    // What is read must be readable again once it is written.
    let has_runs = || text.split(DASHES).skip(1).any(|rest| rest.starts_with(['r', 'R']));
    if has_runs() && spell(&list, size).len() > MOST_BYTES {
        return too_long(", with their runs written out");
    }
    Ok(list)
}

/// Whether the text begins with the name of a rule.
#[doc(hidden)]
pub fn starts_with_rule(text: &str) -> bool {
    let name = text.trim_start().split([' ', ';', ',']).next().unwrap_or_default();
    kinds::ALL.iter().any(|kind| kind.name.eq_ignore_ascii_case(name))
}

/// Whether the text is meant to state a rule, however badly, and is not just prose.
#[doc(hidden)]
pub fn states_rule(text: &str) -> bool {
    use crate::cells::Variant;

    /// What people call rules that have another name here.
    const ALIASES: [&str; 4] = ["diagonal", "diagonals", "hyper", "nonconsecutive"];
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    let is_rule = |part: &str| {
        let (all, words) = (letters(part), part.split([' ', ',', ':']).map(letters));
        let is_named = |name: &str| letters(name) == all;
        let on_whole_grid = kinds::ALL.iter().filter(|kind| kind.cells.most == 0);
        let variants =
            Variant::ALL.iter().filter(|it| !matches!(it, Variant::Classic | Variant::Custom));
        kinds::ALL
            .iter()
            .map(|kind| kind.name)
            .chain(variants.map(|it| it.name()))
            .chain(ALIASES)
            .any(is_named)
            || on_whole_grid
                .map(|kind| letters(kind.name))
                .any(|name| words.clone().any(|word| word == name))
    };
    text.split(|c: char| !c.is_alphanumeric()).any(|word| row_and_column(word).is_some())
        || text.split([';', '\n', '\r']).any(is_rule)
}

fn parse_rule(text: &str, size: usize) -> Result<Rule, String> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',');
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    let name = words.next().unwrap_or_default();
    let Some(&kind) = kinds::ALL.iter().find(|kind| kind.name.eq_ignore_ascii_case(name)) else {
        let names: Vec<&str> = kinds::ALL.iter().map(|kind| kind.name).collect();
        return Err(format!("no rule has that name: choose from {}", names.join(", ")));
    };
    let number = kind.number.parse(words.next_if(|word| !word.starts_with(['r', 'R'])), size)?;
    let mut cells = Vec::new();
    for word in words {
        add_cells(word, size, &mut cells)?;
    }
    check_cells(kind.cells, &cells, size)?;
    Ok(Rule { kind, number, cells })
}

/// Adds a cell, or a straight run such as `r2c1-r2c9`. A further dash goes on from its end.
fn add_cells(word: &str, size: usize, cells: &mut Vec<u8>) -> Result<(), String> {
    let mut ends = word.split(DASHES).map(|end| parse_cell(end, word, size));
    let mut from = ends.next().expect("a split gives at least one piece")?;
    cells.push(from);
    for to in ends {
        let to = to?;
        let [start, end] = [from, to].map(|cell| Cell::at(cell.into(), size));
        let [down, right] = step(start, end);
        if down != 0 && right != 0 && down.abs() != right.abs() {
            return Err(format!("{start}-{end} is not along a row, a column or a diagonal"));
        }
        while from != to {
            from = from.wrapping_add_signed((down.signum() * size as isize + right.signum()) as i8);
            cells.push(from);
        }
    }
    Ok(())
}

/// The numbers in a name such as `r1c2`.
#[doc(hidden)]
pub fn row_and_column(word: &str) -> Option<[usize; 2]> {
    let (row, column) = word.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some([row.parse().ok()?, column.parse().ok()?])
}

/// `name` is the `word`, or one end of it.
fn parse_cell(name: &str, word: &str, size: usize) -> Result<u8, String> {
    match row_and_column(name) {
        Some([row, column]) if [row, column].iter().all(|number| (1..=size).contains(number)) => {
            Ok(((row - 1) * size + column - 1) as u8)
        }
        Some([row, column]) => Err(format!("r{row}c{column} is off the {size}x{size} board")),
        None => {
            let word: String = word.chars().take(MOST_QUOTED).collect();
            Err(format!("{word:?} is not a cell such as r1c2, or a run such as r1c2-r1c5"))
        }
    }
}

fn check_cells(allowed: Cells, cells: &[u8], size: usize) -> Result<(), String> {
    let Cells { fewest, most, may_repeat, .. } = allowed;
    let counted = |count: usize| format!("{count} cell{}", if count == 1 { "" } else { "s" });
    if !(fewest..=most).contains(&cells.len()) {
        let wanted = match cells.len() {
            _ if fewest == most => counted(most),
            count if count < fewest => format!("at least {}", counted(fewest)),
            _ => format!("at most {}", counted(most)),
        };
        return Err(format!("it takes {wanted}, not {}", cells.len()));
    }
    if allowed.is_whole_line && !is_whole_line(cells, size) {
        return Err(format!("its cells must be a whole row or column, such as r2c1-r2c{size}"));
    } else if may_repeat {
        return Ok(());
    }
    let mut seen = CellSet::EMPTY;
    for &cell in cells {
        if seen.contains(cell) {
            return Err(format!("{} comes twice", Cell::at(cell.into(), size)));
        }
        seen.insert(cell);
    }
    Ok(())
}

/// Whether the cells are a row or a column, from one end to the other.
fn is_whole_line(cells: &[u8], size: usize) -> bool {
    let step_at =
        |at: usize| step(Cell::at(cells[at - 1].into(), size), Cell::at(cells[at].into(), size));
    cells.len() == size
        && matches!(step_at(1).map(isize::abs), [0, 1] | [1, 0])
        && (2..size).all(|at| step_at(at) == step_at(1))
}

#[doc(hidden)]
pub fn spell(list: &[Rule], size: usize) -> String {
    let mut text = String::new();
    for Rule { kind, number, cells } in list {
        if !text.is_empty() {
            text += "; ";
        }
        text += kind.name;
        if let Some(number) = *number {
            text.push(' ');
            text += &kind.number.spell(number);
        }
        let name = |cell: u8| Cell::at(cell.into(), size);
        if let (true, &[first, .., last]) = (kind.cells.is_whole_line, &cells[..])
            && is_whole_line(cells, size)
        {
            let _ = write!(text, " {}-{}", name(first), name(last));
            continue;
        }
        for &cell in cells {
            let _ = write!(text, " {}", name(cell));
        }
    }
    text
}
