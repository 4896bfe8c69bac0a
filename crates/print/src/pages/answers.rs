//! Where each answer goes. They are grouped by section in a book, and by sheet for worksheets.

use std::ops::Range;

use super::frame::Frame;
use super::layout::Layout;
use super::part::Part;
use super::tiling::Tiling;
use crate::fonts::Line;
use crate::ink::{Face, Point};
use crate::wrap::on_one_line;

/// Points are measured from the top left of the frame's area.
#[derive(Default)]
pub(super) struct AnswerPage {
    /// Each with the start of its baseline.
    pub headings: Vec<(Line, Point)>,
    pub answers: Vec<Answer>,
}

pub(super) struct Answer {
    pub part: usize,
    pub index: usize,
    pub corner: Point,
}

struct Group {
    part: usize,
    indices: Range<usize>,
    heading: String,
}

pub(super) fn answer_pages(frame: &Frame, parts: &[Part], layouts: &[Layout]) -> Vec<AnswerPage> {
    let mut filler = Filler { frame, pages: Vec::new(), top: 0.0, bottom: 0.0, column: 0 };
    for (number, (part, layout)) in parts.iter().zip(layouts).enumerate() {
        let Some(tiling) = &layout.answers else { continue };
        let each = if frame.printer.worksheet { layout.puzzles.count() } else { part.len() };
        filler.column = 0;
        for start in (0..part.len()).step_by(each) {
            let heading = match frame.printer.worksheet {
                true => frame.words.numbered("sheet", start / each + 1),
                false => on_one_line(part.section.title),
            };
            let indices = start..part.len().min(start + each);
            filler.add(&Group { part: number, indices, heading }, tiling);
        }
    }
    filler.pages
}

struct Filler<'a> {
    frame: &'a Frame<'a>,
    pages: Vec<AnswerPage>,
    /// Of the last row, without its heading.
    top: f32,
    bottom: f32,
    /// The next free place in that row, or 0 if there is none.
    column: usize,
}

impl Filler<'_> {
    fn add(&mut self, group: &Group, tiling: &Tiling) {
        // Small groups stand side by side.
        if self.column + group.indices.len() > tiling.columns {
            self.column = 0;
        }
        for index in group.indices.clone() {
            let mut is_headed = index == group.indices.start;
            if self.column == 0 {
                // A sheet's key stays on one page, if it can.
                let is_kept = is_headed && self.frame.printer.worksheet;
                let rows = if is_kept { group.indices.len().div_ceil(tiling.columns) } else { 1 };
                is_headed = self.start_row(tiling, is_headed, rows.min(tiling.rows));
            }
            let x = tiling.corner(self.column).0;
            let heading = self.heading(group, is_headed, self.frame.area.0 - x);
            let page = self.pages.last_mut().expect("a row has started");
            let baseline = self.top - self.frame.answer_heading_size() * 0.6;
            page.headings.extend(heading.map(|line| (line, (x, baseline))));
            let corner = (x, self.top + tiling.caption * Tiling::CAPTION);
            page.answers.push(Answer { part: group.part, index, corner });
            self.column = (self.column + 1) % tiling.columns;
        }
    }

    /// Starts a new page unless `rows` fit, and tells whether the row gets a heading.
    fn start_row(&mut self, tiling: &Tiling, mut is_headed: bool, rows: usize) -> bool {
        let heading = self.frame.answer_heading_height();
        let mut pitch = tiling.pitch();
        if self.frame.printer.worksheet {
            pitch = tiling.height() + tiling.caption * Tiling::CAPTION + tiling.gap;
        }
        self.top = self.bottom + if is_headed { heading } else { 0.0 };
        let end = self.top + rows as f32 * pitch - tiling.gap;
        if self.pages.is_empty() || end > self.frame.area.1 + 0.01 {
            self.pages.push(AnswerPage::default());
            (self.top, is_headed) = (heading, true);
        }
        self.bottom = self.top + pitch;
        is_headed
    }

    /// The answers are numbered, so a title that is too long for one line can be left out.
    fn heading(&self, group: &Group, is_headed: bool, width: f32) -> Option<Line> {
        let sizes = [self.frame.look.finest.text, self.frame.answer_heading_size()];
        let set = || self.frame.fonts.title(&group.heading, Face::Heading, sizes, width, 1);
        let [line] = <[Line; 1]>::try_from(is_headed.then(set)?).ok()?;
        Some(line)
    }
}
