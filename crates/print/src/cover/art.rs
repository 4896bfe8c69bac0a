//! The puzzle or the picture on a cover.

use std::sync::Arc;

use engine::Form;
use scanning::internal::Bitmap;

use super::Sample;
use super::sheet::{Area, Sheet};
use crate::colour::{Colour, WHITE};
use crate::figure::Figure;
use crate::ink::{Image, Ink};
use crate::look::{Finest, Look};
use crate::needs::height_share;
use crate::paper::INCH;
use crate::paths::{Mark, Path};
use crate::style::GridStyle;

/// The border of a card around its grid, as a share of its side.
const BORDER: f32 = 0.035;
/// Nobody solves a cover's puzzle, so its digits may be far smaller than on a page.
const FINEST: Finest = Finest { line: 0.75, text: 1.0 };

impl Sheet<'_> {
    /// The puzzle on a white square, with its clues on a tint of the accent. Its digits become outlines,
    /// since they may run off the trim, where text must not.
    pub fn card(&self, sample: &Sample, square: Area) -> Vec<Ink> {
        let (clues, area) = (sample.puzzle.clues(), square.inset(square.size().0 * BORDER));
        let (geometry, side) = (clues.geometry(), area.size().0);
        let corner = (area.left, area.top + side * (1.0 - height_share(geometry.board())) / 2.0);
        let style = GridStyle { bold_digits: true, ..GridStyle::default() };
        let look = Look { finest: FINEST, style, has_large_digits: false };
        let (figure, mut grid) =
            (Figure { corner, side, look, symbols: sample.symbols }, Vec::new());
        let ruling = figure.draw(&sample.puzzle, false, self.fonts, &mut grid);

        // On a puzzle that has extra rules, a tint could be taken for one of them.
        let is_tinted = !geometry.has_rules() && geometry.variant() != engine::Variant::X;
        let given =
            Vec::from_iter(geometry.cells().filter(|&it| is_tinted && clues.get(it).is_some()));
        let ground = [
            square.traced(Path::filled(WHITE)),
            ruling.shade(&given, self.accent.mixed(WHITE, 0.45)),
        ];
        let outlined = |ink: Ink| match ink.mark(self.fonts) {
            Mark::Path(path) => Ink::Path(path),
            Mark::Image(_) => ink,
        };
        ground.into_iter().chain(grid.into_iter().map(outlined)).collect()
    }

    /// The same with a shadow on the ground.
    pub fn raised_card(&self, square: Area) -> Vec<Ink> {
        let (drop, shade) = (self.unit * 0.014, self.colour.mixed(Colour::grey(0), 0.35));
        let shadow = Form::Squares {
            corners: vec![(square.left + drop, square.top + drop)],
            side: square.size().0,
        };
        [vec![Ink::Drawn(shade, shadow)], self.card(&self.contents.on_front, square)].concat()
    }

    /// Fills the area with the middle of the picture.
    pub fn put_picture(&mut self, picture: &Bitmap, area: Area, ground: Colour) {
        let size = area.size();
        let bitmap = Arc::new(picture.cropped(size.0 / size.1, ground.0));
        self.dpi = Some((bitmap.width as f32 / size.0 * INCH).round() as u32);
        self.add(Ink::Image(Image { bitmap, corner: (area.left, area.top), size }));
    }
}
