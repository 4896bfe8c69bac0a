//! A game. The library ignores a move outside the grid, which here is an error.

use ninefold::{Mark, Stage};
use ninefold_js::data::{GameState, Grid, Hint, candidates};
use ninefold_js::{Result, parse, written};
use wasm_bindgen::prelude::*;

use crate::languages::logic;
use crate::recent;
use crate::solving::scenes_from;

/// Rows and columns count from 1.
#[wasm_bindgen]
pub struct Game(ninefold::Game);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(grid: &str) -> Result<Self> {
        Ok(Self(ninefold::Game::new(recent::puzzle(grid)?)))
    }

    pub fn restore(saved: &str) -> Result<Self> {
        Ok(Self(parse(saved)?))
    }

    pub fn save(&self) -> String {
        written(&self.0)
    }

    pub fn grid(&self) -> String {
        recent::remember(self.0.puzzle());
        written(&Grid::of(self.0.puzzle().clues()))
    }

    pub fn state(&self) -> String {
        let (game, position) = (&self.0, self.0.position());
        let marks = position.entries().geometry().cells().map(|cell| game.marks(cell));
        written(&GameState {
            entries: position.entries().line(),
            marks: marks.collect(),
            are_marks_filled: position.is_pencilled(),
            is_solved: game.is_solved(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
        })
    }

    pub fn candidates(&self, row: usize, column: usize) -> Result<Vec<u8>> {
        Ok(self.0.candidates(self.0.cell(row, column)?))
    }

    pub fn conflicts(&self) -> String {
        written(&self.0.conflicts())
    }

    pub fn hint(&self, language: &str) -> Result<String> {
        let (logic, puzzle, board) = (logic(language)?, self.0.puzzle(), self.0.position());
        let hint = logic.hint(puzzle, board)?;
        let start = board.checked(puzzle).unwrap_or_else(|_| board.clone());
        Ok(written(&Hint {
            told: logic.tell(&hint),
            spotlights: [Stage::Area, Stage::Pattern, Stage::Move].map(|it| hint.spotlight(it)),
            candidates: candidates(board),
            scenes: scenes_from(start, &mut hint.steps()),
        }))
    }

    pub fn place(&mut self, row: usize, column: usize, digit: usize) -> Result<bool> {
        Ok(self.0.place(self.0.mark(row, column, digit)?))
    }

    pub fn erase(&mut self, row: usize, column: usize) -> Result<bool> {
        Ok(self.0.erase(self.0.cell(row, column)?))
    }

    pub fn toggle_mark(&mut self, row: usize, column: usize, digit: usize) -> Result<bool> {
        Ok(self.0.toggle_mark(self.0.mark(row, column, digit)?))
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
            self.0.mark(mark.cell.row + 1, mark.cell.column + 1, mark.digit.into())?;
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
