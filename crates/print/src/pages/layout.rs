//! The layout of one section, or the reason that it has none.

use super::caption::Captions;
use super::frame::Frame;
use super::part::Part;
use super::tiling::Tiling;
use super::worksheet::Header;
use crate::error::PrintError;
use crate::limits::WIDEST_SMALL;
use crate::paper::NAMED;
use crate::printer::Printer;

pub(super) struct Layout {
    pub puzzles: Tiling,
    /// Nothing where no answers are printed.
    pub answers: Option<Tiling>,
    pub header: Option<Header>,
    pub captions: Captions,
}

impl Layout {
    pub fn new(frame: &Frame, part: &Part, least_gutter: f32) -> Result<Self, PrintError> {
        let (printer, size) = (frame.printer, part.needs.size);
        let asked = part.section.per_page.or(printer.per_page);
        let choices = match asked {
            _ if part.len() == 0 => return Err(PrintError::Empty),
            Some(count) => vec![Printer::check_per_page(count)?],
            // A large board gets a page to itself, so that its cells have room for pencil marks.
            None if size > WIDEST_SMALL || printer.large_print => vec![1],
            None => vec![2, 1],
        };
        if let Some(layout) = choices.into_iter().find_map(|count| Self::fit(frame, part, count)) {
            return Ok(layout);
        }
        let larger = NAMED.map(|(_, paper)| paper);
        let larger = larger.into_iter().filter(|paper| paper.width > printer.paper.width);
        let fits = [printer.paper].into_iter().chain(larger).find_map(|paper| {
            let printer = printer.clone().paper(paper);
            let frame = Frame::new(&printer, frame.fonts, &[], least_gutter).ok()?;
            let mut counts = [6, 4, 2, 1].into_iter().filter(|&count| count <= asked.unwrap_or(2));
            Some((paper, counts.find(|&count| Self::fit(&frame, part, count).is_some())?))
        });
        Err(PrintError::TooSmall { size, board: part.needs.widest.clone(), fits })
    }

    fn fit(frame: &Frame, part: &Part, per_page: usize) -> Option<Self> {
        let header = frame.printer.worksheet.then(|| Header::new(frame, part, per_page));
        let header_height = header.as_ref().map_or(0.0, |header| header.height);
        let puzzles = Tiling::of_puzzles(frame, &part.needs, per_page, header_height)?;
        let mut answers = None;
        if frame.printer.has_answers() {
            let group = if frame.printer.worksheet { per_page } else { 1 };
            answers =
                Some(Tiling::of_answers(frame, &part.needs, frame.answer_heading_height(), group)?);
        }
        let captions = Captions::new(frame, part, &puzzles, answers.as_ref());
        Some(Self { puzzles, answers, header, captions })
    }
}
