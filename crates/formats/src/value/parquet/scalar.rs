//! The values in one leaf of a Parquet column, and their text.

use parquet::basic::{ConvertedType, LogicalType, TimeUnit};
use parquet::data_type::{ByteArray, Int96};
use parquet::record::Field;
use parquet::schema::types::{ColumnDescPtr, ColumnDescriptor, ColumnPath, Type};

use super::spelling::{Spelling, quoted};

/// The calendar of the `parquet` crate reaches a little further than this from 1970, then panics.
const MOST_DAYS: u64 = 95_000_000;
const MILLISECONDS_IN_DAY: u64 = 86_400_000;
/// No program writes a decimal with more digits, and printing one takes quadratic time.
const MOST_DECIMAL_DIGITS: usize = 1000;

/// A value of one of Parquet's physical types.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Scalar {
    Boolean(bool),
    Int32(i32),
    Int64(i64),
    Int96(Int96),
    Float(f32),
    Double(f64),
    /// Of fixed length or not.
    Bytes(ByteArray),
}

/// A scalar with its levels, which tell where in its row it stands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slot {
    pub definition: i16,
    pub repetition: i16,
    /// None where this leaf, or something around it, is null or an empty list.
    pub scalar: Option<Scalar>,
}

/// What the scalars of one leaf mean.
#[derive(Debug)]
pub(super) struct ScalarType(ColumnDescPtr);

impl PartialEq for ScalarType {
    fn eq(&self, other: &Self) -> bool {
        let parts = |Self(leaf): &Self| {
            let sizes = (leaf.type_length(), leaf.type_precision(), leaf.type_scale());
            (leaf.physical_type(), leaf.converted_type(), leaf.logical_type_ref().cloned(), sizes)
        };
        parts(self) == parts(other)
    }
}

impl ScalarType {
    pub fn of(leaf: &Type) -> Self {
        Self(ColumnDescriptor::new(leaf.clone().into(), 0, 0, ColumnPath::new(Vec::new())).into())
    }

    pub fn descriptor(&self) -> &ColumnDescriptor {
        &self.0
    }

    /// The scalar in a form that can be printed. One that is out of range stays a number or bytes.
    fn field(&self, scalar: &Scalar) -> Field {
        let (leaf, converted) = (&self.0, self.0.converted_type());
        let too_far = |time: i64, in_day: u64| time.unsigned_abs() / in_day > MOST_DAYS;
        let in_day = match converted {
            ConvertedType::DATE => 1,
            ConvertedType::TIMESTAMP_MILLIS => MILLISECONDS_IN_DAY,
            ConvertedType::TIMESTAMP_MICROS => MILLISECONDS_IN_DAY * 1000,
            _ => u64::MAX,
        };
        match *scalar {
            Scalar::Boolean(truth) => Field::Bool(truth),
            Scalar::Int32(days) if too_far(days.into(), in_day) => Field::Int(days),
            Scalar::Int32(number) => Field::convert_int32(leaf, number),
            Scalar::Int64(time) if too_far(time, in_day) => Field::Long(time),
            Scalar::Int64(number) => Field::convert_int64(leaf, number),
            Scalar::Int96(time) => {
                // Its first two words are the nanoseconds of the day.
                let of_day = u64::from(time.data()[0]) | u64::from(time.data()[1]) << 32;
                match (time.to_millis(), of_day % 1_000_000) {
                    (time, _) if too_far(time, MILLISECONDS_IN_DAY) => Field::Long(time),
                    (time, 0) => Field::TimestampMillis(time),
                    (time, finer) => Field::Str(
                        self.moment(&Field::TimestampMillis(time), &format!("{finer:06}")),
                    ),
                }
            }
            Scalar::Float(number) => Field::Float(number),
            Scalar::Double(number) => Field::Double(number),
            Scalar::Bytes(ref bytes) => {
                let digits = bytes.len().max(leaf.type_scale() as usize);
                let is_printable = match converted {
                    ConvertedType::INTERVAL => false,
                    ConvertedType::DECIMAL => digits <= MOST_DECIMAL_DIGITS,
                    _ => true,
                };
                let field = is_printable.then(|| Field::convert_byte_array(leaf, bytes.clone()));
                field.and_then(Result::ok).unwrap_or_else(|| Field::Bytes(bytes.clone()))
            }
        }
    }

    /// As a cell of CSV.
    pub fn text(&self, scalar: &Scalar) -> String {
        match self.field(scalar) {
            Field::Str(text) => text,
            Field::Bytes(bytes) => self.bytes_text(bytes.data()),
            other => self.plain(&other),
        }
    }

