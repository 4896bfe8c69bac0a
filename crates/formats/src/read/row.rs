//! What every format is read into: named columns, and rows of text.

use std::borrow::Cow;
use std::ops::Range;

use super::board::Written;
use super::error::Result;
use super::plain::PlainLines;
use crate::value::{Kind, Value, is_numeral};

/// The cells of one row, in one allocation or two.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: u64,
    text: String,
    /// Where each cell lies in the text. With none, the whole text is the only cell.
    spans: Vec<Range<u32>>,
    /// The value of each cell, in a format that has types.
    values: Option<Box<[Value]>>,
    /// The puzzle as it was drawn, where that says more than its symbols.
    pub(super) board: Option<Box<Written<'static>>>,
    /// Why the row holds no puzzle, where its format can tell.
    pub fault: Option<Box<str>>,
    pub warning: Option<Box<str>>,
    rare: Option<Box<Rare>>,
}

/// What few rows have, kept apart so that the others stay small.
#[derive(Clone, Debug, Default)]
struct Rare {
    /// The late fields as the format gave them, until the row becomes an entry.
    late: Vec<Late>,
    /// From then on, the name of each late field and the position of its cell.
    late_cells: Vec<(String, usize)>,
    /// The columns that stated rules in another program's form.
    stating: Vec<usize>,
    /// The column that has the clues with a player's digits.
    entries: Option<usize>,
    /// Whether 0 is one of the puzzle's digits.
    counts_from_zero: bool,
}

/// A field that has no column, since none of the first rows had it.
#[derive(Clone, Debug)]
pub(super) struct Late {
    pub name: String,
    pub text: String,
    /// None in a format without types.
    pub value: Option<Value>,
}

impl Row {
    #[inline]
    pub fn single(line: u64, text: String) -> Self {
        Self { line, text, ..Self::default() }
    }

    /// Splits at an ASCII separator, with no regard for quotes.
    pub fn split(line: u64, text: String, separator: u8) -> Self {
        let mut spans = Vec::with_capacity(8);
        let mut start = 0;
        for end in memchr::memchr_iter(separator, text.as_bytes())
            .chain([text.len()])
            .take(super::limits::COLUMNS + 1)
        {
            spans.push(start as u32..end as u32);
            start = end + 1;
        }
        Self { spans, ..Self::single(line, text) }
    }

    pub fn of<S: AsRef<str>>(line: u64, cells: impl IntoIterator<Item = S>) -> Self {
        let mut row = Self::single(line, String::new());
        for cell in cells {
            row.push(cell.as_ref());
        }
        row
    }

    pub fn push(&mut self, cell: &str) {
        let start = self.text.len() as u32;
        self.text += cell;
        self.spans.push(start..self.text.len() as u32);
    }

    /// A row that has only a fault, and the text that stands in its puzzle's place.
    pub fn broken(line: u64, puzzle_column: usize, text: &str, fault: impl Into<Box<str>>) -> Self {
        Self::of(line, std::iter::repeat_n("", puzzle_column).chain([text])).faulty(fault)
    }

    /// A row whose only cell is the symbols of a board.
    pub(super) fn of_board(line: u64, board: Written<'static>, fault: Option<String>) -> Self {
        let row =
            Self { fault: fault.map(Into::into), ..Self::single(line, board.symbols.to_string()) };
        Self { board: (!board.is_bare()).then(|| board.into()), ..row }
    }

    pub fn set(&mut self, column: usize, cell: &str) {
        if self.spans.is_empty() {
            self.spans.push(0..self.text.len() as u32);
        }
        self.spans.resize(self.spans.len().max(column + 1), 0..0);
        self.push(cell);
        self.spans.swap_remove(column);
        if let Some(values) = self.values.take() {
            let mut values = values.into_vec();
            values.resize(values.len().max(column + 1), Value::Empty);
            values[column] = if cell.is_empty() { Value::Empty } else { Value::Text(cell.into()) };
            self.values = Some(values.into());
        }
    }

