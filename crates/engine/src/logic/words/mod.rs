//! Putting deductions into words, in the user's own orientation.

mod chains;
mod lists;
mod narrator;
pub(super) mod rules;
pub(super) mod singles;
mod telling;
#[cfg(test)]
mod tests;

pub(super) use lists::{group_by_value, list};
pub(super) use narrator::Narrator;
