//! A game. The library ignores a move outside the grid, which here is an error.

use ninefold::{Cell, Mark, Stage};
use ninefold_js::{Result, Stated, list_of, object, parse, written};
use wasm_bindgen::prelude::*;

use crate::languages::logic;
use crate::solving::{candidates, scenes_from};

#[wasm_bindgen]
pub struct Game(ninefold::Game);

impl Game {
    /// Rows and columns count from 1.
    fn cell(&self, row: usize, column: usize) -> Result<Cell> {
        let mut cells = self.0.puzzle().clues().geometry().cells();
        (cells.find(|cell| (cell.row + 1, cell.column + 1) == (row, column)))
            .ok_or_else(|| JsError::new(&format!("the grid has no cell r{row}c{column}")))
    }

    fn mark(&self, row: usize, column: usize, digit: usize) -> Result<Mark> {
        let size = self.0.puzzle().clues().geometry().size();
        if !(1..=size).contains(&digit) {
            return Err(JsError::new(&format!("the digits are 1 to {size}, not {digit}")));
        }
        Ok(Mark { cell: self.cell(row, column)?, digit: digit as u8 })
    }
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(grid: &str) -> Result<Self> {
        Ok(Self(ninefold::Game::new(parse::<Stated>(grid)?.puzzle()?)))
    }

    pub fn restore(saved: &str) -> Result<Self> {
        Ok(Self(parse(saved)?))
    }

    pub fn save(&self) -> String {
        written(&self.0)
    }

    pub fn grid(&self) -> String {
        written(&Stated::of(self.0.puzzle().clues()))
    }

    pub fn state(&self) -> String {
        let (game, position) = (&self.0, self.0.position());
        let marks = position.entries().geometry().cells().map(|cell| game.marks(cell));
        object! {
            entries: position.entries().line(),
            marks: Vec::from_iter(marks),
            areMarksFilled: position.is_pencilled(),
            isSolved: game.is_solved(),
            canUndo: game.can_undo(),
            canRedo: game.can_redo(),
        }
    }

    pub fn candidates(&self, row: usize, column: usize) -> Result<Vec<u8>> {
        Ok(self.0.candidates(self.cell(row, column)?))
    }

    pub fn conflicts(&self) -> String {
        written(&self.0.conflicts())
    }

    /// A list of the hint with its pictures, and of its scenes.
    pub fn hint(&self, language: &str) -> Result<String> {
        let (logic, puzzle, board) = (logic(language)?, self.0.puzzle(), self.0.position());
        let (hint, stages) =
            (logic.hint(puzzle, board)?, [Stage::Area, Stage::Pattern, Stage::Move]);
        let told = object! {
            hint: logic.tell(&hint),
            spotlights: Vec::from(stages.map(|stage| hint.spotlight(stage))),
            candidates: candidates(board),
        };
        let start = board.checked(puzzle).unwrap_or_else(|_| board.clone());
        Ok(list_of(&[told, scenes_from(start, &mut hint.steps())]))
    }

    pub fn place(&mut self, row: usize, column: usize, digit: usize) -> Result<bool> {
        Ok(self.0.place(self.mark(row, column, digit)?))
    }

    pub fn erase(&mut self, row: usize, column: usize) -> Result<bool> {
        Ok(self.0.erase(self.cell(row, column)?))
    }

    pub fn toggle_mark(&mut self, row: usize, column: usize, digit: usize) -> Result<bool> {
        Ok(self.0.toggle_mark(self.mark(row, column, digit)?))
    }

    pub fn fill_marks(&mut self) -> bool {
        self.0.fill_marks()
    }

    pub fn clear_marks(&mut self) -> bool {
        self.0.clear_marks()
    }

    pub fn apply(&mut self, place: &str, remove: &str) -> Result<bool> {
        let (place, remove): (Vec<Mark>, Vec<Mark>) = (parse(place)?, parse(remove)?);
        for mark in place.iter().chain(&remove) {
            self.mark(mark.cell.row + 1, mark.cell.column + 1, mark.digit.into())?;
        }
        Ok(self.0.apply(&place, &remove))
    }

    pub fn restart(&mut self) -> bool {
        self.0.restart()
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }
}