    pub(super) fn add_late(&mut self, name: &str, text: &str, value: Option<Value>) {
        if !text.is_empty() {
            let field = Late { name: name.into(), text: text.into(), value };
            self.rare.get_or_insert_default().late.push(field);
        }
    }

    /// Stores a late field in a cell of its own.
    pub(super) fn set_late(&mut self, column: usize, Late { name, text, value }: Late) {
        self.set(column, &text);
        if let Some((values, value)) = self.values.as_mut().zip(value) {
            values[column] = value;
        }
        self.mark_late(name, column);
    }

    pub(super) fn mark_late(&mut self, name: String, column: usize) {
        self.rare.get_or_insert_default().late_cells.push((name, column));
    }

    #[inline]
    pub(super) fn late_cells(&self) -> &[(String, usize)] {
        self.rare.as_ref().map_or(&[], |rare| &rare.late_cells)
    }

    /// Whether it has more than cells: a drawing, or fields that have no column.
    #[cfg(feature = "sets")]
    pub(super) fn is_unusual(&self) -> bool {
        self.board.is_some() || self.rare.is_some()
    }

    #[inline]
    pub(super) fn take_late(&mut self) -> Vec<Late> {
        self.rare.as_mut().map(|rare| std::mem::take(&mut rare.late)).unwrap_or_default()
    }

    pub(super) fn entries(&self) -> Option<&str> {
        Some(self.cell(self.rare.as_ref()?.entries?))
    }

    #[cfg(feature = "scan")]
    pub(super) fn set_entries(&mut self, column: usize, symbols: &str) {
        self.set(column, symbols);
        self.rare.get_or_insert_default().entries = Some(column);
    }

    pub(super) fn counts_from_zero(&self) -> bool {
        self.rare.as_ref().is_some_and(|rare| rare.counts_from_zero)
    }

    pub(super) fn set_counts_from_zero(&mut self) {
        self.rare.get_or_insert_default().counts_from_zero = true;
    }

    pub fn stating(&self) -> &[usize] {
        self.rare.as_ref().map_or(&[], |rare| &rare.stating)
    }

    pub fn set_stating(&mut self, columns: Vec<usize>) {
        if !columns.is_empty() {
            self.rare.get_or_insert_default().stating = columns;
        }
    }

    /// A cell's text, but the JSON of a list or an object, whose text may be only the symbols of a grid.
    #[inline]
    pub fn exact(&self, column: usize) -> Cow<'_, str> {
        match self.values.as_ref().and_then(|values| values.get(column)) {
            Some(Value::Json(json)) if json.starts_with(['[', '{']) => (&**json).into(),
            #[cfg(feature = "parquet")]
            Some(nested @ Value::Parquet(_)) if self.cell(column).starts_with(['[', '{']) => {
                nested.to_string().into()
            }
            _ => self.cell(column).into(),
        }
    }

    /// Leaves at least one cell.
    pub fn truncate(&mut self, cells: usize) {
        self.spans.truncate(cells.max(1));
    }

    pub fn is_typed(&self) -> bool {
        self.values.is_some()
    }

    pub fn typed(self, values: Vec<Value>) -> Self {
        Self { values: Some(values.into()), ..self }
    }

    pub fn faulty(self, fault: impl Into<Box<str>>) -> Self {
        Self { fault: Some(fault.into()), ..self }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.spans.len().max(1)
    }

    pub fn bytes(&self) -> usize {
        self.text.len() + size_of_val(self.spans.as_slice())
    }

    /// A cell without the space around it. Cells past the end are empty.
    #[inline]
    pub fn cell(&self, column: usize) -> &str {
        match self.spans.get(column) {
            Some(span) => self.text[span.start as usize..span.end as usize].trim(),
            None if column == 0 => self.text.trim(),
            None => "",
        }
    }

    pub fn value(&self, column: usize) -> Value {
        match (&self.values, self.cell(column)) {
            (Some(values), _) => values.get(column).cloned().unwrap_or(Value::Empty),
            (None, "") => Value::Empty,
            (None, text) => Value::Text(text.into()),
        }
    }

    fn kind(&self, column: usize) -> Kind {
        match (&self.values, self.cell(column)) {
            (Some(values), _) => values.get(column).map_or(Kind::Empty, Value::kind),
            (None, "") => Kind::Empty,
            (None, text) if is_numeral(text) => Kind::Numerals,
            (None, _) => Kind::Text,
        }
    }

    /// Makes the type of each column wide enough for this row.
    pub fn widen(&self, kinds: &mut [Kind]) {
        for (column, kind) in kinds.iter_mut().enumerate() {
            if *kind != Kind::Text {
                *kind = std::mem::take(kind).merge(self.kind(column));
            }
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.len()).map(|column| self.cell(column))
    }

    /// The number of cells up to the last that holds anything.
    pub fn used(&self) -> usize {
        (0..self.len()).rfind(|&column| !self.cell(column).is_empty()).map_or(0, |last| last + 1)
    }
}

