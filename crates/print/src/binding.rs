//! What a print-on-demand service will bind. The figures are KDP's, for black ink on white paper.

use std::fmt;

use super::paper::{INCH, Paper};

/// The inside margin in inches, by the most pages that it serves.
pub(super) const GUTTERS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (MOST_PAGES, 0.875)];
const FEWEST_PAGES: usize = 24;
const MOST_PAGES: usize = 828;
/// The trims, in inches, that take fewer pages.
const CAPS: [(f32, f32, usize); 5] =
    [(8.5, 11.0, 590), (8.5, 8.5, 590), (8.27, 11.69, 780), (8.25, 6.0, 800), (8.25, 8.25, 800)];
const SMALLEST_TRIM: (f32, f32) = (4.0, 6.0);
const LARGEST_TRIM: (f32, f32) = (8.5, 11.69);
/// In inches. A trim that was given in whole millimetres is still the same trim.
const SLACK: f32 = 0.02;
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

pub(super) fn most_pages(paper: Paper) -> usize {
    let is_near = |points: f32, inches: f32| (points / INCH - inches).abs() < SLACK;
    let cap = CAPS.iter().find(|cap| is_near(paper.width, cap.0) && is_near(paper.height, cap.1));
    cap.map_or(MOST_PAGES, |cap| cap.2)
}

pub(super) fn warnings(paper: Paper, pages: usize) -> Vec<Warning> {
    let is_within = |points: f32, least: f32, most: f32| {
        (least - SLACK..most + SLACK).contains(&(points / INCH))
    };
    let is_trim = is_within(paper.width, SMALLEST_TRIM.0, LARGEST_TRIM.0)
        && is_within(paper.height, SMALLEST_TRIM.1, LARGEST_TRIM.1);
    let most = most_pages(paper);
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
            assert_eq!(warnings(paper, most), [], "{name}");
            assert_eq!(warnings(paper, pages), [Warning::ManyPages { pages, most }], "{name}");
        }
        for name in ["a3", "11x8.5", "3.9x6", "6x5"] {
            let paper = name.parse().unwrap();
            assert_eq!(warnings(paper, 24), [Warning::Trim(paper)]);
        }
    }
}
