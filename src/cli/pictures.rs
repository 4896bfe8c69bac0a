//! The pictures that `print` writes: their flags, which kind they are, and their names.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use ninefold::print::Picture;

use super::extension;
use super::part_file::with_suffix;

const USUAL_DPI: u32 = 300;

#[derive(clap::Args)]
pub struct PictureArgs {
    /// Also write each answer, as NAME-answer.svg or NAME-answer.png
    #[arg(long, conflicts_with = "no_answers", help_heading = "Pictures")]
    pub answers: bool,
    /// The resolution of a PNG, in pixels to the inch. With it, a folder gets PNG [default: 300]
    #[arg(long, value_name = "N", help_heading = "Pictures", value_parser = clap::value_parser!(u32).range(10..=4800))]
    pub dpi: Option<u32>,
    /// Draw the digits of an SVG as outlines, so that it needs no font
    #[arg(long, help_heading = "Pictures")]
    pub outline: bool,
    /// Leave the background clear instead of white
    #[arg(long, help_heading = "Pictures")]
    transparent: bool,
}

impl PictureArgs {
    /// Each flag, and whether it was given.
    pub fn given(&self) -> [(&'static str, bool); 4] {
        [
            ("--answers", self.answers),
            ("--dpi", self.dpi.is_some()),
            ("--outline", self.outline),
            ("--transparent", self.transparent),
        ]
    }

    pub fn picture(&self, is_png: bool) -> Picture {
        let picture = match (is_png, self.outline) {
            (true, _) => Picture::png(self.dpi.unwrap_or(USUAL_DPI)),
            (false, true) => Picture::outlined_svg(),
            (false, false) => Picture::svg(),
        };
        picture.transparent(self.transparent)
    }
}

/// `NAME.svg` for one puzzle, `NAME-01.svg` and on for more, and `puzzle-01.svg` and on in a folder.
pub struct PictureNames {
    pub folder: Option<PathBuf>,
    stem: PathBuf,
    pub is_png: bool,
}

impl PictureNames {
    /// A folder is one that exists, or a name that ends in a separator or has no extension. It gets
    /// SVG, unless `prefers_png`.
    pub fn of(path: &Path, prefers_png: bool) -> Option<Self> {
        let is_new_name = path.extension().is_none() && !path.exists();
        if path.is_dir()
            || is_new_name
            || path.as_os_str().to_string_lossy().ends_with(std::path::is_separator)
        {
            let (folder, stem) = (Some(path.to_owned()), path.join("puzzle"));
            return Some(Self { folder, stem, is_png: prefers_png });
        }
        let extension = extension::of(path);
        let names =
            Self { folder: None, stem: path.with_extension(""), is_png: extension == "png" };
        (names.is_png || extension == "svg").then_some(names)
    }

    /// The pictures of a set that one with these numbers replaces, from the first number on. There
    /// are none if the new set only adds to those that are there.
    pub fn of_earlier_set(&self, numbers: RangeInclusive<u64>, answers_only: bool) -> Vec<PathBuf> {
        let folder = self.stem.parent().unwrap_or(Path::new(""));
        let entries = std::fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
        let numbered = entries.filter_map(|entry| {
            let (number, is_answer) = self.parse(entry.file_name().to_str()?)?;
            (is_answer || !answers_only).then(|| (number, folder.join(entry.file_name())))
        });
        let mut found = Vec::from_iter(numbered.filter(|(number, _)| number >= numbers.start()));
        found.sort();
        let is_replaced = found.first().is_some_and(|(number, _)| numbers.contains(number));
        found.into_iter().map(|(_, path)| path).filter(|_| is_replaced).collect()
    }

    /// The number in a name that [`path`](Self::path) could give, and whether it is an answer's.
    fn parse(&self, name: &str) -> Option<(u64, bool)> {
        let name = name.strip_prefix(self.stem.file_name()?.to_str()?)?;
        let name = name.strip_suffix(if self.is_png { ".png" } else { ".svg" })?;
        let (number, is_answer) =
            name.strip_suffix("-answer").map_or((name, false), |it| (it, true));
        if number.is_empty() && self.folder.is_none() {
            return Some((1, is_answer));
        }
        Some((number.strip_prefix('-')?.parse().ok()?, is_answer))
    }

    /// `last` is the highest number of the set.
    pub fn path(&self, number: u64, last: u64, is_answer: bool) -> PathBuf {
        let digits = last.to_string().len();
        let is_alone = self.folder.is_none() && number == 1 && last == 1;
        let number = if is_alone { String::new() } else { format!("-{number:0digits$}") };
        let answer = if is_answer { "-answer" } else { "" };
        with_suffix(
            &self.stem,
            &format!("{number}{answer}.{}", if self.is_png { "png" } else { "svg" }),
        )
    }
}
