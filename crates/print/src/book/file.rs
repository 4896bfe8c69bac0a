//! The keys of a book file.

use std::collections::BTreeMap;
use std::ops::Range;

use engine::{Setting, Variant};
use serde::Deserialize;
use serde::de::{IgnoredAny, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::order::Order;
use super::values::{Count, Isbn, PerPage, Prose, Version};
use crate::Printer;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct BookFile {
    /// [`VersionKey`] checks it.
    #[serde(rename = "version")]
    _version: IgnoredAny,
    /// The printer's settings, each with its text.
    #[serde(skip)]
    pub settings: Vec<(&'static Setting<Printer>, Spanned<String>)>,
    pub subtitle: String,
    pub author: String,
    pub copyright: String,
    pub isbn: Isbn,
    pub introduction: Prose,
    pub exclude: Vec<Spanned<String>>,
    pub symbols: Option<Spanned<String>>,
    pub style: StyleKeys,
    pub cover: CoverKeys,
    pub words: BTreeMap<Spanned<String>, String>,
    pub section: Vec<Spanned<SectionKeys>>,
}

/// The `version` of a book file, with every other key ignored.
#[derive(Deserialize)]
struct VersionKey {
    #[serde(rename = "version")]
    _version: Option<Version>,
}

/// The printer's settings that a book file may set: not those that would make another kind of
/// document. `symbols` is read as a separate key, since it may name a folder.
pub(super) fn book_settings() -> impl Iterator<Item = &'static Setting<Printer>> {
    let others = ["book", "worksheet", "answers_only", "symbols"];
    Printer::SETTINGS.iter().filter(move |it| !others.contains(&it.name))
}

impl BookFile {
    /// The version is checked first, because a later version may have keys that this one refuses.
    pub fn parse(text: &str) -> Result<Self, toml::de::Error> {
        toml::from_str::<VersionKey>(text)?;
        let (mut table, mut settings) = (DeTable::parse(text)?, Vec::new());
        for setting in book_settings() {
            let Some(value) = table.get_mut().remove(setting.name) else { continue };
            let span = value.span();
            let text = match value.get_ref() {
                DeValue::Boolean(is_on) if setting.is_switch() => is_on.to_string(),
                DeValue::Integer(_) => i64::deserialize(value.into_deserializer())?.to_string(),
                _ => String::deserialize(value.into_deserializer())?,
            };
            settings.push((setting, Spanned::new(span, text)));
        }
        Ok(Self { settings, ..Self::deserialize(toml::Deserializer::from(table))? })
    }

    /// Where the value of this one of the printer's settings stands.
    pub fn span_of(&self, name: &str) -> Option<Range<usize>> {
        self.settings.iter().find(|(setting, _)| setting.name == name).map(|(_, text)| text.span())
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct StyleKeys {
    pub text_font: Option<Spanned<String>>,
    pub heading_font: Option<Spanned<String>>,
    pub digit_font: Option<Spanned<String>>,
    pub bold_digits: bool,
    pub thin_line: Option<Spanned<f32>>,
    pub thick_line: Option<Spanned<f32>>,
    pub tint_boxes: bool,
    pub tint_cages: bool,
}

impl StyleKeys {
    pub fn fonts(&self) -> impl Iterator<Item = &Spanned<String>> {
        [&self.text_font, &self.heading_font, &self.digit_font].into_iter().flatten()
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct CoverKeys {
    pub design: Option<Spanned<String>>,
    pub text: Option<Spanned<String>>,
    pub colour: Option<Spanned<String>>,
    pub accent: Option<Spanned<String>>,
    pub puzzle: Option<Spanned<u64>>,
    pub picture: Option<Spanned<String>>,
    pub stock: Option<Spanned<String>>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SectionKeys {
    pub title: String,
    pub text: Prose,
    pub generate: Option<Spanned<Order>>,
    pub file: Option<Spanned<String>>,
    pub count: Option<Spanned<Count>>,
    pub variant: Option<Spanned<Variant>>,
    pub puzzle_column: Option<Spanned<String>>,
    pub caption: Option<Spanned<String>>,
    pub sort: Option<bool>,
    pub per_page: Option<Spanned<PerPage>>,
    pub rules: Option<bool>,
    pub symbols: Option<Spanned<String>>,
}
