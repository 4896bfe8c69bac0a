//! Values that are checked as they are read, so that an error has its line.

use std::cmp::Ordering;

use serde::Deserialize;

use crate::{PrintError, Printer};

/// The version of the book file's format. Only [`Version::CURRENT`] is read.
#[derive(Debug, Deserialize)]
#[serde(try_from = "i64")]
pub(super) struct Version;

impl Version {
    const CURRENT: i64 = 1;
}

impl TryFrom<i64> for Version {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        match number.cmp(&Self::CURRENT) {
            Ordering::Less => Err(format!("there is no version {number} of book files")),
            Ordering::Equal => Ok(Self),
            Ordering::Greater => Err(format!(
                "this book file needs a later ninefold: it has version {number}, \
                 and this one reads version {}",
                Self::CURRENT
            )),
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "usize")]
pub(super) struct PerPage(pub usize);

impl TryFrom<usize> for PerPage {
    type Error = PrintError;

    fn try_from(count: usize) -> Result<Self, PrintError> {
        Printer::check_per_page(count).map(Self)
    }
}

/// How many puzzles a section has.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "u64")]
pub(super) struct Count(pub usize);

impl TryFrom<u64> for Count {
    type Error = String;

    fn try_from(count: u64) -> Result<Self, String> {
        match (1..=Printer::MOST_PUZZLES as u64).contains(&count) {
            true => Ok(Self(count as usize)),
            false => Err(format!("a section has from 1 to {} puzzles", Printer::MOST_PUZZLES)),
        }
    }
}

/// Paragraphs, one to a line. In the file, an empty line or the dash of a list item starts a new one.
#[derive(Debug, Default, Deserialize)]
#[serde(from = "String")]
pub(super) struct Prose(pub String);

impl From<String> for Prose {
    fn from(text: String) -> Self {
        let mut joined = String::new();
        for line in text.lines().map(str::trim) {
            let is_new = line.is_empty() || line.starts_with("- ") || line.starts_with('•');
            joined.extend([if is_new { "\n" } else { " " }, line]);
        }
        Self(joined)
    }
}

/// As it was typed, without the letters ISBN.
#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Isbn(pub String);

impl TryFrom<String> for Isbn {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let bare = text.trim().trim_start_matches("ISBN").trim_start_matches([':', ' ']);
        let symbols: Vec<char> = bare.chars().filter(|c| c.is_alphanumeric()).collect();
        let digit = |(place, symbol): (usize, &char)| match symbol {
            'X' | 'x' if place == 9 && symbols.len() == 10 => Some(10),
            _ => symbol.to_digit(10),
        };
        let digits: Vec<u32> =
            symbols.iter().enumerate().map(digit).collect::<Option<_>>().unwrap_or_default();
        let sum =
            |weight: fn(u32) -> u32| (0..).zip(&digits).map(|(i, d)| weight(i) * d).sum::<u32>();
        let remainder = match digits.len() {
            0 if bare.is_empty() => 0,
            10 => sum(|place| 10 - place) % 11,
            13 => sum(|place| 1 + 2 * (place % 2)) % 10,
            _ => return Err(format!("{text:?} is not an ISBN, which has 13 digits, or 10")),
        };
        match remainder {
            0 => Ok(Self(bare.into())),
            _ => {
                Err(format!("the ISBN {bare} is mistyped: its last digit does not fit the others"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_one_wrong_digit_spoils_an_isbn() {
        for isbn in ["978-3-16-148410-0", "0-8044-2957-X"] {
            assert_eq!(Isbn::try_from(format!("ISBN {isbn}")).unwrap().0, isbn);
            for (place, symbol) in isbn.match_indices(|c: char| c.is_ascii_digit()) {
                let other = (symbol.parse::<u8>().unwrap() + 1) % 10;
                let wrong = format!("{}{other}{}", &isbn[..place], &isbn[place + 1..]);
                assert!(Isbn::try_from(wrong).unwrap_err().contains("mistyped"));
            }
        }
    }
}
