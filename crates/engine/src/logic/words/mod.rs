//! Putting deductions into words, in the user's own orientation.

mod chains;
mod lists;
mod narrator;
pub(super) mod rules;
pub(super) mod singles;
mod telling;
#[cfg(test)]
mod tests;

pub(super) use chains::in_a_sentence;
pub(super) use lists::group_by_value;
pub(super) use narrator::Narrator;
