//! The names of the pictures that `print` writes.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use ninefold::print::caption_of;

use crate::cli::extension;
use crate::cli::part_file::with_suffix;

/// File systems allow 255 bytes, of which the stem and the suffixes take some.
const LONGEST_NAME: usize = 150;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Svg,
    Png,
    Pdf,
}

impl Kind {
    fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
        }
    }
}

/// `NAME.svg` for one puzzle, `NAME-01.svg` and on for more, and `puzzle-01.svg` and on in a folder.
pub struct PictureNames {
    pub folder: Option<PathBuf>,
    stem: PathBuf,
    pub kind: Kind,
}

impl PictureNames {
    /// A folder is one that exists, or a name that ends in a separator or has no extension. It gets
    /// pictures of the kind `in_folder`.
    pub fn of(path: &Path, in_folder: Kind) -> Option<Self> {
        let is_new_name = path.extension().is_none() && !path.exists();
        if path.is_dir()
            || is_new_name
            || path.as_os_str().to_string_lossy().ends_with(std::path::is_separator)
        {
            let (folder, stem) = (Some(path.to_owned()), path.join("puzzle"));
            return Some(Self { folder, stem, kind: in_folder });
        }
        let kind = [Kind::Svg, Kind::Png, Kind::Pdf]
            .into_iter()
            .find(|it| it.extension() == extension::of(path))?;
        Some(Self { folder: None, stem: path.with_extension(""), kind })
    }

    /// The pictures of a set that one with these numbers replaces, from the first number on. There
    /// are none if the new set only adds to those that are there. A set has no gaps, so a file such
    /// as `NAME-2027.png` is no part of it.
    pub fn of_earlier_set(&self, numbers: RangeInclusive<u64>, answers_only: bool) -> Vec<PathBuf> {
        let folder = self.stem.parent().unwrap_or(Path::new(""));
        let entries = std::fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
        let named = entries.filter_map(|entry| {
            let (number, is_answer) = self.parse(entry.file_name().to_str()?)?;
            (is_answer || !answers_only).then(|| (number, folder.join(entry.file_name())))
        });
        let mut found = Vec::from_iter(named.filter(|it| it.0.unwrap_or(1) >= *numbers.start()));
        found.sort();
        let mut last = None;
        found.retain(|&(number, _)| {
            let Some(number) = number else { return true };
            let goes_on = numbers.contains(&number) || last.is_some_and(|last| number - last <= 1);
            last = if goes_on { Some(number) } else { last };
            goes_on
        });
        found.into_iter().map(|(_, path)| path).collect()
    }

    /// The number in a name that [`path`](Self::path) could give, and whether it is an answer's. A
    /// lone picture has no number.
    fn parse(&self, name: &str) -> Option<(Option<u64>, bool)> {
        let name = name.strip_prefix(self.stem.file_name()?.to_str()?)?;
        let name = name.strip_suffix(self.kind.extension())?.strip_suffix('.')?;
        let (number, is_answer) =
            name.strip_suffix("-answer").map_or((name, false), |it| (it, true));
        if number.is_empty() && self.folder.is_none() {
            return Some((None, is_answer));
        }
        Some((Some(number.strip_prefix('-')?.parse().ok()?), is_answer))
    }

    /// `last` is the highest number of the set.
    pub fn path(&self, number: u64, last: u64, is_answer: bool) -> PathBuf {
        let digits = last.to_string().len();
        let is_alone = self.folder.is_none() && number == 1 && last == 1;
        let number = if is_alone { String::new() } else { format!("-{number:0digits$}") };
        with_suffix(&self.stem, &(number + &self.ending(is_answer)))
    }

    /// For a picture with one of the [`file_names`].
    pub fn named_path(&self, name: &str, is_answer: bool) -> PathBuf {
        let name = format!("{name}{}", self.ending(is_answer));
        match &self.folder {
            Some(folder) => folder.join(name),
            None => with_suffix(&self.stem, &format!("-{name}")),
        }
    }

    fn ending(&self, is_answer: bool) -> String {
        format!("{}.{}", if is_answer { "-answer" } else { "" }, self.kind.extension())
    }
}

/// The texts of some rows as names of files. They stay within their folder, and differ even where
/// capitals do not count.
pub fn file_names(texts: &[String], places: &[String]) -> Result<Vec<String>> {
    let (mut names, mut taken) = (Vec::new(), HashMap::new());
    for (text, place) in texts.iter().zip(places) {
        let name = caption_of(text)
            .replace(|it: char| it.is_control() || r#"/\:*?"<>|"#.contains(it), "-");
        let name = name.trim_matches(['.', ' ']);
        ensure!(!name.is_empty(), "{place}: the row has no name for its file");
        ensure!(name.len() <= LONGEST_NAME, "{place}: the name has over {LONGEST_NAME} bytes");
        for file in [name.to_lowercase(), name.to_lowercase() + "-answer"] {
            if let Some(first) = taken.insert(file, place) {
                bail!(
                    "{place}: the name {name:?} is too like that of {first}, and each file needs its own"
                );
            }
        }
        names.push(name.into());
    }
    Ok(names)
}
