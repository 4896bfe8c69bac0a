//! The kinds of rule. A new one is a file here, and a name in [`ALL`].

mod arrow;
mod cage;
mod chess;
mod diagonal;
mod kropki;
mod marks;
mod renban;
mod sum;
mod thermo;
mod whisper;
mod xv;

pub(crate) use arrow::ARROW;
pub(crate) use cage::CAGE;
pub(crate) use chess::{ANTI_KING, ANTI_KNIGHT};
pub(crate) use diagonal::{DIAGONAL_DOWN, DIAGONAL_UP};
pub(crate) use kropki::{ALL_BLACK, ALL_WHITE, BLACK, WHITE, is_consecutive, is_double};
pub(crate) use marks::{EVEN, MARKS, ODD};
pub(crate) use renban::RENBAN;
pub(crate) use sum::SUM;
pub(crate) use thermo::{LESS, THERMO};
pub(crate) use whisper::WHISPER;
pub(crate) use xv::{ALL_XV, V, X};

use super::Kind;

pub(crate) static ALL: &[&Kind] = &[
    &CAGE,
    &SUM,
    &ARROW,
    &THERMO,
    &LESS,
    &WHITE,
    &BLACK,
    &ALL_WHITE,
    &ALL_BLACK,
    &X,
    &V,
    &ALL_XV,
    &RENBAN,
    &WHISPER,
    &ODD,
    &EVEN,
    &MARKS,
    &ANTI_KNIGHT,
    &ANTI_KING,
    &DIAGONAL_UP,
    &DIAGONAL_DOWN,
];
