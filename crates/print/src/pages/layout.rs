//! The layout of one section, or the reason that it has none.

use std::ops::Range;

use super::caption::Captions;
use super::frame::Frame;
use super::header::Header;
use super::part::{Class, Part};
use super::tiling::Tiling;
use crate::error::PrintError;
use crate::limits::WIDEST_SMALL;
use crate::needs::Needs;
use crate::paper::NAMED;
use crate::printer::Printer;

pub(super) struct Layout {
    pub header: Header,
    /// For each class of the section. There are none for answers that are not printed.
    pub puzzles: Vec<Tiling>,
    pub answers: Vec<Tiling>,
    pub captions: Captions,
    /// The puzzles of each page.
    pub sheets: Vec<Range<usize>>,
}

impl Layout {
    pub fn new(frame: &Frame, part: &Part, least_gutter: f32) -> Result<Self, PrintError> {
        let (header, mut puzzles, mut answers) = (Header::new(frame, part), Vec::new(), Vec::new());
        let asked = part.section.per_page.or(frame.printer.per_page);
        for class in &part.classes {
            let mut counts = counts_to_try(frame.printer, asked, &class.needs)?.into_iter();
            let fitting = counts.find_map(|count| fit(frame, (part, class), count, &header));
            let too_small = || too_small(frame, (part, class), asked, least_gutter);
            let (of_puzzles, of_answers) = fitting.ok_or_else(too_small)?;
            puzzles.push(of_puzzles);
            answers.extend(of_answers);
        }
        let captions = Captions::new(frame, part, puzzles.iter(), answers.iter());
        let (tiling, mut sheets) = (|index: usize| &puzzles[part.class_of[index]], Vec::new());
        for index in 0..part.len() {
            match sheets.last_mut() {
                Some(Range { start, end })
                    if index - *start < tiling(index).count()
                        && tiling(index).has_places_of(tiling(*start)) =>
                {
                    *end += 1
                }
                _ => sheets.push(index..index + 1),
            }
        }
        Ok(Self { header, puzzles, answers, captions, sheets })
    }
}

/// How many puzzles a page may hold, the best first.
pub(super) fn counts_to_try(
    printer: &Printer,
    asked: Option<usize>,
    needs: &Needs,
) -> Result<Vec<usize>, PrintError> {
    Ok(match asked {
        Some(count) => vec![Printer::check_per_page(count)?],
        // A large board gets a page to itself, so that its cells have room for pencil marks.
        None if needs.size > WIDEST_SMALL || printer.large_print => vec![1],
        None => vec![2, 1],
    })
}

/// The tilings of the puzzles and of any answers.
fn fit(
    frame: &Frame,
    (part, class): (&Part, &Class),
    per_page: usize,
    header: &Header,
) -> Option<(Tiling, Option<Tiling>)> {
    let puzzles = Tiling::of_puzzles(frame, (part, class), per_page, header.height)?;
    if !frame.printer.has_answers() {
        return Some((puzzles, None));
    }
    let group = if frame.printer.worksheet { per_page } else { 1 };
    let answers = Tiling::of_answers(frame, &class.needs, frame.answer_heading_height(), group)?;
    Some((puzzles, Some(answers)))
}

/// The error for grids that are too small. It suggests a paper and a count at which the whole section fits.
fn too_small(
    frame: &Frame,
    (part, class): (&Part, &Class),
    asked: Option<usize>,
    least_gutter: f32,
) -> PrintError {
    let own = frame.printer.paper;
    let larger = NAMED.into_iter().map(|(_, paper)| paper).filter(|paper| paper.width > own.width);
    let fits = [own].into_iter().chain(larger).find_map(|paper| {
        let printer = frame.printer.clone().paper(paper);
        let frame = Frame::new(&printer, frame.fonts, &[], least_gutter).ok()?;
        let header = Header::new(&frame, part);
        let holds_all = |&count: &usize| {
            part.classes.iter().all(|it| fit(&frame, (part, it), count, &header).is_some())
        };
        let mut counts = [6, 4, 2, 1].into_iter().filter(|&count| count <= asked.unwrap_or(2));
        Some((paper, counts.find(holds_all)?))
    });
    PrintError::TooSmall { size: class.needs.size, board: class.board.clone(), fits }
}
