//! The kinds of rule. A new one is a file here, and a name in [`ALL`].

mod arrow;
mod cage;
mod chess;
mod cycle;
mod diagonal;
mod disjoint;
mod double_arrow;
mod equal;
mod index;
mod kropki;
mod marks;
mod numbered_room;
mod quad;
mod range;
mod region_sum;
mod renban;
mod sandwich;
mod skyscraper;
mod sum;
mod thermo;
mod whisper;
mod x_sum;
mod xv;
mod zipper;

pub use arrow::{ARROW, LONGEST_ARROW_TOTAL};
pub use cage::CAGE;
pub use chess::{ANTI_KING, ANTI_KNIGHT};
pub(super) use cycle::third;
pub use cycle::{ENTROPIC, MODULAR};
pub use diagonal::{DIAGONAL_DOWN, DIAGONAL_UP};
pub use disjoint::DISJOINT;
pub use double_arrow::DOUBLE_ARROW;
pub use equal::{CLONE, PALINDROME};
pub use index::{INDEX_COLUMN, INDEX_ROW};
pub use kropki::{ALL_BLACK, ALL_WHITE, BLACK, WHITE, is_consecutive, is_double};
pub use marks::{EVEN, MARKS, ODD};
pub use numbered_room::NUMBERED_ROOM;
pub use quad::QUAD;
pub use range::{BETWEEN, LOCKOUT};
pub use region_sum::REGION_SUM;
pub use renban::RENBAN;
pub use sandwich::SANDWICH;
pub use skyscraper::SKYSCRAPER;
pub use sum::SUM;
pub(crate) use sum::is_whole_diagonal;
pub use thermo::{LESS, THERMO};
pub use whisper::WHISPER;
pub use x_sum::X_SUM;
pub use xv::{ALL_XV, V, X};
pub use zipper::ZIPPER;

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
    &REGION_SUM,
    &PALINDROME,
    &ZIPPER,
    &BETWEEN,
    &LOCKOUT,
    &DOUBLE_ARROW,
    &ENTROPIC,
    &MODULAR,
    &QUAD,
    &CLONE,
    &SANDWICH,
    &X_SUM,
    &SKYSCRAPER,
    &NUMBERED_ROOM,
    &INDEX_COLUMN,
    &INDEX_ROW,
    &ODD,
    &EVEN,
    &MARKS,
    &ANTI_KNIGHT,
    &ANTI_KING,
    &DIAGONAL_UP,
    &DIAGONAL_DOWN,
    &DISJOINT,
];