    /// The same, but bytes are taken for text, since they may be a puzzle.
    pub fn record_text(&self, scalar: &Scalar) -> String {
        match self.field(scalar) {
            Field::Str(text) => text,
            Field::Bytes(bytes) => String::from_utf8_lossy(bytes.data()).into_owned(),
            other => self.plain(&other),
        }
    }

    /// As a part of a nested value, or as JSON.
    pub fn spell(&self, scalar: &Scalar, spelling: Spelling) -> String {
        let field = self.field(scalar);
        if spelling == Spelling::Record {
            return field.to_string();
        }
        match field {
            Field::Str(text) => quoted(&text),
            Field::Bytes(bytes) if self.is_interval() => self.bytes_text(bytes.data()),
            Field::Bytes(bytes) => quoted(&self.bytes_text(bytes.data())),
            Field::Float16(number) => serde_json::json!(number.to_f64()).to_string(),
            // A `serde_json::Value` would widen it, and show 0.1 as 0.10000000149011612.
            Field::Float(number) => serde_json::to_string(&number).expect("a float is JSON"),
            Field::Double(number) => serde_json::json!(number).to_string(),
            Field::Decimal(_) => self.plain(&field),
            Field::Long(number) => {
                self.time_in_nanoseconds(number).map_or(field.to_string(), |time| quoted(&time))
            }
            Field::Date(_)
            | Field::TimeMillis(_)
            | Field::TimeMicros(_)
            | Field::TimestampMillis(_)
            | Field::TimestampMicros(_) => quoted(&self.plain(&field)),
            _ => field.to_string(),
        }
    }

    /// A number or a time. The `parquet` crate prints 0.0 as `0E0`, and gives every moment a zone.
    fn plain(&self, field: &Field) -> String {
        match *field {
            Field::Float(number) => format!("{number:?}"),
            Field::Double(number) => format!("{number:?}"),
            Field::Decimal(_) => field.to_string().trim_end_matches('.').to_owned(),
            Field::Long(number) => self.time_in_nanoseconds(number).unwrap_or(field.to_string()),
            Field::TimestampMillis(_) | Field::TimestampMicros(_) => self.moment(field, ""),
            _ => field.to_string(),
        }
    }

    /// A timestamp with further decimals, and with its zone if it has one.
    fn moment(&self, timestamp: &Field, decimals: &str) -> String {
        let has_zone = match self.0.logical_type_ref() {
            Some(LogicalType::Timestamp(of)) => of.is_adjusted_to_u_t_c,
            _ => self.0.physical_type() != parquet::basic::Type::INT96,
        };
        let text = timestamp.to_string();
        let (moment, zone) = text.split_at(text.rfind(' ').unwrap_or(text.len()));
        [moment, decimals, if has_zone { zone } else { "" }].concat()
    }

    /// The time, if that is the leaf's type. The `parquet` crate prints only coarser times.
    fn time_in_nanoseconds(&self, time: i64) -> Option<String> {
        let (micros, nanos) = (time.div_euclid(1000), time.rem_euclid(1000));
        match self.0.logical_type_ref()? {
            LogicalType::Time(of) if of.unit == TimeUnit::NANOS => {
                Some(format!("{}{nanos:03}", Field::TimeMicros(micros)))
            }
            LogicalType::Timestamp(of) if of.unit == TimeUnit::NANOS => {
                Some(self.moment(&Field::TimestampMicros(micros), &format!("{nanos:03}")))
            }
            _ => None,
        }
    }

    fn is_interval(&self) -> bool {
        self.0.converted_type() == ConvertedType::INTERVAL
    }

    /// Some programs store text as plain bytes, so it is shown as text. Other bytes are `0x` and
    /// hex digits, and so is text that could be taken for that.
    fn bytes_text(&self, bytes: &[u8]) -> String {
        let hex = |part: &[u8]| part.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
        let is_binary = |c: char| c.is_control() && !c.is_ascii_whitespace();
        if let (true, &[months, days, time]) = (self.is_interval(), bytes.as_chunks().0) {
            let [months, days, time] = [months, days, time].map(u32::from_le_bytes);
            format!(r#"{{"months":{months},"days":{days},"milliseconds":{time}}}"#)
        } else if self.0.logical_type_ref() == Some(&LogicalType::Uuid) && bytes.len() == 16 {
            [0..4, 4..6, 6..8, 8..10, 10..16].map(|part| hex(&bytes[part])).join("-")
        } else {
            match str::from_utf8(bytes) {
                Ok(text) if !text.starts_with("0x") && !text.contains(is_binary) => text.into(),
                _ => format!("0x{}", hex(bytes)),
            }
        }
    }
}
