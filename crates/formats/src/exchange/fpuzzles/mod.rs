//! The f-puzzles format: what reading and writing it have in common, and writing it.

pub(super) mod conventions;
pub(super) mod drawings;
#[cfg(feature = "write")]
mod entries;
pub(super) mod ruleset;
#[cfg(feature = "write")]
pub(super) mod write;
