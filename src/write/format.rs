//! The output formats, and how a file's name chooses one.

use std::path::Path;

use anyhow::{Result, bail, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Comma-separated values with a header
    Csv,
    /// The same, gzipped
    #[value(name = "csv.gz")]
    CsvGz,
    /// One JSON object on each line
    Jsonl,
    /// Typed columns
    Parquet,
    /// One puzzle on each line, with no header
    Lines,
    /// XML for the OpenSudoku app
    Opensudoku,
    /// Grids drawn for people to read
    Grid,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub format: Format,
    pub gzip: bool,
}

impl Style {
    /// The format that is asked for, or else that of the extension. A final `.gz` gzips any text.
    pub fn choose(asked: Option<Format>, path: Option<&Path>, default: Format) -> Result<Self> {
        let name = path
            .and_then(Path::file_name)
            .map(|name| name.to_string_lossy().to_lowercase())
            .unwrap_or_default();
        let plain = name.strip_suffix(".gz").unwrap_or(&name);
        let format = match (asked, plain.rsplit_once('.').map_or("", |(_, extension)| extension)) {
            (Some(format), _) => format,
            (None, "jsonl" | "ndjson") => Format::Jsonl,
            (None, "parquet") => Format::Parquet,
            (None, "txt" | "sdm") => Format::Lines,
            (None, "opensudoku" | "xml") => Format::Opensudoku,
            (None, "pdf" | "svg") => bail!("to make pages, pipe the puzzles into `ninefold print`"),
            (None, other @ ("json" | "tsv" | "xlsx" | "xls" | "zip" | "zst")) => {
                bail!(
                    ".{other} files cannot be written: use .csv, .csv.gz, .jsonl, .parquet, .txt or .opensudoku, or give --format"
                )
            }
            (None, _) => default,
        };
        let gzip = format == Format::CsvGz || plain != name;
        ensure!(
            !(gzip && format == Format::Parquet),
            "Parquet is compressed already: drop the .gz"
        );
        Ok(Self {
            format: if gzip && format == Format::Csv { Format::CsvGz } else { format },
            gzip,
        })
    }

    /// Whether the final bytes differ from the plain ones.
    pub fn is_packed(self) -> bool {
        self.gzip || self.format == Format::Parquet
    }
}
