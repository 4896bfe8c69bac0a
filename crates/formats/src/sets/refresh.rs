//! What becomes of a kept value when its puzzle is disguised.

use engine::{Grid, Puzzle};

use super::row::{Kept, Row};
use crate::read::Finder;
use crate::table::{Column, Field};
use crate::value::{Kind, Value};

/// The last word of a column's name, where its value is one part of a move.
const PARTS_OF_MOVE: [&str; 5] = ["cell", "row", "col", "column", "digit"];
/// A word of a column's name, where something like `B7` in it is a cell and not a label.
const ABOUT_CELLS: [&str; 11] = [
    "cell", "cells", "square", "move", "moves", "step", "steps", "hint", "hints", "target",
    "position",
];

/// What to do with a kept value that is true of the original puzzle, but not of its disguise.
pub(super) enum Refresh {
    Compute(Column),
    Move(Grid),
    MoveInList(Grid, DigitList),
    /// It states the rules in another form, and would contradict the columns that now state them.
    Clear,
    /// It cannot be brought up to date, so it is left empty and the caller is told.
    Stale,
}

/// A JSON list of a grid's digits, as the text around those digits.
pub(super) struct DigitList(Vec<String>);

impl DigitList {
    /// Nothing, unless the numbers of the list are exactly the grid's digits, with 0 for a blank.
    fn of(value: &Value, grid: &Grid) -> Option<Self> {
        let Value::Json(json) = value else { return None };
        let between = json.split(|c: char| c.is_ascii_digit()).filter(|part| !part.is_empty());
        let list = Self(between.map(str::to_owned).collect());
        (list.with(grid) == *value).then_some(list)
    }

    pub fn with(&self, grid: &Grid) -> Value {
        let digits = grid.digits().iter().map(u8::to_string).chain([String::new()]);
        let parts = self.0.iter().zip(digits).map(|(before, digit)| before.clone() + &digit);
        Value::Json(String::from_iter(parts).into())
    }
}

/// A row before it is disguised.
pub(super) struct Original<'a> {
    pub row: &'a Row<'a>,
    pub puzzle: &'a Puzzle,
    /// The text that ninefold itself would write in a column.
    pub own_value: &'a dyn Fn(Column) -> String,
}

