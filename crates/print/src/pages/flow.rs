//! Text that runs from the top of one page on to as many as it needs.

use super::frame::Frame;
use crate::fonts::Line;
use crate::ink::{BLACK, Face, Ink, Point};

/// Running text is set more openly than captions.
pub(super) const PROSE_LEADING: f32 = 1.4;
/// A longer line is hard to read, in type sizes.
const WIDEST_MEASURE: f32 = 38.0;

pub(super) struct Flow<'a> {
    pub frame: &'a Frame<'a>,
    /// The width of the column of text, which is centred in the frame.
    pub width: f32,
    first_page: usize,
    pages: Vec<Vec<Ink>>,
    /// How much of the last page is used.
    used: f32,
}

impl<'a> Flow<'a> {
    pub fn new(frame: &'a Frame<'a>, first_page: usize) -> Self {
        let width = frame.area.0.min(frame.body() * WIDEST_MEASURE);
        Self { frame, width, first_page, pages: vec![Vec::new()], used: 0.0 }
    }

    /// Starts a new page, unless this height fits on the last.
    pub fn keep(&mut self, height: f32) {
        if self.used > 0.0 && self.used + height > self.frame.area.1 {
            self.pages.push(Vec::new());
            self.used = 0.0;
        }
    }

    /// Takes room of this height, and gives its top left corner and its page.
    pub fn take(&mut self, height: f32) -> (Point, &mut Vec<Ink>) {
        self.keep(height);
        let last = self.pages.len() - 1;
        let left = self.frame.centre(self.first_page + last) - self.width / 2.0;
        let corner = (left, self.frame.top + self.used);
        self.used += height;
        (corner, &mut self.pages[last])
    }

    pub fn space(&mut self, height: f32) {
        self.used += height;
    }

    /// `scale` is its size beside that of running text. Some lines stay on its page with it.
    pub fn heading(&mut self, text: &str, scale: f32) {
        let (frame, body) = (self.frame, self.frame.body());
        let lines = frame.fonts.title(text, Face::Heading, [body, body * scale], self.width, 2);
        self.keep(body * (scale + 3.0) * PROSE_LEADING);
        self.lines(&lines);
        self.space(body * scale * 0.4);
    }

    /// Each line of the text is a paragraph.
    pub fn paragraphs(&mut self, text: &str, size: f32) {
        for paragraph in text.lines().filter(|line| !line.trim().is_empty()) {
            let lines = self.frame.fonts.prose(paragraph, size, self.width);
            // No paragraph leaves a single line at the foot of a page.
            self.keep(size * PROSE_LEADING * lines.len().min(2) as f32);
            self.lines(&lines);
            self.space(size * 0.6);
        }
    }

    pub fn lines(&mut self, lines: &[Line]) {
        for line in lines {
            let ((left, top), page) = self.take(line.size * PROSE_LEADING);
            line.put((left, top + line.size), 0.0, BLACK, page);
        }
    }

    /// The room that is left on the last page.
    pub fn spare(&self) -> f32 {
        (self.frame.area.1 - self.used).max(0.0)
    }

    pub fn finish(self) -> Vec<Vec<Ink>> {
        self.pages
    }
}
