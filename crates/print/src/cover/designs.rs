//! The three designs. Each draws the front and the back.

use engine::Form;

use super::sheet::{Area, DARK, Sheet, readable};
use crate::colour::{Colour, WHITE};
use crate::error::PrintError;
use crate::ink::{Face, Ink};
use crate::paths::Path;

const CREAM: Colour = Colour::hex(0xFAF5E8);

impl Sheet<'_> {
    pub fn draw_mosaic(&mut self) -> Result<(), PrintError> {
        self.draw_tiles();
        let (unit, area, ground) = (self.unit, self.front.inset(self.margin), self.colour);
        let (colours, (x, _), width) = (self.text_colours(), area.centre(), area.size().0);
        let top = self.put_titles(area, 0.33, 0.5, colours) + unit * 0.045;

        let author = self.set(&self.texts.author, Face::Heading, 0.042, (width, unit * 0.12), 1);
        let under_label =
            area.bottom - author.height() - if author.height() > 0.0 { unit * 0.04 } else { 0.0 };
        self.put(&author, (x, area.bottom - author.height()), 0.5, colours[0]);
        let summary =
            self.set(&self.contents.summary, Face::TextBold, 0.044, (width * 0.9, unit * 0.12), 1);
        let (half, padding) = (summary.width() / 2.0 + unit * 0.04, unit * 0.022);
        let label_top = under_label - summary.height() - 2.0 * padding;
        let label = Area { left: x - half, top: label_top, right: x + half, bottom: under_label };

        let art = self.room_for_art(Area { top, bottom: label.top - unit * 0.055, ..area })?;
        match &self.cover.picture {
            Some(picture) => {
                let band = Area {
                    left: self.front.left,
                    right: self.size.0,
                    bottom: label.centre().1,
                    ..art
                };
                self.put_picture(picture, band, ground);
            }
            None => {
                let card = self.raised_card(art.square());
                self.inks().extend(card);
            }
        }
        self.add(label.traced(Path::filled(self.accent)));
        self.put(&summary, (x, label.top + padding), 0.5, readable(ground, self.accent));
        self.draw_back(self.back_area(), colours)
    }

    /// Squares of slightly different tints, which follow the digits of the puzzle's answer.
    fn draw_tiles(&mut self) {
        let (side, digits) = (self.unit / 9.0, self.contents.on_front.puzzle.solution().digits());
        let (size, toward) =
            (self.contents.on_front.puzzle.clues().geometry().size(), readable(WHITE, self.colour));
        let [columns, rows] = [self.size.0, self.size.1].map(|length| (length / side) as usize + 1);
        for digit in 1..=size as u8 {
            let corner =
                |tile: usize| ((tile % columns) as f32 * side, (tile / columns) as f32 * side);
            let tiles = (0..rows * columns).filter(|tile| digits[tile % digits.len()] == digit);
            let tint = self.colour.mixed(toward, 0.07 * f32::from(digit) / size as f32);
            self.add(Ink::Drawn(
                tint,
                Form::Squares { corners: tiles.map(corner).collect(), side: side * 0.95 },
            ));
        }
    }

    pub fn draw_tilt(&mut self) -> Result<(), PrintError> {
        const DEGREES: f32 = -9.0;
        let (unit, front, ground) = (self.unit, self.front, self.colour);
        let (area, colours) = (front.inset(self.margin), self.text_colours());
        let author =
            self.set(&self.texts.author, Face::Heading, 0.042, (area.size().0, unit * 0.12), 1);
        let top = self.put(&author, (area.left, area.top), 0.0, colours[1]) + unit * 0.02;
        let top = self.put_titles(Area { top, ..area }, 0.4, 0.0, colours) + unit * 0.04;
        let art = self.room_for_art(Area { top, ..area })?;

        // The upper edge of the art rises to the right.
        let rise = (self.size.0 - front.left) * 0.158;
        match &self.cover.picture {
            Some(picture) => {
                let (left, right, bottom) = (front.left, self.size.0, self.size.1);
                self.put_picture(picture, Area { left, top, right, bottom }, ground);
                let edge = [(right + 1.0, top), (left - 1.0, top + rise)];
                self.add(Ink::Path(Path::filled(ground).polygon(&[
                    edge[0],
                    edge[1],
                    (left - 1.0, top - 1.0),
                    (right + 1.0, top - 1.0),
                ])));
            }
            None => {
                let side = (front.size().0 * 0.95).max(self.size.1 - top - rise * 0.4);
                let card =
                    self.raised_card(Area { left: 0.0, top: 0.0, right: side, bottom: side });
                self.add_turned(
                    card,
                    (front.left + front.size().0 * 0.13, top + rise * 0.87),
                    DEGREES,
                );
            }
        }
        self.draw_badge(art);
        self.draw_back(self.back_area(), colours)
    }

    /// The summary on a disc, in the lower left corner of an area.
    fn draw_badge(&mut self, area: Area) {
        let radius = (self.unit * 0.19).min(area.size().1 / 2.0);
        let (x, y) = (area.left + radius * 0.85, area.bottom - radius * 0.85);
        let (count, levels) =
            self.contents.summary.split_once(" · ").unwrap_or((&self.contents.summary, ""));
        let count = self.set(count, Face::Heading, 0.062, (radius * 1.4, radius * 0.85), 2);
        let levels = self.set(levels, Face::TextBold, 0.032, (radius * 1.45, radius * 0.45), 1);
        let colour = readable(WHITE, self.accent);
        self.add(Ink::Drawn(self.accent, Form::Discs { centres: vec![(x, y)], radius }));
        let below = self.put(
            &count,
            (x, y - (count.height() + levels.height()) / 2.0 - radius * 0.04),
            0.5,
            colour,
        );
        self.put(&levels, (x, below + radius * 0.06), 0.5, colour);
    }

    pub fn draw_frame(&mut self) -> Result<(), PrintError> {
        let (unit, colour) = (self.unit, readable(self.colour, CREAM));
        let area = self.draw_panel(self.front.inset(self.margin));
        let ((x, _), width) = (area.centre(), area.size().0);
        let below = self.put_titles(
            Area { top: area.top + unit * 0.02, ..area },
            0.33,
            0.5,
            [colour, DARK],
        );
        let top = self.draw_ornament(x, below + unit * 0.035) + unit * 0.045;

        let author = self.set(&self.texts.author, Face::Heading, 0.04, (width, unit * 0.12), 1);
        let summary = self.set(&self.contents.summary, Face::Text, 0.036, (width, unit * 0.1), 1);
        let gap = if author.height() > 0.0 { unit * 0.025 } else { 0.0 };
        let bottom = area.bottom - author.height() - gap - summary.height();
        let below = self.put(&summary, (x, bottom), 0.5, DARK);
        self.put(&author, (x, below + gap), 0.5, colour);

        let art = self.room_for_art(Area { top, bottom: bottom - unit * 0.045, ..area })?;
        let art = if self.cover.picture.is_some() { art } else { art.square() };
        match &self.cover.picture {
            Some(picture) => self.put_picture(picture, art, CREAM),
            None => {
                let card = self.card(&self.contents.on_front, art);
                self.inks().extend(card);
            }
        }
        self.add(art.traced(Path::stroked(self.accent, (unit * 0.003).max(0.75), false, None)));
        let back = self.draw_panel(self.back_area());
        self.draw_back(back, [DARK, colour])
    }

    /// Gives the room for text within it.
    fn draw_panel(&mut self, area: Area) -> Area {
        let unit = self.unit;
        self.add(area.traced(Path::filled(CREAM)));
        for (inset, width) in [(0.018, 0.006), (0.031, 0.002)] {
            let line = Path::stroked(self.accent, (unit * width).max(0.75), false, None);
            self.add(area.inset(unit * inset).traced(line));
        }
        area.inset(unit * 0.08)
    }

    /// A rule with three diamonds in its middle. Gives the y below it.
    fn draw_ornament(&mut self, x: f32, y: f32) -> f32 {
        let unit = self.unit;
        let diamond = |path: Path, (offset, radius): (f32, f32)| {
            let (x, radius) = (x + offset * unit, radius * unit);
            path.polygon(&[(x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)])
        };
        let diamonds = [(-0.035, 0.009), (0.0, 0.015), (0.035, 0.009)].into_iter();
        self.add(Ink::Path(diamonds.fold(Path::filled(self.accent), diamond)));
        let arms = [-unit, unit].map(|way| [(x + way * 0.06, y), (x + way * 0.2, y)]);
        self.add(Ink::lines((unit * 0.002).max(0.75), self.accent, arms.into()));
        y + unit * 0.015
    }

    /// For text on the cover's own colour: the usual one, and that for emphasis.
    pub fn text_colours(&self) -> [Colour; 2] {
        [WHITE, self.accent].map(|wish| readable(wish, self.colour))
    }
}
