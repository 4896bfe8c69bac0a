//! Work on whole sets.

pub mod ordered;
