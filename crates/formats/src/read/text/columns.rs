//! The columns that free text is read into.

pub const COLUMNS: [&str; 6] = ["puzzle", "label", "solution", "variant", "regions", "constraints"];
pub const LABEL: usize = 1;
pub const SOLUTION: usize = 2;
pub const VARIANT: usize = 3;
pub const REGIONS: usize = 4;
pub const CONSTRAINTS: usize = 5;
