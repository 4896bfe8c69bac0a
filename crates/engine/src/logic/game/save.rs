//! The saved form of a game: its clues, and its moves in order.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Game, Turn};
use crate::grid::{Geometry, Grid};
use crate::logic::version::Version;
use crate::solve::Puzzle;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a saved game")]
struct Saved {
    version: Version<1>,
    #[serde(deserialize_with = "Geometry::deserialize_played")]
    geometry: Geometry,
    clues: String,
    moves: Vec<Turn>,
    /// How many of the last moves have been undone.
    undone: usize,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let clues = self.puzzle.clues();
        let saved = Saved {
            version: Version,
            geometry: clues.geometry().clone(),
            clues: clues.line(),
            moves: self.moves.clone(),
            undone: self.moves.len() - self.made,
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Saved { geometry, clues, moves, undone, .. } = Saved::deserialize(deserializer)?;
        let bad_clues = |cause: &dyn std::error::Error| D::Error::custom(format!("clues: {cause}"));
        let clues = Grid::parse(&clues, &geometry).map_err(|cause| bad_clues(&cause))?;
        let puzzle = Puzzle::new(clues).map_err(|cause| bad_clues(&cause))?;
        let made = (moves.len().checked_sub(undone))
            .ok_or_else(|| D::Error::custom("more moves are undone than were made"))?;
        let mut game = Self { moves, ..Self::new(puzzle) };
        let is_outside = |cell| geometry.board().position(cell).is_none();
        let is_foreign = |&mark| game.position().index_of(mark).is_none();
        let stray = game.moves.iter().position(|own| match own {
            Turn::Place(mark) | Turn::ToggleMark(mark) => is_foreign(mark),
            &Turn::Erase(cell) => is_outside(cell),
            Turn::Apply { place, remove } => place.iter().chain(remove).any(is_foreign),
            Turn::FillMarks | Turn::ClearMarks | Turn::Restart => false,
        });
        if let Some(index) = stray {
            return Err(D::Error::custom(format!("move {} is outside the grid", index + 1)));
        }
        game.replay(made);
        Ok(game)
    }
}
