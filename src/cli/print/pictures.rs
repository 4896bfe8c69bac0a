//! A file for each grid.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use ninefold::print::{Picture, PrintError, Printer};
use ninefold::sets::Notice;

use super::names::{Kind, PictureNames, file_names};
use super::{Args, Set};
use crate::cli::Exit;
use crate::cli::destination::check_not_input;
use crate::cli::part_file::PartFile;
use crate::cli::progress::{Progress, counted};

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
    pub transparent: bool,
    /// Write each puzzle as a PDF of its own, which is cropped to the grid
    #[arg(long, help_heading = "Pictures")]
    pub crop: bool,
    /// The width of each picture, such as 80mm, 8cm or 3in. With it, NAME.pdf is cropped too
    #[arg(long, value_name = "LENGTH", help_heading = "Pictures", value_parser = millimetres)]
    width: Option<f32>,
    /// Name each file by the text of this column, in place of its number
    #[arg(long, value_name = "COLUMN", conflicts_with = "draft", help_heading = "Pictures")]
    pub name: Option<String>,
    /// Add the rules and the answer of the row before, as a newspaper does
    #[arg(long, conflicts_with_all = ["draft", "answers_only"], help_heading = "Pictures")]
    pub previous_answer: bool,
}

fn millimetres(text: &str) -> Result<f32> {
    let text = text.trim().to_lowercase().replace(',', ".");
    let units = [("mm", 1.0), ("cm", 10.0), ("in", 25.4), ("pt", 25.4 / 72.0), ("", 1.0)];
    let length = |(unit, factor): (&str, f32)| {
        Some(text.strip_suffix(unit)?.trim().parse::<f32>().ok()? * factor)
    };
    units.into_iter().find_map(length).ok_or_else(|| anyhow!("give a number, and mm, cm, in or pt"))
}

impl PictureArgs {
    /// Nothing if the output is one PDF of whole pages.
    pub fn names(&self, path: &Path) -> Option<PictureNames> {
        let in_folder = match (self.crop, self.dpi) {
            (true, _) => Kind::Pdf,
            (false, Some(_)) => Kind::Png,
            (false, None) => Kind::Svg,
        };
        PictureNames::of(path, in_folder)
            .filter(|names| names.kind != Kind::Pdf || self.need_own_files())
    }

    pub fn need_own_files(&self) -> bool {
        self.crop || self.width.is_some() || self.name.is_some() || self.previous_answer
    }

    fn picture<'a>(&self, kind: Kind) -> Picture<'a> {
        let picture = match kind {
            Kind::Png => Picture::png(self.dpi.unwrap_or(USUAL_DPI)),
            Kind::Pdf => Picture::pdf(),
            Kind::Svg if self.outline => Picture::outlined_svg(),
            Kind::Svg => Picture::svg(),
        };
        self.width.map_or(picture, |width| picture.width(width)).transparent(self.transparent)
    }
}

impl Args {
    /// Gives its part of the closing summary.
    pub(super) fn draw_puzzles(
        &self,
        printer: &Printer,
        set: &Set,
        names: &PictureNames,
    ) -> Result<String> {
        let own_names =
            set.names.as_ref().map(|texts| file_names(texts, &set.places)).transpose()?;
        let draw = |index: usize, is_answer: bool| {
            let mut picture = self.pictures.picture(names.kind).answer(is_answer);
            if let Some(captions) = &set.captions {
                picture = picture.caption(&captions[index]);
            }
            let before = index.checked_sub(1).filter(|_| self.pictures.previous_answer);
            let previous = before.map(|before| set.puzzles[before].unpack());
            if self.pictures.previous_answer {
                picture = picture.previous_answer(previous.as_ref());
            }
            printer.picture(&set.puzzles[index].unpack(), picture)
        };
        self.write_pictures(set.puzzles.len(), (names, own_names.as_deref()), &draw)
    }

    pub(super) fn draw_drafts(
        &self,
        printer: &Printer,
        names: &PictureNames,
        progress: &Progress,
    ) -> Result<Exit> {
        let drafts = self.input.open()?.drafts(Printer::MOST_PUZZLES)?;
        ensure!(!drafts.is_empty(), PrintError::Empty);
        for warning in
            drafts.iter().filter_map(|it| it.warning.as_ref()).take(Notice::MOST as usize)
        {
            progress.say(&format!("warning: {warning}"));
        }
        let picture = self.pictures.picture(names.kind);
        let draw = |index: usize, _| printer.draft_picture(&drafts[index].grid, picture);
        let details = self.write_pictures(drafts.len(), (names, None), &draw)?;
        if !self.run.quiet {
            progress.say(&format!("Drew {}{details}", counted(drafts.len() as u64, "draft")));
        }
        Ok(Exit::Success)
    }

    /// `draw` gives the picture of the grid at an index, or of its answer. Without names of their own, the
    /// files are numbered.
    fn write_pictures(
        &self,
        count: usize,
        (names, own_names): (&PictureNames, Option<&[String]>),
        draw: &dyn Fn(usize, bool) -> Result<Vec<u8>, PrintError>,
    ) -> Result<String> {
        let answers_only = self.layout.has("answers_only");
        let kinds: &[bool] = match (answers_only, self.pictures.answers) {
            (true, _) => &[true],
            (false, true) => &[false, true],
            (false, false) => &[false],
        };
        let first = self.layout.get("first_number").map_or(Ok(1), |it| it.text.parse::<u64>())?;
        let last = first + count as u64 - 1;
        let path = |index: usize, answer: bool| match own_names {
            Some(own) => names.named_path(&own[index], answer),
            None => names.path(first + index as u64, last, answer),
        };
        let files = || {
            (0..count).flat_map(|index| {
                kinds.iter().map(move |&answer| (path(index, answer), index, answer))
            })
        };
        let inputs = self.inputs();
        for (path, _, _) in files() {
            self.to.check_replaceable(&path)?;
            check_not_input(Some(&path), &inputs)?;
        }
        let own: HashSet<PathBuf> = files().map(|(path, _, _)| path).collect();
        let mut stale = match own_names {
            Some(_) => (0..count).map(|index| path(index, true)).filter(|it| it.exists()).collect(),
            None => names.of_earlier_set(first..=last, answers_only),
        };
        stale.retain(|path| !own.contains(path));
        for path in &stale {
            ensure!(
                self.to.force,
                "{} is of an earlier set: remove it with --force",
                path.display()
            );
            check_not_input(Some(path), &inputs)?;
        }
        if let Some(folder) = &names.folder {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
        }
        for (path, index, answer) in files() {
            let drawn = draw(index, answer);
            PartFile::replace(
                &path,
                &drawn.map_err(|error| self.with_advice(error))?,
                self.to.force,
            )?;
        }
        for path in &stale {
            std::fs::remove_file(path)
                .with_context(|| format!("cannot remove {}", path.display()))?;
        }
        let mut more = String::from(if count > 1 { " and on" } else { "" });
        if !stale.is_empty() {
            more +=
                &format!("; removed {} of an earlier set", counted(stale.len() as u64, "picture"));
        }
        Ok(format!(" as {}{more}", path(0, kinds[0]).display()))
    }
}
