//! Several files or streams, read as one set.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use engine::Variant;
use engine::internal::Sort;

use super::chunk::{Chunk, Piece};
use super::header::Header;
use super::{RunError, Source};
use crate::read::{Entry, Fields, Options, PlainLines, Reader};
use crate::table::{Column, Field, InputColumn};
use crate::value::Kind;
use crate::write::{Encoder, Format};

/// Files past this many are closed after their header is read, and opened again in their turn.
const MOST_OPEN: usize = 16;

/// The entries of several sources in turn, each with the number of its source. Columns that have
/// one name are one column. It ends after an error.
pub struct Input<'a> {
    pub(super) header: Arc<Header>,
    options: Options,
    waiting: VecDeque<Waiting<'a>>,
    ahead: VecDeque<Result<(usize, Entry), RunError>>,
    /// The size of all the sources, where all are files.
    bytes: Option<u64>,
    bytes_read: Arc<AtomicU64>,
}

struct Waiting<'a> {
    number: usize,
    source: Source<'a>,
    reader: Option<Reader<'a>>,
    /// The positions of the columns whose type a later row could change.
    unsettled: Vec<usize>,
    /// Whether a later row could bring a column that is not known yet.
    may_add_columns: bool,
}

impl<'a> Input<'a> {
    /// Reads enough of each source to know its columns.
    pub fn open(
        sources: impl IntoIterator<Item = Source<'a>>,
        options: Options,
    ) -> Result<Self, RunError> {
        let bytes_read = Arc::default();
        let (mut columns, mut positions, mut waiting) = (Vec::new(), Vec::new(), VecDeque::new());
        for (number, mut source) in sources.into_iter().enumerate() {
            let reader = source.open(&options, &bytes_read)?;
            positions.push(add_columns(&mut columns, &reader));
            let stays_open = number < MOST_OPEN || reader.is_in_memory || source.length().is_none();
            let mut unsettled: Vec<usize> = positions[number].iter().flatten().copied().collect();
            unsettled.retain(|&position| !reader.kind(position).is_settled());
            let may_add_columns = reader.is_open_ended && !reader.is_in_memory;
            let reader = stays_open.then_some(reader);
            waiting.push_back(Waiting { number, source, reader, unsettled, may_add_columns });
        }
        for positions in &mut positions {
            positions.resize(columns.len(), None);
        }
        let names = waiting.iter().map(|waiting| waiting.source.name.clone()).collect();
        let bytes = waiting.iter().map(|waiting| waiting.source.length()).sum();
        let header = Arc::new(Header { names, columns, positions, preferred: None });
        Ok(Self { header, options, waiting, ahead: VecDeque::new(), bytes, bytes_read })
    }

    /// The names of the sources.
    pub fn names(&self) -> &[String] {
        &self.header.names
    }

    /// The columns of all the sources together.
    pub fn columns(&self) -> &[InputColumn] {
        &self.header.columns
    }

    /// The columns that an output needs to keep the variant and the regions of every row.
    pub fn rule_columns(&self) -> Vec<Column> {
        let has = |name: &str| self.columns().iter().any(|column| column.name == name);
        let (variant, has_tall_boxes) = self.options.default_rules();
        let stated: &[Column] = if has("regions") || has_tall_boxes {
            &[Column::Variant, Column::Regions]
        } else if has("variant") {
            &[Column::Variant]
        } else {
            &[]
        };
        let added =
            if self.options.adds_constraints() { Variant::Custom } else { Variant::Classic };
        let mut columns =
            [stated, Column::for_variant(variant), Column::for_variant(added)].concat();
        columns.order();
        columns.dedup();
        columns
    }

    /// Adds the [`columns`](Self::columns) that first appear after the first rows, as where two sets
    /// were joined. An output with a header must know of them before it begins. This reads each source
    /// through once more, but for streams, which cannot be read twice.
    pub fn find_late_columns(&mut self) {
        let header = Arc::make_mut(&mut self.header);
        for Waiting { source, may_add_columns, .. } in &mut self.waiting {
            // The run reports a fault in its place, after the rows before it.
            if std::mem::take(may_add_columns)
                && source.can_reopen()
                && let Ok(reader) = source.open(&self.options, &Arc::default())
            {
                reader.find_late(&mut |fields| header.add_late(fields));
            }
        }
    }

