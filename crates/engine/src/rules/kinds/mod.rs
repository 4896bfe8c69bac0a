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

pub use arrow::ARROW;
pub use cage::CAGE;
pub use chess::{ANTI_KING, ANTI_KNIGHT};
pub use diagonal::{DIAGONAL_DOWN, DIAGONAL_UP};
pub use kropki::{ALL_BLACK, ALL_WHITE, BLACK, WHITE, is_consecutive, is_double};
pub use marks::{EVEN, MARKS, ODD};
pub use renban::RENBAN;
pub use sum::SUM;
pub use thermo::{LESS, THERMO};
pub use whisper::WHISPER;
pub use xv::{ALL_XV, V, X};

use super::Kind;

pub static ALL: &[&Kind] = &[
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