impl Original<'_> {
    /// Nothing, for a value that is as true of a disguise as of the original.
    pub fn of_column(&self, field: &Field) -> Option<Refresh> {
        let Field::Kept { number, name, kind, .. } = field else { return None };
        let takes_text = matches!(kind, Kind::Text | Kind::Numerals);
        self.refresh(name, self.row.in_column(*number)?, takes_text)
    }

    /// The same, for a field that has no column.
    pub fn of_late(&self, name: &str) -> Option<Refresh> {
        self.refresh(name, self.row.in_late_field(name)?, true)
    }

    fn refresh(&self, name: &str, kept: Kept, takes_text: bool) -> Option<Refresh> {
        let (text, clues) = (kept.text(), self.puzzle.clues());
        let own = name.trim_start_matches("input_").parse().ok();
        if text.is_empty() || name.starts_with("original_") {
            return None;
        } else if kept.has_foreign_rules() {
            return Some(Refresh::Clear);
        } else if matches!(own, Some(Column::Canonical | Column::Note))
            || own == Some(Column::Regions) && clues.geometry().jigsaw_regions().is_none()
        {
            return None;
        } else if let Some(column) = own.filter(|&column| self.is_outdated(column, text)) {
            let fits = takes_text || column.is_measure();
            return Some(if fits { Refresh::Compute(column) } else { Refresh::Stale });
        }
        // A grid without the clues, such as a mask of ones and zeros, may not hold digits at all.
        let has_clues = |grid: &Grid| {
            let mut both = clues.digits().iter().zip(grid.digits());
            both.all(|(&clue, &digit)| clue == 0 || clue == digit)
        };
        let finder = Finder::new(clues.geometry(), kept.counts_from_zero());
        match finder.whole(text) {
            Some(grid) if takes_text && has_clues(&grid) => {
                let is_solution = crate::read::names_solutions(name);
                Some(match DigitList::of(&kept.value(), &grid).filter(|_| !is_solution) {
                    Some(list) => Refresh::MoveInList(grid, list),
                    None => Refresh::Move(grid),
                })
            }
            Some(_) => Some(Refresh::Stale),
            None => {
                let holds_grid = || text.len() >= 16 && finder.last(text).is_some();
                (names_cell(text)
                    || self.is_about_cells(name, text)
                    || is_link(text)
                    || holds_grid())
                .then_some(Refresh::Stale)
            }
        }
    }

    /// Whether the text is ninefold's own value of the column, and a disguise would change it. A name
    /// alone does not decide, since other people's `steps` may be a count, and their `link` a source.
    fn is_outdated(&self, column: Column, text: &str) -> bool {
        let (clues, geometry) = (self.puzzle.clues(), self.puzzle.clues().geometry());
        match column {
            Column::Regions => true,
            Column::Constraints => geometry.has_rules(),
            Column::Steps => names_cell(text),
            Column::RulesText => text == geometry.rules_text(),
            Column::Prompt => text == clues.prompt(),
            Column::Candidates | Column::Spare => column.could_hold(text),
            Column::Link => is_link(text),
            Column::Nodes | Column::BacktrackNodes | Column::PropagateNodes => {
                column.could_hold(text)
            }
            // Only on classic 9x9 are a rating and a count of guesses the same for every disguise.
            _ if column.is_measure() && !geometry.is_classic_9x9() && column.could_hold(text) => {
                let own = (self.own_value)(column);
                text == own || text.parse::<f64>().is_ok_and(|number| own.parse() == Ok(number))
            }
            _ => false,
        }
    }

    /// Whether the value tells a cell or a move in a way that only the name of its field gives away.
    fn is_about_cells(&self, name: &str, text: &str) -> bool {
        let (rows, columns) = self.puzzle.clues().geometry().extent();
        let (extent, words) = (rows.max(columns), words_of(name));
        let is_up_to = |most: usize, text: &str| text.parse().is_ok_and(|it: usize| it <= most);
        let is_cell = |word: &str| {
            let is_line = |c: char| {
                c.to_digit(36).is_some_and(|it| (10..=10 + extent).contains(&(it as usize)))
            };
            word.strip_prefix(is_line).is_some_and(|number| is_up_to(extent, number))
        };
        let has_column = |words: &[&str]| {
            let mut last_words = self.row.names().filter_map(|name| words_of(name).pop());
            last_words.any(|word| words.contains(&&*word))
        };
        let is_part_of_move = match words.last().map(String::as_str) {
            Some("cell") => !words.iter().any(|word| word == "per") && !text.contains('.'),
            // Without a column beside it, a `row` may be that of a file.
            Some(word) if PARTS_OF_MOVE.contains(&word) && is_up_to(extent, text) => {
                has_column(&["cell"]) || has_column(&["row"]) && has_column(&["col", "column"])
            }
            _ => false,
        };
        is_part_of_move
            || text.contains("\"row\"") && text.contains("\"col")
            || words.iter().any(|word| ABOUT_CELLS.contains(&&**word))
                && text.split(|c: char| !c.is_alphanumeric()).any(is_cell)
    }
}

/// `next_cell` and `nextCell` both have the words `next` and `cell`.
fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (before, letter) in " ".chars().chain(name.chars()).zip(name.chars()) {
        spaced.extend((before.is_lowercase() && letter.is_uppercase()).then_some(' '));
        spaced.extend(letter.to_lowercase());
    }
    spaced.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()).map(Into::into).collect()
}

/// Whether the text has a link for playing a puzzle.
fn is_link(text: &str) -> bool {
    ["sudokuexchange.com", "sudokupad"].iter().any(|site| text.contains(site))
}

/// Whether the text has something like `r4c7`.
fn names_cell(text: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    text.split(['r', 'R']).skip(1).any(|rest| {
        let column = rest.trim_start_matches(is_digit).strip_prefix(['c', 'C']);
        rest.starts_with(is_digit) && column.is_some_and(|column| column.starts_with(is_digit))
    })
}
