//! Names and lessons in any language.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::{Grid, Scene};

/// What people call each level, variant, technique and kind of constraint.
#[derive(Serialize, TS)]
pub struct Names<'a> {
    pub levels: BTreeMap<&'a str, &'a str>,
    pub variants: BTreeMap<&'a str, &'a str>,
    pub techniques: BTreeMap<&'a str, String>,
    pub constraints: BTreeMap<&'a str, &'a str>,
}

/// A technique for someone who has never met it, as `ninefold techniques` teaches it.
#[derive(Serialize, TS)]
pub struct Lesson<'a> {
    pub summary: &'a str,
    pub look_for: &'a str,
    /// Why the argument is true.
    pub why: &'a str,
    /// What can then be placed or removed.
    pub gives: &'a str,
    /// The board of the example.
    pub grid: Grid,
    pub example: Scene<'a>,
}
