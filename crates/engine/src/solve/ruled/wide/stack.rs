//! The boards that are still to be searched, each as a row of words with a bit for each candidate.

use super::guesses::Guess;
use super::lanes::{Lanes, word_at};
use super::program::Program;
use crate::grid::DigitSet;

pub(super) struct Stack<'a> {
    program: &'a Program,
    /// How many words a row has.
    width: usize,
    rows: Vec<u64>,
    /// Each board's share of the whole search, if every guess halves it.
    shares: Vec<f64>,
    /// The shares of the boards that are finished with.
    pub done: f64,
}

impl<'a> Stack<'a> {
    /// With the board before the first guess.
    pub fn new(program: &'a Program) -> Self {
        let width = usize::from(program.always) / 64;
        let mut stack = Self { program, width, rows: vec![0; width], shares: vec![1.0], done: 0.0 };
        for cell in program.cells() {
            stack.toggle(0, cell, program.marks[cell]);
        }
        stack
    }

    pub fn is_empty(&self) -> bool {
        self.shares.is_empty()
    }

    /// Moves the top boards into the lanes, still as rows, and gives their shares.
    pub fn pop_into(&mut self, planes: &mut [Lanes]) -> Vec<f64> {
        let kept = self.shares.len().saturating_sub(Lanes::COUNT);
        for (lane, row) in self.rows[kept * self.width..].chunks_exact(self.width).enumerate() {
            for (word, &bits) in row.iter().enumerate() {
                let (plane, part) = word_at(lane, word);
                planes[plane].0[part] = bits;
            }
        }
        self.rows.truncate(kept * self.width);
        self.shares.split_off(kept)
    }

    pub fn push_from(&mut self, planes: &[Lanes], lane: usize, share: f64) {
        let places = (0..self.width).map(|word| word_at(lane, word));
        self.rows.extend(places.map(|(plane, part)| planes[plane].0[part]));
        self.shares.push(share);
    }

    pub fn finish_top(&mut self) {
        self.rows.truncate(self.top());
        self.done += self.shares.pop().unwrap_or_default();
    }

    /// Makes two boards of the top one, which share out the candidates of the guess's cell.
    pub fn split_top(&mut self, Guess { cell, digit }: Guess) {
        let (first, marks) = (self.top(), self.marks_of_top(cell));
        // Halving the range tells a sum or a thermometer more than one digit does.
        let lower_half = || marks & DigitSet::up_to(((marks.first() + marks.last()) / 2).into());
        let digits = digit.map_or_else(lower_half, DigitSet::of);
        self.rows.extend_from_within(first..);
        self.toggle(first, cell, digits);
        self.toggle(first + self.width, cell, marks - digits);
        let half = self.shares.pop().unwrap_or_default() / 2.0;
        self.shares.extend([half; 2]);
    }

    /// The top board is full.
    pub fn digits_of_top(&self) -> Box<[u8]> {
        self.program.cells().map(|cell| self.marks_of_top(cell).first()).collect()
    }

    /// Where the top board's row starts.
    fn top(&self) -> usize {
        self.rows.len() - self.width
    }

    fn marks_of_top(&self, cell: u8) -> DigitSet {
        let first = usize::from(self.program.plane(cell, 1));
        let word = |at: usize| u128::from(self.rows.get(self.top() + at).copied().unwrap_or(0));
        let both = word(first / 64) | word(first / 64 + 1) << 64;
        DigitSet((both >> (first % 64)) as u16) & DigitSet::up_to(self.program.size)
    }

    fn toggle(&mut self, row: usize, cell: u8, digits: DigitSet) {
        for plane in digits.iter().map(|digit| usize::from(self.program.plane(cell, digit))) {
            self.rows[row + plane / 64] ^= 1 << (plane % 64);
        }
    }
}
