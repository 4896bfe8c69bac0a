//! JSON numbers with more digits than a float holds.
//!
//! `serde_json` rounds them, unless a feature is on that would change how it works for every crate
//! in the program. So they are parsed as strings behind a mark, and spelled as numbers again later.

use serde_json::{Number, Value};

use crate::value::is_long_number;

/// Unicode sets this character aside for such use.
const MARK: char = '\u{FDD0}';

/// `value`, which was parsed from `json`, with its long numbers as marked strings.
pub fn keep(json: &str, value: Value) -> Value {
    fn holds_float(value: &Value) -> bool {
        match value {
            Value::Array(items) => items.iter().any(holds_float),
            Value::Object(members) => members.values().any(holds_float),
            _ => value.is_f64(),
        }
    }
    if !holds_float(&value) {
        return value;
    }
    let is_rounded = |token: &str| {
        is_long_number(token) && token.parse::<Number>().is_ok_and(|number| number.is_f64())
    };
    if !tokens(json).any(is_rounded) {
        return value;
    }
    let mark =
        |token: &str| if is_rounded(token) { format!("\"{MARK}{token}\"") } else { token.into() };
    serde_json::from_str(&tokens(json).map(mark).collect::<String>()).unwrap_or(value)
}

/// The spelling of a marked number, and the float nearest to it.
pub fn marked(text: &str) -> Option<(&str, Number)> {
    let digits = text.strip_prefix(MARK).filter(|digits| is_long_number(digits))?;
    Some((digits, digits.parse().ok()?))
}

/// A value as JSON, with every digit.
pub fn exact(value: &Value) -> String {
    respelled(value, |digits, _| digits.to_owned())
}

/// A value as JSON, with its long numbers as floats.
pub fn rounded(value: &Value) -> String {
    respelled(value, |_, nearest| nearest.to_string())
}

fn respelled(value: &Value, spell: fn(&str, Number) -> String) -> String {
    let json = value.to_string();
    if !json.contains(MARK) {
        return json;
    }
    let unmarked = |token: &str| match marked(token.trim_matches('"')) {
        Some((digits, nearest)) => spell(digits, nearest),
        None => token.to_owned(),
    };
    tokens(&json).map(unmarked).collect()
}

/// Cuts valid JSON into strings, numbers and single characters.
fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let length = match rest.chars().next()? {
            '"' => string_length(rest, '"'),
            '-' | '0'..='9' => rest
                .find(|c: char| !c.is_ascii_digit() && !"+-.eE".contains(c))
                .unwrap_or(rest.len()),
            other => other.len_utf8(),
        };
        let token;
        (token, rest) = rest.split_at(length);
        Some(token)
    })
}

/// Up to and including the closing quote, or to the end of the line.
pub fn string_length(text: &str, quote: char) -> usize {
    let mut escaped = false;
    let closes = |c: char| {
        let closes = c == quote && !escaped;
        escaped = c == '\\' && !escaped;
        closes
    };
    text[1..].find(closes).map_or(text.len(), |end| end + 2)
}
