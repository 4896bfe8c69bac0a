//! From a row of text to a grid.

use super::header::SOLUTION_NAMES;
use super::row::{Row, Table};
use super::symbols::{
    counts_from_zero, lost_zeros, of_cell, resembles_regions, spans_several_grids, spoilage,
};
use crate::grid::{Geometry, GeometryError, Grid, ParseGridError, Variant};
use crate::rules::starts_with_rule;
use crate::value::Value;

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

/// The text of one row.
#[derive(Clone, Debug)]
pub struct Fields {
    row: Row,
    roles: Roles,
}

/// What is wrong with the solution that a row states.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolutionFault {
    /// A spreadsheet has rounded it, which says nothing against the puzzle.
    #[error("the solution column cannot be checked: {0}")]
    Rounded(String),
    /// It does not solve the puzzle.
    #[error("the solution column does not solve the puzzle: {0}")]
    Wrong(String),
}

impl Fields {
    /// The line on which the row starts, from 1.
    pub fn line(&self) -> u64 {
        self.row.line
    }

    /// The text at a position that [`Reader::columns`](super::Reader::columns) gave.
    pub fn get(&self, position: usize) -> &str {
        self.row.cell(position)
    }

    /// The value at such a position, with the type that the source gave it. A null and an empty CSV
    /// cell are [`Value::Empty`].
    pub fn value(&self, position: usize) -> Value {
        self.row.value(position)
    }

    /// The text of the row's `variant` column.
    pub fn variant(&self) -> Option<&str> {
        self.in_role(self.roles.variant)
    }

    /// The text of the row's `regions` column.
    pub fn regions(&self) -> Option<&str> {
        self.in_role(self.roles.regions)
    }

    /// The text of the row's `constraints` column. It counts only where the variant
    /// [has constraints](Variant::has_constraints).
    pub fn constraints(&self) -> Option<&str> {
        self.in_role(self.roles.constraints)
    }

    #[inline]
    fn in_role(&self, column: Option<u16>) -> Option<&str> {
        Some(self.row.cell(column?.into())).filter(|text| !text.is_empty())
    }

    /// Anything about the row that the user should know, though its puzzle could be read.
    pub fn warning(&self) -> Option<&str> {
        self.row.warning.as_deref()
    }

    /// Checks the row's `solution` or `answer`, if it has one, against the true solution.
    pub fn check_solution(&self, solution: &Grid) -> Result<(), SolutionFault> {
        // A `solutions` column may hold a count.
        let stated = self.in_role(self.roles.solution).map(of_cell);
        let Some(stated) = stated.filter(|text| text.parse::<u32>().is_err()) else {
            return Ok(());
        };
        if let Some(cause) = spoilage(&stated) {
            return Err(SolutionFault::Rounded(cause));
        }
        let stated = Grid::parse(&stated, solution.geometry())
            .map_err(|error| SolutionFault::Wrong(error.to_string()))?;
        if stated.digits() == solution.digits() {
            return Ok(());
        }
        let outline = solution.geometry().outline();
        let differs = |&cell: &usize| stated.digit(cell) != solution.digit(cell);
        let cell = (0..outline.cell_count()).find(differs).unwrap_or(0);
        Err(SolutionFault::Wrong(format!(
            "{} should be {}",
            outline.locate(cell),
            crate::grid::symbol(solution.digit(cell))
        )))
    }
}

/// Which columns say what.
#[derive(Clone, Copy, Debug)]
pub(super) struct Roles {
    pub variant: Option<u16>,
    pub regions: Option<u16>,
    constraints: Option<u16>,
    solution: Option<u16>,
    default_variant: Variant,
}

impl Roles {
    pub fn new(table: &Table, default_variant: Variant) -> Self {
        let find = |name: &str| {
            let is_named = |&column: &usize| {
                column != table.puzzle_column && table.columns[column].eq_ignore_ascii_case(name)
            };
            (0..table.columns.len()).find(is_named).map(|column| column as u16)
        };
        let solution = SOLUTION_NAMES.into_iter().find_map(find);
        Self {
            variant: find("variant"),
            regions: find("regions"),
            constraints: find("constraints"),
            solution,
            default_variant,
        }
    }
}

impl Entry {
    #[inline]
    pub(super) fn new(mut row: Row, puzzle_column: usize, roles: Roles) -> Self {
        let (fault, mut fields) = (row.fault.take(), Fields { row, roles });
        let text = fields.get(puzzle_column);
        let grid = fault.map_or_else(|| Self::grid(text, &fields), |fault| Err(fault.into()));
        let grid = grid.map_err(|cause| Unreadable { text: text.to_owned(), cause });
        if fields.constraints().is_some_and(starts_with_rule)
            && let Ok(geometry) = grid.as_ref().map(Grid::geometry)
            && geometry.rules().is_none()
        {
            let warning = if geometry.large().is_some() {
                "the constraints are ignored, since they work on square boards up to 16x16"
            } else {
                "the constraints are ignored, since the row's variant has none: call it custom"
            };
            fields.row.warning.get_or_insert(warning.into());
        }
        Self { grid, fields }
    }

    #[inline]
    fn grid(text: &str, fields: &Fields) -> Result<Grid, String> {
        let text = of_cell(text);
        if text.is_empty() {
            return Err("the puzzle is missing".into());
        } else if let Some(cause) = spoilage(&text).or_else(|| counts_from_zero(&text)) {
            return Err(cause);
        }
        let geometry = Self::geometry(text.len(), fields)?;
        Grid::parse(&text, &geometry).map_err(|error| match (&error, lost_zeros(&text)) {
            (_, Some(cause)) => format!("{} digits, where a 9x9 grid has 81: {cause}", text.len()),
            (ParseGridError::Length { found: 25 | 49, .. }, _) => {
                GeometryError::MissingRegions.to_string()
            }
            _ if spans_several_grids(&text) => {
                "this is a row of grids side by side: put them one under the other".into()
            }
            _ => error.to_string(),
        })
    }

    #[inline]
    fn geometry(cells: usize, fields: &Fields) -> Result<Geometry, String> {
        let (default, regions) = (fields.roles.default_variant, fields.regions());
        let has_regions = || regions.is_some_and(resembles_regions);
        let variant = match fields.variant() {
            Some(name) => name.parse().map_err(|error: crate::UnknownName| error.to_string())?,
            None if !default.has_constraints() && has_regions() => Variant::Jigsaw,
            None => default,
        };
        let is_ruled = variant.has_constraints();
        let base = if variant == Variant::Jigsaw || is_ruled && has_regions() {
            let regions = regions.ok_or_else(|| GeometryError::MissingRegions.to_string())?;
            if let Some(cause) = spoilage(regions) {
                return Err(format!("the regions are spoiled: {cause}"));
            }
            Geometry::jigsaw(regions.trim_start_matches('\'')).map_err(|error| error.to_string())?
        } else {
            Geometry::nearest(cells, if is_ruled { Variant::Classic } else { variant })
        };
        if !is_ruled {
            return Ok(base);
        }
        let constraints = fields.constraints().unwrap_or_default();
        base.with_constraints(variant, constraints).map_err(|error| error.to_string())
    }
}
