//! Warnings of flags that have no effect on the chosen kind of file.

use super::Args;
use super::names::Kind;
use crate::cli::progress::Progress;

impl Args {
    /// `kind` is the kind of picture, or nothing for a PDF of whole pages.
    pub(super) fn warn_of_idle_flags(&self, kind: Option<Kind>, progress: &Progress) {
        let (has, pictures) = (|name| self.layout.has(name), &self.pictures);
        let has_heading =
            self.caption.is_some() || self.dates.is_some() || pictures.previous_answer;
        let is_svg = kind == Some(Kind::Svg);
        let sets_text = (has_heading || self.symbols.is_some()) && (!is_svg || pictures.outline);
        let output = match kind {
            None => "a PDF",
            Some(Kind::Pdf) => "a cropped PDF",
            Some(Kind::Png) => "a PNG",
            Some(Kind::Svg) => "an SVG",
        };
        for (flag, is_given, has_effect) in [
            ("--paper", has("paper"), kind.is_none()),
            ("--per-page", has("per_page"), kind.is_none()),
            ("--worksheet", has("worksheet"), kind.is_none()),
            ("--cut-outs", has("cut_outs"), kind.is_none()),
            ("--no-answers", has("answers"), kind.is_none()),
            ("--caption", self.caption.is_some(), !self.draft),
            ("--font", self.font.is_some(), kind.is_none() || sets_text),
            ("--title", has("title"), kind != Some(Kind::Png) || has_heading),
            ("--answers", pictures.answers, kind.is_some()),
            ("--transparent", pictures.transparent, kind.is_some()),
            ("--dpi", pictures.dpi.is_some(), kind == Some(Kind::Png)),
            ("--outline", pictures.outline, is_svg),
            ("--crop", pictures.crop, kind == Some(Kind::Pdf)),
        ] {
            if is_given && !has_effect {
                progress.say(&format!("warning: {flag} has no effect on {output}"));
            }
        }
        if has("book") && kind.is_some() {
            progress.say(&format!("warning: --book has no effect on {output} but heavier lines"));
        }
    }
}
