//! Cutting a text into boards and other lines, so that damage stays local.
//!
//! Many lines are looked at together, and the boards that fit them best are chosen. So a row too many
//! or too few spoils only its own grid. Rows that are left over become a board with a fault.

use std::collections::VecDeque;

use super::cell::Written;
use super::cut::best_fits;
use super::damaged;
use super::strip::{Kind, Strip};
use crate::read::lines::Line;

/// How many lines are cut into boards at once. The last `OVERLAP` of them wait for the next cut,
/// since a board that starts there may go on past the window.
const WINDOW: usize = 600;
const OVERLAP: usize = 150;
/// Up to this many lines of numbers beside a board may be its caption, and not a damaged grid.
const MOST_CAPTIONS: usize = 2;

pub enum Piece {
    /// Its first line, and what is wrong with its rows.
    Grid { line: u64, board: Written<'static>, fault: Option<String> },
    /// Anything but a row, a rule or a blank line.
    Line(Line),
}

#[derive(Default)]
pub struct Blocks {
    strips: Vec<Strip>,
    pub ready: VecDeque<Piece>,
}

impl Blocks {
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.strips.is_empty() && self.ready.is_empty()
    }

    /// Only the first `length` bytes of the line can be cells.
    pub fn push(&mut self, line: Line, length: usize) {
        let strip = Strip::new(line, length);
        if strip.kind == Kind::Other && strip.readings.is_empty() {
            self.flush();
            self.ready.push_back(Piece::Line(strip.line));
        } else if strip.kind != Kind::Empty || !self.strips.is_empty() {
            self.strips.push(strip);
            if self.strips.len() == WINDOW {
                self.cut(WINDOW - OVERLAP);
            }
        }
    }

    pub fn flush(&mut self) {
        if !self.strips.is_empty() {
            self.cut(self.strips.len());
        }
    }

    /// Turns about the first `amount` strips into pieces. A board that starts among them is taken whole.
    fn cut(&mut self, amount: usize) {
        let (mut done, mut previous) = (0, None);
        for (start, fit) in best_fits(&self.strips) {
            if start >= amount {
                break;
            }
            let beside = [previous, Some(fit.extent())];
            add_left_over(&self.strips[done..start], beside, &mut self.ready);
            (done, previous) = (fit.end(), beside[1]);
            let (board, fault) = fit.finish(&self.strips);
            self.ready.push_back(Piece::Grid {
                line: self.strips[start].line.number,
                board,
                fault,
            });
        }
        // What follows the last board is judged with the next one, if more lines are to come.
        if done == 0 || amount == self.strips.len() {
            add_left_over(&self.strips[done..amount], [previous, None], &mut self.ready);
            done = amount;
        }
        self.strips.drain(..done);
    }
}

/// `beside` has the sizes of the boards before and after the strips.
fn add_left_over(strips: &[Strip], beside: [Option<usize>; 2], pieces: &mut VecDeque<Piece>) {
    let is_by_board = beside.iter().any(Option::is_some);
    let labels_board = |strip: &Strip| strip.is_header && beside.contains(&Some(strip.width()));
    let is_in_grid =
        |strip: &Strip| strip.kind == Kind::Row || strip.is_break() || labels_board(strip);
    for group in strips.chunk_by(|a, b| is_in_grid(a) && is_in_grid(b)) {
        let rows = || group.iter().filter(|strip| !strip.is_break() && !labels_board(strip));
        // The end of a file that was cut short is never a caption.
        let is_caption = |strip: &Strip| {
            let is_count = strip.width() < 9 && strip.line.text.trim().parse::<u32>().is_ok();
            strip.line.is_ended
                && (is_by_board || is_count && rows().count() == 1)
                && !beside.into_iter().flatten().any(|extent| strip.is_near(extent))
        };
        let is_dotted_line = |strip: &Strip| !strip.symbols.contains(char::is_alphanumeric);
        if is_by_board && rows().count() == 1 && rows().all(is_dotted_line) {
            continue;
        } else if !is_in_grid(&group[0])
            || rows().count() <= MOST_CAPTIONS && rows().all(is_caption)
        {
            pieces.extend(rows().map(|strip| Piece::Line(strip.line.clone())));
            continue;
        }
        let group = group.iter().filter(|strip| !labels_board(strip));
        for (line, symbols, fault) in damaged::grids(group) {
            pieces.push_back(Piece::Grid { line, board: Written::bare(symbols), fault });
        }
    }
}
