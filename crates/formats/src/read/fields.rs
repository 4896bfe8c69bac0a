//! The cells of a row, and which of them say what.

use engine::{Geometry, Grid, Variant};

use super::board::alphabet::{full_grid_counts_from_zero, respell};
use super::board::likeness::spoilage;
use super::board::{samurai, symbols_in};
use super::row::{Row, Table};
use super::table::choice::SOLUTION_NAMES;
use super::wanted::Wanted;
use crate::value::{Extras, Value};

/// The text of one row.
#[derive(Clone, Debug)]
pub struct Fields {
    pub(super) row: Row,
    pub(super) roles: Roles,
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

    /// The name and position of each field that no column lists, since the first rows lacked it.
    #[inline]
    pub fn late(&self) -> &[(String, usize)] {
        self.row.late_cells()
    }

    /// The text of the row's `variant` column.
    pub fn variant(&self) -> Option<&str> {
        self.in_role(self.roles.variant)
    }

    /// The text of the row's `regions` column.
    pub fn regions(&self) -> Option<&str> {
        self.in_role(self.roles.regions)
    }

    /// The text of the row's `constraints` column.
    pub fn constraints(&self) -> Option<&str> {
        self.in_role(self.roles.constraints)
    }

    #[inline]
    fn in_role(&self, column: u16) -> Option<&str> {
        Some(self.row.cell(column.into())).filter(|text| !text.is_empty())
    }

    /// Anything about the row that the user should know, though its puzzle could be read.
    pub fn warning(&self) -> Option<&str> {
        self.row.warning.as_deref()
    }

    /// Whether 0 is one of the row's digits. Its grid then has the highest digit in place of 0.
    pub fn counts_from_zero(&self) -> bool {
        self.row.counts_from_zero()
    }

    /// The player's board, where a picture shows digits beside the clues: one symbol for each cell.
    pub fn entries(&self) -> Option<&str> {
        self.row.entries()
    }

    /// Whether the row has an [answer column](super::Options::answer_column), even an empty one.
    pub fn has_answer(&self) -> bool {
        self.roles.answer.is_some()
    }

    /// Whether the row holds anything to check against the true solution.
    #[cfg(feature = "sets")]
    pub(crate) fn needs_solution(&self) -> bool {
        self.has_answer() || self.has_solution()
    }

    pub(super) fn has_solution(&self) -> bool {
        self.roles.solution.and_then(|column| self.in_role(column)).is_some()
    }

    /// The row's title, author, rule text and drawings, if it has any.
    #[cfg(feature = "sets")]
    #[inline]
    pub(crate) fn extras(&self) -> Option<Extras> {
        let [title, author, ruleset, drawings] = self.roles.extras.map(|at| self.get(at.into()));
        // One word under `ruleset` is a name, and tells a player nothing. Some scripts have no spaces.
        let ruleset = if ruleset.is_ascii() && !ruleset.contains(' ') { "" } else { ruleset };
        let drawings = if crate::exchange::are_drawings(drawings) { drawings } else { "" };
        let texts = [title, author, ruleset, drawings];
        texts.iter().any(|text| !text.is_empty()).then(|| Extras::new(texts))
    }

    /// Whether the puzzle came as a link or an f-puzzles object.
    #[cfg(feature = "sets")]
    pub(crate) fn is_linked(&self) -> bool {
        crate::exchange::is_known(self.get(self.roles.puzzle.into()))
    }

    /// Whether the cell at a position tells the rules or draws them, in a form that is not
    /// ninefold's. A disguise moves the cells, so such a value would be wrong for it.
    #[cfg(feature = "sets")]
    pub(crate) fn has_foreign_rules(&self, position: usize) -> bool {
        let [.., ruleset, drawings] = self.roles.extras.map(usize::from);
        let is_role =
            [self.roles.regions, self.roles.constraints].map(usize::from).contains(&position);
        self.row.stating().contains(&position) && !is_role
            || [ruleset, drawings].contains(&position)
                && crate::exchange::are_drawings(self.get(drawings))
    }

    /// Puts the rules that a link, a drawing or other fields stated where the output will keep them.
    pub(super) fn fill_rule_columns(&mut self, geometry: &Geometry, stating: Vec<usize>) {
        let Roles { variant, regions, constraints, spares, .. } = self.roles;
        let stated = [self.stated_regions().is_some(), self.stated_constraints().is_some()];
        let texts =
            [geometry.jigsaw_regions(), geometry.has_rules().then(|| geometry.constraints())];
        // Only its name states the diagonals of an X.
        let is_plain = geometry.variant() == Variant::Classic && texts[0].is_none();
        if geometry.variant() == Variant::X || self.variant().is_none() && !is_plain {
            self.row.set(variant.into(), geometry.variant().name());
        }
        for (number, column) in [regions, constraints].map(usize::from).into_iter().enumerate() {
            let Some(text) = &texts[number] else { continue };
            let prose = self.get(column).to_owned();
            if !prose.is_empty() && !stated[number] && !stating.contains(&column) {
                self.row.set(spares[number].into(), &prose);
            }
            self.row.set(column, text);
        }
        self.row.set_stating(stating);
    }

