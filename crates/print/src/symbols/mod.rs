//! What stands in the cells in place of digits.

mod draw;
mod pictures;
mod shapes;

use std::str::FromStr;
use std::sync::Arc;

use engine::internal::{Sketch, kinds, symbol};
use engine::{Geometry, Shape};
use scanning::internal::Bitmap;

use crate::error::PrintError;

/// No board has more digits.
const MOST: usize = 25;

/// What stands in the cells. It parses from one of these:
///
/// | Text | Symbols |
/// |---|---|
/// | `digits`, the default | 1 to 9, and then A to P |
/// | `numbers` | 1 to 25 |
/// | `shapes`, `colours` | Up to nine of each, for children who cannot yet read |
/// | Any other, such as `WXYZ` | Its letters, of which there is one for each digit |
///
/// Only digits and numbers can be used with rules that need arithmetic.
///
/// ```
/// use ninefold::print::{Picture, Printer};
///
/// let printer = Printer::new().symbols("WORD".parse()?);
/// let svg = printer.picture(&"1..4....2..3.3.2".parse()?, Picture::svg())?;
/// assert!(String::from_utf8(svg)?.contains(">W</text>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Symbols(pub(crate) Set);

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Set {
    #[default]
    Digits,
    Numbers,
    Letters(Vec<char>),
    Shapes,
    Colours,
    Pictures(Vec<Arc<Bitmap>>),
}

fn unfit(cause: impl Into<String>) -> PrintError {
    PrintError::Symbols(cause.into())
}

impl Set {
    fn named(name: &str) -> Option<Self> {
        match name.trim() {
            "digits" => Some(Self::Digits),
            "numbers" => Some(Self::Numbers),
            "shapes" => Some(Self::Shapes),
            "colours" | "colors" => Some(Self::Colours),
            _ => None,
        }
    }

    fn of_letters(text: &str) -> Result<Self, PrintError> {
        let letters = Vec::from_iter(text.chars().filter(|&it| !it.is_whitespace() && it != ','));
        if !(4..=MOST).contains(&letters.len()) {
            let choices = "numbers, shapes, colours, a folder of pictures, or 4 to 25 letters";
            return Err(unfit(format!("the symbols are {choices}")));
        }
        for (place, letter) in letters.iter().enumerate() {
            if letters[..place].iter().any(|it| it.to_lowercase().eq(letter.to_lowercase())) {
                return Err(unfit(format!("the letter {letter:?} comes twice in {text:?}")));
            } else if ('\u{300}'..='\u{36F}').contains(letter) {
                return Err(unfit("type each letter and its accent as one character"));
            }
        }
        Ok(Self::Letters(letters))
    }
}

impl FromStr for Symbols {
    type Err = PrintError;

    fn from_str(text: &str) -> Result<Self, PrintError> {
        Set::named(text).map_or_else(|| Set::of_letters(text), Ok).map(Self)
    }
}

impl Symbols {
    /// Whether a player knows them all, and their values, without being shown.
    pub(crate) fn are_numerals(&self) -> bool {
        matches!(self.0, Set::Digits | Set::Numbers)
    }

    /// Nothing for a symbol that is drawn.
    pub(crate) fn text(&self, digit: u8) -> Option<String> {
        match &self.0 {
            Set::Digits => Some(symbol(digit).into()),
            Set::Numbers => Some(digit.to_string()),
            Set::Letters(letters) => Some(letters[usize::from(digit) - 1].into()),
            Set::Shapes | Set::Colours | Set::Pictures(_) => None,
        }
    }

    pub(crate) fn are_drawn(&self) -> bool {
        self.text(1).is_none()
    }

    pub(crate) fn have_colour(&self) -> bool {
        match &self.0 {
            Set::Pictures(bitmaps) => !bitmaps.iter().all(|it| it.is_grey()),
            other => *other == Set::Colours,
        }
    }

    /// The size of the largest grid that they serve.
    pub(crate) fn count(&self) -> usize {
        match &self.0 {
            Set::Digits | Set::Numbers => MOST,
            Set::Letters(letters) => letters.len(),
            Set::Shapes => shapes::COUNT,
            Set::Colours => draw::COLOURS.len(),
            Set::Pictures(bitmaps) => bitmaps.len(),
        }
    }

    /// Fails if a puzzle with these rules could not be solved in these symbols.
    pub(crate) fn check(&self, geometry: &Geometry, sketch: &Sketch) -> Result<(), PrintError> {
        let (size, count) = (geometry.size(), self.count());
        let (noun, fits) = match &self.0 {
            Set::Digits => return Ok(()),
            Set::Numbers if size <= 9 => return Ok(()),
            Set::Numbers => ("numbers", true),
            // Spare letters are refused, since a longer word is more likely a misspelling of a choice
            // such as `shapes`.
            Set::Letters(_) => ("letters", count == size),
            Set::Shapes => ("shapes", count >= size),
            Set::Colours => ("colours", count >= size),
            Set::Pictures(_) => ("pictures", count >= size),
        };
        if !fits {
            return Err(unfit(format!("there are {count} {noun}, and the grid needs {size}")));
        } else if let Some(rule) = geometry.arithmetic_rule().filter(|_| !self.are_numerals()) {
            let rule = rule.kind.name;
            return Err(unfit(format!(
                "the rule `{rule}` needs arithmetic, so it cannot have {noun}"
            )));
        }
        let spells_digits = geometry.rule_list().iter().any(|rule| *rule.kind == kinds::QUAD)
            || sketch.undrawn.iter().any(|shape| matches!(shape, Shape::Digits { .. }));
        match spells_digits {
            true => Err(unfit(format!("a rule lists digits, so the puzzle cannot have {noun}"))),
            false => Ok(()),
        }
    }
}
