//! What is written beside a generated file: how it was made, and how to know that it is intact.
//! An unfinished run has the same, without the result. `docs/sets.md` describes the format.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

use super::draft::{Draft, with_suffix};

const VERSION: u64 = 1;
const MOST_BYTES: u64 = 4 << 20;

#[derive(Clone, Debug)]
pub struct Manifest {
    pub recipe: u64,
    pub seed: String,
    /// Every option that shapes the file, by its flag.
    pub request: Map<String, Value>,
    pub command: String,
    pub rows: u64,
    /// Only once the file is finished.
    pub sha256: Option<String>,
}

pub fn finished_path(output: &Path) -> PathBuf {
    with_suffix(output, ".manifest.json")
}

pub fn unfinished_path(output: &Path) -> PathBuf {
    with_suffix(output, ".part.json")
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn sha256(path: &Path) -> io::Result<String> {
    let (mut file, mut hasher) =
        (BufReader::with_capacity(1 << 16, File::open(path)?), Sha256::new());
    while let bytes @ [_, ..] = file.fill_buf()? {
        hasher.update(bytes);
        let length = bytes.len();
        file.consume(length);
    }
    Ok(hex(&hasher.finalize()))
}

impl Manifest {
    pub fn save(&self, path: &Path) -> Result<()> {
        let json = json!({
            "manifest": VERSION,
            "release": env!("CARGO_PKG_VERSION"),
            "recipe": self.recipe,
            "seed": self.seed,
            "request": self.request,
            "rows": self.rows,
            "sha256": self.sha256,
            "command": self.command,
        });
        Draft::replace(path, format!("{json:#}\n").as_bytes())
    }

    /// Nothing where there is no such file.
    pub fn load(path: &Path) -> Result<Option<Self>> {
        let read = || -> Result<Self> {
            let json: Value =
                serde_json::from_reader(BufReader::new(File::open(path)?.take(MOST_BYTES)))?;
            ensure!(
                json["manifest"].as_u64().is_none_or(|version| version <= VERSION),
                "it was written by a later release of ninefold"
            );
            Self::from_json(&json).context("it is not a manifest")
        };
        path.exists()
            .then(read)
            .transpose()
            .with_context(|| format!("cannot read {}", path.display()))
    }

    fn from_json(json: &Value) -> Option<Self> {
        let text = |key: &str| json[key].as_str().map(str::to_owned);
        json["manifest"].as_u64()?;
        Some(Self {
            recipe: json["recipe"].as_u64()?,
            seed: text("seed")?,
            request: json["request"].as_object()?.clone(),
            command: text("command")?,
            rows: json["rows"].as_u64()?,
            sha256: text("sha256"),
        })
    }

    /// Whether both describe the same bytes.
    pub fn asks_the_same(&self, other: &Self) -> bool {
        (self.recipe, &self.seed, &self.request) == (other.recipe, &other.seed, &other.request)
    }
}
