//! Disguised copies of a set, and what becomes of the columns that it keeps.

use std::collections::BTreeSet;
use std::ops::Range;

use engine::internal::Disguise;
use engine::{Grid, Puzzle};

use super::expand::Expansion;
use super::row::Row;
use super::{Event, Input, Run, RunError, Sink, Summary};
use crate::read;
use crate::table::{Batch, Column, Field, Record, Table};
use crate::value::{Kind, Value};

struct Copies<'a> {
    table: &'a Table,
    seed: &'a str,
    copies: u64,
}

/// What to do with a kept value that is true of the original puzzle, but not of its disguise.
enum Refresh {
    Compute(Column),
    Move(Grid),
    /// It states the rules in another form, and would contradict the columns that now state them.
    Clear,
    /// It cannot be brought up to date, so it is left empty and the caller is told.
    Stale,
}

impl Expansion for Copies<'_> {
    type Item = u64;
    type Items = Range<u64>;
    /// The position of a stale field.
    type Remark = usize;

    fn most(&self) -> u64 {
        self.copies
    }

    fn items(&self, row: &Row, record: &Record) -> Option<Range<u64>> {
        (row.summary(record).problems == 0).then_some(0..self.copies)
    }

    fn rows(&self, row: &Row, record: &Record, copies: Vec<u64>, stale: &mut Vec<usize>) -> Batch {
        let (table, puzzle) = (self.table, record.puzzle().expect("only a puzzle has copies"));
        let original = |column: Column| record.value(&column.into(), &table.search).to_string();
        let refreshes =
            Vec::from_iter(table.fields().iter().map(|it| refresh(it, row, puzzle, &original)));
        let needs_nodes = table.fields().contains(&Column::Nodes.into())
            || refreshes.iter().any(|way| matches!(way, Some(Refresh::Compute(Column::Nodes))));
        let geometry = puzzle.clues().geometry();
        let draw = |copy| Disguise::random(geometry, self.seed, record.index, copy);
        let disguises: Vec<Disguise> = copies.into_iter().map(draw).collect();
        let twin = |disguise: &Disguise| {
            let twin = disguise.puzzle(puzzle);
            let searched = needs_nodes.then(|| table.search.run(twin.clues().clone()));
            let outcome = searched.filter(|found| found.puzzle().is_some());
            let mut twin = Record::new(record.index, outcome.or(Some(twin.into())), table.logic);
            twin.source = Some(row);
            twin.is_disguised = true;
            twin
        };
        let twins: Vec<Record> = disguises.iter().map(twin).collect();
        let mut batch = table.batch(&twins);
        for (position, refresh) in refreshes.into_iter().enumerate() {
            let values = &mut batch.columns[position];
            match refresh {
                Some(Refresh::Compute(column)) => {
                    *values = twins
                        .iter()
                        .map(|twin| twin.value(&column.into(), &table.search))
                        .collect();
                }
                Some(Refresh::Move(grid)) => {
                    *values = disguises.iter().map(|way| Value::Grid(way.grid(&grid))).collect();
                }
                Some(Refresh::Clear) => values.fill(Value::Empty),
                Some(Refresh::Stale) => {
                    values.fill(Value::Empty);
                    stale.push(position);
                }
                None => {}
            }
        }
        // So that a solve that ran out of budget is reported.
        if let Some(unsolved) = twins.iter().find_map(Record::unsolved) {
            record.fail_rating(unsolved.clone());
        }
        batch
    }
}

