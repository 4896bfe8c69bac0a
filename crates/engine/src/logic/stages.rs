//! A hint in stages, so that a player need learn no more than it takes to go on.

use std::collections::BTreeSet;

use super::words::list;
use super::{Hint, Mark, Stage, Step};
use crate::grid::{Cell, Geometry, UnitKind, symbol};

/// More rows than this are no help in finding a pattern.
const MOST_ROWS: usize = 3;

impl Hint {
    /// What to say at this stage: where to look and for which technique; then the pattern; then the
    /// whole argument and the move.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// use ninefold::{Position, Puzzle, Stage};
    ///
    /// let puzzle: Puzzle = "1.34342121434312".parse()?;
    /// let hint = puzzle.hint(&Position::new(puzzle.clues().clone()))?;
    /// assert_eq!(hint.text(Stage::Area), "Look in box 1. The technique is full-house.");
    /// assert!(hint.text(Stage::Move).ends_with("Place 2 in r1c2."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn text(&self, stage: Stage) -> String {
        std::mem::take(&mut self.stages()[stage as usize])
    }

    pub(super) fn stages(&self) -> [String; 3] {
        let throughout = |text: &str| [text; 3].map(String::from);
        match self {
            Self::Wrong(wrong) => wrong_stages(wrong),
            Self::Unmarked(cells) => unmarked_stages(cells),
            Self::Step { step, nudge, .. } => {
                let first_line = step.text.lines().next().unwrap_or_default();
                let pattern = first_line.split_inclusive(". ").next().unwrap_or_default();
                [nudge, pattern.trim_end(), &step.text].map(String::from)
            }
            Self::Solved => throughout("The puzzle is solved."),
            Self::OtherGeometry => {
                throughout("The board is of another size or variant than the puzzle.")
            }
        }
    }
}

/// Where to look for the step, and for which technique.
pub(super) fn nudge(step: &Step, geometry: &Geometry) -> String {
    let place = unit_holding(if step.area.is_empty() { &step.cells } else { &step.area }, geometry);
    let place = place.or_else(|| {
        Some(rows_of(&step.cells)).filter(|rows| rows.len() <= MOST_ROWS).map(row_list)
    });
    let look = place.map(|place| format!("Look in {place}. ")).unwrap_or_default();
    format!("{look}The technique is {}.", step.technique)
}

fn wrong_stages(wrong: &[Mark]) -> [String; 3] {
    let cells = Vec::from_iter(wrong.iter().map(|mark| mark.cell));
    let entries = list(
        wrong.iter().map(|mark| format!("{} in {}", symbol(mark.digit), mark.cell)).collect(),
        "and",
    );
    let (count, verb) = match wrong.len() {
        1 => ("One entry".to_owned(), "is"),
        count => (format!("{count} entries"), "are"),
    };
    [
        format!("{count} {verb} wrong."),
        format!("Check {}.", row_list(rows_of(&cells))),
        format!("The {entries} {verb} wrong."),
    ]
}

fn unmarked_stages(cells: &[Cell]) -> [String; 3] {
    let names = list(cells.iter().map(Cell::to_string).collect(), "and");
    [
        "A pencil mark that is right has been rubbed out.".into(),
        format!("Check the marks in {}.", row_list(rows_of(cells))),
        format!("The right digit is missing from the pencil marks of {names}."),
    ]
}

fn rows_of(cells: &[Cell]) -> BTreeSet<usize> {
    cells.iter().map(|cell| cell.row + 1).collect()
}

fn row_list(rows: BTreeSet<usize>) -> String {
    let plural = if rows.len() > 1 { "s" } else { "" };
    format!("row{plural} {}", list(rows.iter().map(usize::to_string).collect(), "and"))
}

/// A unit with all these cells in it, named without naming a cell.
fn unit_holding(cells: &[Cell], geometry: &Geometry) -> Option<String> {
    let mut units = geometry.units().enumerate();
    let (index, unit) =
        units.find(|(_, unit)| cells.iter().all(|cell| unit.cells().any(|own| own == *cell)))?;
    let Cell { row, column } = unit.cells().next()?;
    let start = format!("row {}, column {}", row + 1, column + 1);
    Some(match unit.kind() {
        UnitKind::Row => format!("row {}", row + 1),
        UnitKind::Column => format!("column {}", column + 1),
        UnitKind::Diagonal => format!("the diagonal that starts at {start}"),
        UnitKind::Region
            if geometry.box_shape().is_some() && !geometry.variant().is_overlapping() =>
        {
            format!("box {}", index + 1)
        }
        _ => format!("the region that starts at {start}"),
    })
}
