//! Which page comes where.

use std::ops::Range;

use super::answers::{AnswerPage, answer_pages};
use super::example::Example;
use super::frame::Frame;
use super::front;
use super::layout::Layout;
use super::part::Part;
use super::rules::how_to_play;
use crate::error::Fault;
use crate::ink::Ink;
use crate::printer::FrontMatter;

/// Grids are drawn only as their page is written, since there may be very many.
pub(super) enum Page {
    /// A page that shows no page number, such as a title page or a divider.
    Display(Vec<Ink>),
    Text(Vec<Ink>),
    Puzzles {
        part: usize,
        indices: Range<usize>,
    },
    Answers(AnswerPage),
}

#[derive(Default)]
pub(super) struct Order {
    pub pages: Vec<Page>,
    /// The number of each section's first page of puzzles.
    pub first_pages: Vec<usize>,
}

impl Order {
    pub fn new(
        frame: &Frame,
        parts: &[Part],
        layouts: &[Layout],
        examples: &[Vec<Example>],
    ) -> Result<Self, Fault> {
        let (printer, mut order) = (frame.printer, Self::default());
        if printer.book {
            order.pages.push(Page::Display(front::title_page(frame, parts)?));
        }
        match &printer.front {
            Some(front) => order.add_sections(frame, front, parts, layouts, examples)?,
            None => {
                if printer.book {
                    order.add_text(how_to_play(frame, &parts[0], &[], order.next()));
                }
                order.add_puzzles(&layouts[0]);
            }
        }
        if printer.answers_only {
            order.pages.clear();
        }
        order.pages.extend(answer_pages(frame, parts, layouts).into_iter().map(Page::Answers));
        if printer.book {
            order.turn_to_right();
        }
        Ok(order)
    }

    /// All between the title page and the first answer.
    fn add_sections(
        &mut self,
        frame: &Frame,
        front: &FrontMatter,
        parts: &[Part],
        layouts: &[Layout],
        examples: &[Vec<Example>],
    ) -> Result<(), Fault> {
        let (words, has_introduction) = (frame.words, !front.introduction.trim().is_empty());
        self.pages
            .extend(front::copyright(frame, front, self.next()).into_iter().map(Page::Display));
        self.turn_to_right();

        // The contents take their room now, and get their page numbers at the end.
        let titles: Vec<&str> = (has_introduction.then(|| words.get("introduction")).into_iter())
            .chain(parts.iter().map(|part| part.section.title))
            .chain(frame.printer.answers.then(|| words.get("answers")))
            .collect();
        let contents_page = self.next();
        let contents = |starts: &[usize]| {
            let entries: Vec<_> = titles.iter().copied().zip(starts.iter().copied()).collect();
            front::contents(frame, &entries, contents_page)
        };
        self.add_text(contents(&vec![0; titles.len()]));

        let mut starts = Vec::new();
        if has_introduction {
            starts.push(self.next());
            self.add_text(front::introduction(frame, &front.introduction, self.next()));
        }
        for (index, (part, layout)) in parts.iter().zip(layouts).enumerate() {
            starts.push(self.turn_to_right());
            let summary = words.summary(part.levels.iter().copied());
            let texts = [part.section.title, &summary, part.section.text];
            let divider = front::divider(frame, texts, self.next());
            self.pages.push(Page::Display(divider.map_err(|error| error.in_section(index))?));
            if part.section.has_rules {
                self.add_text(how_to_play(frame, part, &examples[index], self.next()));
            }
            self.add_puzzles(layout);
        }
        if frame.printer.answers {
            starts.push(self.turn_to_right());
            let divider = front::divider(frame, [words.get("answers"), "", ""], self.next())?;
            self.pages.push(Page::Display(divider));
        }
        for (page, inks) in self.pages[contents_page - 1..].iter_mut().zip(contents(&starts)) {
            *page = Page::Text(inks);
        }
        Ok(())
    }

    /// The number of the next page.
    fn next(&self) -> usize {
        self.pages.len() + 1
    }

    /// Adds a blank page if the next would be on the left, and gives the next one's number.
    fn turn_to_right(&mut self) -> usize {
        if self.pages.len() % 2 == 1 {
            self.pages.push(Page::Display(Vec::new()));
        }
        self.next()
    }

    fn add_text(&mut self, pages: Vec<Vec<Ink>>) {
        self.pages.extend(pages.into_iter().map(Page::Text));
    }

    fn add_puzzles(&mut self, layout: &Layout) {
        let part = self.first_pages.len();
        self.first_pages.push(self.next());
        self.pages
            .extend(layout.sheets.iter().map(|it| Page::Puzzles { part, indices: it.clone() }));
    }
}
