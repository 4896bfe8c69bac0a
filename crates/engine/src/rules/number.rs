//! What stands between a rule's name and its cells.

use crate::cells::{DigitSet, symbol};
use crate::sorting::Sort;

/// A list of digits is kept as the places of a number in this base, so that seven fit.
const BASE: u32 = 17;
const MOST_LISTED: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Number {
    None,
    Optional,
    Required,
    /// A number from 1 to the size of the grid, with this default. A rule never stores the default.
    Usually(u32),
    /// The symbols of some digits, such as `269`, kept as the bits of a set.
    Digits,
    /// The same where a digit may come again, such as `1225`. See [`listed_digits`].
    ListedDigits,
}

impl Number {
    pub fn parse(self, word: Option<&str>, size: usize) -> Result<Option<u32>, String> {
        let Some(word) = word else {
            return match self {
                Self::None | Self::Optional | Self::Usually(_) => Ok(None),
                Self::Required => Err("it needs a number before its cells".into()),
                Self::Digits | Self::ListedDigits => Err("it needs digits before its cells".into()),
            };
        };
        let digit = |c: char| match c.to_digit(36) {
            Some(digit) if (1..=size as u32).contains(&digit) => Ok(digit as u8),
            _ => Err(format!("{c:?} is not a digit of a {size}x{size} grid")),
        };
        let digits = || word.chars().map(digit).collect::<Result<Vec<u8>, _>>();
        match (self, word.parse::<u16>().map(u32::from)) {
            (Self::None, _) => Err("it takes no number".into()),
            (Self::Digits, _) => Ok(Some(DigitSet::<u8>::from_iter(digits()?).0.into())),
            (Self::ListedDigits, _) => of_listed_digits(digits()?).map(Some),
            (Self::Usually(usual), Ok(number)) if number == usual => Ok(None),
            (Self::Usually(_), Ok(number)) if (1..=size as u32).contains(&number) => {
                Ok(Some(number))
            }
            (Self::Usually(_), _) => Err(format!("its number must be from 1 to {size}")),
            (Self::Optional | Self::Required, Ok(number)) => Ok(Some(number)),
            (Self::Optional | Self::Required, Err(_)) => {
                Err("its sum is not a number that digits can make".into())
            }
        }
    }

    /// The digits that a number keeps, if it is of a sort that does.
    pub fn digits(self, number: u32) -> Vec<u8> {
        match self {
            Self::Digits => DigitSet::<u8>(number as u16).iter().collect(),
            Self::ListedDigits => listed_digits(number),
            _ => Vec::new(),
        }
    }

    pub fn spell(self, number: u32) -> String {
        match self {
            Self::Digits | Self::ListedDigits => {
                self.digits(number).into_iter().map(symbol).collect()
            }
            _ => number.to_string(),
        }
    }
}

/// The digits of a rule that lists them, in rising order.
#[doc(hidden)]
pub fn listed_digits(number: u32) -> Vec<u8> {
    let rests = std::iter::successors(Some(number), |rest| Some(rest / BASE));
    rests.take_while(|&rest| rest > 0).map(|rest| (rest % BASE) as u8).collect()
}

/// The number of a rule that lists these digits, each from 1 to 16.
#[doc(hidden)]
pub fn of_listed_digits(mut digits: Vec<u8>) -> Result<u32, String> {
    if digits.len() > MOST_LISTED {
        return Err(format!("it takes at most {MOST_LISTED} digits"));
    }
    digits.order();
    Ok(digits.iter().rfold(0, |number, &digit| number * BASE + u32::from(digit)))
}
