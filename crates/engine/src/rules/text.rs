//! Rules as text: `cage 17 r1c1 r1c2; thermo r5c1 r5c2 r6c2; anti-knight`.

use std::fmt::Write;

use super::rule::{Cells, Number};
use super::{Kind, Rule, kinds};
use crate::cells::{Cell, CellSet, DigitSet, symbol};

const MOST_BYTES: usize = 32 << 10;
#[doc(hidden)]
pub const MOST_RULES: usize = 1000;
/// A message quotes this many characters of a rule.
const MOST_QUOTED: usize = 60;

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
    if text.len() > MOST_BYTES {
        let cause = format!("the constraints are longer than {} KiB", MOST_BYTES >> 10);
        return Err(ConstraintError::new("", cause));
    }
    let rules = text.split([';', '\n', '\r']).map(str::trim).filter(|rule| !rule.is_empty());
    let list = rules
        .map(|rule| parse_rule(rule, size).map_err(|cause| ConstraintError::new(rule, cause)))
        .collect::<Result<Vec<Rule>, _>>()?;
    if list.len() > MOST_RULES {
        return Err(ConstraintError::new("", format!("there are more than {MOST_RULES} rules")));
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
    const ALIASES: [&str; 5] = ["diagonal", "diagonals", "hyper", "nonconsecutive", "sandwich"];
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
    let number = parse_number(kind, words.next_if(|word| !word.starts_with(['r', 'R'])), size)?;
    let cells = words.map(|word| parse_cell(word, size)).collect::<Result<Vec<u8>, _>>()?;
    check_cells(kind.cells, &cells, size)?;
    Ok(Rule { kind, number, cells })
}

fn parse_number(kind: &Kind, word: Option<&str>, size: usize) -> Result<Option<u32>, String> {
    let digit = |c: char| match c.to_digit(36) {
        Some(digit) if (1..=size as u32).contains(&digit) => Ok(digit as u8),
        _ => Err(format!("{c:?} is not a digit of a {size}x{size} grid")),
    };
    match (kind.number, word) {
        (Number::None | Number::Optional, None) => Ok(None),
        (Number::None, Some(_)) => Err("it takes no number".into()),
        (Number::Required, None) => Err("it needs a number before its cells".into()),
        (Number::Digits, None) => Err("it needs digits before its cells".into()),
        (Number::Digits, Some(word)) => {
            Ok(Some(word.chars().map(digit).collect::<Result<DigitSet, _>>()?.0.into()))
        }
        (Number::Optional | Number::Required, Some(word)) => match word.parse::<u16>() {
            Ok(number) => Ok(Some(number.into())),
            Err(_) => Err("its sum is not a number that digits can make".into()),
        },
    }
}

/// The numbers in a name such as `r1c2`.
#[doc(hidden)]
pub fn row_and_column(word: &str) -> Option<[usize; 2]> {
    let (row, column) = word.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some([row.parse().ok()?, column.parse().ok()?])
}

fn parse_cell(word: &str, size: usize) -> Result<u8, String> {
    match row_and_column(word) {
        Some([row, column]) if [row, column].iter().all(|number| (1..=size).contains(number)) => {
            Ok(((row - 1) * size + column - 1) as u8)
        }
        Some([row, column]) => Err(format!("r{row}c{column} is off the {size}x{size} board")),
        None => {
            let word: String = word.chars().take(MOST_QUOTED).collect();
            Err(format!("{word:?} is not a cell such as r1c2"))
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
    if may_repeat {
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
            match kind.number {
                Number::Digits => text.extend(DigitSet::<u8>(number as u16).iter().map(symbol)),
                _ => text += &number.to_string(),
            }
        }
        for &cell in cells {
            let _ = write!(text, " {}", Cell::at(cell.into(), size));
        }
    }
    text
}
