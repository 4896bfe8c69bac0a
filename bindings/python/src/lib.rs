//! `ninefold._core`: the library, for the Python code beside it. That code checks the arguments and
//! makes the arrays. `_core.pyi` gives the types of all that is here.

mod column;
mod draft;
mod episodes;
mod errors;
mod game;
mod generator;
mod input;
mod print;
mod puzzle;
mod rows;
mod running;
mod sets;
mod tables;

use pyo3::prelude::*;

#[pymodule]
mod _core {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::draft::Draft;
    #[pymodule_export]
    use crate::episodes::Episodes;
    #[pymodule_export]
    use crate::errors::{GenerateError, PrintError, PuzzleError, ReadError, RowWarning};
    #[pymodule_export]
    use crate::game::Game;
    #[pymodule_export]
    use crate::generator::Generator;
    #[pymodule_export]
    use crate::input::{Input, is_own_header, may_state_rules, spelled};
    #[pymodule_export]
    use crate::print::{book, book_files, pdf};
    #[pymodule_export]
    use crate::puzzle::Puzzle;
    #[pymodule_export]
    use crate::rows::{Rows, arrow_stream};
    #[pymodule_export]
    use crate::sets::Job;
    #[pymodule_export]
    use crate::tables::{overlapping_sizes, print_options, read_options, request_options};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command line, and gives its exit status.
    #[pyfunction]
    fn main(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| ninefold::cli::main(arguments))
    }
}
