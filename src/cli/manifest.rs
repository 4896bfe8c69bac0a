//! What is written beside a generated file: how it was made, and how to know that it is intact.
//! An unfinished run has the same, without the checksum. `docs/sets.md` describes the format.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ninefold::sets::By;
use ninefold::table::Field;
use ninefold::write::{Encoder, Format};
use ninefold::{Request, Variant};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use super::part_file::{PartFile, with_suffix};

const VERSION: u64 = 2;
const MOST_BYTES: u64 = 4 << 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Manifest {
    manifest: u64,
    #[serde(default)]
    release: String,
    recipe: u32,
    pub seed: String,
    request: Flags,
    pub rows: u64,
    /// Only once the file is finished.
    pub sha256: Option<String>,
    pub command: String,
}

/// Every flag that shapes the file, apart from the seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Flags {
    count: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    #[serde(flatten)]
    settings: Map<String, Value>,
    columns: String,
    format: String,
    /// A digest of the excluded puzzles.
    #[serde(skip_serializing_if = "Option::is_none")]
    exclude: Option<String>,
    /// The part of them that is compared, unless it is the clues.
    #[serde(rename = "exclude-by", skip_serializing_if = "Option::is_none")]
    exclude_by: Option<String>,
}

/// What a call of `generate` asks for.
pub struct Order<'a> {
    pub request: &'a Request,
    pub indices: Range<u64>,
    pub exclude: &'a [PathBuf],
    pub exclude_by: By,
    pub exclude_digest: Option<String>,
    pub output: &'a Path,
}

pub fn finished_path(output: &Path) -> PathBuf {
    with_suffix(output, ".manifest.json")
}

pub fn unfinished_path(output: &Path) -> PathBuf {
    with_suffix(output, ".part.json")
}

