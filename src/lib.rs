//! A fast, reproducible Sudoku generator, solver and grader.

mod canon;
mod generate;
mod grade;
mod grid;
mod logic;
mod named;
#[cfg(feature = "print")]
pub mod print;
mod random;
#[cfg(feature = "read")]
pub mod read;
mod simd;
mod solve;
#[cfg(test)]
mod testing;

pub use generate::{GenerateError, Generator, Pattern, RECIPE_VERSION, Request, Symmetry};
pub use grade::{EffortTerm, Grade, Level};
pub use grid::{Cell, Geometry, GeometryError, Grid, ParseGridError, Variant};
pub use logic::{
    Hint, Link, Logic, Mark, ParseRatingError, Position, Rated, Rating, Step, Technique, Unsolved,
};
pub use named::UnknownName;
pub use random::fresh_seed;
pub use solve::{Diagnosis, Outcome, Puzzle, PuzzleError, Search, Solver, Status};
