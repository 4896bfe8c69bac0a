//! The line above a grid: its number and any caption on the left, and an aside on the right.

use std::collections::BTreeSet;

use super::frame::Frame;
use super::part::Part;
use super::tiling::Tiling;
use crate::error::PrintError;
use crate::figure::Figure;
use crate::fonts::Line;
use crate::ink::{BLACK, Face, Ink, QUIET};

/// The space after a number that has a caption, as a share of the type size.
const AFTER_NUMBER: f32 = 0.6;

/// Whether a section says "Puzzle 7" or only "7", above its puzzles and above its answers. One
/// wording must serve all its pages, so the longest line decides.
pub(super) struct Captions {
    names_puzzles: bool,
    names_answers: bool,
}

struct Caption {
    name: Line,
    text: Line,
    aside: Line,
}

impl Caption {
    fn new(frame: &Frame, [name, text, aside]: [&str; 3], size: f32) -> Self {
        Self {
            name: frame.fonts.line(name, Face::TextBold, size),
            text: frame.fonts.line(text, Face::Text, size),
            aside: frame.fonts.line(aside, Face::Text, size),
        }
    }

    fn width(&self) -> f32 {
        let spaced = |line: &Line, space: f32| match line.width {
            0.0 => 0.0,
            width => width + space * line.size,
        };
        self.name.width + spaced(&self.text, AFTER_NUMBER) + spaced(&self.aside, 1.0)
    }

    fn draw(&self, Figure { corner: (left, top), side, .. }: Figure, page: &mut Vec<Ink>) {
        let (baseline, space) = (top - self.name.size * 0.55, self.name.size * AFTER_NUMBER);
        self.name.put((left, baseline), 0.0, BLACK, page);
        self.text.put((left + self.name.width + space, baseline), 0.0, BLACK, page);
        self.aside.put((left + side, baseline), 1.0, QUIET, page);
    }
}

impl Captions {
    pub fn new(frame: &Frame, part: &Part, puzzles: &Tiling, answers: Option<&Tiling>) -> Self {
        let words = frame.words;
        let last = words.numbered("puzzle", part.first_number + part.len() as u64 - 1);
        let fits = |aside: &str, tiling: &Tiling| {
            part.section.captions.is_empty()
                && Caption::new(frame, [&last, "", aside], tiling.caption).width() <= tiling.side
        };
        let asides: BTreeSet<_> = (0..part.len()).map(|i| part.label(i, words)).collect();
        Self {
            names_puzzles: asides.iter().all(|aside| fits(aside, puzzles)),
            names_answers: answers
                .is_some_and(|tiling| fits(&words.numbered("page", "000"), tiling)),
        }
    }

    /// If the line is too wide, the variant is left out. Next the type shrinks, and last the level
    /// is left out too.
    pub fn of_puzzle(
        &self,
        frame: &Frame,
        (part, index): (&Part, usize),
        figure: Figure,
        size: f32,
        page: &mut Vec<Ink>,
    ) -> Result<(), PrintError> {
        let (name, text) = (name(frame, part, index, self.names_puzzles), part.caption(index));
        let whole = part.label(index, frame.words);
        let level = frame.words.get(part.levels[index].name());
        let (smaller, smallest) = (frame.size(size * 0.8), frame.look.finest.text);
        let wordings =
            [(&*whole, size), (level, size), (level, smaller), ("", smaller), ("", smallest)];
        let captions = wordings.into_iter();
        captions
            .map(|(aside, size)| Caption::new(frame, [&name, &text, aside], size))
            .find(|caption| caption.width() <= figure.side)
            .ok_or(PrintError::LongCaption(if text.is_empty() { name } else { text }))?
            .draw(figure, page);
        Ok(())
    }

    /// The number identifies an answer, so its caption and its page are left out if they do not fit.
    pub fn of_answer(
        &self,
        frame: &Frame,
        (part, index): (&Part, usize),
        aside: &str,
        (figure, size): (Figure, f32),
        page: &mut Vec<Ink>,
    ) {
        let (name, text) = (name(frame, part, index, self.names_answers), part.caption(index));
        let set = |[text, aside]: [&str; 2]| Caption::new(frame, [&name, text, aside], size);
        let mut captions = [[&*text, aside], ["", aside]].into_iter().map(set);
        let fitting = captions.find(|caption| caption.width() <= figure.side);
        fitting.unwrap_or_else(|| set(["", ""])).draw(figure, page);
    }
}

fn name(frame: &Frame, part: &Part, index: usize, is_worded: bool) -> String {
    let number = part.first_number + index as u64;
    if is_worded { frame.words.numbered("puzzle", number) } else { number.to_string() }
}
