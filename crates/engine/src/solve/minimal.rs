//! Whether a puzzle can spare a clue.

use super::{Puzzle, Search, Status};

impl Puzzle {
    /// Whether no single clue can be spared: without any one of them there are several solutions.
    /// Constraints are not clues, and all stay. It is `None` where the solver gives up.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// let puzzle = ninefold::Request::new(1).generator()?.puzzle(0)?;
    /// assert_eq!(puzzle.is_minimal(), Some(true));
    /// # Ok::<(), ninefold::GenerateError>(())
    /// ```
    pub fn is_minimal(&self) -> Option<bool> {
        self.is_minimal_by(&Search::new())
    }

    pub(crate) fn is_minimal_by(&self, search: &Search) -> Option<bool> {
        // Going on after giving up could take the whole budget for each of hundreds of clues.
        match self.without_each_clue(search).find(|&status| status != Status::Multiple) {
            None => Some(true),
            Some(Status::GaveUp) => None,
            Some(_) => Some(false),
        }
    }

    /// How many clues this search does not prove to be needed.
    pub(crate) fn spare_clues(&self, search: &Search) -> u64 {
        self.without_each_clue(search).filter(|&status| status != Status::Multiple).count() as u64
    }

    /// What is left when each clue in turn is taken out. Only the vector kernel gains from a batch,
    /// so other grids are searched as they are asked for.
    fn without_each_clue(&self, search: &Search) -> impl Iterator<Item = Status> {
        let clues = self.clues();
        let batch = if clues.geometry().is_classic_9x9() { 32 } else { 1 };
        let mut grids =
            (0..clues.digits().len()).filter(|&cell| clues.digit(cell) != 0).map(|cell| {
                let mut grid = clues.clone();
                grid.set(cell, 0);
                grid
            });
        let batches = std::iter::from_fn(move || {
            Some(Vec::from_iter(grids.by_ref().take(batch))).filter(|grids| !grids.is_empty())
        });
        batches.flat_map(|grids| search.run_all(grids)).map(|outcome| outcome.status())
    }
}
