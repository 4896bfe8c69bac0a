//! Margins, and how many grids go where.

use std::collections::BTreeMap;

use super::figure::Finest;
use super::fonts::{Fonts, LEADING, Line};
use super::ink::{Face, Point};
use super::needs::{Needs, SAMURAI_WIDTH, WIDEST_SMALL};
use super::paper::{INCH, NAMED};
use super::{PrintError, Printer};

/// The inside margin that print-on-demand services ask, in inches, by the most pages it serves.
const GUTTERS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)];
/// A pencilled digit needs a cell of about 5 mm.
const WRITABLE_CELL: f32 = 14.0;
/// Answers aim for cells this much larger than the smallest that can be read.
const ANSWER_COMFORT: f32 = 1.12;
/// A book whose title needs more lines at the top of each page has it on the title page alone.
const MOST_RUNNING_LINES: usize = 2;
/// Instructions are at most about this many times as wide as their grid.
const WIDEST_INSTRUCTIONS: f32 = 1.5;

/// Grids in rows and columns, each under its caption and above any instructions.
#[derive(Clone, Debug)]
pub(super) struct Tiling {
    columns: usize,
    rows: usize,
    pub side: f32,
    /// The type size of the captions.
    pub caption: f32,
    gap: f32,
    /// Each text of instructions, wrapped, and the height kept for the longest.
    pub instructions: BTreeMap<String, Vec<Line>>,
    foot: f32,
}

impl Tiling {
    /// The room that a caption takes, as a multiple of its type size.
    const CAPTION: f32 = 1.5;

    /// The space between a grid and its instructions, likewise.
    pub const ABOVE_INSTRUCTIONS: f32 = 0.4;

    /// The width and the height that each grid may take.
    fn room(columns: usize, rows: usize, (width, height): Point, caption: f32, gap: f32) -> Point {
        let across = (width - gap * (columns - 1) as f32) / columns as f32;
        (across, (height - gap * (rows - 1) as f32) / rows as f32 - caption * Self::CAPTION)
    }

    fn new(columns: usize, rows: usize, area: Point, caption: f32, gap: f32) -> Self {
        let (across, down) = Self::room(columns, rows, area, caption, gap);
        Self {
            columns,
            rows,
            side: across.min(down),
            caption,
            gap,
            instructions: BTreeMap::new(),
            foot: 0.0,
        }
    }

    /// Makes room under each grid for the longest of the texts. They may be wider than the grids.
    fn with_instructions(mut self, needs: &Needs, fonts: &Fonts, size: f32, area: Point) -> Self {
        let (across, down) = Self::room(self.columns, self.rows, area, self.caption, self.gap);
        let width = across.min(self.side * WIDEST_INSTRUCTIONS);
        for text in &needs.instructions {
            let lines = fonts.paragraph(text, size, width);
            self.foot =
                self.foot.max((lines.len() as f32 * LEADING + Self::ABOVE_INSTRUCTIONS) * size);
            self.instructions.insert(text.clone(), lines);
        }
        Self { side: across.min(down - self.foot), ..self }
    }

    pub fn count(&self) -> usize {
        self.columns * self.rows
    }

    /// The top left of a grid in an area. Spare room is shared between the gaps and the edges.
    pub fn corner(&self, place: usize, (width, height): Point) -> Point {
        let along = |index: usize, count: usize, size: f32, room: f32| {
            let spare = (room - count as f32 * size - (count - 1) as f32 * self.gap) / count as f32;
            spare / 2.0 + index as f32 * (size + self.gap + spare)
        };
        let caption = self.caption * Self::CAPTION;
        (
            along(place % self.columns, self.columns, self.side, width),
            caption
                + along(place / self.columns, self.rows, self.side + caption + self.foot, height),
        )
    }
}

pub(super) struct Plan {
    pub finest: Finest,
    pub margin: f32,
    pub gutter: f32,
    /// The heading of puzzle pages, and that of answer pages.
    pub headings: [Vec<Line>; 2],
    /// The top of the area for grids, and its width and height.
    pub top: f32,
    pub area: Point,
    pub puzzles: Tiling,
    pub answers: Tiling,
    /// The pages before the first puzzle, before the first answer, with anything on them, and in all.
    pub front_pages: usize,
    pub pages_to_answers: usize,
    pub used_pages: usize,
    pub pages: usize,
}

impl Plan {
    pub fn new(printer: &Printer, fonts: &Fonts, needs: &Needs) -> Result<Self, PrintError> {
        if let Some(per_page) = printer.per_page.filter(|count| ![1, 2, 4, 6].contains(count)) {
            return Err(PrintError::PerPage(per_page));
        }
        let attempt = |printer: &Printer, per_page: usize| {
            Self::with_enough_gutter(printer, fonts, needs, per_page)
        };
        // A large board gets a page to itself, so that its cells have room for pencil marks.
        let usual = if needs.size > WIDEST_SMALL { vec![1] } else { vec![2, 1] };
        for per_page in printer.per_page.map_or(usual, |asked| vec![asked]) {
            if let Some(plan) = attempt(printer, per_page)? {
                return Ok(plan);
            }
        }
        let papers = [printer.paper].into_iter().chain(
            NAMED
                .map(|(_, paper)| paper)
                .into_iter()
                .filter(|paper| paper.width > printer.paper.width),
        );
        let mut others = papers
            .flat_map(|paper| [6, 4, 2, 1].map(|per_page| (paper, per_page)))
            .filter(|&(_, per_page)| per_page <= printer.per_page.unwrap_or(2));
        let fits = others.find(|&(paper, per_page)| {
            matches!(attempt(&Printer { paper, ..printer.clone() }, per_page), Ok(Some(_)))
        });
        Err(PrintError::TooSmall { size: needs.size, fits })
    }

