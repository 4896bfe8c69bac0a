//! JSON numbers with more digits than a float holds.
//!
//! `serde_json` rounds them, unless a feature is on that would change how it works for every crate
//! in the program. So their raw text is kept as a string behind a mark, and is written raw again.

use std::collections::HashMap;

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;
use serde_json::{Number, Value};

use crate::value::is_long_number;

/// A Unicode noncharacter, which is reserved for a program's internal use.
const MARK: char = '\u{FDD0}';

/// Turns the long numbers of a value into marked strings. It was parsed from `json`.
pub fn keep(json: &str, value: &mut Value) {
    match value {
        _ if !holds_float(value) => {}
        Value::Array(items) => {
            let texts: Vec<&RawValue> = serde_json::from_str(json).unwrap_or_default();
            texts.iter().zip(items).for_each(|(text, item)| keep(text.get(), item));
        }
        Value::Object(members) => {
            let texts: HashMap<String, &RawValue> = serde_json::from_str(json).unwrap_or_default();
            for (key, text) in texts {
                keep(text.get(), &mut members[&key]);
            }
        }
        _ if is_long_number(json.trim()) => *value = format!("{MARK}{}", json.trim()).into(),
        _ => {}
    }
}

fn holds_float(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(holds_float),
        Value::Object(members) => members.values().any(holds_float),
        _ => value.is_f64(),
    }
}

/// The spelling of a marked number, and the float nearest to it.
pub fn marked(text: &str) -> Option<(&str, Number)> {
    let digits = text.strip_prefix(MARK).filter(|digits| is_long_number(digits))?;
    Some((digits, digits.parse().ok()?))
}

/// A value as JSON, with every digit.
pub fn exact(value: &Value) -> String {
    serde_json::to_string(&Unmarked { value, is_exact: true }).expect("every key is text")
}

/// A value as JSON, with its long numbers as floats.
pub fn rounded(value: &Value) -> String {
    serde_json::to_string(&Unmarked { value, is_exact: false }).expect("every key is text")
}

struct Unmarked<'a> {
    value: &'a Value,
    is_exact: bool,
}

impl Serialize for Unmarked<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let inner = |value| Self { value, ..*self };
        match (self.value, self.value.as_str().and_then(marked)) {
            (Value::Array(items), _) => out.collect_seq(items.iter().map(inner)),
            (Value::Object(all), _) => {
                out.collect_map(all.iter().map(|(key, it)| (key, inner(it))))
            }
            (_, Some((digits, _))) if self.is_exact => serde_json::from_str::<&RawValue>(digits)
                .map_err(serde::ser::Error::custom)?
                .serialize(out),
            (_, Some((_, nearest))) => nearest.serialize(out),
            (other, None) => other.serialize(out),
        }
    }
}
