//! JSON Lines.

use anyhow::Result;

use super::{Encoded, Encoder, Format, append, is_unsafe};
use crate::record::{Field, Record, Value};

pub fn rows(encoder: &Encoder, records: &[Record]) -> Result<Encoded> {
    let keys: Vec<String> = encoder.fields.iter().map(|field| quoted(&field.name())).collect();
    Encoded::of(records, |out, record| {
        for (position, (key, field)) in keys.iter().zip(&encoder.fields).enumerate() {
            out.push(if position == 0 { b'{' } else { b',' });
            out.extend_from_slice(key.as_bytes());
            out.push(b':');
            match record.value(field) {
                Value::Empty => out.extend_from_slice(b"null"),
                Value::Text(text)
                    if encoder.style.format == Format::Jsonl
                        && matches!(field, Field::Kept { .. })
                        && is_number(&text) =>
                {
                    out.extend(text.bytes())
                }
                Value::Text(text) => out.extend(quoted(&text).bytes()),
                number @ (Value::Count(_) | Value::Rating(_)) => append(out, &number),
                own => {
                    out.push(b'"');
                    append(out, &own);
                    out.push(b'"');
                }
            }
        }
        out.extend_from_slice(b"}\n");
        Ok(())
    })
}

/// Whether any reader of JSON would take the text as a number and lose nothing.
fn is_number(text: &str) -> bool {
    text.len() < 16
        && text.parse::<serde_json::Number>().is_ok_and(|number| number.to_string() == text)
}

/// JSON allows some control characters unescaped, which a terminal would obey.
fn quoted(text: &str) -> String {
    let json = serde_json::Value::from(text).to_string();
    if !json.contains(is_unsafe) {
        return json;
    }
    json.chars()
        .map(|c| if is_unsafe(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() })
        .collect()
}
