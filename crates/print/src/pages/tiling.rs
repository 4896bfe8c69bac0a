//! How many grids go on a page, and how large they are.

use std::collections::BTreeMap;

use super::frame::Frame;
use crate::fonts::{Line, height_of};
use crate::ink::Point;
use crate::needs::Needs;

/// A pencilled digit needs a cell of about 5 mm.
const WRITABLE_CELL: f32 = 14.0;
/// Answers aim for cells this much larger than the smallest that can be read.
const ANSWER_COMFORT: f32 = 1.12;
/// Instructions are at most about this many times as wide as their grid.
const WIDEST_INSTRUCTIONS: f32 = 1.5;
/// The room that a grid's outer line takes.
const OUTER_LINE: f32 = 3.0;

/// Grids in rows and columns, each under its caption and above any instructions.
#[derive(Clone, Debug, Default)]
pub(super) struct Tiling {
    pub columns: usize,
    pub rows: usize,
    area: Point,
    /// The width of a grid, and its height as a share of that.
    pub side: f32,
    height_share: f32,
    /// The type size of the captions.
    pub caption: f32,
    pub gap: f32,
    /// Each text of instructions, wrapped, and the height kept for the longest.
    pub instructions: BTreeMap<String, Vec<Line>>,
    foot: f32,
}

impl Tiling {
    /// The room that a caption takes, as a multiple of its type size.
    pub const CAPTION: f32 = 1.5;

    /// The space between a grid and its instructions, likewise.
    pub const ABOVE_INSTRUCTIONS: f32 = 0.4;

    /// The largest puzzles under a header of this height, or nothing if they would be too small.
    pub fn of_puzzles(frame: &Frame, needs: &Needs, per_page: usize, header: f32) -> Option<Self> {
        let area = (frame.area.0, frame.area.1 - header);
        let caption = (area.0 * area.1 / per_page as f32).sqrt() / 26.0;
        let caption = frame.size(caption.clamp(8.5, 15.0));
        let tilings = (1..=per_page).filter(|&n| per_page.is_multiple_of(n)).map(|columns| {
            Self::new(needs, columns, per_page / columns, area, caption, frame.margin * 0.55)
                .with_instructions(frame, needs)
        });
        let best =
            tilings.reduce(|best, other| if other.side > best.side { other } else { best })?;
        let cell = frame.look.finest.cell().max(WRITABLE_CELL);
        let least = least_side(frame, needs, cell).max(needs.puzzle_side + OUTER_LINE);
        (best.side >= least).then_some(best)
    }

    /// As many answers as can be read with ease, under a heading of this height. Groups of `group`
    /// answers fill their rows evenly.
    pub fn of_answers(frame: &Frame, needs: &Needs, heading: f32, group: usize) -> Option<Self> {
        let (area, cell) = ((frame.area.0, frame.area.1 - heading), frame.look.finest.cell());
        let caption = frame.size(7.5);
        // Overlapping grids stand further apart than their own gaps are wide, or they would run together.
        let (comfort, gap) = match needs.has_overlapping {
            true => (1.0, cell * 4.5),
            false => (ANSWER_COMFORT, caption + 6.0),
        };
        let least = least_side(frame, needs, cell).max(needs.answer_side + OUTER_LINE);
        let wanted = least_side(frame, needs, cell * comfort).max(least).max(90.0);
        let many = |room: f32, each: f32| (((room + gap) / (each + gap)) as usize).max(1);
        let is_even = |&columns: &usize| columns % group == 0 || group.is_multiple_of(columns);
        let columns = (1..=many(area.0, wanted)).rfind(is_even)?;
        let rows = many(area.1, wanted * needs.height_share + caption * Self::CAPTION);
        Some(Self::new(needs, columns, rows, area, caption, gap))
            .filter(|tiling| tiling.side >= least)
    }

    fn new(
        needs: &Needs,
        columns: usize,
        rows: usize,
        area: Point,
        caption: f32,
        gap: f32,
    ) -> Self {
        let height_share = needs.height_share;
        let tiling = Self { columns, rows, area, height_share, caption, gap, ..Self::default() };
        let (across, down) = tiling.room();
        Self { side: across.min(down / height_share), ..tiling }
    }

    pub fn height(&self) -> f32 {
        self.side * self.height_share
    }

    /// The width and the height that each grid may take.
    pub fn room(&self) -> Point {
        let each = |room: f32, count: usize| (room - self.gap * (count - 1) as f32) / count as f32;
        (
            each(self.area.0, self.columns),
            each(self.area.1, self.rows) - self.caption * Self::CAPTION,
        )
    }

    /// Makes room under each grid for the longest of the texts. They may be wider than the grids.
    fn with_instructions(mut self, frame: &Frame, needs: &Needs) -> Self {
        let ((across, down), size) = (self.room(), frame.size((self.caption * 0.6).max(7.5)));
        let width = across.min(self.side * WIDEST_INSTRUCTIONS);
        for text in needs.instructions.iter().filter(|_| width > 0.0) {
            let lines = frame.fonts.paragraph(text, size, width);
            self.foot = self.foot.max(height_of(&lines) + Self::ABOVE_INSTRUCTIONS * size);
            self.instructions.insert(text.clone(), lines);
        }
        Self { side: across.min((down - self.foot) / self.height_share), ..self }
    }

    pub fn count(&self) -> usize {
        self.columns * self.rows
    }

    /// From the top of one row to the top of the next, when the rows fill the page.
    pub fn pitch(&self) -> f32 {
        (self.area.1 + self.gap) / self.rows as f32
    }

    /// The top left of a grid. Spare room is shared between the gaps and the edges.
    pub fn corner(&self, place: usize) -> Point {
        let (across, down) = self.room();
        let (row, column) = ((place / self.columns) as f32, (place % self.columns) as f32);
        (
            column * (across + self.gap) + (across - self.side) / 2.0,
            row * self.pitch()
                + self.caption * Self::CAPTION
                + (down - self.foot - self.height()) / 2.0,
        )
    }
}

/// A caption needs some width too.
fn least_side(frame: &Frame, needs: &Needs, cell: f32) -> f32 {
    (cell * needs.size as f32 + OUTER_LINE).max(frame.look.finest.text * 10.0)
}
