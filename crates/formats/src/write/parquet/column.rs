//! One column of a row group, gathered in memory.

use std::fmt::Write as _;
use std::io::Write;
use std::mem::take;
use std::str::FromStr;

use bytes::Bytes;
use parquet::basic::{LogicalType, Repetition, Type as Physical};
use parquet::column::writer::{ColumnWriter, ColumnWriterImpl};
use parquet::data_type::{BoolType, ByteArray, ByteArrayType, DataType, DoubleType, Int64Type};
use parquet::errors::Result;
use parquet::file::writer::{SerializedColumnWriter, SerializedRowGroupWriter};
use parquet::schema::types::Type;

use super::grid_pages::GridPages;
use crate::table::{Column, Field};
use crate::value::{Kind, ParquetType, Scalar, Slot, Value};

pub(super) type Group<'a> = SerializedRowGroupWriter<'a, Vec<u8>>;

/// The schema of a field.
pub(super) fn node(field: &Field) -> Result<Type> {
    let (physical, logical) = match field.kind() {
        Kind::Parquet(stated) => return stated.node(field.name()),
        Kind::Integer | Kind::LargeInteger => (Physical::INT64, None),
        Kind::Decimal => (Physical::DOUBLE, None),
        Kind::Boolean => (Physical::BOOLEAN, None),
        Kind::Text | Kind::Numerals | Kind::Empty => {
            (Physical::BYTE_ARRAY, Some(LogicalType::String))
        }
    };
    Type::primitive_type_builder(field.name(), physical)
        .with_logical_type(logical)
        .with_repetition(Repetition::OPTIONAL)
        .build()
}

pub(super) struct ColumnBuffer {
    kind: Kind,
    /// Whether text in the column stands for numbers.
    has_numerals: bool,
    /// For each row, 1 where it has a value.
    present: Vec<i16>,
    values: Values,
    /// Room to spell one value.
    spelled: String,
}

enum Values {
    Integers(Vec<i64>),
    Decimals(Vec<f64>),
    Booleans(Vec<bool>),
    /// All the strings end to end, which saves an allocation for each.
    Strings {
        text: Vec<u8>,
        ends: Vec<usize>,
    },
    Grids(Box<GridPages>),
    /// The slots of each leaf, as they were read.
    Leaves(ParquetType, Vec<Vec<Slot>>),
}

impl ColumnBuffer {
    pub fn new(field: &Field) -> Result<Self> {
        let values = match field.kind() {
            _ if has_grids(field) => Values::Grids(GridPages::new(node(field)?).into()),
            Kind::Parquet(stated) => {
                let leaves = vec![Vec::new(); stated.leaf_count()];
                Values::Leaves(stated, leaves)
            }
            Kind::Integer | Kind::LargeInteger => Values::Integers(Vec::new()),
            Kind::Decimal => Values::Decimals(Vec::new()),
            Kind::Boolean => Values::Booleans(Vec::new()),
            Kind::Text | Kind::Numerals | Kind::Empty => {
                Values::Strings { text: Vec::new(), ends: Vec::new() }
            }
        };
        Ok(Self {
            kind: field.kind(),
            has_numerals: field.has_numerals(),
            present: Vec::new(),
            values,
            spelled: String::new(),
        })
    }

    /// Tells about how many bytes the value takes, or that it does not fit the column.
    pub fn push(&mut self, value: &Value) -> Option<usize> {
        const OVERHEAD: usize = 8;
        let mut bytes = OVERHEAD;
        match (&mut self.values, value) {
            (Values::Grids(pages), _) => bytes += pages.push(value),
            (Values::Leaves(_, leaves), Value::Empty) => {
                for slots in leaves {
                    slots.push(Slot { definition: 0, repetition: 0, scalar: None });
                    bytes += size_of::<Slot>();
                }
            }
            (Values::Leaves(stated, leaves), Value::Parquet(value)) if value.of == *stated => {
                for (slots, more) in leaves.iter_mut().zip(&value.leaves) {
                    bytes += more.iter().map(size).sum::<usize>();
                    slots.extend_from_slice(more);
                }
            }
            (Values::Leaves(..), _) => return None,
            (_, Value::Empty) => {}
            (Values::Strings { .. }, _)
                if self.kind == Kind::Empty && value.kind() != Kind::Text =>
            {
                return None;
            }
            (Values::Strings { text, ends }, _) => {
                let start = text.len();
                write!(text, "{value}").expect("writing to memory cannot fail");
                ends.push(text.len());
                bytes += text.len() - start;
            }
            (_, Value::Text(_)) if !self.has_numerals => return None,
            (Values::Integers(numbers), Value::Count(count)) => {
                numbers.push((*count).try_into().ok()?)
            }
            (Values::Integers(numbers), _) => numbers.push(parsed(value, &mut self.spelled)?),
            // A float would round these.
            (Values::Decimals(_), Value::Json(_))
                if Kind::Decimal.merge(value.kind()) != Kind::Decimal =>
            {
                return None;
            }
            (Values::Decimals(numbers), _) => numbers.push(parsed(value, &mut self.spelled)?),
            (Values::Booleans(truths), _) => truths.push(parsed(value, &mut self.spelled)?),
        }
        self.present.push((!matches!(value, Value::Empty)).into());
        Some(bytes)
    }

