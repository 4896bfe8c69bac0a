//! The library's errors as exceptions.

use ninefold::sets::RunError;
use pyo3::exceptions::{PyRuntimeError, PyUserWarning, PyValueError};
use pyo3::{PyErr, create_exception};

create_exception!(ninefold, GenerateError, PyRuntimeError, "The search for a puzzle gave up.");
create_exception!(
    ninefold,
    PuzzleError,
    PyValueError,
    "A grid is not a proper puzzle, or beats the logic."
);
create_exception!(ninefold, ReadError, PyValueError, "A file cannot be read as puzzles.");
create_exception!(ninefold, PrintError, PyValueError, "The puzzles cannot be printed as asked.");
create_exception!(
    ninefold,
    RowWarning,
    PyUserWarning,
    "A row was read, but may not be as it was meant."
);

pub fn bad_value(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub fn of_run(error: RunError) -> PyErr {
    let message = error.to_string();
    match error {
        // Its kind chooses the exception, such as `FileNotFoundError`.
        RunError::Open { cause, .. } => std::io::Error::new(cause.kind(), message).into(),
        RunError::Read { .. } => ReadError::new_err(message),
        RunError::Generate { .. } | RunError::AllExcluded(_) => GenerateError::new_err(message),
        RunError::Incomparable { .. } | RunError::NoGrid { .. } => PuzzleError::new_err(message),
        _ => bad_value(message),
    }
}
