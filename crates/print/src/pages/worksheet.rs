//! The top of a sheet that is handed out: lines for a name and a date, and what to do.

use std::collections::{BTreeMap, BTreeSet};

use engine::Puzzle;

use super::frame::Frame;
use super::part::Part;
use super::rules::of_any_board;
use crate::fonts::{Line, height_of, stack};
use crate::ink::{BLACK, Face, Ink, QUIET};
use crate::words::Words;

/// The room for a name and the space under it, and the space under the instruction, in type sizes.
const NAME_ROOM: f32 = 2.6;
const UNDER_TASK: f32 = 0.9;

pub(super) struct Header {
    pub height: f32,
    /// Every instruction that a sheet of the section may need.
    tasks: BTreeMap<String, Vec<Line>>,
}

/// The board's own task, if the puzzles agree on it.
fn task(words: &Words, puzzles: &[Puzzle]) -> String {
    let mut tasks: BTreeSet<Vec<String>> =
        puzzles.iter().map(|puzzle| words.task(puzzle.clues().geometry())).collect();
    let shared = tasks.pop_first().filter(|_| tasks.is_empty());
    shared.unwrap_or_else(|| of_any_board("task-any-size", words, puzzles)).join(" ")
}

impl Header {
    pub fn new(frame: &Frame, part: &Part, per_page: usize) -> Self {
        let (size, sheets) = (frame.body(), part.section.puzzles.chunks(per_page));
        let texts: BTreeSet<String> = sheets.map(|puzzles| task(frame.words, puzzles)).collect();
        let set = |text: String| {
            let sizes = [frame.size(size * 0.75), size];
            let lines = frame.fonts.title(&text, Face::Text, sizes, frame.area.0, 1);
            (text, lines)
        };
        let tasks: BTreeMap<_, _> = texts.into_iter().map(set).collect();
        let tallest = tasks.values().map(|lines| height_of(lines)).fold(0.0, f32::max);
        Self { height: tallest + size * (NAME_ROOM + UNDER_TASK), tasks }
    }

    pub fn draw(&self, frame: &Frame, puzzles: &[Puzzle], number: usize, page: &mut Vec<Ink>) {
        let (size, left, width) = (frame.body(), frame.left(number), frame.area.0);
        let baseline = frame.top + size * 1.3;
        for (key, from, to) in [("name", 0.0, 0.58), ("date", 0.62, 1.0)] {
            let label = frame.fonts.line(frame.words.get(key), Face::Text, size);
            let (start, end, y) = (left + from * width, left + to * width, baseline + size * 0.15);
            label.put((start, baseline), 0.0, BLACK, page);
            let segments = vec![[((start + label.width + size / 2.0).min(end), y), (end, y)]];
            page.push(Ink::lines(frame.look.finest.line, QUIET, segments));
        }
        let at = (frame.centre(number), frame.top + size * NAME_ROOM);
        stack(&self.tasks[&task(frame.words, puzzles)], at, BLACK, page);
    }
}
