//! Where each answer goes. They are grouped by section in a book, and by sheet for worksheets.

use std::ops::Range;

use super::frame::Frame;
use super::layout::Layout;
use super::part::Part;
use super::tiling::Tiling;
use crate::fonts::Line;
use crate::heading::Heading;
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
    /// The class whose tiling its row has. It may be another than its own.
    pub class: usize,
    pub corner: Point,
}

struct Group<'a> {
    part: usize,
    indices: Range<usize>,
    heading: String,
    /// The class of each puzzle of the section, and the tiling of each class.
    class_of: &'a [usize],
    tilings: &'a [Tiling],
}

impl Group<'_> {
    fn tiling(&self, index: usize) -> &Tiling {
        &self.tilings[self.class_of[index]]
    }

    /// The class for a row that starts with this answer. Small boards grow to share it with larger ones.
    fn class_of_row(&self, first: usize) -> usize {
        let mut largest = first;
        for index in first + 1..self.indices.end {
            let (row, own) = (self.tiling(largest), self.tiling(index));
            if index - first >= row.columns.min(own.columns) || !row.covers(own) && !own.covers(row)
            {
                break;
            } else if !row.covers(own) {
                largest = index;
            }
        }
        self.class_of[largest]
    }
}

pub(super) fn answer_pages(frame: &Frame, parts: &[Part], layouts: &[Layout]) -> Vec<AnswerPage> {
    let mut filler =
        Filler { frame, pages: Vec::new(), top: 0.0, bottom: 0.0, class: 0, column: 0 };
    for (number, (part, layout)) in parts.iter().zip(layouts).enumerate() {
        let (class_of, tilings) = (&part.class_of[..], &layout.answers[..]);
        let group = |indices, heading| Group { part: number, indices, heading, class_of, tilings };
        filler.column = 0;
        if !frame.printer.has_answers() {
            break;
        } else if frame.printer.worksheet {
            for (sheet, indices) in (1..).zip(&layout.sheets) {
                filler.add(&group(indices.clone(), frame.words.numbered("sheet", sheet)));
            }
        } else {
            filler.add(&group(0..part.len(), on_one_line(part.section.title)));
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
    class: usize,
    /// The next free place in that row, or 0 if there is none.
    column: usize,
}

impl Filler<'_> {
    fn add(&mut self, group: &Group) {
        // Small groups stand side by side.
        if self.column > 0 && self.column + group.indices.len() > group.tilings[self.class].columns
        {
            self.column = 0;
        }
        for index in group.indices.clone() {
            let mut is_headed = index == group.indices.start;
            if self.column == 0 || !group.tilings[self.class].covers(group.tiling(index)) {
                (self.class, self.column) = (group.class_of_row(index), 0);
                let tiling = &group.tilings[self.class];
                // Rows are spread over the page, except on worksheets and where they differ in size.
                let is_tight = self.frame.printer.worksheet || group.tilings.len() > 1;
                // A sheet's key stays on one page, if it can.
                let is_kept = is_headed && self.frame.printer.worksheet;
                let rows = if is_kept { group.indices.len().div_ceil(tiling.columns) } else { 1 };
                is_headed = self.start_row(tiling, is_tight, is_headed, rows.min(tiling.rows));
            }
            let tiling = &group.tilings[self.class];
            let x = tiling.corner(self.column).0;
            let heading = self.heading(group, is_headed, self.frame.area.0 - x);
            let page = self.pages.last_mut().expect("a row has started");
            let baseline = self.top - self.frame.answer_heading_size() * 0.6;
            page.headings.extend(heading.map(|line| (line, (x, baseline))));
            let corner = (x, self.top + tiling.caption * Heading::HEIGHT);
            page.answers.push(Answer { part: group.part, index, class: self.class, corner });
            self.column = (self.column + 1) % tiling.columns;
        }
    }

    /// Starts a new page unless `rows` fit, and tells whether the row gets a heading.
    fn start_row(
        &mut self,
        tiling: &Tiling,
        is_tight: bool,
        mut is_headed: bool,
        rows: usize,
    ) -> bool {
        let heading = self.frame.answer_heading_height();
        let mut pitch = tiling.pitch();
        if is_tight {
            pitch = tiling.height() + tiling.caption * Heading::HEIGHT + tiling.gap;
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