    /// Sees that the input has a column of text with this name, for any row that has such a field.
    pub fn reserve_column(&mut self, name: &str) {
        if self.header.column(name).is_none() {
            let column = InputColumn { name: name.into(), kind: Kind::Text, own: None };
            Arc::make_mut(&mut self.header).add(column);
        }
    }

    /// Settles the types of the [`columns`](Self::columns) that an encoder keeps, which until now
    /// are those of the first rows. Choose the fields again afterwards.
    ///
    /// A regular file is read through once more, but only if a late row could change how the encoder
    /// writes a column. A stream cannot be read twice, so its first rows still decide.
    pub fn survey(&mut self, encoder: &Encoder) {
        let header = Arc::make_mut(&mut self.header);
        for Waiting { number, source, unsettled, .. } in &mut self.waiting {
            let positions = &header.positions[*number];
            let is_unsettled =
                |column: usize| positions[column].is_some_and(|at| unsettled.contains(&at));
            let mut columns = encoder
                .fields()
                .iter()
                .filter_map(|field| type_sensitive_column(field, encoder.format()));
            if !source.can_reopen() || !columns.any(is_unsettled) {
                continue;
            }
            // Errors are ignored here. The run meets them again, and reports them after the rows before them.
            let reader = source.open(&self.options, &Arc::default()).ok();
            let Some(kinds) = reader.and_then(|reader| reader.survey().ok()) else { continue };
            for (column, position) in header.columns.iter_mut().zip(positions) {
                if let Some(kind) = position.and_then(|position| kinds.get(position)) {
                    column.kind = column.kind.clone().merge(kind.clone());
                }
            }
            unsettled.clear();
        }
    }

    /// Gives the columns that [`Run::disguise`](super::Run::disguise) rewrites the types that it writes:
    /// text for grids, and ninefold's own for its measures. Choose the fields afterwards.
    pub fn retype_for_disguises(&mut self) {
        let Header { columns, positions, .. } = Arc::make_mut(&mut self.header);
        for (number, column) in columns.iter_mut().enumerate() {
            let holds_grids =
                self.waiting.iter().any(|Waiting { number: source, reader, .. }| {
                    let both = reader.as_ref().zip(positions[*source][number]);
                    both.is_some_and(|(reader, position)| reader.holds_grids(position))
                });
            // A `solutions` column of numbers is a count.
            let is_count = column.name.parse() == Ok(Column::Solutions);
            if !is_count && crate::read::names_solutions(&column.name)
                || holds_grids && !column.name.starts_with("original_")
            {
                column.kind = Kind::Text;
            }
            #[cfg(feature = "parquet")]
            if let (Some(own), Kind::Parquet(_)) = (column.own, &column.kind)
                && own.is_measure()
            {
                column.kind = own.kind();
            }
        }
    }

    /// Whether every source is a regular file, so that a run can estimate its total.
    pub fn is_all_files(&self) -> bool {
        self.bytes.is_some()
    }

    /// Reads up to this many entries into memory, and tells how many there were. A few thousand
    /// make the first estimates of a run's total good.
    pub fn look_ahead(&mut self, amount: usize) -> usize {
        let amount = self.at_once(amount);
        while self.ahead.len() < amount
            && let Some(entry) = self.read()
        {
            self.ahead.push_back(entry);
        }
        self.ahead.len()
    }

    /// How many entries to read at once. For a line-buffered source it is one, since the sender may
    /// wait for each answer.
    fn at_once(&self, wanted: usize) -> usize {
        if self.options.is_line_buffered() { wanted.min(1) } else { wanted }
    }

    /// How many entries there are, judged by the share of the files that `taken` entries have used.
    pub(super) fn estimate(&self, taken: u64) -> Option<u64> {
        let (total, read) = (self.bytes?, self.bytes_read.load(Relaxed));
        let seen = u128::from(taken) + self.ahead.len() as u128;
        let scaled = seen * u128::from(total) / u128::from(read.clamp(1, total.max(1)));
        (read < total || self.waiting.is_empty()).then_some(scaled as u64)
    }

