//! The command line, run as a user runs it.
#![cfg(feature = "cli")]

#[cfg(feature = "print")]
mod book;
mod boxes;
#[cfg(feature = "xlsx")]
mod containers;
#[cfg(feature = "print")]
mod covers;
#[cfg(all(unix, feature = "parquet", feature = "print"))]
mod docs;
mod drafts;
mod exchange;
mod files;
mod generate;
mod hints;
mod input;
mod kept_rules;
mod large;
mod leaks;
mod lessons;
mod logic;
mod manners;
mod minimal;
#[cfg(feature = "print")]
mod newspapers;
mod overlapping;
#[cfg(feature = "print")]
mod pdf;
#[cfg(feature = "print")]
mod pictures;
#[cfg(feature = "print")]
mod print;
mod released;
mod research;
mod rules;
#[cfg(all(feature = "print", feature = "scan"))]
mod scan;
mod sets;
#[cfg(unix)]
mod signals;
mod sizes;
mod solve;
mod support;
#[cfg(feature = "print")]
mod symbols;
mod targets;
mod types;