    /// A wider gutter can mean more pages, and so a wider gutter still.
    fn with_enough_gutter(
        printer: &Printer,
        fonts: &Fonts,
        needs: &Needs,
        per_page: usize,
    ) -> Result<Option<Self>, PrintError> {
        let mut pages = 0;
        for (most_pages, gutter) in GUTTERS {
            match Self::fit(printer, fonts, needs, per_page, gutter * INCH)? {
                Some(plan) if printer.book && plan.pages > most_pages => pages = plan.pages,
                plan => return Ok(plan),
            }
        }
        Err(PrintError::TooManyPages { pages, most: GUTTERS[GUTTERS.len() - 1].0 })
    }

    /// Nothing where the grids would be too small.
    fn fit(
        printer: &Printer,
        fonts: &Fonts,
        needs: &Needs,
        per_page: usize,
        least_gutter: f32,
    ) -> Result<Option<Self>, PrintError> {
        let Needs { count, size, .. } = *needs;
        let (paper, finest) = (printer.paper, printer.finest());
        let margin = (paper.width.min(paper.height) * 0.085).clamp(0.3 * INCH, 0.75 * INCH);
        let gutter = if printer.book { margin.max(least_gutter) + 0.2 * INCH } else { margin };
        let width = paper.width - margin - gutter;
        let text = |usual: f32| usual.max(finest.text);

        let (face, largest) = if printer.book {
            (Face::Sans, text(9.0))
        } else {
            (Face::SerifBold, text((width / 24.0).min(22.0)))
        };
        let heading =
            |words: &str| fonts.title(words, face, [text(largest * 0.6), largest], width, 1);
        let height_of =
            |lines: &Vec<Line>| lines.iter().map(|line| line.size * LEADING).sum::<f32>();
        let title = match heading(&printer.title)? {
            lines if printer.book && lines.len() > MOST_RUNNING_LINES => Vec::new(),
            lines if lines.len() > 1 && height_of(&lines) > paper.height / 3.0 => {
                return Err(PrintError::TallTitle);
            }
            lines => lines,
        };
        let headings = [title, heading(if printer.answers { "Answers" } else { "" })?];
        let top = margin + headings.iter().map(height_of).fold(0.0, f32::max) + margin * 0.35;
        let area = (width, paper.height - margin - text(9.0) - margin * 0.45 - top);

        let shapes = (1..=per_page).filter(|&columns| per_page.is_multiple_of(columns));
        let caption =
            text((area.0 * area.1 / per_page as f32).sqrt() / 26.0).clamp(text(8.5), text(15.0));
        let tilings = shapes.map(|columns| {
            Tiling::new(columns, per_page / columns, area, caption, margin * 0.55)
                .with_instructions(needs, fonts, text((caption * 0.6).max(7.5)), area)
        });
        let puzzles = tilings
            .reduce(|best, other| if other.side > best.side { other } else { best })
            .expect("one column always divides");

        // The outer line takes some room, and a caption needs some width.
        let least_side = |cell: f32| (cell * size as f32 + 3.0).max(finest.text * 10.0);
        let least_puzzle =
            least_side(finest.cell().max(WRITABLE_CELL)).max(needs.puzzle_side + 3.0);
        let least_answer = least_side(finest.cell()).max(needs.answer_side + 3.0);
        // Samurai stand further apart than their own gaps are wide, or they would run together.
        let (comfort, gap) = match size {
            SAMURAI_WIDTH => (1.0, finest.cell() * 4.5),
            _ => (ANSWER_COMFORT, text(7.5) + 6.0),
        };
        let wanted = least_side(finest.cell() * comfort).max(least_answer).max(90.0);
        let many = |room: f32, each: f32| (((room + gap) / (each + gap)) as usize).max(1);
        let answers = Tiling::new(
            many(area.0, wanted),
            many(area.1, wanted + text(7.5) * Tiling::CAPTION),
            area,
            text(7.5),
            gap,
        );
        if puzzles.side < least_puzzle || printer.answers && answers.side < least_answer {
            return Ok(None);
        }

        let front_pages = if printer.book { 2 } else { 0 };
        let pages_to_answers = front_pages + count.div_ceil(per_page);
        let used_pages =
            pages_to_answers + if printer.answers { count.div_ceil(answers.count()) } else { 0 };
        let pages = used_pages.next_multiple_of(if printer.book { 2 } else { 1 });
        Ok(Some(Self {
            finest,
            margin,
            gutter,
            headings,
            top,
            area,
            puzzles,
            answers,
            front_pages,
            pages_to_answers,
            used_pages,
            pages,
        }))
    }

    /// The left margin of a page, counted from 1. Odd pages are right-hand pages.
    pub fn left(&self, page: usize) -> f32 {
        if page % 2 == 1 { self.gutter } else { self.margin }
    }
}
