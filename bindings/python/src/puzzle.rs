//! One proper puzzle.

use ninefold::print::Picture;
use ninefold::{Logic, Position, Rated, Unsolved};
use pyo3::prelude::*;

use crate::errors::{PuzzleError, bad_value};
use crate::input::Input;
use crate::print::PictureOptions;
use crate::running;

#[pyclass(frozen, module = "ninefold._core")]
pub struct Puzzle(pub ninefold::Puzzle);

impl Puzzle {
    /// Logic can take seconds, so Ctrl-C must be able to stop the wait.
    fn reason<T: Send + 'static>(
        &self,
        py: Python,
        work: impl FnOnce(&ninefold::Puzzle) -> Result<T, Unsolved> + Send + 'static,
    ) -> PyResult<T> {
        let puzzle = self.0.clone();
        running::run(py, 1, move |_| {
            work(&puzzle).map_err(|why| PuzzleError::new_err(why.to_string()))
        })
    }

    /// As JSON.
    pub fn hint_for(&self, py: Python, board: Position, language: &str) -> PyResult<String> {
        let logic = Logic::new().language(language.parse().map_err(bad_value)?);
        let hint = self.reason(py, move |puzzle| logic.hint(puzzle, &board))?;
        serde_json::to_string(&logic.tell(&hint)).map_err(bad_value)
    }
}

#[pymethods]
impl Puzzle {
    #[new]
    fn new(py: Python, input: Input) -> PyResult<Self> {
        running::run(py, 1, move |work| {
            let found = input.puzzles(&work, None, 1)?.pop();
            Ok(Self(
                found.ok_or_else(|| PuzzleError::new_err("there is no puzzle"))?.puzzle.unpack(),
            ))
        })
    }

    fn clues(&self) -> String {
        self.0.clues().to_string()
    }

    fn solution(&self) -> String {
        self.0.solution().to_string()
    }

    fn digits(&self) -> &[u8] {
        self.0.clues().digits()
    }

    fn drawing(&self) -> String {
        format!("{:#}", self.0)
    }

    /// As JSON.
    fn rules(&self) -> PyResult<String> {
        serde_json::to_string(self.0.clues().geometry()).map_err(bad_value)
    }

    /// As JSON.
    fn constraint_list(&self) -> PyResult<String> {
        serde_json::to_string(&self.0.clues().geometry().constraint_list()).map_err(bad_value)
    }

    fn rules_text(&self) -> String {
        self.0.clues().geometry().rules_text()
    }

    fn prompt(&self) -> String {
        self.0.clues().prompt()
    }

    fn grade(&self, py: Python) -> PyResult<(u32, &'static str)> {
        self.reason(py, |puzzle| Ok(puzzle.grade())).map(|grade| (grade.effort, grade.level.name()))
    }

    /// As JSON, in the order of the fields of Python's `Rated`.
    fn rate(&self, py: Python) -> PyResult<String> {
        let Rated { se, se_pearl, se_diamond, technique, techniques, .. } =
            self.reason(py, ninefold::Puzzle::rate)?;
        serde_json::to_string(&(se, se_pearl, se_diamond, technique, techniques)).map_err(bad_value)
    }

    /// As JSON.
    fn explain(&self, py: Python, language: &str) -> PyResult<String> {
        let logic = Logic::new().language(language.parse().map_err(bad_value)?);
        serde_json::to_string(&self.reason(py, move |puzzle| logic.all_steps(puzzle))?)
            .map_err(bad_value)
    }

    /// As JSON.
    fn hint(&self, py: Python, board: Option<&str>, language: &str) -> PyResult<String> {
        let clues = self.0.clues();
        let board = match board {
            Some(text) => Position::parse(text, clues.geometry()).map_err(bad_value)?,
            None => Position::new(clues.clone()),
        };
        self.hint_for(py, board, language)
    }

    /// The format is `svg`, `pdf` or `png`, which alone needs the resolution.
    fn picture(
        &self,
        py: Python,
        format: &str,
        dpi: u32,
        is_answer: bool,
        previous: Option<&Self>,
        options: PictureOptions,
    ) -> PyResult<Vec<u8>> {
        let picture = match format {
            "png" => Picture::png(dpi),
            "pdf" => Picture::pdf(),
            _ => Picture::svg(),
        };
        let picture = previous.map_or(picture, |it| picture.previous_answer(Some(&it.0)));
        py.detach(|| options.draw(&self.0, picture.answer(is_answer)))
    }
}
