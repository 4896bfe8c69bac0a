//! The fast solver for a grid with rules. It knows only their primitives.
//!
//! A *filter* removes the candidates that one group, sum or machine, or one cell's relations, rule out.
//! The `network` runs the filters whose cells have changed until none is left, and then the `tree`
//! guesses. If that stalls, the `wide` search takes over. Only the answers are promised, so any filter
//! may be made stronger or weaker, as long as it rejects a wrong filling of its cells.

mod bounds;
mod cage;
mod conflicts;
mod domains;
mod exact;
mod filter;
mod group;
mod network;
mod open;
mod search;
mod sum;
#[cfg(test)]
mod tests;
mod tree;
mod wide;

pub(super) use search::{count, two_solutions};
