//! One grid with any number of solutions.

use ninefold::print::{Picture, Printer};
use ninefold::{Grid, Logic, Parts, Search, write};
use pyo3::prelude::*;

use crate::errors::{PrintError, PuzzleError, bad_value, of_run};
use crate::input::Input;
use crate::running;

#[pyclass(frozen, module = "ninefold._core")]
pub struct Draft {
    grid: Grid,
    #[pyo3(get)]
    warning: Option<String>,
}

impl Draft {
    /// A search can take seconds, so Ctrl-C must be able to stop the wait.
    fn search<T: Send + 'static>(
        &self,
        py: Python,
        budget: Option<u64>,
        work: impl FnOnce(Search, Grid) -> T + Send + 'static,
    ) -> PyResult<T> {
        let (search, grid) =
            (budget.map_or_else(Search::new, |it| Search::new().budget(it)), self.grid.clone());
        running::run(py, 1, move |_| Ok(work(search, grid)))
    }
}

fn listed(parts: &Parts) -> Vec<String> {
    parts.to_string().split_terminator("; ").map(Into::into).collect()
}

#[pymethods]
impl Draft {
    #[new]
    fn new(input: Input) -> PyResult<Self> {
        let read = input.open()?.draft().map_err(of_run)?;
        Ok(Self { grid: read.grid, warning: read.warning })
    }

    fn clues(&self) -> String {
        self.grid.to_string()
    }

    /// As JSON.
    fn rules(&self) -> PyResult<String> {
        serde_json::to_string(self.grid.geometry()).map_err(bad_value)
    }

    /// The text of a request's `draft`.
    fn setting(&self) -> String {
        self.grid.as_draft_setting()
    }

    fn drawing(&self) -> String {
        format!("{:#}", self.grid)
    }

    fn count(
        &self,
        py: Python,
        limit: u64,
        budget: Option<u64>,
    ) -> PyResult<(&'static str, u64, bool)> {
        let outcome = self.search(py, budget, move |search, grid| search.limit(limit).run(grid))?;
        Ok((outcome.status().name(), outcome.solutions(), outcome.is_exact()))
    }

    /// The digits are `u32`, because a `Vec<u8>` would reach Python as `bytes`.
    fn candidates(&self, py: Python, budget: Option<u64>) -> PyResult<Option<Vec<Vec<u32>>>> {
        let all = self.search(py, budget, |search, grid| search.candidates(&grid))?;
        let widened = |digits: Vec<u8>| digits.into_iter().map(u32::from).collect();
        Ok(all.map(|all| all.into_iter().map(widened).collect()))
    }

    /// Those that are spare, and those that are unsettled.
    fn spare(&self, py: Python, budget: Option<u64>) -> PyResult<[Vec<String>; 2]> {
        let spare = self.search(py, budget, |search, grid| search.spare(&grid))?;
        Ok([&spare.parts, &spare.unsettled].map(listed))
    }

    fn clash(&self, py: Python, budget: Option<u64>) -> PyResult<Option<Vec<String>>> {
        Ok(self.search(py, budget, |search, grid| search.clash(&grid))?.as_ref().map(listed))
    }

    /// As JSON, in the order of the fields of Python's `Explained`.
    fn explain(&self, py: Python, language: &str) -> PyResult<String> {
        let logic = Logic::new().language(language.parse().map_err(bad_value)?);
        let (steps, end) = self.search(py, None, move |_, grid| {
            let mut steps = Vec::new();
            let end = logic.explain_draft(&grid, |step| {
                steps.push(step);
                true
            });
            (steps, end)
        })?;
        let end = end.map_err(|error| PuzzleError::new_err(error.to_string()))?;
        serde_json::to_string(&(steps, end.board.entries().to_string(), end.text))
            .map_err(bad_value)
    }

    fn link(&self, py: Python, title: String, author: String) -> PyResult<String> {
        self.search(py, None, move |_, grid| write::sudokupad_link(&grid, &title, &author))?
            .map_err(bad_value)
    }

    /// SVG, or PNG where there is a resolution.
    fn picture(&self, py: Python, dpi: Option<u32>) -> PyResult<Vec<u8>> {
        py.detach(|| {
            Printer::new().draft_picture(&self.grid, dpi.map_or(Picture::svg(), Picture::png))
        })
        .map_err(|error| PrintError::new_err(error.to_string()))
    }
}
