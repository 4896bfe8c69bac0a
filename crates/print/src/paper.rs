//! Page sizes.

use std::fmt;
use std::str::FromStr;

pub(super) const INCH: f32 = 72.0;
pub(super) const MILLIMETRE: f32 = INCH / 25.4;

/// The size of a page. It parses from `a4`, `a5`, `letter`, or a width and height such as `6x9`,
/// `148x210mm`, `21x28cm` or `432x648pt`. With no unit they are inches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    /// In points.
    pub(super) width: f32,
    pub(super) height: f32,
}

/// Text that is not a [`Paper`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the paper is a3, a4, a5, letter, or WxH such as 6x9 (inches) or 148x210mm, with sides from 1 to 60 inches"
)]
#[non_exhaustive]
pub struct ParsePaperError;

/// Smallest first.
pub(super) const NAMED: [(&str, Paper); 5] = [
    ("a5", Paper { width: 148.0 * MILLIMETRE, height: 210.0 * MILLIMETRE }),
    ("6x9", Paper { width: 6.0 * INCH, height: 9.0 * INCH }),
    ("a4", Paper { width: 210.0 * MILLIMETRE, height: 297.0 * MILLIMETRE }),
    ("letter", Paper { width: 8.5 * INCH, height: 11.0 * INCH }),
    ("a3", Paper { width: 297.0 * MILLIMETRE, height: 420.0 * MILLIMETRE }),
];

/// A4.
impl Default for Paper {
    fn default() -> Self {
        NAMED[2].1
    }
}

impl FromStr for Paper {
    type Err = ParsePaperError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_lowercase().replace(' ', "");
        if let Some((_, paper)) = NAMED.iter().find(|(name, _)| *name == text) {
            return Ok(*paper);
        }
        let side = |side: &str| {
            let units = [("in", INCH), ("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("pt", 1.0)];
            let unit = units.into_iter().find(|(name, _)| side.ends_with(name));
            Some((
                side.strip_suffix(unit.map_or("", |(name, _)| name))?.parse::<f32>().ok()?,
                unit.map(|(_, points)| points),
            ))
        };
        let sides =
            text.split_once(['x', '×']).and_then(|(width, height)| side(width).zip(side(height)));
        let paper = sides.map(|((width, across), (height, down))| Self {
            width: width * across.or(down).unwrap_or(INCH),
            height: height * down.or(across).unwrap_or(INCH),
        });
        paper
            .filter(|paper| {
                [paper.width, paper.height].iter().all(|side| (INCH..=60.0 * INCH).contains(side))
            })
            .ok_or(ParsePaperError)
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match NAMED.iter().find(|(_, paper)| paper == self) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "{:.0}x{:.0}mm", self.width / MILLIMETRE, self.height / MILLIMETRE),
        }
    }
}
