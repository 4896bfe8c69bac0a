//! Whether a board starts at one line, and how well it fits there.

use engine::internal::Board;

use super::alphabet::{SIZES, fits};
use super::cell::{Cell, Written};
use super::frame::{self, DrawnRow, period, strength};
use super::labels::counts_up;
use super::likeness::{clashes, is_mostly_cells};
use super::overlapping;
use super::strip::{Kind, Reading, Strip};

/// Points for each row of a board: `SOUND` if no digits clash, and `CLEAR` if breaks set the board apart.
pub const SOUND: usize = 4;
const CLEAR: usize = 1;

/// A blank that can make a whole row look like a rule.
const DRAWN_BLANKS: [char; 4] = [' ', '-', '_', '*'];

pub struct Fit<'a> {
    /// The position of each row among the strips, and how it is read.
    rows: Vec<(usize, &'a Reading)>,
    board: Written<'static>,
    pub is_sound: bool,
    pub score: usize,
}

/// One way to read the rows of a board.
#[derive(Clone, Copy)]
struct Way {
    /// How many rows there are.
    extent: usize,
    overlapping: Option<&'static Board>,
    is_labelled: bool,
    has_marks: bool,
    /// A drawn line that is made only of this character is read as a row of blanks.
    blank: Option<char>,
}

/// The boards that could start in some lines.
pub struct Fitter<'a> {
    strips: &'a [Strip],
    marks: Vec<bool>,
    blanks: Vec<Option<char>>,
    /// Whether some row is as wide as only those of overlapping grids are.
    may_overlap: bool,
}

impl<'a> Fitter<'a> {
    pub fn new(strips: &'a [Strip]) -> Self {
        let readings = |kind: Kind| {
            strips.iter().filter(move |strip| strip.kind == kind).flat_map(|strip| &strip.readings)
        };
        let is_used = |&blank: &char| {
            readings(Kind::Divider).any(|reading| holds_only(reading, blank))
                && strips
                    .iter()
                    .filter(|strip| !strip.is_break())
                    .any(|strip| strip.readings.iter().any(|reading| holds(reading, blank)))
        };
        let has_marks = readings(Kind::Row).any(|reading| reading.has_marks);
        let mut widths = strips.iter().flat_map(|strip| &strip.readings).map(|it| it.cells.len());
        Self {
            strips,
            may_overlap: widths.any(|width| !SIZES.contains(&width)),
            marks: [false].into_iter().chain(has_marks.then_some(true)).collect(),
            blanks: [None]
                .into_iter()
                .chain(DRAWN_BLANKS.into_iter().filter(is_used).map(Some))
                .collect(),
        }
    }

