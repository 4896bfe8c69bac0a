//! A fast, reproducible Sudoku generator, solver and grader.
//!
//! **Generate.** Puzzle `i` depends only on the request, its seed and `i`.
//!
//! ```
//! use ninefold::{Level, Request};
//!
//! let puzzle = Request::new("2027-01-01").level(Level::Medium).generator()?.puzzle(0)?;
//! println!("{puzzle:#}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! **Solve.** A [`Grid`] is anything that parsed. A [`Puzzle`] is proved to have one solution, and
//! carries it. [`Search`] counts the solutions of other grids, and says what is wrong with them.
//!
//! ```
//! let puzzle: ninefold::Puzzle = "1..4....2..3.3.2".parse()?;
//! assert_eq!(puzzle.solution().to_string(), "1234342121434312");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! **Grade.** The [`Grade`] predicts how long people take, and the [`Rating`] tells which
//! techniques they need.
//!
//! ```
//! # let puzzle = ninefold::Request::new(1).generator()?.puzzle(0)?;
//! let (grade, rated) = (puzzle.grade(), puzzle.rate()?);
//! println!("{}: effort {}, SE {}", grade.level, grade.effort, rated.se);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! **Hint.** A mistake on the player's board comes first, and otherwise the easiest next step.
//!
//! ```
//! # let puzzle = ninefold::Request::new(1).generator()?.puzzle(0)?;
//! let board = ninefold::Position::new(puzzle.clues().clone());
//! println!("{}", puzzle.hint(&board)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! **Tabulate.** A [`table::Table`] gives typed rows for a range of indices or for some grids.
//!
//! All of the above needs no feature. The library prints nothing and never exits. It starts threads
//! only in a `sets::Run` that asks for them.
//!
//! | Feature, all on by default | Adds |
//! |---|---|
//! | `read` | The `read` module: text, CSV, JSON, XML and gzip |
//! | `write` | The `write` module: CSV, JSON Lines, f-puzzles, plain lines and gzip; SudokuPad links |
//! | `xlsx`, `parquet`, `zstd` | Reading xlsx, ods and zip; reading and writing Parquet; Parquet with zstd |
//! | `sets` | The `sets` module: parallel runs, duplicates and statistics |
//! | `serde` | Serialising requests, grids, steps, hints, positions and games |
//! | `print` | The `print` module: PDF, SVG and PNG. With `sets`, the `book` module |
//! | `cli` | The `ninefold` program |

// The program names the library as any other caller does.
#[cfg(feature = "cli")]
extern crate self as ninefold;

#[cfg(all(feature = "print", feature = "sets"))]
pub mod book;
mod canon;
mod cells;
// The program is here so that the Python package can run it too. It is no part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod disguise;
#[cfg(any(feature = "read", feature = "write"))]
mod exchange;
mod generate;
mod grade;
mod grid;
mod guesses;
mod logic;
mod named;
#[cfg(feature = "print")]
pub mod print;
mod random;
#[cfg(feature = "read")]
pub mod read;
mod rules;
#[cfg(feature = "sets")]
pub mod sets;
mod shuffles;
mod simd;
mod solve;
mod sorting;
pub mod table;
#[cfg(test)]
mod testing;
mod value;
#[cfg(feature = "write")]
pub mod write;

pub use generate::{
    GenerateError, Generator, ParsePatternError, Pattern, RECIPE_VERSION, RegionStyle, Request,
    Seeking, Setting, SettingError, Symmetry,
};
pub use grade::{EffortTerm, Grade, Level};
pub use grid::{
    BoxShape, Cell, DigitsError, Geometry, GeometryError, Grid, ParseGridError, Unit, UnitKind,
    Variant,
};
pub use guesses::{Guesses, ParseGuessesError};
pub use logic::{
    Example, Game, Hint, Lesson, Link, Logic, Mark, ParseRatingError, Position, Rated, Rating,
    Role, Spotlight, Stage, Step, Technique, Term, Trace, Unsolved,
};
pub use named::UnknownName;
pub use rules::{ConstraintError, LineStyle, Shape, Sign};
pub use solve::{
    Diagnosis, Outcome, Puzzle, PuzzleError, Score, Search, Solutions, Solver, Status,
};
pub use value::{Kind, Text, Value};
#[cfg(feature = "parquet")]
pub use value::{ParquetType, ParquetValue};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
