//! The public API, called as another crate calls it.
//!
//! `released` is written against the first release. If a change makes it fail, or stop compiling,
//! the change breaks its users too.

#[cfg(feature = "sets")]
mod kept_rules;
mod released;
mod request;
#[cfg(feature = "sets")]
mod sets;
