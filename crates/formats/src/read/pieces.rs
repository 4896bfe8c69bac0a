//! Puzzles that a file keeps in pieces: a samurai as five grids, a jigsaw beside its map, or a
//! sukaku with a line for each row.

use std::collections::VecDeque;

use engine::internal::is_plain;

use super::board::{samurai, symbols_in};
use super::error::Result;
use super::fields::Roles;
use super::row::Row;
use super::shapes::Shapes;
use crate::value::Value;

const SHARED_MAP: &str = "it is unclear whether the map of regions above is this puzzle's too";

/// How the first rows of a table keep their puzzles in pieces.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Habits {
    /// The columns that hold the five grids of a samurai.
    five_columns: Option<[usize; 5]>,
    has_five_rows: bool,
    has_marked_rows: bool,
    has_maps: bool,
    /// Whether each map stands above its puzzle, and not under it.
    maps_lead: bool,
}

impl Habits {
    /// Nothing, where every row is a whole puzzle.
    pub fn of(first: &VecDeque<Result<Row>>, roles: Roles) -> Option<Self> {
        let rows = Vec::from_iter(first.iter().flatten());
        let grids =
            Vec::from_iter(rows.iter().map(|row| symbols_in(row.cell(roles.puzzle.into()))));
        let top = rows.first()?;
        let is_open = |&column: &usize| {
            let symbols = symbols_in(top.cell(column));
            symbols.len() == 81 && super::board::alphabet::has_blanks(&symbols)
        };
        let open: Option<[usize; 5]> =
            Vec::from_iter((0..top.len()).filter(is_open)).try_into().ok();
        let habits = Self {
            five_columns: open.filter(|columns| in_columns(top, *columns).is_some()),
            has_five_rows: grids
                .windows(5)
                .any(|five| five.first_chunk().and_then(samurai::order).is_some()),
            has_marked_rows: grids.windows(9).any(|nine| nine.iter().all(|it| is_marked_row(it))),
            has_maps: grids.iter().any(|symbols| is_map(symbols)),
            maps_lead: is_map(&grids[0]),
        };
        (habits != Self::default()).then_some(habits)
    }
}

fn is_map(symbols: &str) -> bool {
    // Nearly every row is digits and dots, and a map has no blanks.
    !(is_plain(symbols) && symbols.contains('.')) && Shapes::of_text("", symbols).divide_board()
}

/// Whether 81 symbols are the pencil marks of nine cells, with each digit in its own place.
fn is_marked_row(symbols: &str) -> bool {
    let is_cell = |marks: &[u8]| {
        let is_in_place = |(&symbol, digit): (&u8, u8)| [digit, b'0', b'.'].contains(&symbol);
        marks.iter().zip(b'1'..).all(is_in_place) && marks.iter().any(|&symbol| symbol > b'0')
    };
    symbols.len() == 81 && symbols.as_bytes().chunks(9).all(is_cell)
}

fn in_columns(row: &Row, columns: [usize; 5]) -> Option<String> {
    let grids = columns.map(|column| symbols_in(row.cell(column)));
    Some(samurai::laid_out(&grids, samurai::order(&grids)?))
}

/// Rows with their pieces put together.
pub(super) struct Assembled<I> {
    rows: I,
    ahead: VecDeque<Result<Row>>,
    habits: Habits,
    roles: Roles,
}

impl<I: Iterator<Item = Result<Row>>> Assembled<I> {
    pub fn new(first: VecDeque<Result<Row>>, rest: I, habits: Habits, roles: Roles) -> Self {
        Self { rows: rest, ahead: first, habits, roles }
    }

    /// The next so many rows, if there are as many and all are sound.
    fn peek<const N: usize>(&mut self) -> Option<[&Row; N]> {
        while self.ahead.len() < N && self.ahead.back().is_none_or(Result::is_ok) {
            self.ahead.push_back(self.rows.next()?);
        }
        let rows = self.ahead.iter().take(N).flatten().filter(|row| row.fault.is_none());
        Vec::from_iter(rows).try_into().ok()
    }

    /// The next five rows as one, if they are a samurai. Texts that differ among them are joined.
    fn samurai(&mut self) -> Option<Row> {
        let puzzle = usize::from(self.roles.puzzle);
        let rows = self.peek::<5>()?;
        let order = samurai::order(&rows.map(|row| symbols_in(row.cell(puzzle))))?;
        let mut joined = rows[0].clone();
        joined.board = None;
        for column in 0..rows.map(Row::len).into_iter().max()? {
            let (cells, is_text) = (rows.map(|row| row.cell(column)), |row: &Row| {
                matches!(row.value(column), Value::Text(_) | Value::Empty)
            });
            let grids = cells.map(symbols_in);
            if grids.iter().all(|grid| grid.len() == 81 && super::board::alphabet::is_grid(grid)) {
                joined.set(column, &samurai::laid_out(&grids, order));
            } else if cells.iter().any(|cell| *cell != cells[0]) && rows.into_iter().all(is_text) {
                joined.set(column, cells.join(" ").trim());
            }
        }
        self.ahead.drain(..5);
        Some(joined)
    }

    /// The next nine rows as one, if they are the rows of a sukaku.
    fn sukaku(&mut self) -> Option<Row> {
        let puzzle = usize::from(self.roles.puzzle);
        let rows = self.peek::<9>()?;
        let marks = rows.map(|row| symbols_in(row.cell(puzzle)));
        marks.iter().all(|symbols| is_marked_row(symbols)).then_some(())?;
        let mut joined = rows[0].clone();
        joined.set(puzzle, &marks.concat());
        self.ahead.drain(..9);
        Some(joined)
    }

    /// The next two rows as one, if they are a puzzle and its map.
    fn mapped(&mut self) -> Option<Row> {
        let (column, maps_lead) = (usize::from(self.roles.puzzle), self.habits.maps_lead);
        let [first, second] = self.peek()?;
        let (puzzle, map) = if maps_lead { (second, first) } else { (first, second) };
        let symbols = symbols_in(map.cell(column));
        if !is_map(&symbols) || is_map(&symbols_in(puzzle.cell(column))) {
            return None;
        }
        let mut joined = puzzle.clone();
        joined.add_late("map of regions", &symbols, None);
        self.ahead.drain(..2);
        Some(joined)
    }
}

impl<I: Iterator<Item = Result<Row>>> Iterator for Assembled<I> {
    type Item = Result<Row>;

    fn next(&mut self) -> Option<Self::Item> {
        let Habits { five_columns, has_five_rows, has_marked_rows, has_maps, maps_lead } =
            self.habits;
        let whole = (has_five_rows.then(|| self.samurai()).flatten())
            .or_else(|| has_marked_rows.then(|| self.sukaku())?)
            .or_else(|| has_maps.then(|| self.mapped())?);
        if let Some(row) = whole {
            return Some(Ok(row));
        }
        let puzzle = usize::from(self.roles.puzzle);
        Some(self.ahead.pop_front().or_else(|| self.rows.next())?.map(|mut row| {
            if let Some(cells) = five_columns.and_then(|columns| in_columns(&row, columns)) {
                row.set(puzzle, &cells);
            } else if has_maps && is_map(&symbols_in(row.cell(puzzle))) {
                row.fault =
                    Some("this is a map of regions or cages, with no puzzle beside it".into());
            } else if maps_lead {
                row.fault.get_or_insert(SHARED_MAP.into());
            }
            row
        }))
    }
}
