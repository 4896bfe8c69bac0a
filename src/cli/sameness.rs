//! The flags that say when two puzzles count as the same.

use ninefold::sets::{By, Sameness};

use super::one_of;

#[derive(clap::Args)]
pub struct SamenessArgs {
    /// Compare the clues, or the solution, so that all puzzles on one grid are the same
    #[arg(long, default_value_t, value_parser = one_of::<By>(By::NAMES))]
    by: By,
    /// Compare the text alone, so that a disguise counts as different
    #[arg(long)]
    exact: bool,
}

impl SamenessArgs {
    pub fn sameness(&self) -> Sameness {
        Sameness::default().by(self.by).exact(self.exact)
    }
}