    /// Up to `size` rows. An error comes by itself, after the rows before it.
    pub(super) fn chunk(&mut self, size: usize) -> Result<Chunk, RunError> {
        let size = self.at_once(size);
        let (mut pieces, mut plain) = (Vec::with_capacity(size), PlainLines::with_capacity(size));
        let mut rows = 0;
        while rows < size {
            if self.ahead.is_empty()
                && let Some(Waiting { number, reader: Some(reader), .. }) = self.waiting.front_mut()
                && let lines = reader.take_plain(size - rows, &mut plain)
                && !lines.is_empty()
            {
                rows += lines.clone().count();
                pieces.push((*number, Piece::Plain(lines)));
                continue;
            }
            match self.next() {
                Some(Ok((number, entry))) => pieces.push((number, entry.into())),
                Some(Err(error)) if rows == 0 => return Err(error),
                failure => {
                    self.ahead.extend(failure);
                    break;
                }
            }
            rows += 1;
        }
        Ok(Chunk { pieces, plain, rows })
    }

    #[inline]
    fn read(&mut self) -> Option<Result<(usize, Entry), RunError>> {
        let failure = loop {
            let Waiting { number, source, reader, .. } = self.waiting.front_mut()?;
            let reader = match reader {
                Some(reader) => reader,
                None => match source.open(&self.options, &self.bytes_read) {
                    Ok(opened) => reader.insert(opened),
                    Err(error) => break error,
                },
            };
            match reader.next() {
                Some(Ok(entry)) => return Some(Ok((*number, entry))),
                Some(Err(cause)) => break source.failure(cause),
                None => drop(self.waiting.pop_front()),
            }
        };
        self.waiting.clear();
        Some(Err(failure))
    }
}

/// The number of the input's column that a field keeps, if this format would write it differently
/// once a late row widened its type.
fn type_sensitive_column(field: &Field, format: Format) -> Option<usize> {
    let Field::Kept { number, kind, is_trusted: false, .. } = field else { return None };
    let matters = match format {
        Format::JsonLines => *kind == Kind::Numerals,
        Format::Parquet => !matches!(kind, Kind::Text | Kind::Numerals),
        _ => false,
    };
    matters.then_some(*number)
}

/// Adds a reader's columns to those that are known, and gives the position of each in its rows.
fn add_columns(columns: &mut Vec<InputColumn>, reader: &Reader) -> Vec<Option<usize>> {
    let mut positions = vec![None; columns.len()];
    let status = reader.columns().into_iter().find(|(name, _)| name == "status").map(|it| it.1);
    for (name, position) in reader.columns() {
        let kind = reader.kind(position);
        let own = name.parse::<Column>().ok().filter(|own| {
            let is_fault = |fields: &Fields| {
                status.is_some_and(|at| !["", "unique"].contains(&fields.get(at)))
            };
            let fits = |fields: &&Fields| {
                own.could_hold(fields.get(position)) || *own == Column::Note && is_fault(fields)
            };
            let mut filled =
                reader.first_rows().filter(|it| !it.get(position).is_empty()).peekable();
            // An empty `note` may be the user's, with its first entry further down.
            (filled.peek().is_some() || *own != Column::Note) && filled.all(|fields| fits(&fields))
        });
        match columns.iter().position(|known| known.name.eq_ignore_ascii_case(&name)) {
            Some(known) => {
                columns[known].kind = columns[known].kind.clone().merge(kind);
                columns[known].own = columns[known].own.and(own);
                positions[known] = Some(position);
            }
            None => {
                columns.push(InputColumn { name, kind, own });
                positions.push(Some(position));
            }
        }
    }
    positions
}

impl Iterator for Input<'_> {
    type Item = Result<(usize, Entry), RunError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.ahead.pop_front().or_else(|| self.read())
    }
}

impl std::fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Input").field("names", &self.names()).finish_non_exhaustive()
    }
}
