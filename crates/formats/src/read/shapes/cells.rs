//! The ways in which programs name a cell, and the ways in which they count.

use engine::Cell;
use engine::internal::{Sort, are_side_by_side, row_and_column};
use serde_json::Value;

/// A cell as it is written. Only a [`Numbering`] tells which cell it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// `r1c2`.
    Named(u32, u32),
    /// `{"row": 0, "col": 1}`, or `{"x": 1, "y": 0}`.
    Keyed(u32, u32),
    /// `[0, 1]`, with the row or the column first.
    Pair(u32, u32),
    /// `A2`, where the letter is the row or the column.
    Lettered(u32, u32),
    /// One number.
    Index(u32),
}

/// A whole number, which may be written as text or end in `.0`.
pub fn whole(value: &Value) -> Option<u32> {
    match value {
        Value::String(text) => text.trim().parse().ok(),
        _ => value.as_f64().filter(|&it| it == f64::from(it as u32)).map(|it| it as u32),
    }
}

impl Place {
    /// `r1c2`, in either case.
    pub fn named(word: &str) -> Option<Self> {
        let [row, column] = row_and_column(word)?.map(u32::try_from);
        Some(Self::Named(row.ok()?, column.ok()?))
    }

    pub fn of_word(word: &str) -> Option<Self> {
        let lettered = || {
            let letter = word.chars().next()?.to_digit(26)?.checked_sub(9).filter(|&it| it > 0)?;
            Some(Self::Lettered(letter, word[1..].parse().ok().filter(|_| word.len() <= 3)?))
        };
        Self::named(word).or_else(lettered).or_else(|| word.parse().ok().map(Self::Index))
    }

    pub fn of(value: &Value) -> Option<Self> {
        match value {
            Value::String(word) => Self::of_word(word.trim()),
            Value::Array(pair) if pair.len() == 2 => {
                Some(Self::Pair(whole(&pair[0])?, whole(&pair[1])?))
            }
            Value::Object(members) if !members.values().any(Value::is_array) => {
                let under = |names: &[&str]| {
                    let is_named = |key: &str| names.iter().any(|it| it.eq_ignore_ascii_case(key));
                    members.iter().find(|(key, _)| is_named(key)).and_then(|(_, it)| whole(it))
                };
                Some(Self::Keyed(under(&["row", "r", "y"])?, under(&["col", "column", "c", "x"])?))
            }
            _ => whole(value).map(Self::Index),
        }
    }

    /// A list of cells that are all written alike, or their names in one text.
    pub fn list(value: &Value) -> Option<Vec<Self>> {
        let places: Vec<Self> = match value {
            Value::Array(items) => items.iter().map(Self::of).collect::<Option<_>>()?,
            Value::String(text) => {
                super::tokens::tokens(text).map(Self::named).collect::<Option<_>>()?
            }
            _ => return None,
        };
        let way = std::mem::discriminant(places.first()?);
        places.iter().all(|place| std::mem::discriminant(place) == way).then_some(places)
    }

    /// Whether it could hardly be anything but a cell of a board with so many rows.
    pub fn is_evident(self, extent: usize) -> bool {
        match self {
            Self::Named(..) => true,
            Self::Keyed(a, b) | Self::Pair(a, b) => a.max(b) as usize <= extent,
            Self::Lettered(..) | Self::Index(_) => false,
        }
    }
}

/// What one number says.
#[derive(Clone, Copy, PartialEq)]
enum Index {
    /// The cell's place in reading order.
    Counted,
    /// The row and the column as two digits, as in `45`.
    Digits,
    /// Half of a pair: `[4, 5]` is one cell.
    Half,
}

/// One way to count rows, columns and cells.
#[derive(Clone, Copy)]
pub struct Numbering {
    first: u32,
    /// The first row in names such as `r1c2`.
    first_named: u32,
    index: Index,
    /// Whether the column comes before the row.
    pub is_turned: bool,
}

impl Numbering {
    /// Every way, for a field that has these places.
    pub fn all(mut places: impl Iterator<Item = Place>) -> impl Iterator<Item = Self> {
        let has_zero = places.any(|place| matches!(place, Place::Named(0, _) | Place::Named(_, 0)));
        [false, true].into_iter().flat_map(move |is_turned| {
            [Index::Counted, Index::Digits, Index::Half].into_iter().flat_map(move |index| {
                [0, 1].map(|first| Self {
                    first,
                    first_named: (!has_zero).into(),
                    index,
                    is_turned,
                })
            })
        })
    }

    /// Nothing, if a place is off the board.
    pub fn cells(self, places: &[Place], extent: usize) -> Option<Vec<Cell>> {
        match (places, self.index) {
            (&[Place::Index(a), Place::Index(b)], Index::Half) => {
                self.cells(&[Place::Pair(a, b)], extent)
            }
            _ => places.iter().map(|&place| self.cell(place, extent as u32)).collect(),
        }
    }

    fn cell(self, place: Place, extent: u32) -> Option<Cell> {
        let ordered = |a, b| if self.is_turned { [b, a] } else { [a, b] };
        let (pair, first) = match (place, self.index) {
            (Place::Named(row, column), _) => ([row, column], self.first_named),
            (Place::Keyed(row, column), _) => ([row, column], self.first),
            (Place::Pair(a, b), _) => (ordered(a, b), self.first),
            (Place::Lettered(a, b), _) => (ordered(a, b), 1),
            (Place::Index(number), Index::Digits) => {
                (ordered(number / 10, number % 10), self.first)
            }
            (Place::Index(number), Index::Counted) => {
                let number = number.checked_sub(self.first)?;
                (ordered(number / extent, number % extent), 0)
            }
            (Place::Index(_), Index::Half) => return None,
        };
        let [row, column] = pair.map(|line| line.checked_sub(first).filter(|&line| line < extent));
        Some(Cell { row: row? as usize, column: column? as usize })
    }
}

/// The parts of the cells that hang together from side to side, each in reading order.
pub fn patches(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let (mut patches, mut rest) = (Vec::new(), cells.to_vec());
    while let Some(start) = rest.pop() {
        let (mut patch, mut next) = (vec![start], 0);
        while let Some(&cell) = patch.get(next) {
            patch.extend(rest.extract_if(.., |other| are_side_by_side(cell, *other)));
            next += 1;
        }
        patch.order();
        patches.push(patch);
    }
    patches
}

pub fn are_connected(cells: &[Cell]) -> bool {
    patches(cells).len() == 1
}
