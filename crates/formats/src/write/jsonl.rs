//! JSON Lines.

use std::io::{self, Write};

use super::printable::is_unsafe;
use crate::table::Batch;
use crate::value::{Value, is_numeral};

/// `lacking` gives the further columns of a row.
pub(super) fn rows(
    batch: &Batch,
    lacking: impl Fn(usize) -> Vec<(String, Value)>,
) -> io::Result<Vec<u8>> {
    let keys: Vec<String> = batch.fields().iter().map(|field| quoted(field.name())).collect();
    let mut out = Vec::new();
    for row in 0..batch.len() {
        out.push(b'{');
        for (position, value) in batch.row(row).enumerate() {
            if position > 0 {
                out.push(b',');
            }
            out.extend_from_slice(keys[position].as_bytes());
            out.push(b':');
            append(&mut out, value, batch.fields()[position].has_numerals())?;
        }
        for (name, value) in lacking(row) {
            write!(out, ",{}:", quoted(&name))?;
            append(&mut out, &value, false)?;
        }
        out.extend_from_slice(b"}\n");
    }
    Ok(out)
}

fn append(out: &mut Vec<u8>, value: &Value, has_numerals: bool) -> io::Result<()> {
    match value {
        Value::Empty => out.write_all(b"null"),
        Value::Boolean(_) | Value::Count(_) | Value::Rating(_) | Value::Guesses(_) => {
            write!(out, "{value}")
        }
        Value::Grid(_) | Value::Name(_) => write!(out, "\"{value}\""),
        Value::Json(json) => out.write_all(escaped(json.to_string()).as_bytes()),
        Value::Text(text) if has_numerals && is_numeral(text) => out.write_all(text.as_bytes()),
        Value::Text(text) => out.write_all(quoted(text).as_bytes()),
        #[cfg(feature = "parquet")]
        Value::Parquet(value) => out.write_all(escaped(value.to_json()).as_bytes()),
    }
}

fn quoted(text: &str) -> String {
    escaped(serde_json::Value::from(text).to_string())
}

/// JSON allows some control characters unescaped, which a terminal would obey.
fn escaped(json: String) -> String {
    if !json.contains(is_unsafe) {
        return json;
    }
    json.chars()
        .map(|c| if is_unsafe(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() })
        .collect()
}
