//! What goes on each page.
//!
//! A [`Frame`] sets the margins. Each section gets a [`Layout`] within them, and the [`Order`] deals
//! text, puzzles and answers to pages.

mod answers;
mod caption;
mod cut_outs;
mod estimate;
mod example;
mod flow;
mod frame;
mod front;
mod header;
mod layout;
mod order;
mod part;
mod rules;
mod subject;
mod tiling;

use std::ops::Range;

use engine::PackedPuzzle;

use answers::AnswerPage;
pub(crate) use estimate::Outline;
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
        let parts = Part::all(printer, sections)?;
        // Only a book file's rules have examples.
        let with_examples = parts.iter().filter(|_| printer.front.is_some());
        let examples = Vec::from_iter(with_examples.map(|part| Example::all_for(part, &parts)));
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
        Err(PrintError::TooManyPages { pages, most: binding::most_pages(printer.paper, false) }
            .into())
    }

    pub fn count(&self) -> usize {
        self.order.pages.len()
    }

    pub fn have_colour(&self) -> bool {
        self.parts.iter().any(|part| part.section.symbols.have_colour())
    }

    /// "60 puzzles · Easy to Hard".
    pub fn summary(&self) -> String {
        front::summary(&self.frame, &self.parts)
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
        let (symbols, fonts) = (part.section.symbols, frame.fonts);
        let tiling_of = |index: usize| &layout.puzzles[part.class_of[index]];
        let puzzles =
            Vec::from_iter(part.section.puzzles[indices.clone()].iter().map(PackedPuzzle::unpack));
        layout.header.draw(frame, (part, &puzzles), number, page);
        for (place, (index, puzzle)) in indices.clone().zip(&puzzles).enumerate() {
            let (tiling, geometry) = (tiling_of(index), puzzle.clues().geometry());
            let ((x, y), side, sketch) = (tiling.corner(place), tiling.side, geometry.sketch());
            let corner = (frame.left(number) + x, frame.top + layout.header.height + y);
            let figure = Figure { corner, side, look: frame.look, symbols };
            let label = frame.words.label(geometry, part.levels[index], symbols);
            layout.captions.of_puzzle(
                frame,
                (part, index),
                &label,
                (figure, tiling.caption),
                page,
            )?;
            figure.draw_grid(puzzle.clues(), &sketch, None, true, fonts, page);
            figure.draw_key(geometry, tiling.key, fonts, page);
            let (text, size) = (part.text_under(&sketch, frame.printer), tiling.small_size(frame));
            let below = corner.1 + tiling.height() + tiling.key + size * Tiling::ABOVE_INSTRUCTIONS;
            stack(
                &fonts.paragraph(&text, size, tiling.measure),
                (corner.0 + side / 2.0, below),
                BLACK,
                page,
            );
        }
        if let Some(strip) = tiling_of(indices.start).strip {
            strip.draw(frame, (&puzzles, symbols), number, page);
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
            let sheet = layout.sheets.partition_point(|sheet| sheet.end <= answer.index);
            let aside = match frame.printer.worksheet {
                true => String::new(),
                false => frame.words.numbered("page", self.order.first_pages[answer.part] + sheet),
            };
            let (tiling, symbols) = (&layout.answers[answer.class], part.section.symbols);
            let figure = Figure {
                corner: placed(answer.corner),
                side: tiling.side,
                look: frame.look,
                symbols,
            };
            let place = (figure, tiling.caption);
            layout.captions.of_answer(frame, (part, answer.index), &aside, place, page);
            figure.draw(&part.section.puzzles[answer.index].unpack(), true, frame.fonts, page);
        }
    }
}
