//! How many grids go on a page, and how large they are.

use super::cut_outs::Strip;
use super::frame::Frame;
use super::part::{Class, Part};
use crate::fonts::height_of;
use crate::heading::Heading;
use crate::ink::Point;
use crate::needs::{Needs, OUTER_LINE};

/// A pencilled digit needs a cell of about 5 mm, and a piece that is cut out about 1 cm.
const WRITABLE_CELL: f32 = 14.0;
const CELL_FOR_PIECE: f32 = 30.0;
/// Answers aim for cells this much larger than the smallest that can be read.
const ANSWER_COMFORT: f32 = 1.12;
/// Where instructions as wide as their grid would leave it too small, they are this many times as wide.
const WIDEST_INSTRUCTIONS: f32 = 1.5;
/// The height of a row of symbols, in type sizes of the captions.
const KEY: f32 = 2.2;

/// Grids in rows and columns, each under its caption and above any key and instructions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Tiling {
    pub columns: usize,
    pub rows: usize,
    area: Point,
    /// The width of a grid, and its height as a share of that.
    pub side: f32,
    pub height_share: f32,
    /// The type size of the captions.
    pub caption: f32,
    pub gap: f32,
    /// The height of the row of symbols, which is 0 if there is none.
    pub key: f32,
    /// The width of the instructions, and the height of the key with the longest of them.
    pub measure: f32,
    foot: f32,
    pub strip: Option<Strip>,
}

impl Tiling {
    /// The space between a grid and its instructions, as a multiple of their type size.
    pub const ABOVE_INSTRUCTIONS: f32 = 0.4;

    /// The largest puzzles under a header of this height, or nothing if they would be too small.
    pub fn of_puzzles(
        frame: &Frame,
        (part, class): (&Part, &Class),
        per_page: usize,
        header: f32,
    ) -> Option<Self> {
        let (needs, has_pieces, texts) =
            (&class.needs, frame.printer.cut_outs, part.texts_under(class));
        let (width, height) = (frame.area.0, frame.area.1 - header);
        let caption =
            frame.size(((width * height / per_page as f32).sqrt() / 26.0).clamp(8.5, 15.0));
        let key =
            if part.section.symbols.are_numerals() || has_pieces { 0.0 } else { caption * KEY };
        let cell = if has_pieces { CELL_FOR_PIECE } else { WRITABLE_CELL };
        let least = least_side(frame, needs, cell).max(needs.puzzle_side);
        let largest = |height: f32, widest: f32| {
            let tilings = (1..=per_page).filter(|&n| per_page.is_multiple_of(n)).map(|columns| {
                let shape = (columns, per_page / columns);
                let bare = Self::new(needs, shape, (width, height), caption, frame.margin * 0.55);
                Self { key, ..bare }.with_foot(frame, &texts, widest, least)
            });
            let best =
                tilings.reduce(|best, other| if other.side > best.side { other } else { best });
            best.filter(|best| best.side >= least)
        };
        let fitted = |height| largest(height, 1.0).or_else(|| largest(height, WIDEST_INSTRUCTIONS));
        if !has_pieces {
            return fitted(height);
        }
        // The pieces are as large as the cells, so the grids shrink until both fit.
        let mut tilings = (1..).map_while(|step| fitted(height - 4.0 * step as f32));
        tilings.find_map(|tiling| {
            let strip =
                Strip::new(frame, tiling.side / needs.size as f32, per_page * class.most_blanks);
            (strip.height <= height - tiling.area.1)
                .then_some(Self { strip: Some(strip), ..tiling })
        })
    }

    /// As many answers as can be read with ease, under a heading of this height. Groups of `group`
    /// answers fill their rows evenly.
    pub fn of_answers(frame: &Frame, needs: &Needs, heading: f32, group: usize) -> Option<Self> {
        let (area, cell) = ((frame.area.0, frame.area.1 - heading), frame.look.finest.cell());
        let caption = frame.size(7.5);
        // Overlapping grids stand further apart than their own gaps are wide, or they would run together.
        let (comfort, gap) = match needs.is_overlapping {
            true => (1.0, cell * 4.5),
            false => (ANSWER_COMFORT, caption + 6.0),
        };
        let least = least_side(frame, needs, cell).max(needs.answer_side);
        let wanted = least_side(frame, needs, cell * comfort).max(least).max(90.0);
        let many = |room: f32, each: f32| (((room + gap) / (each + gap)) as usize).max(1);
        let is_even = |&columns: &usize| columns % group == 0 || group.is_multiple_of(columns);
        let columns = (1..=many(area.0, wanted)).rfind(is_even)?;
        let rows = many(area.1, wanted * needs.height_share + caption * Heading::HEIGHT);
        Some(Self::new(needs, (columns, rows), area, caption, gap)).filter(|it| it.side >= least)
    }

    fn new(
        needs: &Needs,
        (columns, rows): (usize, usize),
        area: Point,
        caption: f32,
        gap: f32,
    ) -> Self {
        let height_share = needs.height_share;
        let tiling = Self { columns, rows, area, height_share, caption, gap, ..Self::default() };
        Self { side: tiling.side_above(0.0), ..tiling }
    }

    fn side_above(&self, foot: f32) -> f32 {
        let (across, down) = self.room();
        across.min((down - foot) / self.height_share)
    }

    pub fn height(&self) -> f32 {
        self.side * self.height_share
    }

    /// The width and the height that each grid may take.
    fn room(&self) -> Point {
        let each = |room: f32, count: usize| (room - self.gap * (count - 1) as f32) / count as f32;
        (
            each(self.area.0, self.columns),
            each(self.area.1, self.rows) - self.caption * Heading::HEIGHT,
        )
    }

    /// The type size of the instructions.
    pub fn small_size(&self, frame: &Frame) -> f32 {
        frame.size((self.caption * 0.6).max(7.5))
    }

    /// Makes room under each grid for its key and the longest of the texts, which are `widest` times as
    /// wide as the grid. That shrinks the grid, and may so lengthen the texts again.
    fn with_foot(mut self, frame: &Frame, texts: &[String], widest: f32, least: f32) -> Self {
        let size = self.small_size(frame);
        while self.side >= least
            && (self.measure == 0.0 || widest == 1.0 && self.measure > self.side)
        {
            self.measure = self.room().0.min(self.side * widest);
            let height = |text: &String| {
                height_of(&frame.fonts.paragraph(text, size, self.measure))
                    + Self::ABOVE_INSTRUCTIONS * size
            };
            self.foot = self.key + texts.iter().map(height).fold(0.0, f32::max);
            self.side = self.side_above(self.foot);
        }
        self
    }

    pub fn count(&self) -> usize {
        self.columns * self.rows
    }

    /// Whether puzzles of the two can stand on one page, each in its own size.
    pub fn has_places_of(&self, other: &Self) -> bool {
        let places = |it: &Self| (it.columns, it.rows, it.area, it.strip);
        places(self) == places(other)
    }

    /// Whether an answer of the other can be drawn in a row of this one, at this one's size.
    pub fn covers(&self, other: &Self) -> bool {
        self.side >= other.side && self.height_share >= other.height_share && self.gap >= other.gap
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
                + self.caption * Heading::HEIGHT
                + (down - self.foot - self.height()) / 2.0,
        )
    }
}

/// The smallest side of a grid: room for cells of this size, and for a caption ten type sizes wide.
fn least_side(frame: &Frame, needs: &Needs, cell: f32) -> f32 {
    (cell * needs.size as f32 + OUTER_LINE).max(frame.look.finest.text * 10.0)
}
