//! What goes on each page.
//!
//! A [`Frame`] sets the margins. Each section gets a [`Layout`] within them, and the [`Order`] deals
//! text, puzzles and answers to pages.

mod answers;
mod caption;
mod example;
mod flow;
mod frame;
mod front;
mod layout;
mod order;
mod part;
mod rules;
mod subject;
mod tiling;
mod worksheet;

use std::ops::Range;

use answers::AnswerPage;
use example::Example;
use frame::{Frame, Head};
use layout::Layout;
use order::{Order, Page};
use part::Part;
pub(crate) use part::Section;
use tiling::Tiling;

use super::binding::{self, GUTTERS};
use super::error::{Fault, PrintError};
use super::figure::Figure;
use super::fonts::{Fonts, stack};
use super::ink::{BLACK, Ink};
use super::paper::INCH;
use super::printer::Printer;

pub(super) struct Pages<'a> {
    frame: Frame<'a>,
    parts: Vec<Part<'a>>,
    layouts: Vec<Layout>,
    order: Order,
}

impl<'a> Pages<'a> {
    pub fn new(
        printer: &'a Printer,
        fonts: &'a Fonts<'a>,
        sections: &[Section<'a>],
    ) -> Result<Self, Fault> {
        let parts = Part::all(printer, sections);
        let examples = Vec::from_iter(parts.iter().map(|part| Example::all_for(part, &parts)));
        let mut pages = 0;
        // A wider gutter can mean more pages, and so a wider gutter still.
        for (most_pages, gutter) in GUTTERS {
            let frame = Frame::new(printer, fonts, sections, gutter * INCH)?;
            let layout = |(index, part)| {
                Layout::new(&frame, part, gutter * INCH).map_err(|error| error.in_section(index))
            };
            let layouts = parts.iter().enumerate().map(layout).collect::<Result<Vec<_>, _>>()?;
            let order = Order::new(&frame, &parts, &layouts, &examples)?;
            pages = order.pages.len();
            if !printer.book || pages <= most_pages {
                return Ok(Self { frame, parts, layouts, order });
            }
        }
        Err(PrintError::TooManyPages { pages, most: binding::most_pages(printer.paper) }.into())
    }

    pub fn count(&self) -> usize {
        self.order.pages.len()
    }

    pub fn drawn(&self) -> impl Iterator<Item = Result<Vec<Ink>, Fault>> {
        (1..).zip(&self.order.pages).map(|(number, page)| self.draw(number, page))
    }

    /// Pages are numbered from 1.
    pub fn drawn_at(&self, number: usize) -> Option<Result<Vec<Ink>, Fault>> {
        Some(self.draw(number, self.order.pages.get(number.checked_sub(1)?)?))
    }

    fn draw(&self, number: usize, page: &Page) -> Result<Vec<Ink>, Fault> {
        let (frame, mut inks, mut folio) = (&self.frame, Vec::new(), number.to_string());
        match page {
            Page::Display(drawn) => return Ok(drawn.clone()),
            Page::Text(drawn) => inks.clone_from(drawn),
            Page::Puzzles { part, indices } => {
                frame.draw_head(Head::Section(*part), number, &mut inks);
                self.draw_puzzles(*part, indices.clone(), number, &mut inks)
                    .map_err(|error| error.in_section(*part))?;
                if frame.printer.worksheet {
                    let sheet = number - self.order.first_pages[*part] + 1;
                    folio = frame.words.numbered("sheet", sheet);
                }
            }
            Page::Answers(answers) => {
                frame.draw_head(Head::Answers, number, &mut inks);
                self.draw_answers(answers, number, &mut inks);
            }
        }
        frame.draw_folio(&folio, number, &mut inks);
        Ok(inks)
    }

    fn draw_puzzles(
        &self,
        part: usize,
        indices: Range<usize>,
        number: usize,
        page: &mut Vec<Ink>,
    ) -> Result<(), PrintError> {
        let (frame, layout, part) = (&self.frame, &self.layouts[part], &self.parts[part]);
        let (tiling, mut top) = (&layout.puzzles, frame.top);
        if let Some(header) = &layout.header {
            header.draw(frame, &part.section.puzzles[indices.clone()], number, page);
            top += header.height;
        }
        for (place, index) in indices.enumerate() {
            let ((x, y), puzzle) = (tiling.corner(place), &part.section.puzzles[index]);
            let (corner, side) = ((frame.left(number) + x, top + y), tiling.side);
            let figure = Figure { corner, side, look: frame.look };
            layout.captions.of_puzzle(frame, (part, index), figure, tiling.caption, page)?;
            let sketch = puzzle.clues().geometry().sketch();
            figure.draw_grid(puzzle.clues(), &sketch, None, true, frame.fonts, page);
            let text = frame.words.instructions(&sketch).join(" ");
            if let Some(lines @ [first, ..]) = tiling.instructions.get(&text).map(Vec::as_slice) {
                let below = corner.1 + tiling.height() + first.size * Tiling::ABOVE_INSTRUCTIONS;
                stack(lines, (corner.0 + side / 2.0, below), BLACK, page);
            }
        }
        Ok(())
    }

    fn draw_answers(&self, answers: &AnswerPage, number: usize, page: &mut Vec<Ink>) {
        let frame = &self.frame;
        let placed = |(x, y): (f32, f32)| (frame.left(number) + x, frame.top + y);
        for (heading, at) in &answers.headings {
            heading.put(placed(*at), 0.0, BLACK, page);
        }
        for answer in &answers.answers {
            let (part, layout) = (&self.parts[answer.part], &self.layouts[answer.part]);
            let tiling = layout.answers.as_ref().expect("an answer has a layout");
            let home = self.order.first_pages[answer.part] + answer.index / layout.puzzles.count();
            let aside = match frame.printer.worksheet {
                true => String::new(),
                false => frame.words.numbered("page", home),
            };
            let figure =
                Figure { corner: placed(answer.corner), side: tiling.side, look: frame.look };
            let place = (figure, tiling.caption);
            layout.captions.of_answer(frame, (part, answer.index), &aside, place, page);
            figure.draw(&part.section.puzzles[answer.index], true, frame.fonts, page);
        }
    }
}
