//! Work on whole sets.

pub mod draft;
pub mod fingerprint;
pub mod manifest;
pub mod ordered;
pub mod resume;