    pub fn at(&self, start: usize) -> Vec<Fit<'a>> {
        let mut found = Vec::new();
        for first in &self.strips[start].readings {
            let width = first.cells.len();
            let starts_so = |it: &&Board| [overlapping::width(it, 0), it.extent.1].contains(&width);
            let others = overlapping::boards().take_while(|_| self.may_overlap).filter(starts_so);
            let square = SIZES.contains(&width).then_some((width, None));
            for (extent, overlapping) in
                square.into_iter().chain(others.map(|it| (it.extent.0, Some(it))))
            {
                for &has_marks in self.marks.iter().filter(|&&marks| marks || !first.has_marks) {
                    for &blank in &self.blanks {
                        let is_labelled = first.label.is_some();
                        let way = Way { extent, overlapping, is_labelled, has_marks, blank };
                        found.extend(self.rows(start, way).and_then(|rows| self.judge(rows, way)));
                    }
                }
            }
        }
        found
    }

    fn rows(&self, start: usize, way: Way) -> Option<Vec<(usize, &'a Reading)>> {
        let mut rows = Vec::new();
        for (position, strip) in self.strips.iter().enumerate().skip(start) {
            let widths =
                way.overlapping.map(|it| [overlapping::width(it, rows.len()), it.extent.1]);
            let suits = |reading: &&Reading| {
                widths.unwrap_or([way.extent; 2]).contains(&reading.cells.len())
                    && reading.label.is_some() == way.is_labelled
                    && (way.has_marks || !reading.has_marks)
                    && (!strip.is_break()
                        || way.blank.is_some_and(|blank| holds_only(reading, blank)))
            };
            match strip.readings.iter().filter(suits).min_by_key(|reading| !reading.has_marks) {
                Some(reading) => rows.push((position, reading)),
                None if strip.is_break() && position > start => {}
                None => return None,
            }
            if rows.len() == way.extent {
                return Some(rows);
            }
        }
        None
    }

    fn judge(&self, rows: Vec<(usize, &'a Reading)>, way: Way) -> Option<Fit<'a>> {
        let typed = || rows.iter().filter(|(position, _)| !self.strips[*position].is_break());
        if way.is_labelled
            && !counts_up(rows.iter().filter_map(|(_, reading)| reading.label.as_deref()))
            || way.blank.is_some_and(|blank| !typed().any(|(_, reading)| holds(reading, blank)))
        {
            return None;
        }
        // Lines of 16 or 25 low digits are each a small grid.
        if typed().all(|(position, _)| self.strips[*position].kind == Kind::SmallGrid) {
            return None;
        }
        let is_clear = self.is_clear(&rows)?;
        let mut board =
            Written::of(rows.iter().flat_map(|(_, reading)| reading.cells.iter().copied()))?;
        let is_sound = if way.overlapping.is_some() {
            let symbols =
                |(_, row): &(usize, &Reading)| row.cells.iter().map(|cell| cell.symbol).collect();
            let cells = overlapping::from_rows(&rows.iter().map(symbols).collect::<Vec<_>>())?;
            board.symbols = cells.replace(' ', ".").into();
            fits(&board.symbols, 9)
        } else {
            fits(&board.symbols, way.extent) && !clashes(&board.symbols)
        };
        let evident = typed().filter(|(position, _)| self.strips[*position].kind == Kind::Row);
        let is_meant =
            is_sound || evident.count() * 2 >= rows.len() || is_mostly_cells(&board.symbols, 16);
        let each = SOUND * usize::from(is_sound) + CLEAR * usize::from(is_clear);
        // A row that could be a header costs a point, so that a board without that row wins a tie.
        let headers = typed().filter(|(position, _)| self.strips[*position].is_header).count();
        let score = (each * typed().count()).saturating_sub(headers.min(1));
        (is_meant && score > 0).then_some(Fit { rows, board, is_sound, score })
    }

    /// Whether the breaks among the rows are evenly spaced, and weaker than those around them. With
    /// uneven breaks, the rows are a board only if both its edges have a break too.
    fn is_clear(&self, rows: &[(usize, &Reading)]) -> Option<bool> {
        let inside = rows.windows(2).map(|pair| strength(&self.strips[pair[0].0 + 1..pair[1].0]));
        let (above, below) =
            (&self.strips[..rows[0].0], &self.strips[rows[rows.len() - 1].0 + 1..]);
        let edge = edge(above.iter().rev()).min(edge(below.iter()));
        match period(inside.clone()) {
            Some(_) => Some(inside.max() <= Some(edge)),
            None if edge == 0 => None,
            None => Some(edge == usize::MAX || inside.max() < Some(edge)),
        }
    }
}

/// The strength of the break at the start of these lines. Words, labels and the end of the text part
/// grids most strongly.
fn edge<'a>(lines: impl Iterator<Item = &'a Strip>) -> usize {
    let mut total = 0;
    for strip in lines {
        if !strip.is_break() {
            return if strip.is_row() { total } else { usize::MAX };
        }
        total += strength(std::slice::from_ref(strip));
    }
    usize::MAX
}

fn holds(reading: &Reading, blank: char) -> bool {
    reading.cells.iter().any(|cell| cell.symbol == blank)
}

fn holds_only(reading: &Reading, blank: char) -> bool {
    reading.cells.iter().all(|cell: &Cell| cell.symbol == blank)
}

impl Fit<'_> {
    /// The position after its last row.
    pub fn end(&self) -> usize {
        self.rows[self.rows.len() - 1].0 + 1
    }

    /// How many rows it has.
    pub fn extent(&self) -> usize {
        self.rows.len()
    }

    /// The board with what its frame says, and what is wrong with that.
    pub fn finish(self, strips: &[Strip]) -> (Written<'static>, Option<String>) {
        if !SIZES.contains(&self.extent()) {
            return (self.board, None);
        }
        let mut previous = self.rows[0].0;
        let drawn = self.rows.iter().map(|&(position, reading)| {
            let above = &strips[std::mem::replace(&mut previous, position + 1)..position];
            DrawnRow { cells: &reading.cells, above }
        });
        match frame::read(&drawn.collect::<Vec<_>>()) {
            Ok(frame) => (Written { frame, ..self.board }, None),
            Err(fault) => (self.board, Some(fault)),
        }
    }
}
