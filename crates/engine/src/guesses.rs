//! How hard a puzzle is for a search: the mean guesses of one plain solver, over fixed disguises.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use crate::canon::Oriented;
use crate::grid::{Geometry, Layout};
use crate::random::Key;
use crate::solve::{Order, Puzzle, guesses};

/// With ten, the mean is a whole number of tenths.
const ORDERS: usize = 10;

/// The mean number of guesses that a plain solver needs to prove a puzzle's solution the only one.
/// It prints with one decimal. `docs/research.md` specifies the solver.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Guesses(u32);

impl Guesses {
    /// 125 gives 12.5.
    pub const fn from_tenths(tenths: u32) -> Self {
        Self(tenths)
    }

    /// 125 for 12.5.
    pub const fn tenths(self) -> u32 {
        self.0
    }
}

impl fmt::Display for Guesses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// Text that is not a number of [`Guesses`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("guesses are a number with at most one decimal, such as 30 or 2.5")]
#[non_exhaustive]
pub struct ParseGuessesError;

impl FromStr for Guesses {
    type Err = ParseGuessesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (whole, tenth) = text.trim().split_once('.').unwrap_or((text.trim(), "0"));
        let tenths = format!("{whole}{tenth}")
            .parse()
            .ok()
            .filter(|_| !whole.is_empty() && tenth.len() == 1);
        tenths.map(Self).ok_or(ParseGuessesError)
    }
}

impl Puzzle {
    /// How hard the puzzle is for a search. It is the same in every release, for every disguise of
    /// a classic 9x9, and for any other puzzle once it is turned, reflected or relabelled.
    ///
    /// There is none for a puzzle with constraints, overlapping grids or a 25x25, nor where a board other than
    /// classic 9x9 takes more than 20,000 guesses.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// let text = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let guesses = text.parse::<ninefold::Puzzle>()?.guesses();
    /// assert_eq!(guesses, Some("0".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn guesses(&self) -> Option<Guesses> {
        static CLASSIC: LazyLock<Vec<Order>> =
            LazyLock::new(|| orders(Geometry::default().layout()));
        let geometry = self.clues().geometry();
        if geometry.rules().is_some() || geometry.large().is_some() {
            return None;
        }
        let oriented = Oriented::of(self, geometry.layout()).puzzle;
        let drawn = (!geometry.is_classic_9x9()).then(|| orders(oriented.clues().layout()));
        let jobs = drawn.as_ref().unwrap_or(&CLASSIC).iter().map(|order| (oriented.clues(), order));
        Some(Guesses(guesses(jobs)?.iter().sum()))
    }
}

fn orders(layout: &Layout) -> Vec<Order> {
    let mut random = Key::of("ninefold 1 guesses").stream(0);
    (0..ORDERS).map(|_| Order::draw(layout, &mut random)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{disguise, puzzles, puzzles_of_every_geometry};
    use crate::{Level, Variant};

    #[test]
    fn a_disguise_changes_no_figure() {
        let mut random = Key::of("guesses").stream(0);
        for puzzle in puzzles("guesses", 200) {
            assert_eq!(disguise(&puzzle, &mut random).guesses(), puzzle.guesses());
        }
    }

    #[test]
    fn what_falls_to_singles_takes_no_guess_on_any_board() {
        let is_small = |puzzle: &Puzzle| puzzle.clues().geometry().size() <= 9;
        let all =
            Vec::from_iter(puzzles_of_every_geometry("guesses", 3).into_iter().filter(is_small));
        for puzzle in &all {
            let guesses = puzzle.guesses().unwrap();
            assert_eq!(
                guesses,
                Oriented::of(puzzle, puzzle.clues().layout()).puzzle.guesses().unwrap()
            );
            assert!(puzzle.grade().level > Level::Easy || guesses == Guesses(0));
        }
        let is_jigsaw = |puzzle: &&Puzzle| puzzle.clues().geometry().variant() == Variant::Jigsaw;
        assert!(all.iter().filter(is_jigsaw).any(|puzzle| puzzle.guesses() > Some(Guesses(0))));
    }

    #[test]
    fn guesses_are_read_as_they_are_written() {
        assert_eq!(["30", " 2.5"].map(str::parse), [Ok(Guesses(300)), Ok(Guesses(25))]);
        assert_eq!(Guesses(1205).to_string(), "120.5");
        assert!(
            ["", ".5", "2.55", "-1", "1e3"].iter().all(|text| text.parse::<Guesses>().is_err())
        );
    }
}
