//! The text of a cover's back.

use engine::Form;

use super::sheet::{Area, SMALLEST, Sheet};
use crate::colour::Colour;
use crate::error::PrintError;
use crate::fonts::Line;
use crate::ink::{Face, Ink};
use crate::paper::INCH;
use crate::wrap::on_one_line;

/// The printer puts a barcode this far above the trim, and it is this high.
const UNDER_BARCODE: f32 = 0.25 * INCH;
const BARCODE_HEIGHT: f32 = 1.2 * INCH;
const LEADING: f32 = 1.45;
/// The room of a section's line, in type sizes.
const ENTRY: f32 = 1.75;
/// The back shows a puzzle only if this much height is left, as a share of `Sheet::unit`.
const LEAST_SAMPLE: f32 = 0.45;

impl Sheet<'_> {
    /// The room for text on the back, which ends above the barcode.
    pub fn back_area(&self) -> Area {
        let bottom = self.back.bottom - UNDER_BARCODE - BARCODE_HEIGHT - self.unit * 0.04;
        Area { bottom, ..self.back.inset(self.margin) }
    }

    /// The title, the author's text, and where there is room a list of the sections and a puzzle.
    pub fn draw_back(
        &mut self,
        area: Area,
        [colour, emphasis]: [Colour; 2],
    ) -> Result<(), PrintError> {
        let (unit, (width, height)) = (self.unit, area.size());
        let title = on_one_line(self.printer.title_or_sudoku());
        let title = self.set(&title, Face::Heading, 0.075, (width, height * 0.2), 2);
        let summary =
            self.set(&self.contents.summary, Face::TextBold, 0.036, (width, height * 0.1), 1);
        let below = self.put(&title, (area.left, area.top), 0.0, emphasis);
        let mut y =
            self.put(&summary, (area.left, below + unit * 0.012), 0.0, colour) + unit * 0.045;

        let sections = self.contents.sections.len();
        let fitting = |smallest: f32, entries: usize| {
            let sizes =
                std::iter::successors(Some((unit * 0.034).max(9.0)), |size| Some(size - 0.25));
            sizes.take_while(|&size| size >= smallest).find_map(|size| {
                let paragraphs = self.paragraphs(size, width);
                let lines =
                    paragraphs.iter().map(|lines| lines.len() as f32 * LEADING + 0.7).sum::<f32>();
                (y + (lines + entries as f32 * ENTRY) * size <= area.bottom)
                    .then_some((size, paragraphs, entries))
            })
        };
        let listed = fitting((unit * 0.024).max(8.0), sections).filter(|_| sections > 1);
        let fitted = listed.or_else(|| fitting(SMALLEST, 0));
        let (size, paragraphs, entries) = fitted.ok_or(PrintError::FullCover("back"))?;
        for lines in paragraphs {
            for line in lines {
                line.put((area.left, y + size), 0.0, colour, self.inks());
                y += size * LEADING;
            }
            y += size * 0.7;
        }
        for &(title, count) in &self.contents.sections[..entries] {
            self.draw_entry((title, count), Area { top: y, ..area }, size, [colour, emphasis]);
            y += size * ENTRY;
        }
        let rest = Area { top: y + unit * 0.02, ..area };
        if rest.size().1 >= unit * LEAST_SAMPLE {
            let card = self.card(&self.contents.on_back, rest.square().inset(unit * 0.04));
            self.inks().extend(card);
        }
        Ok(())
    }

    fn paragraphs(&self, size: f32, width: f32) -> Vec<Vec<Line>> {
        let texts = self.cover.text.lines().filter(|line| !line.trim().is_empty());
        texts.map(|text| self.fonts.prose(text, size, width)).collect()
    }

    /// A square, the title of a section, and its number of puzzles on the right.
    fn draw_entry(
        &mut self,
        (title, count): (&str, usize),
        area: Area,
        size: f32,
        colours: [Colour; 2],
    ) {
        let count = self.fonts.line(&self.printer.words.puzzles(count), Face::Text, size);
        let (title, room) = (on_one_line(title), area.size().0 - count.width - 2.5 * size);
        let shrunk = (room / self.fonts.width(&title, Face::TextBold)).min(size);
        let baseline = area.top + size * 1.2;
        let corners = vec![(area.left, baseline - size * 0.65)];
        self.add(Ink::Drawn(colours[1], Form::Squares { corners, side: size * 0.6 }));
        let title = self.fonts.line(&title, Face::TextBold, shrunk);
        title.put((area.left + size * 1.3, baseline), 0.0, colours[0], self.inks());
        count.put((area.right, baseline), 1.0, colours[0], self.inks());
    }
}