    pub fn drain_into(&mut self, group: &mut Group<'_>) -> Result<()> {
        let present = take(&mut self.present);
        match &mut self.values {
            Values::Integers(numbers) => write_flat::<Int64Type>(group, &take(numbers), &present),
            Values::Decimals(numbers) => write_flat::<DoubleType>(group, &take(numbers), &present),
            Values::Booleans(truths) => write_flat::<BoolType>(group, &take(truths), &present),
            Values::Strings { text, ends } => {
                let shared = Bytes::from(take(text));
                write_strings(group, &shared, ends, &present)?;
                // The next row group takes the same memory, which saves mapping it anew.
                *text = shared.into();
                text.clear();
                ends.clear();
                Ok(())
            }
            Values::Grids(pages) => pages.drain_into(group),
            Values::Leaves(_, leaves) => {
                leaves.iter_mut().try_for_each(|slots| write_leaf(group, take(slots)))
            }
        }
    }
}

/// Whether each row has another long text, so that a dictionary cannot pay.
fn has_grids(field: &Field) -> bool {
    matches!(
        field,
        Field::Own(Column::Puzzle | Column::Solution | Column::Canonical | Column::Link)
    )
}

/// Parses a number or a truth value from the value's text, which works for every variant of [`Value`].
fn parsed<T: FromStr>(value: &Value, spelled: &mut String) -> Option<T> {
    spelled.clear();
    write!(spelled, "{value}").ok()?;
    spelled.parse().ok()
}

fn size(slot: &Slot) -> usize {
    match &slot.scalar {
        Some(Scalar::Bytes(bytes)) => size_of::<Slot>() + bytes.len(),
        _ => size_of::<Slot>(),
    }
}

fn next_leaf<'a>(group: &'a mut Group<'_>) -> Result<SerializedColumnWriter<'a>> {
    Ok(group.next_column()?.expect("the schema has this leaf"))
}

fn write_flat<T: DataType>(group: &mut Group<'_>, values: &[T::T], present: &[i16]) -> Result<()> {
    let mut leaf = next_leaf(group)?;
    leaf.typed::<T>().write_batch(values, Some(present), None)?;
    leaf.close()
}

fn write_strings(
    group: &mut Group<'_>,
    text: &Bytes,
    ends: &[usize],
    present: &[i16],
) -> Result<()> {
    const ROWS_AT_ONCE: usize = 256;
    let (mut leaf, mut ends, mut start) = (next_leaf(group)?, ends.iter(), 0);
    let mut strings = Vec::with_capacity(ROWS_AT_ONCE);
    for present in present.chunks(ROWS_AT_ONCE) {
        let count = present.iter().filter(|&&level| level > 0).count();
        for &end in ends.by_ref().take(count) {
            strings.push(ByteArray::from(text.slice(start..end)));
            start = end;
        }
        leaf.typed::<ByteArrayType>().write_batch(&strings, Some(present), None)?;
        strings.clear();
    }
    leaf.close()
}

fn write_leaf(group: &mut Group<'_>, slots: Vec<Slot>) -> Result<()> {
    macro_rules! write_as {
        ($writer:ident, $variant:ident) => {
            write_slots($writer, slots, |scalar| match scalar {
                Scalar::$variant(value) => value.into(),
                _ => unreachable!("the values have the type of their column"),
            })
        };
    }
    let mut leaf = next_leaf(group)?;
    match leaf.untyped() {
        ColumnWriter::BoolColumnWriter(writer) => write_as!(writer, Boolean),
        ColumnWriter::Int32ColumnWriter(writer) => write_as!(writer, Int32),
        ColumnWriter::Int64ColumnWriter(writer) => write_as!(writer, Int64),
        ColumnWriter::Int96ColumnWriter(writer) => write_as!(writer, Int96),
        ColumnWriter::FloatColumnWriter(writer) => write_as!(writer, Float),
        ColumnWriter::DoubleColumnWriter(writer) => write_as!(writer, Double),
        ColumnWriter::ByteArrayColumnWriter(writer) => write_as!(writer, Bytes),
        ColumnWriter::FixedLenByteArrayColumnWriter(writer) => write_as!(writer, Bytes),
    }?;
    leaf.close()
}

fn write_slots<T: DataType>(
    writer: &mut ColumnWriterImpl<'_, T>,
    slots: Vec<Slot>,
    value: fn(Scalar) -> T::T,
) -> Result<usize> {
    let (definitions, repetitions): (Vec<i16>, Vec<i16>) =
        slots.iter().map(|slot| (slot.definition, slot.repetition)).unzip();
    let values: Vec<T::T> = slots.into_iter().filter_map(|slot| slot.scalar).map(value).collect();
    writer.write_batch(&values, Some(&definitions), Some(&repetitions))
}
