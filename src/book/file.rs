//! The keys of a book file.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::order::Order;
use super::values::{Count, Isbn, Parsed, PerPage, Prose, Version};
use crate::grid::Variant;
use crate::print::{Language, Paper};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct BookFile {
    /// [`VersionKey`] checks it.
    #[serde(rename = "version")]
    _version: IgnoredAny,
    pub title: Option<Spanned<String>>,
    pub subtitle: String,
    pub author: String,
    pub copyright: String,
    pub isbn: Isbn,
    pub introduction: Prose,
    pub language: Language,
    pub paper: Option<Parsed<Paper>>,
    pub per_page: Option<Spanned<PerPage>>,
    pub large_print: bool,
    pub answers: Option<bool>,
    pub first_number: Option<u32>,
    pub exclude: Vec<Spanned<String>>,
    pub style: StyleKeys,
    pub words: BTreeMap<Spanned<String>, String>,
    pub section: Vec<Spanned<SectionKeys>>,
}

/// The `version` of a book file, with every other key ignored.
#[derive(Deserialize)]
struct VersionKey {
    #[serde(rename = "version")]
    _version: Option<Version>,
}

impl BookFile {
    /// The version is checked first, because a later version may have keys that this one refuses.
    pub fn parse(text: &str) -> Result<Self, toml::de::Error> {
        toml::from_str::<VersionKey>(text)?;
        toml::from_str(text)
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
}
