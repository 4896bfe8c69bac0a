//! A hint in stages, so that a player need learn no more than it takes to go on.

use std::collections::BTreeSet;
use std::fmt;

use super::words::list;
use super::{Hint, Logic, Mark, Position, Step, Unsolved};
use crate::grid::{Cell, Geometry, UnitKind, Variant, symbol};
use crate::solve::Puzzle;

/// More rows than this are no help in finding a pattern.
const MOST_ROWS: usize = 3;

/// A [`Hint`] in three stages, with every mistake and not only the first. It prints as its last
/// stage, and serialises as `ninefold hint` writes it in JSON Lines.
///
/// ```
/// use ninefold::{Logic, Position, Puzzle};
///
/// let puzzle: Puzzle = "1.34342121434312".parse()?;
/// let advice = Logic::new().advise(&puzzle, &Position::new(puzzle.clues().clone()))?;
/// assert_eq!(advice.stages[0], "Look in box 1. The technique is full-house.");
/// assert!(advice.stages[2].ends_with("Place 2 in r1c2."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The hint.
    pub hint: Hint,
    /// Every wrong entry.
    pub wrong: Vec<Mark>,
    /// Where no entry is wrong, every cell whose pencil marks lack its digit.
    pub unmarked: Vec<Cell>,
    /// Where to look and for which technique; then the pattern; then the whole argument and the move.
    pub stages: [String; 3],
}

impl Logic {
    /// The [hint](Self::hint) for a board, in stages.
    pub fn advise(&self, puzzle: &Puzzle, board: &Position) -> Result<Advice, Unsolved> {
        let hint = self.hint(puzzle, board)?;
        let (mut wrong, mut unmarked) = (Vec::new(), Vec::new());
        let stages = match &hint {
            Hint::Step { step, .. } => step_stages(step, puzzle.clues().geometry()),
            Hint::Wrong(_) => {
                wrong = board.wrong_entries(puzzle);
                wrong_stages(&wrong)
            }
            Hint::Unmarked(_) => {
                unmarked = board.unmarked_cells(puzzle);
                unmarked_stages(&unmarked)
            }
            _ => [(); 3].map(|()| hint.to_string()),
        };
        Ok(Advice { hint, wrong, unmarked, stages })
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.stages[2])
    }
}

fn step_stages(step: &Step, geometry: &Geometry) -> [String; 3] {
    let place = unit_holding(if step.area.is_empty() { &step.cells } else { &step.area }, geometry);
    let place = place.or_else(|| {
        Some(rows_of(&step.cells)).filter(|rows| rows.len() <= MOST_ROWS).map(row_list)
    });
    let look = place.map(|place| format!("Look in {place}. ")).unwrap_or_default();
    let pattern = step.text.lines().next().and_then(|line| line.split_inclusive(". ").next());
    [
        format!("{look}The technique is {}.", step.technique),
        pattern.unwrap_or_default().trim_end().to_owned(),
        step.text.clone(),
    ]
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
            if geometry.box_shape().is_some() && geometry.variant() != Variant::Samurai =>
        {
            format!("box {}", index + 1)
        }
        _ => format!("the region that starts at {start}"),
    })
}
