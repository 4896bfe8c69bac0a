//! Graded files and printed pages.

use serde::Serialize;
use ts_rs::TS;

use super::Grid;

/// A file with its grades.
#[derive(Serialize, TS)]
pub struct GradedFile {
    /// What `ninefold grade` writes.
    pub csv: String,
    /// How many rows there are in all.
    pub count: u64,
    pub columns: Vec<String>,
    pub rows: Vec<GradedRow>,
    pub stats: Counts,
    /// What is wrong with the first 20 rows that have something wrong.
    pub notices: Vec<Notice>,
}

#[derive(Serialize, TS)]
pub struct GradedRow {
    /// As `name:line`.
    pub place: String,
    pub values: Vec<String>,
    /// A row that cannot be read has none.
    pub grid: Option<Grid>,
}

/// The label and the count of each bin that has rows, as `ninefold stats` gives them.
#[derive(Serialize, TS)]
pub struct Counts {
    pub status: Vec<(String, u64)>,
    pub level: Vec<(String, u64)>,
    pub clues: Vec<(String, u64)>,
    pub effort: Vec<(String, u64)>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Notice {
    pub place: String,
    pub note: String,
    pub is_warning: bool,
}

/// One page of a PDF.
#[derive(Serialize, TS)]
pub struct Preview {
    pub svg: String,
    /// The number of the page that is drawn.
    pub page: usize,
    pub pages: usize,
    /// For a book, what a print-on-demand service would object to.
    pub warnings: Vec<String>,
}
