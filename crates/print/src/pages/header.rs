//! What stands above the puzzles of a page. On a worksheet that is lines for a name and a date, and
//! what to do. The rules that all the puzzles share follow, unless a page of rules has told them.

use std::collections::{BTreeMap, BTreeSet};

use engine::{Geometry, Puzzle};

use super::frame::Frame;
use super::part::Part;
use super::rules::of_any_board;
use crate::fonts::{Line, height_of, stack};
use crate::ink::{BLACK, Face, Ink, QUIET};

/// The room for a name and the space under it, and the space under the sentences, in type sizes.
const NAME_ROOM: f32 = 2.6;
const UNDER_TEXT: f32 = 0.9;

pub(super) struct Header {
    pub height: f32,
    /// Every instruction that a sheet of the section may need.
    tasks: BTreeMap<String, Vec<Line>>,
    rules: Vec<Line>,
}

/// The task of these boards if they agree on it, and otherwise one that fits the whole section.
fn task<'a>(frame: &Frame, part: &Part, boards: impl Iterator<Item = &'a Geometry>) -> String {
    let mut tasks =
        BTreeSet::from_iter(boards.map(|it| frame.words.task(it, part.section.symbols)));
    let shared = tasks.pop_first().filter(|_| tasks.is_empty());
    shared.unwrap_or_else(|| of_any_board("task-any-size", frame.words, part)).join(" ")
}

impl Header {
    pub fn new(frame: &Frame, part: &Part) -> Self {
        let (size, width, mut tasks) = (frame.body(), frame.area.0, BTreeMap::new());
        let groups = part.boards.chunks(1).chain([&part.boards[..]]);
        for text in
            groups.filter(|_| frame.printer.worksheet).map(|it| task(frame, part, it.iter()))
        {
            let lines =
                frame.fonts.title(&text, Face::Text, [frame.size(size * 0.75), size], width, 1);
            tasks.insert(text, lines);
        }
        let rules = if part.section.has_rules { String::new() } else { part.shared.join(" ") };
        let rules = frame.fonts.paragraph(&rules, frame.size((size * 0.75).max(7.5)), width);
        let tallest = tasks.values().map(|lines| height_of(lines)).fold(0.0, f32::max);
        let height = match tallest + height_of(&rules) {
            0.0 => 0.0,
            text if frame.printer.worksheet => text + size * (NAME_ROOM + UNDER_TEXT),
            text => text + size * UNDER_TEXT,
        };
        Self { height, tasks, rules }
    }

    pub fn draw(
        &self,
        frame: &Frame,
        (part, puzzles): (&Part, &[Puzzle]),
        number: usize,
        page: &mut Vec<Ink>,
    ) {
        let (centre, mut top) = (frame.centre(number), frame.top);
        if frame.printer.worksheet {
            draw_name_and_date(frame, number, page);
            let task = task(frame, part, puzzles.iter().map(|puzzle| puzzle.clues().geometry()));
            top = stack(&self.tasks[&task], (centre, top + frame.body() * NAME_ROOM), BLACK, page);
        }
        stack(&self.rules, (centre, top), BLACK, page);
    }
}

fn draw_name_and_date(frame: &Frame, number: usize, page: &mut Vec<Ink>) {
    let (size, left, width) = (frame.body(), frame.left(number), frame.area.0);
    let baseline = frame.top + size * 1.3;
    for (key, from, to) in [("name", 0.0, 0.58), ("date", 0.62, 1.0)] {
        let label = frame.fonts.line(frame.words.get(key), Face::Text, size);
        let (start, end, y) = (left + from * width, left + to * width, baseline + size * 0.15);
        label.put((start, baseline), 0.0, BLACK, page);
        let segments = vec![[((start + label.width + size / 2.0).min(end), y), (end, y)]];
        page.push(Ink::lines(frame.look.finest.line, QUIET, segments));
    }
}
