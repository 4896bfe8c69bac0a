//! The wording of the headings above a section's puzzles and answers.

use super::frame::Frame;
use super::part::Part;
use super::tiling::Tiling;
use crate::error::PrintError;
use crate::figure::Figure;
use crate::heading::Heading;
use crate::ink::Ink;

/// Whether a section says "Puzzle 7" or only "7", above its puzzles and above its answers. One
/// wording must serve all its pages, so the longest line decides.
pub(super) struct Captions {
    names_puzzles: bool,
    names_answers: bool,
}

impl Captions {
    pub fn new<'a>(
        frame: &Frame,
        part: &Part,
        mut puzzles: impl Iterator<Item = &'a Tiling>,
        mut answers: impl Iterator<Item = &'a Tiling>,
    ) -> Self {
        let words = frame.words;
        let last = words.numbered("puzzle", part.first_number + part.len() as u64 - 1);
        let fits = |aside: &str, tiling: &Tiling| {
            let heading = Heading::new(frame.fonts, [&last, "", aside], [tiling.caption; 2]);
            part.section.captions.is_empty() && heading.width() <= tiling.side
        };
        let levels = || engine::Level::ALL.iter().filter(|level| part.levels.contains(level));
        Self {
            names_puzzles: puzzles
                .all(|it| levels().all(|level| fits(words.get(level.name()), it))),
            names_answers: answers.all(|tiling| fits(&words.numbered("page", "000"), tiling)),
        }
    }

    /// If the line is too wide, the `label` shrinks, and then gives way to the level alone. Next all
    /// the type shrinks, and last the level is left out too.
    pub fn of_puzzle(
        &self,
        frame: &Frame,
        (part, index): (&Part, usize),
        label: &str,
        (figure, size): (Figure, f32),
        page: &mut Vec<Ink>,
    ) -> Result<(), PrintError> {
        let (name, text) = (name(frame, part, index, self.names_puzzles), part.caption(index));
        let level = frame.words.get(part.levels[index].name());
        let (smaller, smallest) = (frame.size(size * 0.8), frame.look.finest.text);
        let wordings = [
            (label, [size, size]),
            (label, [size, smaller]),
            (level, [size, size]),
            (level, [smaller; 2]),
            ("", [smaller; 2]),
            ("", [smallest; 2]),
        ];
        let heading = (wordings.into_iter())
            .map(|(aside, sizes)| Heading::new(frame.fonts, [&name, &text, aside], sizes))
            .find(|heading| heading.width() <= figure.side)
            .ok_or(PrintError::LongCaption(if text.is_empty() { name } else { text }))?;
        draw(heading, figure, page);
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
        let set =
            |[text, aside]: [&str; 2]| Heading::new(frame.fonts, [&name, text, aside], [size; 2]);
        let mut headings = [[&*text, aside], ["", aside]].into_iter().map(set);
        let fitting = headings.find(|heading| heading.width() <= figure.side);
        draw(fitting.unwrap_or_else(|| set(["", ""])), figure, page);
    }
}

fn draw(heading: Heading, figure: Figure, page: &mut Vec<Ink>) {
    heading.labels(figure.corner, figure.side).iter().for_each(|label| label.put(page));
}

fn name(frame: &Frame, part: &Part, index: usize, is_worded: bool) -> String {
    let number = part.first_number + index as u64;
    if is_worded { frame.words.numbered("puzzle", number) } else { number.to_string() }
}
