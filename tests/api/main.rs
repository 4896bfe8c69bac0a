//! The public API, called as another crate calls it.

#[cfg(feature = "sets")]
mod kept_rules;
mod request;
#[cfg(feature = "read")]
mod saved_games;
#[cfg(all(feature = "print", feature = "read", feature = "scan"))]
mod scan;
#[cfg(feature = "sets")]
mod sets;
