//! Bounds that callers rely on. The compiler checks these, so there is nothing to run.

use std::error::Error;
use std::fmt::Debug;

use ninefold::*;

const fn shared<T: Debug + Send + Sync + 'static>() {}

const fn error<T: Error + Send + Sync + 'static>() {}

const _: () = {
    shared::<(Request, Generator, Pattern, Search, Logic)>();
    shared::<(Geometry, Grid, Puzzle, Outcome, Diagnosis)>();
    shared::<(Grade, Rated, Step, Hint, Position)>();
    error::<GenerateError>();
    error::<GeometryError>();
    error::<ParseGridError>();
    error::<ParsePatternError>();
    error::<ParseRatingError>();
    error::<PuzzleError>();
    error::<UnknownName>();
    error::<Unsolved>();
};
