//! What a print-on-demand service will bind. The figures are KDP's, for black ink.

use std::fmt;

use super::paper::{INCH, Paper};

/// The inside margin in inches, by the most pages that it serves.
pub(super) const GUTTERS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (MOST_PAGES, 0.875)];
const FEWEST_PAGES: usize = 24;
pub(super) const MOST_PAGES: usize = 828;
const MOST_CREAM_PAGES: usize = 776;
/// The thickness of a page in inches, on white paper and on cream.
const PAGE_THICKNESS: [f32; 2] = [0.002252, 0.0025];
/// The trims that have a lower limit on pages: the width and height in inches, and the most pages.
const CAPS: [(f32, f32, usize); 5] =
    [(8.5, 11.0, 590), (8.5, 8.5, 590), (8.27, 11.69, 780), (8.25, 6.0, 800), (8.25, 8.25, 800)];
const SMALLEST_TRIM: (f32, f32) = (4.0, 6.0);
const LARGEST_TRIM: (f32, f32) = (8.5, 11.69);
/// The tolerance for comparing trims, in inches, so that one rounded to whole millimetres still matches.
const SLACK: f32 = 0.02;
pub(super) const LEAST_DPI: u32 = 300;
/// The most repeats that a warning names.
const MOST_NAMED: usize = 5;

/// Why a reader would object to a PDF that was made, or a print-on-demand service to a book.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Warning {
    /// It is too thin to bind.
    #[non_exhaustive]
    FewPages {
        /// How many pages it has.
        pages: usize,
    },
    /// It is too thick for its trim.
    #[non_exhaustive]
    ManyPages {
        /// How many pages it has.
        pages: usize,
        /// How many it may have.
        most: usize,
    },
    /// No book is cut to this size.
    Trim(Paper),
    /// Its symbols have colours, which black ink turns to greys.
    Colour,
    /// The picture of its cover has only this many pixels to the inch.
    Resolution(u32),
    /// The index of each puzzle that a reader could recognise, and that of its first appearance.
    Repeats(Vec<[usize; 2]>),
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FewPages { pages } => write!(
                f,
                "the book has {pages} pages, and print-on-demand services need at least {FEWEST_PAGES}"
            ),
            Self::ManyPages { pages, most } => {
                write!(f, "the book has {pages} pages, and KDP binds at most {most} at this size")
            }
            Self::Trim(paper) => {
                write!(f, "KDP prints books from 4x6 to 8.5x11.69 inches, and so not on {paper}")
            }
            Self::Colour => {
                f.write_str("the symbols have colours, so the book cannot be printed in black ink")
            }
            Self::Resolution(dpi) => {
                write!(
                    f,
                    "the picture of the cover has {dpi} dpi, and needs {LEAST_DPI} to be sharp"
                )
            }
            Self::Repeats(pairs) => {
                let named =
                    |[own, first]: &[usize; 2]| format!("{} repeats {}", own + 1, first + 1);
                let list = Vec::from_iter(pairs.iter().take(MOST_NAMED).map(named)).join(", ");
                write!(f, "some puzzles come again, perhaps turned or relabelled: {list}")?;
                match pairs.len().saturating_sub(MOST_NAMED) {
                    0 => Ok(()),
                    more => write!(f, ", and {more} more"),
                }
            }
        }
    }
}

/// In points.
pub(super) fn spine(pages: usize, is_cream: bool) -> f32 {
    pages as f32 * PAGE_THICKNESS[usize::from(is_cream)] * INCH
}

pub(super) fn most_pages(paper: Paper, is_cream: bool) -> usize {
    let is_near = |points: f32, inches: f32| (points / INCH - inches).abs() < SLACK;
    let cap = CAPS.iter().find(|cap| is_near(paper.width, cap.0) && is_near(paper.height, cap.1));
    cap.map_or(MOST_PAGES, |cap| cap.2).min(if is_cream { MOST_CREAM_PAGES } else { MOST_PAGES })
}

pub(super) fn warnings(paper: Paper, pages: usize, is_cream: bool) -> Vec<Warning> {
    let is_within = |points: f32, least: f32, most: f32| {
        (least - SLACK..most + SLACK).contains(&(points / INCH))
    };
    let is_trim = is_within(paper.width, SMALLEST_TRIM.0, LARGEST_TRIM.0)
        && is_within(paper.height, SMALLEST_TRIM.1, LARGEST_TRIM.1);
    let most = most_pages(paper, is_cream);
    let warnings = [
        (!is_trim).then_some(Warning::Trim(paper)),
        (pages < FEWEST_PAGES).then_some(Warning::FewPages { pages }),
        (pages > most).then_some(Warning::ManyPages { pages, most }),
    ];
    warnings.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cap_follows_the_trim() {
        for (name, most) in [
            ("letter", 590),
            ("216x279mm", 590),
            ("8.5x8.5", 590),
            ("a4", 780),
            ("8.25x6", 800),
            ("8.25x8.25", 800),
            ("6x9", 828),
            ("4x6", 828),
            ("8.5x11.69", 828),
        ] {
            let (paper, pages) = (name.parse().unwrap(), most + 2);
            assert_eq!(warnings(paper, most, false), [], "{name}");
            assert_eq!(
                warnings(paper, pages, false),
                [Warning::ManyPages { pages, most }],
                "{name}"
            );
        }
        for name in ["a3", "11x8.5", "3.9x6", "6x5"] {
            let paper = name.parse().unwrap();
            assert_eq!(warnings(paper, 24, false), [Warning::Trim(paper)]);
        }
    }
}
