//! Puzzles that an agent fills in, side by side. An *action* is a cell's index times the number of
//! digits, plus a digit counted from 0.

use std::collections::VecDeque;

use ninefold::{Cell, Mark, Position};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::errors::bad_value;
use crate::generator::Generator;
use crate::puzzle::Puzzle;

/// The most puzzles that are made ahead of need. Batches grow towards it as more puzzles are used.
const MOST_AHEAD: u64 = 1024;

#[derive(Clone)]
struct Episode {
    puzzle: ninefold::Puzzle,
    cells: Vec<Cell>,
    board: Position,
    /// For each action, 1 if its digit is a candidate of its cell.
    mask: Vec<u8>,
    blanks: usize,
    lives: u64,
}

impl Episode {
    fn new(puzzle: ninefold::Puzzle, lives: u64) -> Self {
        let clues = puzzle.clues();
        let cells = Vec::from_iter(clues.geometry().cells());
        let (board, mask) =
            (Position::new(clues.clone()), vec![0; cells.len() * clues.geometry().size()]);
        let blanks = cells.len() - clues.clue_count();
        let mut episode = Self { puzzle, cells, board, mask, blanks, lives };
        (0..episode.cells.len()).for_each(|index| episode.update_mask(index));
        episode
    }

    fn size(&self) -> usize {
        self.puzzle.clues().geometry().size()
    }

    fn update_mask(&mut self, index: usize) {
        let size = self.size();
        let own = &mut self.mask[index * size..][..size];
        own.fill(0);
        for digit in self.board.candidates(self.cells[index]) {
            own[usize::from(digit) - 1] = 1;
        }
    }

    fn is_solved(&self) -> bool {
        !self.board.entries().digits().contains(&0)
    }

    fn is_over(&self) -> bool {
        self.lives == 0 || self.is_solved()
    }

    /// Gives the reward. A wrong digit is not entered, and is no longer a candidate.
    fn step(&mut self, action: usize) -> f64 {
        let (index, digit) = (action / self.size(), (action % self.size() + 1) as u8);
        let mark = Mark { cell: self.cells[index], digit };
        if self.mask[action] == 0 || self.puzzle.solution().digits()[index] != digit {
            self.lives -= 1;
            self.board.remove(mark);
            self.update_mask(index);
            return 0.0;
        }
        self.board.place(mark);
        for cell in self.puzzle.clues().geometry().peers(mark.cell).chain([mark.cell]) {
            self.update_mask(self.cells.binary_search(&cell).expect("a peer is on the board"));
        }
        1.0 / self.blanks as f64
    }
}

/// Each new episode gets the generator's next puzzle.
#[pyclass(module = "ninefold._core")]
#[derive(Clone)]
pub struct Episodes {
    generator: Generator,
    threads: usize,
    lives: u64,
    made: u64,
    waiting: VecDeque<ninefold::Puzzle>,
    running: Vec<Episode>,
}

impl Episodes {
    fn make_ready(&mut self, py: Python, count: usize) -> PyResult<()> {
        let lacking = count.saturating_sub(self.waiting.len()) as u64;
        if lacking > 0 {
            let end = self.made + lacking.max((self.made / 4).min(MOST_AHEAD));
            let puzzles = self.generator.puzzles(py, self.made, end, self.threads)?;
            self.waiting.extend(puzzles.into_iter().map(|puzzle| puzzle.0));
            self.made = end;
        }
        Ok(())
    }

    fn joined<'py>(&self, py: Python<'py>, part: fn(&Episode) -> &[u8]) -> Bound<'py, PyByteArray> {
        PyByteArray::new(py, &Vec::from_iter(self.running.iter().map(part)).concat())
    }

    fn flags<'py>(&self, py: Python<'py>, holds: fn(&Episode) -> bool) -> Bound<'py, PyByteArray> {
        PyByteArray::new(py, &Vec::from_iter(self.running.iter().map(|it| u8::from(holds(it)))))
    }
}

#[pymethods]
impl Episodes {
    #[new]
    fn new(generator: &Generator, seed: &str, lives: u64, threads: usize) -> PyResult<Self> {
        let (generator, waiting) = (generator.with_seed(seed)?, VecDeque::new());
        Ok(Self { generator, threads, lives, made: 0, waiting, running: Vec::new() })
    }

    fn __deepcopy__(&self, memo: Bound<PyAny>) -> Self {
        drop(memo);
        self.clone()
    }

    /// Starts so many episodes, in place of all others.
    fn deal(&mut self, py: Python, count: usize) -> PyResult<()> {
        self.make_ready(py, count)?;
        self.running = self.waiting.drain(..count).map(|it| Episode::new(it, self.lives)).collect();
        Ok(())
    }

    /// The same with one episode, of a puzzle that is not the generator's.
    fn start(&mut self, puzzle: &Puzzle) {
        self.running = vec![Episode::new(puzzle.0.clone(), self.lives)];
    }

    /// Gives the rewards. An episode that was over ignores its action, and gives way to a new one.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: Vec<i64>,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let count = self.running[0].mask.len() as i64;
        if let Some(action) = actions.iter().find(|action| !(0..count).contains(*action)) {
            return Err(bad_value(format!("the actions are 0 to {}, not {action}", count - 1)));
        }
        self.make_ready(py, self.running.iter().filter(|episode| episode.is_over()).count())?;
        let mut rewards = Vec::new();
        for (episode, action) in self.running.iter_mut().zip(actions) {
            let reward = if episode.is_over() {
                *episode = Episode::new(self.waiting.pop_front().expect("it is ready"), self.lives);
                0.0
            } else {
                episode.step(action as usize)
            };
            rewards.extend(reward.to_ne_bytes());
        }
        Ok(PyByteArray::new(py, &rewards))
    }

    fn digits<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        self.joined(py, |episode| episode.board.entries().digits())
    }

    fn masks<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        self.joined(py, |episode| &episode.mask)
    }

    fn are_over<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        self.flags(py, Episode::is_over)
    }

    fn are_solved<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        self.flags(py, Episode::is_solved)
    }

    fn puzzle(&self, position: usize) -> Puzzle {
        Puzzle(self.running[position].puzzle.clone())
    }

    fn drawing(&self, position: usize) -> String {
        format!("{:#}", self.running[position].board.entries())
    }
}
