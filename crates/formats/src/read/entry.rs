//! From a row of text to a grid.

use engine::internal::{Board, symbol};
use engine::{GeometryError, Grid, ParseGridError, Search, Status, Variant};

use super::board::alphabet::{SIZES, counts_from_zero, is_blank, respell};
use super::board::likeness::{is_mostly_cells, lost_blanks, resembles_grid, spoilage};
use super::board::{Written, board_in, samurai};
use super::fields::{Fields, Roles};
use super::others::Others;
use super::row::{Late, Row};
use super::rules::{self, Linked, Said};
use super::shapes::{Ground, Shapes};
use super::{choose, named};
use crate::exchange::{self, Import};
use crate::value::Extras;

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

/// A grid, and what else its row told.
struct Reading {
    grid: Grid,
    /// Whether anything but the `variant`, `regions` and `constraints` columns stated rules.
    has_other_source: bool,
    /// The columns that stated rules in another program's form.
    stating: Vec<usize>,
    /// What a link gave beside the puzzle, and the names of those parts that may carry a rule.
    link: Option<Box<(Extras, Vec<String>)>>,
    counts_from_zero: bool,
    warning: Option<String>,
}

/// A row, and the shapes in its other fields.
struct Context<'a> {
    fields: &'a Fields,
    shapes: Shapes,
    others: &'a Others,
    late: &'a [Late],
}

impl Entry {
    #[inline]
    pub(super) fn new(mut row: Row, roles: Roles, others: &Others) -> Self {
        let (fault, board, mut late) = (row.fault.take(), row.board.take(), row.take_late());
        let mut fields = Fields { row, roles };
        if !late.is_empty() {
            others.adopt(&mut fields, &mut late);
        }
        let text = fields.get(roles.puzzle.into());
        let context =
            Context { fields: &fields, shapes: others.shapes(&fields, &late), others, late: &late };
        let reading = match (fault, board) {
            (Some(fault), _) => Err(fault.into()),
            (None, Some(board)) => context.read_board(&board, None),
            (None, None) => (context.read_board(&board_in(text), None))
                .or_else(|cause| context.read_named(text).unwrap_or(Err(cause))),
        };
        let grid = match reading.and_then(|reading| check_unread(reading, &context)) {
            Ok(reading) => Ok(reading.into_grid(&mut fields)),
            Err(cause) => Err(Unreadable { text: text.to_owned(), cause }),
        };
        if !late.is_empty() {
            others.keep(&mut fields.row, late);
        }
        Self { grid, fields }
    }
}

impl Reading {
    /// Gives the row all that was found beside the grid.
    #[inline]
    fn into_grid(self, fields: &mut Fields) -> Grid {
        let Self { grid, has_other_source, stating, link, counts_from_zero, mut warning } = self;
        if counts_from_zero {
            fields.row.set_counts_from_zero();
            let top = symbol(grid.geometry().size() as u8);
            add_warning(&mut warning, format!("its digits count from 0, so 0 is written as {top}"));
        }
        if has_other_source {
            fields.fill_rule_columns(grid.geometry(), stating);
        }
        if let Some(link) = link {
            fields.fill_extras(&link.0);
        }
        if fields.roles.reads_solutions && !grid.digits().contains(&0) {
            warning
                .get_or_insert("this is the solution column, which stands in for a puzzle".into());
        }
        if let Some(warning) = warning {
            fields.row.warning.get_or_insert(warning.into());
        }
        grid
    }
}

fn add_warning(warning: &mut Option<String>, more: String) {
    *warning = Some(warning.take().map_or(more.clone(), |first| format!("{first}; {more}")));
}

