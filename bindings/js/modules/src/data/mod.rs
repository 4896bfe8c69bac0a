//! What the modules give to JavaScript. The package's types are made from these, with their comments.

mod boards;
mod documents;
mod drafts;
mod pictures;
mod playing;
mod puzzles;
mod words;

pub use boards::{Choices, Description, Offer, Unit};
pub use documents::{Counts, GradedFile, GradedRow, Notice, Preview};
pub use drafts::{Count, Explained, Parts, Spare};
pub use pictures::Reading;
pub use playing::{GameState, Hint, Scene, candidates};
pub use puzzles::{Grade, Grid, Outcome, Puzzle, Rated};
pub use words::{Lesson, Names};
