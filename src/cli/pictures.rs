//! The files of a set of pictures: which kind they are, and their names.

use std::path::{Path, PathBuf};

use super::draft::with_suffix;
use super::extension;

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
