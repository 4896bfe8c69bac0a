//! Values in the JSON of setting tools, which are loose about types.

use serde_json::Value;

use super::outcome::quoted;

/// The number of an entry, if it has one.
pub(super) fn value_of(entry: &Value) -> Result<Option<u32>, String> {
    match &entry["value"] {
        Value::Null => Ok(None),
        Value::String(text) if text.trim().is_empty() => Ok(None),
        value => match number(value) {
            Some(number) => Ok(Some(number)),
            None => Err(format!("the value {} is not a whole number", shown(value))),
        },
    }
}

/// A whole number, which may be written as a string.
pub(super) fn number(value: &Value) -> Option<u32> {
    match value {
        Value::String(text) => text.trim().parse().ok(),
        _ => value.as_f64().filter(|&it| it == f64::from(it as u32)).map(|it| it as u32),
    }
}

/// Editors leave `false`, `null` and empty lists behind for rules that are not in use.
pub(super) fn holds_anything(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_on) => *is_on,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => !text.is_empty() && text != "false",
        Value::Array(items) => !items.is_empty(),
        Value::Object(keys) => !keys.is_empty(),
    }
}

pub(super) fn shown(value: &Value) -> String {
    value.as_str().map_or_else(|| quoted(&value.to_string()), quoted)
}
