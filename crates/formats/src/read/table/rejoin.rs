//! Tables that were joined end to end, each with a header of its own.

use super::choice::{PUZZLE_NAMES, holds_puzzle, is_one_of};
use crate::read::limits;
use crate::read::row::Row;
use crate::read::wanted::Wanted;

/// Puts the cells of each row in the order of the first header.
pub struct Rejoiner {
    /// The first header, and the names that later ones have added to it.
    names: Vec<String>,
    /// The name of its puzzle column. A row that has this name and no puzzle is a header.
    puzzle_name: Option<String>,
    /// The latest header, where it differs from the first.
    latest: Option<Vec<String>>,
}

impl Rejoiner {
    pub fn new(header: Option<&Row>, wanted: Wanted) -> Self {
        let names = Vec::from_iter(header.into_iter().flat_map(Row::cells).map(str::to_owned));
        let usual = wanted.puzzle.as_ref().map_or(&PUZZLE_NAMES[..], std::slice::from_ref);
        let puzzle_name = names.iter().find(|name| is_one_of(name, usual)).cloned();
        Self { names, puzzle_name, latest: None }
    }

    /// The row in the order of the first header, or nothing if it is itself a header. `first` is the
    /// first header, given while columns can still be added. It gains a later header's new names.
    #[inline]
    pub fn align(&mut self, row: Row, first: Option<&mut Row>) -> Option<Row> {
        let Some(puzzle_name) = &self.puzzle_name else { return Some(row) };
        if row.cells().any(|cell| cell.eq_ignore_ascii_case(puzzle_name)) && is_names(&row) {
            self.follow(&row, first);
            return None;
        }
        let Some(latest) = &self.latest else { return Some(row) };
        let place = |name: &String| latest.iter().position(|own| own.eq_ignore_ascii_case(name));
        let cells = self.names.iter().map(|name| place(name).map_or("", |column| row.cell(column)));
        let mut aligned = Row::of(row.line, cells.chain(row.cells().skip(latest.len())));
        for (name, text) in latest.iter().zip(row.cells()).filter(|(name, _)| !self.knows(name)) {
            aligned.add_late(name, text, None);
        }
        (aligned.fault, aligned.warning) = (row.fault, row.warning);
        Some(aligned)
    }

    #[cold]
    fn follow(&mut self, header: &Row, first: Option<&mut Row>) {
        let names = Vec::from_iter(header.cells().map(str::to_owned));
        if let Some(first) = first {
            for name in &names {
                if !self.knows(name) && self.names.len() < limits::COLUMNS {
                    first.set(self.names.len(), name);
                    self.names.push(name.clone());
                }
            }
        }
        let is_first = names.len() == self.names.len()
            && names.iter().zip(&self.names).all(|(a, b)| a.eq_ignore_ascii_case(b));
        self.latest = (!is_first).then_some(names);
    }

    fn knows(&self, name: &str) -> bool {
        self.names.iter().any(|known| known.eq_ignore_ascii_case(name))
    }
}

fn is_names(row: &Row) -> bool {
    let is_name = |cell: &str| cell.starts_with(char::is_alphabetic) && !holds_puzzle(cell);
    row.cells().skip(1).take(row.used().saturating_sub(1)).all(is_name)
        && (row.cell(0).is_empty() || is_name(row.cell(0)))
}
