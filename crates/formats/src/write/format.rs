//! The output formats.

use engine::internal::named_enum;

named_enum! {
    /// A way to write rows.
    pub enum Format ("format") {
        /// Comma-separated values with a header.
        Csv = "csv",
        /// One JSON object on each line.
        JsonLines = "jsonl",
        /// Typed columns.
        Parquet = "parquet",
        /// The columns on one line with spaces between, and no header.
        Lines = "lines",
        /// A classic 9x9 puzzle as 81 digits and nothing else. Other rows are as in `Lines`.
        Sdm = "sdm",
        /// XML for the OpenSudoku app.
        OpenSudoku = "opensudoku",
        /// Grids drawn for people to read.
        Grid = "grid",
        /// One f-puzzles object on each line, with the puzzle, its rules and any solution.
        FPuzzles = "fpuzzles",
    }
}

impl Format {
    /// The format of files with this extension, such as `csv`.
    pub fn of_extension(extension: &str) -> Option<Self> {
        Some(match extension.to_ascii_lowercase().as_str() {
            "csv" => Self::Csv,
            "jsonl" | "ndjson" => Self::JsonLines,
            "parquet" | "parq" | "pq" => Self::Parquet,
            "txt" => Self::Lines,
            "sdm" => Self::Sdm,
            "opensudoku" | "xml" => Self::OpenSudoku,
            _ => return None,
        })
    }
}