/// Nothing, for a value that is as true of a disguise as of the original. A name alone does not
/// decide, since other people's `steps` may be a count, and their `link` the puzzle's source.
/// `original` gives ninefold's own value of a column for the puzzle as it was.
fn refresh(
    field: &Field,
    row: &Row,
    puzzle: &Puzzle,
    original: &dyn Fn(Column) -> String,
) -> Option<Refresh> {
    let Field::Kept { number, name, kind, .. } = field else { return None };
    let (text, geometry) = (row.text(*number), puzzle.clues().geometry());
    let is_player = || ["sudokuexchange.com", "sudokupad"].iter().any(|site| text.contains(site));
    let column = match name.trim_start_matches("input_").parse() {
        _ if text.is_empty() || name.starts_with("original_") => return None,
        _ if row.has_foreign_rules(*number) => return Some(Refresh::Clear),
        Ok(Column::Canonical | Column::Note) => return None,
        Ok(Column::Regions) if geometry.jigsaw_regions().is_none() => return None,
        Ok(column @ Column::Regions) => Some(column),
        Ok(column @ Column::Constraints) if geometry.has_rules() => Some(column),
        Ok(column @ Column::Steps) if names_cell(text) => Some(column),
        // Any other text is the user's own, or has been edited.
        Ok(column @ Column::RulesText) if text == geometry.rules_text() => Some(column),
        Ok(column @ Column::Prompt) if text == puzzle.clues().prompt() => Some(column),
        Ok(column @ (Column::Candidates | Column::Spare)) if column.could_hold(text) => {
            Some(column)
        }
        Ok(column @ Column::Link) if is_player() => Some(column),
        Ok(column @ (Column::Nodes | Column::BacktrackNodes | Column::PropagateNodes))
            if text.parse::<u64>().is_ok() =>
        {
            return Some(Refresh::Compute(column));
        }
        // Only on classic 9x9 is a rating the same for every disguise.
        Ok(
            column @ (Column::Se
            | Column::SePearl
            | Column::SeDiamond
            | Column::Technique
            | Column::Techniques),
        ) if !geometry.is_classic_9x9() && column.could_hold(text) && text == original(column) => {
            return Some(Refresh::Compute(column));
        }
        _ => None,
    };
    let takes_text = matches!(kind, Kind::Text | Kind::Numerals);
    if let Some(column) = column {
        return Some(if takes_text { Refresh::Compute(column) } else { Refresh::Stale });
    }
    // A grid without the clues, such as a mask of ones and zeros, may not hold digits at all.
    let has_clues = |grid: &Grid| {
        let mut both = puzzle.clues().digits().iter().zip(grid.digits());
        both.all(|(&clue, &digit)| clue == 0 || clue == digit)
    };
    match read::whole_grid(text, geometry) {
        Some(grid) if takes_text && has_clues(&grid) => Some(Refresh::Move(grid)),
        Some(_) => Some(Refresh::Stale),
        None => {
            let holds_grid =
                || text.len() >= 16 && read::last_grid(text, geometry, &|_| true).is_some();
            (names_cell(text) || is_player() || holds_grid()).then_some(Refresh::Stale)
        }
    }
}

/// Whether the text has something like `r4c7`.
fn names_cell(text: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    text.split(['r', 'R']).skip(1).any(|rest| {
        let column = rest.trim_start_matches(is_digit).strip_prefix(['c', 'C']);
        rest.starts_with(is_digit) && column.is_some_and(|column| column.starts_with(is_digit))
    })
}

impl Run<'_> {
    /// Makes `copies` rows of each puzzle, by [`Puzzle::disguise`] with the row's index. A row with
    /// a problem is written once, as it is.
    ///
    /// Kept columns follow the disguise where they can: a grid that has the clues is moved too, and
    /// steps, links, regions, constraints, prompts and counts of nodes are computed again. Rules in another
    /// program's form are left out, since `regions` and `constraints` have them. Any other value that
    /// holds a grid or names a cell is left empty and reported as an [`Event::StaleColumn`], unless
    /// the name of its column begins with `original_`.
    pub fn disguise(
        &self,
        input: Input,
        seed: &str,
        copies: u64,
        table: &Table,
        sink: &mut impl Sink,
    ) -> Result<Summary, RunError> {
        let mut told = BTreeSet::new();
        let on_remark = |position: usize| {
            if !told.insert(position) {
                return Ok(());
            }
            self.tell(Event::StaleColumn(table.fields()[position].name().into()))
        };
        self.expand(input, table, &Copies { table, seed, copies }, sink, on_remark)
    }
}
