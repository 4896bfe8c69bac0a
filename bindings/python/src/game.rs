//! A game. Rows and columns count from 1.

use ninefold::{Cell, Mark};
use pyo3::prelude::*;

use crate::errors::bad_value;
use crate::puzzle::Puzzle;

type Numbers = (usize, usize, usize);

#[pyclass(module = "ninefold._core")]
pub struct Game(ninefold::Game);

impl Game {
    fn cell(&self, (row, column): (usize, usize)) -> PyResult<Cell> {
        self.0.cell(row, column).map_err(bad_value)
    }

    fn mark(&self, (row, column, digit): Numbers) -> PyResult<Mark> {
        self.0.mark(row, column, digit).map_err(bad_value)
    }

    fn marks_of(&self, list: Vec<Numbers>) -> PyResult<Vec<Mark>> {
        list.into_iter().map(|numbers| self.mark(numbers)).collect()
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(puzzle: &Puzzle) -> Self {
        Self(ninefold::Game::new(puzzle.0.clone()))
    }

    #[staticmethod]
    fn restore(py: Python, saved: &str) -> PyResult<Self> {
        py.detach(|| serde_json::from_str(saved)).map(Self).map_err(bad_value)
    }

    fn save(&self) -> PyResult<String> {
        serde_json::to_string(&self.0).map_err(bad_value)
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle(self.0.puzzle().clone())
    }

    fn drawing(&self) -> String {
        format!("{:#}", self.0.position().entries())
    }

    /// In the order of the fields of Python's `GameState`. A list of `u8` would become bytes.
    fn state(&self) -> (String, Vec<Vec<u32>>, bool, bool, bool, bool) {
        let (game, entries) = (&self.0, self.0.position().entries());
        let marks = entries.geometry().cells().map(|cell| widened(game.marks(cell))).collect();
        let are_marks_filled = game.position().is_pencilled();
        (
            entries.line(),
            marks,
            are_marks_filled,
            game.is_solved(),
            game.can_undo(),
            game.can_redo(),
        )
    }

    fn candidates(&self, cell: (usize, usize)) -> PyResult<Vec<u32>> {
        Ok(widened(self.0.candidates(self.cell(cell)?)))
    }

    /// As JSON.
    fn conflicts(&self) -> PyResult<String> {
        serde_json::to_string(&self.0.conflicts()).map_err(bad_value)
    }

    /// The hint as JSON, and the candidates that it reasons from.
    fn hint(&self, py: Python, language: &str) -> PyResult<(String, Vec<Vec<u32>>)> {
        let board = self.0.position();
        let cells = board.entries().geometry().cells();
        let candidates = cells.map(|cell| widened(board.candidates(cell))).collect();
        Ok((self.puzzle().hint_for(py, board.clone(), language)?, candidates))
    }

    fn place(&mut self, mark: Numbers) -> PyResult<bool> {
        Ok(self.0.place(self.mark(mark)?))
    }

    fn erase(&mut self, cell: (usize, usize)) -> PyResult<bool> {
        Ok(self.0.erase(self.cell(cell)?))
    }

    fn toggle_mark(&mut self, mark: Numbers) -> PyResult<bool> {
        Ok(self.0.toggle_mark(self.mark(mark)?))
    }

    fn apply(&mut self, place: Vec<Numbers>, remove: Vec<Numbers>) -> PyResult<bool> {
        Ok(self.0.apply(&self.marks_of(place)?, &self.marks_of(remove)?))
    }

    fn fill_marks(&mut self) -> bool {
        self.0.fill_marks()
    }

    fn clear_marks(&mut self) -> bool {
        self.0.clear_marks()
    }

    fn restart(&mut self) -> bool {
        self.0.restart()
    }

    fn undo(&mut self) -> bool {
        self.0.undo()
    }

    fn redo(&mut self) -> bool {
        self.0.redo()
    }
}

fn widened(digits: Vec<u8>) -> Vec<u32> {
    digits.into_iter().map(u32::from).collect()
}
