//! Sudoku itself: boards, rules, solvers, grades, techniques and generators. It uses no files,
//! threads or clocks.
//!
//! This is a part of the crate `ninefold`, which has the same names. Depend on that.
//!
//! The *recipe* is the code that decides a seed's puzzles and their grades. Its results are frozen.
//! It is `random`, `generate`, `grade`, `deduce`, `rules`, `shuffles` and `disguise`, the ratings of
//! `logic`, the classic form of `canon`, and the branching of the general solver.

mod canon;
mod cells;
mod deduce;
mod disguise;
mod drawing;
mod generate;
mod grade;
mod grid;
mod guesses;
mod logic;
mod messages;
mod named;
mod random;
mod rules;
mod setting;
mod shuffles;
mod simd;
mod solve;
mod sorting;
#[cfg(test)]
mod testing;
#[cfg(feature = "typescript")]
mod typescript;

pub use drawing::{Drawing, Form, Point, Stroke, Tone};
pub use generate::{
    GenerateError, Generator, ParsePatternError, Pattern, RECIPE_VERSION, RegionStyle, Request,
    Seeking, Symmetry,
};
pub use grade::{EffortTerm, Grade, Level};
pub use grid::{
    BoxShape, Cell, DigitsError, Geometry, GeometryError, Grid, ParseGridError, Unit, UnitKind,
    Variant,
};
pub use guesses::{Guesses, ParseGuessesError};
pub use logic::{
    Example, Game, Hint, Lesson, Link, Logic, Mark, OffBoard, ParseRatingError, Position, Rated,
    Rating, Role, Spotlight, Stage, Standstill, Step, Technique, Term, Told, Trace, Unsolved,
};
pub use messages::Language;
pub use named::UnknownName;
pub use rules::{Constraint, ConstraintError, Frame, LineStyle, RuleKind, Shape, Sign};
pub use setting::{Setting, SettingError};
pub use solve::{
    Diagnosis, Outcome, PackedPuzzle, Parts, Puzzle, PuzzleError, Score, Search, Solutions, Solver,
    Spare, Status,
};

/// What ninefold's other crates need too. These, and the hidden methods of public types, are no
/// part of the API.
#[doc(hidden)]
pub mod internal {
    pub use crate::cells::{Board, DigitSet, numbered, symbol};
    pub use crate::disguise::Disguise;
    pub use crate::drawing::{CAP_HEIGHT, Scale};
    pub use crate::generate::{Watcher, fill};
    pub use crate::grid::{LEGEND, TASK_WORDS, digit_in, digits_in, is_plain};
    pub use crate::messages::{Messages, Value};
    pub use crate::random::{Key, Random};
    pub use crate::rules::{
        FPuzzles, Kind, Look, MOST_RULES, Rule, Sketch, are_implied, are_side_by_side, implied_by,
        kinds, listed_digits, name_for, of_listed_digits, parse as parse_rules, phrases,
        row_and_column, spell as spell_rules, starts_with_rule, states_rule, step,
    };
    pub use crate::setting::{SWITCH, is_on};
    pub use crate::sorting::Sort;
    pub use crate::{named_enum, say};
}
