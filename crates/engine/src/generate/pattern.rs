//! A picture that says where the clues go.

use std::fmt;
use std::str::FromStr;

use crate::cells::{Board, CellSet};

pub(super) const ON_LARGE_BOARD: &str = "a pattern cannot be set on overlapping grids or a 25x25";

/// The cells that hold clues. It parses from a picture in which `.`, `0`, `_` or `-` is a blank and
/// any other character a clue. Spaces, line ends and `|` are ignored, as are rules like `---+---`.
///
/// ```
/// # use ninefold_engine as ninefold;
/// let corners: ninefold::Pattern = "#..#  ....  ....  #..#".parse()?;
/// assert_eq!((corners.size(), corners.to_string().as_str()), (4, "#..#........#..#"));
/// # Ok::<(), ninefold::ParsePatternError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    size: usize,
    pub(super) cells: CellSet,
}

/// Why text is not a [`Pattern`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParsePatternError(String);

impl Pattern {
    /// The number of rows and of columns.
    pub fn size(&self) -> usize {
        self.size
    }
}

impl FromStr for Pattern {
    type Err = ParsePatternError;

    fn from_str(picture: &str) -> Result<Self, Self::Err> {
        let is_rule = |line: &str| {
            line.contains("--")
                && line.contains(['+', '|'])
                && line.chars().all(|c| "-+| ".contains(c))
        };
        let marks = |line: &str| -> Vec<bool> {
            let symbols = line.chars().filter(|&c| !c.is_whitespace() && !"|\u{FEFF}".contains(c));
            symbols.map(|c| !".0_-·".contains(c)).collect()
        };
        let rows: Vec<(usize, Vec<bool>)> = (1..)
            .zip(picture.lines())
            .filter(|(_, line)| !is_rule(line))
            .map(|(n, line)| (n, marks(line)))
            .filter(|(_, row)| !row.is_empty())
            .collect();
        if let Some((line, row)) =
            rows.iter().find(|(_, row)| rows.len() > 1 && row.len() != rows.len())
        {
            let (cells, rows) = (row.len(), rows.len());
            return Err(ParsePatternError(format!(
                "line {line} of the pattern has {cells} cells, but there are {rows} rows"
            )));
        }
        let marked: Vec<bool> = rows.into_iter().flat_map(|(_, row)| row).collect();
        let size = marked.len().isqrt();
        let is_overlapping = Board::overlapping_with(marked.len()).is_some() && size != 12;
        if is_overlapping || marked.len() == 625 {
            return Err(ParsePatternError(ON_LARGE_BOARD.into()));
        } else if size * size != marked.len() || !(4..=16).contains(&size) {
            return Err(ParsePatternError(format!(
                "the pattern has {} cells, which is no grid: a 9x9 has 81",
                marked.len()
            )));
        }
        Ok(Self {
            size,
            cells: (0..marked.len()).filter(|&cell| marked[cell]).map(|cell| cell as u8).collect(),
        })
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.size * self.size).try_for_each(|cell| {
            f.write_str(if self.cells.contains(cell as u8) { "#" } else { "." })
        })
    }
}