    /// The row's own title or author comes before a link's.
    pub(super) fn fill_extras(&mut self, extras: &Extras) {
        for (column, text) in self.roles.extras.map(usize::from).into_iter().zip(extras.texts()) {
            if !text.is_empty() && self.get(column).is_empty() {
                self.row.set(column, text);
            }
        }
    }

    /// The grid in the answer column, as [`answer`](super::answer()) reads it.
    pub fn answer(&self, clues: &Grid) -> Option<Grid> {
        let column = usize::from(self.roles.answer?);
        let read = |text: &str| super::answer::spelled(text, clues, self.counts_from_zero());
        read(self.get(column)).or_else(|| match self.value(column) {
            // The text of a long JSON number is rounded, and its value is not.
            Value::Json(exact) => read(&exact),
            _ => None,
        })
    }

    /// How a spreadsheet has ruined the answer, if it has.
    #[cfg(feature = "sets")]
    pub(crate) fn answer_spoilage(&self) -> Option<String> {
        let column = usize::from(self.roles.answer?);
        let cause = match self.value(column) {
            Value::Json(exact) => super::board::likeness::spoilage(&exact),
            _ => super::board::likeness::spoilage(self.get(column).trim()),
        }?;
        Some(format!("the answer cannot be read: {cause}"))
    }

    /// Checks the row's `solution` or `answer`, if it has one, against the true solution.
    pub fn check_solution(&self, solution: &Grid) -> Result<(), SolutionFault> {
        // A `solutions` column may hold a count.
        let stated = self.roles.solution.and_then(|column| self.in_role(column)).map(symbols_in);
        let Some(stated) = stated.filter(|text| text.parse::<u32>().is_err()) else {
            return Ok(());
        };
        if let Some(cause) = spoilage(&stated) {
            return Err(SolutionFault::Rounded(cause));
        }
        let stated = samurai::from_joined_grids(&stated).map_or(stated, Into::into);
        let size = solution.geometry().size();
        let zero_is_digit = full_grid_counts_from_zero(&stated, size);
        let stated = Grid::parse(&respell(&stated, size, zero_is_digit), solution.geometry())
            .map_err(|error| SolutionFault::Wrong(error.to_string()))?;
        if stated.digits() == solution.digits() {
            return Ok(());
        }
        let board = solution.geometry().board();
        let differs = |&cell: &usize| stated.digit(cell) != solution.digit(cell);
        let cell = (0..board.cell_count()).find(differs).unwrap_or(0);
        Err(SolutionFault::Wrong(format!(
            "{} should be {}",
            board.locate(cell),
            engine::internal::symbol(solution.digit(cell))
        )))
    }
}

/// The rules of a puzzle whose row states none.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Defaults {
    pub variant: Variant,
    /// The rows and columns of a box. Every row carries these, so they are kept small.
    pub boxes: Option<(u8, u8)>,
}

/// Which columns say what.
#[derive(Clone, Copy, Debug)]
pub(super) struct Roles {
    pub puzzle: u16,
    pub variant: u16,
    pub regions: u16,
    pub constraints: u16,
    /// The columns of [`Extras::NAMES`].
    pub extras: [u16; 4],
    /// The columns `input_regions` and `input_constraints`. Prose under `regions` or `constraints`
    /// moves there when real rules are written in its place.
    spares: [u16; 2],
    pub solution: Option<u16>,
    pub answer: Option<u16>,
    /// Whether the puzzle column has a name that usually means solutions, such as `solution`.
    pub reads_solutions: bool,
    pub defaults: Defaults,
}

impl Roles {
    /// Adds the columns of rules that the table lacks, since a link or another field may fill them.
    pub fn new(table: &mut Table, defaults: Defaults, wanted: Wanted) -> Self {
        let puzzle = table.puzzle_column;
        let find = |columns: &[String], name: &str| {
            (0..columns.len())
                .find(|&column| column != puzzle && columns[column].eq_ignore_ascii_case(name))
        };
        let answer = wanted.answer.and_then(|name| find(&table.columns, name.trim()));
        let solution = SOLUTION_NAMES
            .into_iter()
            .filter(|name| !wanted.is_answer(name))
            .find_map(|name| find(&table.columns, name));
        let mut find_or_add = |name: &str| {
            find(&table.columns, name).unwrap_or_else(|| {
                table.optional.push(table.columns.len());
                table.columns.push(name.into());
                table.columns.len() - 1
            }) as u16
        };
        let [variant, regions, constraints] =
            ["variant", "regions", "constraints"].map(&mut find_or_add);
        let extras = Extras::NAMES.map(&mut find_or_add);
        let spares = ["input_regions", "input_constraints"].map(find_or_add);
        Self {
            puzzle: puzzle as u16,
            variant,
            regions,
            constraints,
            extras,
            spares,
            solution: solution.map(|column| column as u16),
            answer: answer.map(|column| column as u16),
            reads_solutions: SOLUTION_NAMES
                .iter()
                .any(|name| table.columns[puzzle].eq_ignore_ascii_case(name)),
            defaults,
        }
    }

    #[inline]
    pub fn drawings(self) -> usize {
        self.extras[3].into()
    }
}
