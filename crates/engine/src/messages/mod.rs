//! The sentences of hints, steps and lessons, in each language.
//!
//! They stand in Fluent files, which Fluent's own parser reads. `fluent-bundle` would fill them in too,
//! but it adds eleven crates, and about 48 KiB to the gzipped WebAssembly. Every language here has the
//! same rule for plurals, so little is left to do.

mod catalogue;
mod language;
#[cfg(test)]
mod tests;
mod value;

pub use catalogue::Messages;
pub use language::Language;
pub use value::Value;

/// A message with its values, as in `say!(messages, "place", digit = '5', cell = cell)`.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($messages:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $messages.say($key, &[$((stringify!($name), $value.into())),*])
    };
}

/// Joins the sentences that are not empty.
pub(crate) fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(sentences.into_iter().filter(|it| !it.is_empty())).join(" ")
}
