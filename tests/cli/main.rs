//! The command line, run as a user runs it.
#![cfg(feature = "cli")]

mod generate;
mod input;
mod logic;
mod sizes;
mod solve;
mod support;
mod targets;
