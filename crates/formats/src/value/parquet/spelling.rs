//! The two ways to put a Parquet value into text.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spelling {
    Json,
    /// As the `parquet` crate prints it, such as `{a: [1, 2]}`.
    Record,
}

/// The text as a JSON string.
pub(super) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
