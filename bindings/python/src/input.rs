//! Puzzles from files or from memory, as the library's reader takes them.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold::read::Options;
use ninefold::sets::{self, Found, Source};
use ninefold::table::{Column, Field};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::errors::{bad_value, of_run};
use crate::running::Work;

#[pyfunction]
pub fn may_state_rules(column: &str) -> bool {
    ninefold::read::may_state_rules(column)
}

#[pyfunction]
pub fn is_own_header(names: Vec<String>) -> bool {
    Column::is_own_header(&names)
}

/// A grid as text, from a byte for each cell.
#[pyfunction]
pub fn spelled(digits: &[u8]) -> String {
    let symbol = |&digit: &u8| match digit {
        0 => b'.',
        1..=9 => b'0' + digit,
        _ => b'A' - 10 + digit.min(35),
    };
    String::from_utf8(digits.iter().map(symbol).collect()).expect("they are ASCII")
}

/// The texts of one column.
#[derive(FromPyObject)]
pub enum Cells {
    /// The digits of grids, and how many of them each row has.
    Packed(PyBackedBytes, usize),
    Listed(Vec<String>),
}

impl Cells {
    fn get(&self, row: usize) -> Option<String> {
        match self {
            Self::Packed(digits, width) => digits.get(row * width..(row + 1) * width).map(spelled),
            Self::Listed(texts) => texts.get(row).cloned(),
        }
    }
}

/// The columns that some work gives unless others are asked for.
#[derive(Clone, Copy)]
pub enum Usual {
    Fixed(&'static [Column]),
    Grading { se: bool },
    Disguising,
}

/// Either files, or named columns of which the first has the puzzles.
#[pyclass(frozen, from_py_object, module = "ninefold._core")]
#[derive(Clone)]
pub struct Input {
    paths: Vec<PathBuf>,
    columns: Arc<[(String, Cells)]>,
    options: Options,
}

#[pymethods]
impl Input {
    #[new]
    fn new(
        paths: Vec<PathBuf>,
        columns: Vec<(String, Cells)>,
        settings: Vec<(String, String)>,
    ) -> PyResult<Self> {
        let settings = settings.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        let options = Options::new().with(settings).map_err(bad_value)?;
        Ok(Self { paths, columns: columns.into(), options })
    }
}

impl Input {
    pub fn open(&self) -> PyResult<sets::Input<'_>> {
        let mut sources: Vec<Source> = self.paths.iter().map(Source::file).collect();
        if !self.columns.is_empty() {
            let names = self.columns.iter().map(|(name, _)| name.clone()).collect();
            let row = |row| match &self.columns[..] {
                [(_, puzzles)] => Some(vec![puzzles.get(row)?]),
                columns => columns.iter().map(|(_, cells)| cells.get(row)).collect(),
            };
            sources.push(Source::rows("row", names, (0..).map_while(row)));
        }
        sets::Input::open(sources, self.options.clone()).map_err(of_run)
    }

    /// The columns that were asked for. Or else the usual ones, those that state the rules, and
    /// all the further columns of a file.
    pub fn fields(
        &self,
        opened: &sets::Input,
        usual: Usual,
        asked: Option<&[String]>,
    ) -> PyResult<Vec<Field>> {
        let kept = if self.paths.is_empty() { &[] } else { opened.columns() };
        let usual = match usual {
            Usual::Fixed(columns) => columns.to_vec(),
            Usual::Disguising => Column::SOLVE.to_vec(),
            Usual::Grading { se } => Column::for_grading(se, kept),
        };
        if let Some(names) = asked {
            return Field::named_for(&usual, names, opened.columns()).map_err(bad_value);
        }
        let mut own = [usual, opened.rule_columns()].concat();
        let has_constraints = opened.columns().iter().any(|stated| stated.name == "constraints");
        if has_constraints && !own.contains(&Column::Constraints) {
            own.push(Column::Constraints);
        }
        Ok(Field::with_input(&own, kept))
    }

    /// Every row must hold a proper puzzle.
    pub fn puzzles(&self, work: &Work, column: Option<&str>, most: usize) -> PyResult<Vec<Found>> {
        let (found, summary) =
            work.run.collect(self.open()?, column.as_slice(), most).map_err(of_run)?;
        work.refuse_problems(summary.problems)?;
        Ok(found)
    }
}