/// The checksum of the whole file, wherever its position is.
pub fn sha256(mut file: &File) -> io::Result<String> {
    file.rewind()?;
    let (mut file, mut hasher) = (BufReader::with_capacity(1 << 16, file), Sha256::new());
    while let bytes @ [_, ..] = file.fill_buf()? {
        hasher.update(bytes);
        let length = bytes.len();
        file.consume(length);
    }
    Ok(hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
}

impl Manifest {
    pub fn new(order: &Order, encoder: &Encoder) -> Result<Self> {
        let Range { start, end } = order.indices;
        let format = match encoder.format() {
            Format::Csv if encoder.is_packed() => "csv.gz",
            format => format.name(),
        };
        let request = Flags {
            count: (end - start).to_string(),
            start: (start > 0).then(|| start.to_string()),
            settings: shaping_settings(order.request),
            columns: encoder.fields().iter().map(Field::name).collect::<Vec<_>>().join(","),
            format: format.into(),
            exclude: order.exclude_digest.clone(),
            exclude_by: (order.exclude_by != By::default()).then(|| order.exclude_by.to_string()),
        };
        Ok(Self {
            manifest: VERSION,
            release: env!("CARGO_PKG_VERSION").into(),
            recipe: ninefold::RECIPE_VERSION,
            seed: order.request.get_seed().into(),
            command: command(order, &request)?,
            request,
            rows: end - start,
            sha256: None,
        })
    }

    /// `force` lets it take over a part file of that name, which a killed run may have left.
    pub fn save(&self, path: &Path, force: bool) -> Result<()> {
        PartFile::replace(path, (serde_json::to_string_pretty(self)? + "\n").as_bytes(), force)
    }

    /// Nothing where there is no such file.
    pub fn load(path: &Path) -> Result<Option<Self>> {
        let read = || -> Result<Self> {
            let json = read_json(path)?;
            ensure!(
                json["manifest"].as_u64().is_none_or(|version| version <= VERSION),
                "it was written by a later release of ninefold"
            );
            Self::deserialize(json).context("it is not a manifest")
        };
        let loaded = path.exists().then(read).transpose();
        loaded.with_context(|| format!("cannot read {}", path.display()))
    }

    /// Whether the file is a manifest of any version, and not something else of that name.
    pub fn is_at(path: &Path) -> bool {
        read_json(path).is_ok_and(|json| json["manifest"].is_u64() && json["recipe"].is_u64())
    }

    /// Whether it has version 1. Such a run saw through fewer disguises, and so has another digest
    /// of the same excluded puzzles. It may have written a `.sdm` file as lines.
    pub fn is_earlier(&self) -> bool {
        self.manifest < VERSION
    }

    /// Whether this run made, or is making, the set that is now asked for.
    pub fn asks_the_same(&self, asked: &Self) -> bool {
        let (mut own, shape) = (self.request.respelled(), asked.request.respelled());
        if self.is_earlier() && own.exclude.is_some() && shape.exclude.is_some() {
            own.exclude.clone_from(&shape.exclude);
        }
        if self.is_earlier() && [&own.format, &shape.format] == ["lines", "sdm"] {
            own.format.clone_from(&shape.format);
        }
        (self.recipe, &self.seed) == (asked.recipe, &asked.seed) && own == shape
    }

    /// Whether an earlier release may have written some rows differently, even if the last row
    /// matches. Beyond classic 9x9, version 1 had other links, legends and canonical forms.
    pub fn may_differ_from(&self, asked: &Self) -> bool {
        let shape = &self.request;
        let is_classic_9x9 =
            |it: Request| (it.get_size(), it.get_variant()) == (9, Variant::Classic);
        let has_changed = shape.exclude.is_some()
            || ["grid", "fpuzzles"].contains(&&*shape.format)
            || shape.columns.split(',').any(|name| ["link", "canonical"].contains(&name));
        self.is_earlier()
            && (shape.exclude != asked.request.exclude
                || has_changed && !shape.request().is_some_and(is_classic_9x9))
    }
}

fn read_json(path: &Path) -> Result<Value> {
    Ok(serde_json::from_reader(BufReader::new(File::open(path)?.take(MOST_BYTES)))?)
}

impl Flags {
    fn request(&self) -> Option<Request> {
        let mut settings = self.settings.clone();
        settings.insert("seed".into(), "".into());
        Request::deserialize(Value::Object(settings)).ok()
    }

    /// One request has several spellings, such as `--clues 0..` and none at all.
    fn respelled(&self) -> Self {
        let settings = self.request().map(|request| shaping_settings(&request));
        Self { settings: settings.unwrap_or_else(|| self.settings.clone()), ..self.clone() }
    }
}

/// The settings that decide the puzzles. They leave out the budget, which never changes a puzzle, and
/// the count of a lone level or effort, which is only the default of `-n`.
fn shaping_settings(request: &Request) -> Map<String, Value> {
    let mut request = request.clone().budget(Request::DEFAULT_BUDGET);
    if let [(level, _)] = *request.get_levels() {
        request = request.level(level);
    }
    if let [(effort, _)] = &request.get_efforts()[..] {
        request = request.effort(effort.clone());
    }
    let settings = request.settings().filter(|(name, _)| *name != "seed");
    settings.map(|(name, text)| (name.into(), text.into())).collect()
}

/// The command that makes the file again.
fn command(order: &Order, shape: &Flags) -> Result<String> {
    let mut flags = vec![("seed".to_owned(), order.request.get_seed().to_owned())];
    let shape = Flags { exclude: None, ..shape.clone() };
    let shaping: Map<String, Value> = serde_json::from_value(serde_json::to_value(shape)?)?;
    flags
        .extend(shaping.into_iter().filter_map(|(flag, text)| Some((flag, text.as_str()?.into()))));
    if order.request.get_budget() != Request::DEFAULT_BUDGET {
        flags.push(("budget".into(), order.request.get_budget().to_string()));
    }
    flags.extend(order.exclude.iter().map(|path| ("exclude".into(), path.display().to_string())));
    flags.push(("output".into(), order.output.display().to_string()));

    let mut command = String::from("ninefold generate");
    for (flag, value) in flags {
        if Request::SETTINGS.iter().any(|setting| setting.name == flag && setting.is_switch()) {
            command += &format!(" --{flag}");
            continue;
        }
        let is_plain = value.chars().all(|c| c.is_ascii_alphanumeric() || ",=./_-".contains(c));
        let word = if is_plain { value.as_str().into() } else { shlex::try_quote(&value)? };
        command += &format!(" --{flag}{}{word}", if value.starts_with('-') { '=' } else { ' ' });
    }
    Ok(command)
}