impl Context<'_> {
    #[inline]
    fn read_board(&self, board: &Written, link: Option<&Linked>) -> Result<Reading, String> {
        let symbols = &*board.symbols;
        if symbols.is_empty() {
            let size = self.shapes.caged_size().ok_or(match self.shapes.is_empty() {
                true => "the puzzle is missing",
                false => "the puzzle is missing, and no cages cover a whole board",
            })?;
            return self.read_board(&Written::bare(".".repeat(size * size)), link);
        } else if let Some(cause) = spoilage(symbols) {
            return Err(cause);
        } else if let Some(cells) = samurai::from_joined_grids(symbols) {
            return self.read_board(&Written::bare(cells), link);
        }
        let cells = if symbols.is_ascii() { symbols.len() } else { symbols.chars().count() };
        let added = self.others.added_constraints.as_deref();
        let said = Said::new(self.fields, &board.frame, link, added)?;
        let grid_for = |said: &Said| {
            let grid = parse(symbols, &said.geometry(cells)?)?;
            if board.marks.is_empty() { Ok(grid) } else { rules::with_marks(grid, &board.marks) }
        };
        let (grid, stating) = match self.ground_of(cells) {
            None => (grid_for(&said)?, Vec::new()),
            Some((size, extent)) => {
                let clues = &Vec::from_iter(symbols.chars().map(|it| it != '0' && !is_blank(it)));
                let readings = self.shapes.readings(Ground { size, extent, clues }).map_err(|column| {
                    let name = self.others.name(column, self.late);
                    format!("the field {name:?} may hold a rule, and cannot be read as cages or regions")
                })?;
                let grid = choose::grid(&readings.all, |it| grid_for(&said.and(it)), self.fields)?;
                (grid, readings.columns)
            }
        };
        let size = grid.geometry().size();
        // When X is the default variant and other rules are added, the name `x` does not fit the
        // puzzle. So its diagonals must be written out as constraints.
        let lost_name =
            self.fields.roles.defaults.variant == Variant::X && grid.geometry().has_rules();
        Ok(Reading {
            has_other_source: !board.is_bare()
                || link.is_some()
                || added.is_some()
                || !stating.is_empty()
                || lost_name,
            grid,
            stating,
            link: None,
            counts_from_zero: counts_from_zero(symbols, size),
            warning: None,
        })
    }

    /// The size and the extent of a board with so many cells, if there are shapes to lay on it.
    #[inline]
    fn ground_of(&self, cells: usize) -> Option<(usize, usize)> {
        let square =
            || SIZES.into_iter().find(|size| size * size == cells).map(|size| (size, size));
        let overlapping = || Board::overlapping_with(cells).map(|it| (it.size, it.extent.1));
        (!self.shapes.is_empty()).then(|| square().or_else(overlapping))?
    }

    /// Nothing, if the text is in no other program's format.
    #[cold]
    fn read_named(&self, text: &str) -> Option<Result<Reading, String>> {
        if exchange::is_known(text) {
            return Some(exchange::import(text).and_then(
                |Import { grid, extras, unread, warning }| {
                    let link = Linked::new(grid.geometry());
                    let reading = self.read_board(&Written::bare(grid.to_string()), Some(&link))?;
                    Ok(Reading {
                        link: Some((extras, unread).into()),
                        warning: warning.map(Into::into),
                        ..reading
                    })
                },
            ));
        }
        Some(named::clues(text)?.and_then(|clues| self.read_board(&Written::bare(clues), None)))
    }
}

#[inline]
fn parse(symbols: &str, geometry: &engine::Geometry) -> Result<Grid, String> {
    let size = geometry.size();
    Grid::parse(&respell(symbols, size, counts_from_zero(symbols, size)), geometry).map_err(
        |error| {
            lost_blanks(symbols).unwrap_or_else(|| match error {
                ParseGridError::Length { found: 25 | 49, .. } => {
                    GeometryError::MissingRegions.to_string()
                }
                ParseGridError::Symbol { .. }
                    if !resembles_grid(symbols) && !is_mostly_cells(symbols, 1) =>
                {
                    "this is no puzzle in any form that ninefold reads".into()
                }
                _ => error.to_string(),
            })
        },
    )
}

/// Checks a row whose drawings or rule text were not read, and may carry a rule. A puzzle that is
/// unique without them is kept. Any other is refused, since its status might be wrong.
#[inline]
fn check_unread(mut reading: Reading, context: &Context) -> Result<Reading, String> {
    let &Context { fields, others, late, .. } = context;
    let is_unique = || Search::new().run(reading.grid.clone()).status() == Status::Unique;
    if let Some(name) =
        others.telling_other_rules(fields, late, &reading.grid).filter(|_| !is_unique())
    {
        return Err(format!(
            "it needs the rules that {name:?} tells in words: keep the columns variant, regions and constraints"
        ));
    }
    let unread = match &reading.link {
        Some(link) if !link.1.is_empty() => link.1.join(", "),
        None if exchange::are_drawings(fields.get(fields.roles.drawings())) => {
            "the drawings".into()
        }
        _ => return Ok(reading),
    };
    if !is_unique() {
        return Err(format!(
            "it needs a rule that ninefold cannot read, which may be in: {unread}"
        ));
    }
    add_warning(&mut reading.warning, format!("not read, and may carry a rule: {unread}"));
    Ok(reading)
}
