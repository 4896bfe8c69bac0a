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
//! **Hint.** A mistake on the player's board comes first, and otherwise a short way to a digit.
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
//! | `scan` | The `scan` module. With `read`, JPEG, PNG and WebP are read as any other file |
//! | `cli` | The `ninefold` program |

// The program names the library as any other caller does.
#[cfg(feature = "cli")]
extern crate self as ninefold;

// The program is here so that the Python package can run it too. It is no part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[doc(hidden)]
pub use engine::internal::Messages;
pub use engine::{
    BoxShape, Cell, Constraint, ConstraintError, Diagnosis, DigitsError, Drawing, EffortTerm,
    Example, Form, Frame, Game, GenerateError, Generator, Geometry, GeometryError, Grade, Grid,
    Guesses, Hint, Language, Lesson, Level, LineStyle, Link, Logic, Mark, OffBoard, Outcome,
    PackedPuzzle, ParseGridError, ParseGuessesError, ParsePatternError, ParseRatingError, Parts,
    Pattern, Point, Position, Puzzle, PuzzleError, RECIPE_VERSION, Rated, Rating, RegionStyle,
    Request, Role, RuleKind, Score, Search, Seeking, Setting, SettingError, Shape, Sign, Solutions,
    Solver, Spare, Spotlight, Stage, Standstill, Status, Step, Stroke, Symmetry, Technique, Term,
    Told, Tone, Trace, Unit, UnitKind, UnknownName, Unsolved, Variant,
};
#[cfg(feature = "read")]
pub use formats::read;
#[cfg(feature = "sets")]
pub use formats::sets;
#[cfg(feature = "write")]
pub use formats::write;
pub use formats::{Kind, Text, Value, table};
#[cfg(feature = "parquet")]
pub use formats::{ParquetType, ParquetValue};
#[cfg(all(feature = "print", feature = "sets"))]
pub use printing::book;

#[cfg(feature = "scan")]
pub mod scan {
    //! Reading a Sudoku from a photograph or a screenshot.
    //!
    //! ```
    //! use ninefold::print::{Picture, Printer};
    //!
    //! let puzzle = ninefold::Request::new(1).generator()?.puzzle(0)?;
    //! let file = Printer::new().picture(&puzzle, Picture::png(72))?;
    //! let grids = ninefold::scan::scan(&file)?;
    //! assert_eq!((&grids[0].clues, grids[0].doubt), (puzzle.clues(), None));
    //! # Ok::<(), Box<dyn std::error::Error>>(())
    //! ```

    pub use scanning::{Doubt, MOST_PIXELS, ScanError, Scanned, View, is_picture, scan};
}

#[cfg(feature = "print")]
pub mod print {
    //! Puzzle books and worksheets as PDF, and single grids and steps as pictures.
    //!
    //! ```
    //! use ninefold::{Request, print::Printer};
    //!
    //! let puzzles: Vec<_> = Request::new(1).generator()?.iter().take(4).collect::<Result<_, _>>()?;
    //! let pdf = Printer::new().title("Winter Sudoku").paper("6x9".parse()?).pdf(&puzzles)?;
    //! assert!(pdf.bytes.starts_with(b"%PDF"));
    //! # Ok::<(), Box<dyn std::error::Error>>(())
    //! ```

    pub use printing::{
        Language, Paper, ParsePaperError, Pdf, Picture, Preview, PrintError, Printer, Symbols,
        Vocabulary, Warning, Written, caption_of, step_svg,
    };
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