pub(super) type Rows<'a> = Box<dyn Iterator<Item = Result<Row>> + Send + 'a>;

/// The rows of a table.
pub trait RowSource: Iterator<Item = Result<Row>> + Send {
    /// Takes up to `most` of the next rows, for as long as they are plain lines that are at hand,
    /// and gives their line numbers.
    fn take_plain(&mut self, _most: usize, _plain: &mut PlainLines) -> Range<u64> {
        0..0
    }
}

/// Rows that are never taken as plain lines.
pub(super) struct OneByOne<I>(pub I);

impl<I: Iterator> Iterator for OneByOne<I> {
    type Item = I::Item;

    #[inline]
    fn next(&mut self) -> Option<I::Item> {
        self.0.next()
    }
}

impl<I: Iterator<Item = Result<Row>> + Send> RowSource for OneByOne<I> {}

pub(super) struct Table<'a> {
    pub columns: Vec<String>,
    pub puzzle_column: usize,
    /// Columns that the user sees only if one of the first rows fills them.
    pub optional: Vec<usize>,
    /// The type of each column, where the format states it.
    pub kinds: Option<Vec<Kind>>,
    /// Whether it is worth reading the rows twice to find late fields.
    pub is_open_ended: bool,
    /// No row has more cells than there are columns.
    pub rows: Box<dyn RowSource + 'a>,
}

impl<'a> Table<'a> {
    /// A `puzzle_column` past the last adds an empty one, for puzzles that are all rules.
    pub fn new(
        mut columns: Vec<String>,
        puzzle_column: usize,
        rows: impl Iterator<Item = Result<Row>> + Send + 'a,
    ) -> Self {
        if puzzle_column == columns.len() {
            columns.push("puzzle".into());
        }
        let rows = Box::new(OneByOne(rows));
        Self {
            columns,
            puzzle_column,
            optional: Vec::new(),
            kinds: None,
            is_open_ended: true,
            rows,
        }
    }

    pub fn of_puzzles(rows: impl Iterator<Item = Result<Row>> + Send + 'a) -> Self {
        Self::new(vec!["puzzle".into()], 0, rows)
    }
}

/// The same as [`take_first`], for a whole sample.
#[cfg(any(feature = "parquet", feature = "xlsx"))]
pub(super) fn take_sample<T>(
    items: impl Iterator<Item = Result<T>>,
    bytes: impl Fn(&T) -> usize,
) -> (Vec<T>, impl Iterator<Item = Result<T>>) {
    take_first(super::limits::SAMPLE_ROWS, items, bytes)
}

/// Takes up to so many items from the start, if they are not too large, and leaves a failure in place.
pub(super) fn take_first<T>(
    most: usize,
    mut items: impl Iterator<Item = Result<T>>,
    bytes: impl Fn(&T) -> usize,
) -> (Vec<T>, impl Iterator<Item = Result<T>>) {
    let (mut sample, mut failure, mut total) = (Vec::new(), None, 0);
    while failure.is_none() && sample.len() < most && total < 4 * super::limits::SAMPLE_BYTES {
        match items.next() {
            Some(Ok(item)) => {
                total += bytes(&item);
                sample.push(item);
            }
            Some(Err(error)) => failure = Some(Err(error)),
            None => break,
        }
    }
    (sample, failure.into_iter().chain(items))
}
