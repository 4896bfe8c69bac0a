//! From a row of text to a grid.

use super::board::alphabet::{counts_from_zero, respell};
use super::board::likeness::{lost_blanks, spoilage};
use super::board::{Board, board_in};
use super::fields::{Fields, Roles};
use super::row::Row;
use super::{named, rules};
use crate::exchange;
use crate::grid::{GeometryError, Grid, ParseGridError, Variant, symbol};
use crate::rules::starts_with_rule;

/// One puzzle of the input, or one row that should have held a puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The grid, or why there is none.
    pub grid: Result<Grid, Unreadable>,
    /// The rest of its row.
    pub fields: Fields,
}

/// Text that is not a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct Unreadable {
    /// What stood in the puzzle's place.
    pub text: String,
    /// What is wrong with it.
    pub cause: String,
}

/// A grid, and what else its text told.
struct Reading {
    grid: Grid,
    /// Whether the puzzle's own text can state rules.
    states_rules: bool,
    warning: Option<String>,
}

impl Entry {
    #[inline]
    pub(super) fn new(mut row: Row, roles: Roles) -> Self {
        let (fault, board) = (row.fault.take(), row.board.take());
        let mut fields = Fields { row, roles };
        let text = fields.get(roles.puzzle.into());
        let reading = match (fault, board) {
            (Some(fault), _) => Err(fault.into()),
            (None, Some(board)) => read_board(&board, &fields),
            (None, None) => read_board(&board_in(text), &fields)
                .or_else(|cause| read_named(text, &fields).unwrap_or(Err(cause))),
        };
        let Reading { grid, states_rules, warning } = match reading {
            Ok(reading) => reading,
            Err(cause) => {
                return Self { grid: Err(Unreadable { text: text.to_owned(), cause }), fields };
            }
        };
        if states_rules {
            fill_rule_columns(&mut fields, &grid);
        }
        if let Some(warning) = warning.or_else(|| warning_for(&grid, &fields).map(Into::into)) {
            fields.row.warning.get_or_insert(warning.into());
        }
        Self { grid: Ok(grid), fields }
    }
}

#[inline]
fn read_board(board: &Board, fields: &Fields) -> Result<Reading, String> {
    let symbols = &*board.symbols;
    if symbols.is_empty() {
        return Err("the puzzle is missing".into());
    } else if let Some(cause) = spoilage(symbols) {
        return Err(cause);
    }
    let cells = if symbols.is_ascii() { symbols.len() } else { symbols.chars().count() };
    let geometry = rules::geometry(cells, &board.frame, fields)?;
    let size = geometry.size();
    let zero_is_digit = counts_from_zero(symbols, size);
    let grid = Grid::parse(&respell(symbols, size, zero_is_digit), &geometry).map_err(|error| {
        lost_blanks(symbols).unwrap_or_else(|| match error {
            ParseGridError::Length { found: 25 | 49, .. } => {
                GeometryError::MissingRegions.to_string()
            }
            _ => error.to_string(),
        })
    })?;
    Ok(Reading {
        grid: if board.marks.is_empty() { grid } else { rules::with_marks(grid, &board.marks)? },
        states_rules: !board.is_bare(),
        warning: zero_is_digit
            .then(|| format!("its digits count from 0, so 0 is written as {}", symbol(size as u8))),
    })
}

/// Nothing, if the text is in no other program's format.
#[cold]
fn read_named(text: &str, fields: &Fields) -> Option<Result<Reading, String>> {
    if exchange::is_known(text) {
        let reading =
            |exchange::Import { grid, warning }| Reading { grid, states_rules: true, warning };
        return Some(exchange::import(text).map(reading));
    }
    Some(named::clues(text)?.and_then(|clues| read_board(&Board::bare(clues), fields)))
}

/// Puts the rules that a link or a drawing stated where the output will keep them.
fn fill_rule_columns(fields: &mut Fields, grid: &Grid) {
    let (geometry, roles) = (grid.geometry(), fields.roles);
    let regions = geometry.jigsaw_regions();
    if geometry.variant() != Variant::Classic || regions.is_some() {
        fields.row.set(roles.variant.into(), geometry.variant().name());
    }
    if let Some(regions) = regions {
        fields.row.set(roles.regions.into(), &regions);
    }
    if geometry.rules().is_some() {
        fields.row.set(roles.constraints.into(), &geometry.constraints());
    }
}

/// What the user should know of a row whose grid could be read.
#[inline]
fn warning_for(grid: &Grid, fields: &Fields) -> Option<&'static str> {
    let geometry = grid.geometry();
    if fields.constraints().is_some_and(starts_with_rule) && geometry.rules().is_none() {
        return Some(if geometry.large().is_some() {
            "the constraints are ignored, since they work on square boards up to 16x16"
        } else {
            "the constraints are ignored, since the row's variant has none: call it custom"
        });
    }
    if geometry.large().is_some() && rules::states_other_regions(fields, geometry) {
        return Some("the regions are ignored, since a samurai or a 25x25 always has square boxes");
    }
    (fields.roles.reads_solutions && !grid.digits().contains(&0))
        .then_some("this is the solution column, which stands in for a puzzle")
}
