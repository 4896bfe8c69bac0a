//! The entries of one source, and what is known of its columns.

use std::collections::VecDeque;
use std::fmt;
use std::ops::Range;

use engine::Variant;

use super::Options;
use super::entry::Entry;
use super::error::ReadError;
#[cfg(feature = "sets")]
use super::fields::Fields;
use super::fields::Roles;
use super::limits;
use super::others::Others;
use super::pieces::{Assembled, Habits};
use super::plain::PlainLines;
use super::row::{OneByOne, Row, RowSource, Table};
use super::table::choice::distinct_names;
use super::wanted::Wanted;
use crate::value::Kind;

type Rows<'a> = Box<dyn RowSource + 'a>;

/// The entries of one source, in order. It ends after an error.
pub struct Reader<'a> {
    /// The first entries, which showed the columns and their types.
    first: VecDeque<Result<Entry, ReadError>>,
    rows: Rows<'a>,
    columns: Vec<String>,
    hidden: Vec<usize>,
    kinds: Vec<Kind>,
    roles: Roles,
    others: Others,
    /// Whether it is worth reading the source twice to find late fields.
    #[cfg_attr(not(feature = "sets"), expect(dead_code))]
    pub(crate) is_open_ended: bool,
    /// Whether it has closed its source, and holds every entry.
    #[cfg_attr(not(feature = "sets"), allow(dead_code))]
    pub(crate) is_in_memory: bool,
    failed: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(
        mut table: Table<'a>,
        options: &Options,
        wanted: Wanted,
    ) -> Result<Self, ReadError> {
        let roles = Roles::new(&mut table, options.defaults, wanted);
        let Table { columns, optional: hidden, kinds: stated, is_open_ended, mut rows, .. } = table;
        let mut sample = first_rows(&mut rows, wanted);
        if let Some(habits) = wanted.may_join.then(|| Habits::of(&sample, roles)).flatten() {
            rows = Box::new(OneByOne(Assembled::new(sample, rows, habits, roles)));
            sample = first_rows(&mut rows, wanted);
        }
        let others = Others::new(&columns, roles, options.constraints.clone());
        let failed = sample.back().is_some_and(Result::is_err);
        let first = sample.into_iter().map(|row| Ok(Entry::new(row?, roles, &others))).collect();
        let kinds = Vec::new();
        let mut reader = Self {
            first,
            rows,
            columns,
            hidden,
            kinds,
            roles,
            others,
            is_open_ended,
            is_in_memory: false,
            failed,
        };
        let rows = reader.first.iter().flatten().map(|entry| &entry.fields.row);
        reader.hidden.retain(|&column| rows.clone().all(|row| row.cell(column).is_empty()));
        // Text without types counts as numbers until a cell is not one.
        let narrowest =
            if rows.clone().any(|row| row.is_typed()) { Kind::Empty } else { Kind::Numerals };
        reader.kinds = vec![narrowest; reader.columns.len()];
        for row in rows {
            row.widen(&mut reader.kinds);
        }
        for (kind, stated) in reader.kinds.iter_mut().zip(stated.into_iter().flatten()) {
            *kind = stated;
        }
        for &column in &reader.hidden {
            reader.kinds[column] = Kind::Text;
        }
        // Rules from elsewhere are written there as text, whatever the source kept under that name.
        for column in [roles.regions, roles.constraints].map(usize::from) {
            if reader
                .first
                .iter()
                .flatten()
                .any(|entry| entry.fields.row.stating().contains(&column))
            {
                reader.kinds[column] = Kind::Text;
            }
        }
        if let Some(name) = wanted.answer
            && roles.answer.is_none()
            && reader.first.front().is_some_and(Result::is_ok)
        {
            let names = Vec::from_iter(reader.columns().into_iter().map(|(name, _)| name));
            let cause =
                format!("there is no column {name:?}: the columns are {}", names.join(", "));
            return Err(ReadError::new(cause));
        }
        Ok(reader)
    }

    #[inline]
    fn read(&mut self) -> Option<Result<Entry, ReadError>> {
        if self.failed {
            return None;
        }
        let row = self.rows.next()?;
        self.failed = row.is_err();
        Some(row.map(|row| self.entry(row)))
    }

    /// The entry of a row after the first ones, which may fill a column that they left hidden.
    #[inline]
    fn entry(&self, row: Row) -> Entry {
        let mut entry = Entry::new(row, self.roles, &self.others);
        let row = &mut entry.fields.row;
        for &column in &self.hidden {
            if column < row.len() && !row.cell(column).is_empty() {
                row.mark_late(self.columns[column].clone(), column);
            }
        }
        entry
    }

    /// Takes up to `most` of the next entries, for as long as they are plain lines that are at
    /// hand, and gives their line numbers.
    #[cfg_attr(not(feature = "sets"), expect(dead_code))]
    pub(crate) fn take_plain(&mut self, most: usize, plain: &mut PlainLines) -> Range<u64> {
        let Roles { defaults, answer, .. } = self.roles;
        let adds_nothing = defaults.variant == Variant::Classic
            && defaults.boxes.is_none()
            && self.others.added_constraints.is_none()
            && answer.is_none();
        if adds_nothing && self.first.is_empty() && !self.failed {
            self.rows.take_plain(most, plain)
        } else {
            0..0
        }
    }

    /// The name of each column, and its position for [`Fields::get`](super::Fields::get). The
    /// column of puzzles is called `puzzle`, whatever the source calls it, and likewise `variant`
    /// and `regions`.
    pub fn columns(&self) -> Vec<(String, usize)> {
        let name = |position: usize| match (position as u16, &*self.columns[position]) {
            (column, _) if column == self.roles.puzzle => "puzzle",
            (column, _) if column == self.roles.variant => "variant",
            (column, _) if column == self.roles.regions => "regions",
            (_, name) if name.eq_ignore_ascii_case("puzzle") => "input_puzzle",
            (_, name) => name,
        };
        let shown = || (0..self.columns.len()).filter(|position| !self.hidden.contains(position));
        distinct_names(shown().map(name)).into_iter().zip(shown()).collect()
    }

    /// The first rows, until they are taken.
    #[cfg(feature = "sets")]
    pub(crate) fn first_rows(&self) -> impl Iterator<Item = &Fields> {
        self.first.iter().flatten().map(|entry| &entry.fields)
    }

    /// Whether the first value in the column at a position looks like a grid.
    #[cfg(feature = "sets")]
    pub(crate) fn holds_grids(&self, position: usize) -> bool {
        let mut texts = self.first_rows().map(|fields| fields.get(position));
        texts.find(|text| !text.is_empty()).is_some_and(super::table::choice::holds_puzzle)
    }

    /// The type of the column at a position. Only Parquet states it. In other formats it is what
    /// the first rows hold, and a later row may hold something else.
    pub fn kind(&self, position: usize) -> Kind {
        self.kinds.get(position).cloned().unwrap_or_default()
    }

    /// The type of each column by its position, from the first rows and all that are not yet read.
    /// It stops reading once no row could change the answer.
    #[cfg(feature = "sets")]
    pub(crate) fn survey(mut self) -> Result<Vec<Kind>, ReadError> {
        if let Some(Err(error)) = self.first.pop_back() {
            return Err(error);
        }
        while !self.failed
            && !self.kinds.iter().all(Kind::is_settled)
            && let Some(row) = self.rows.next()
        {
            row?.widen(&mut self.kinds);
        }
        Ok(self.kinds)
    }

    /// Reads up to the end or to an error, and gives `take` each row that has [late](Fields::late) fields.
    #[cfg(feature = "sets")]
    pub(crate) fn find_late(mut self, take: &mut dyn FnMut(&Fields)) {
        self.first_rows().filter(|fields| !fields.late().is_empty()).for_each(&mut *take);
        while !self.failed {
            let mut plain = PlainLines::with_capacity(limits::SAMPLE_ROWS);
            if !self.rows.take_plain(limits::SAMPLE_ROWS, &mut plain).is_empty() {
                continue;
            }
            let Some(Ok(row)) = self.rows.next() else { break };
            let fields = Fields { row, roles: self.roles };
            if self.may_have_late(&fields) {
                let entry = self.entry(fields.row);
                if !entry.fields.late().is_empty() {
                    take(&entry.fields);
                }
            }
        }
    }

    /// A quick test, which spares reading the grid of nearly every row.
    #[cfg(feature = "sets")]
    fn may_have_late(&self, fields: &Fields) -> bool {
        fields.row.is_unusual()
            || self.hidden.iter().any(|&column| !fields.get(column).is_empty())
            || !engine::internal::is_plain(fields.get(self.roles.puzzle.into()))
            || !self.others.shapes(fields, &[]).is_empty()
    }
}

/// The rows that decide the columns. An error is the last.
fn first_rows(rows: &mut Rows, wanted: Wanted) -> VecDeque<Result<Row, ReadError>> {
    let (mut first, mut bytes) = (VecDeque::new(), 0);
    while first.len() < wanted.sample_rows
        && bytes < 4 * limits::SAMPLE_BYTES
        && first.back().is_none_or(Result::is_ok)
        && let Some(row) = rows.next()
    {
        bytes += row.as_ref().map_or(0, Row::bytes);
        first.push_back(row);
    }
    first
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.first.pop_front().or_else(|| self.read())
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("columns", &self.columns).finish_non_exhaustive()
    }
}
