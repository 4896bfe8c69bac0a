//! The title and the author on a cover's spine. They read from the top down.

use super::sheet::{SMALLEST, Sheet};
use crate::ink::{Face, Ink};
use crate::paper::INCH;
use crate::paths::Path;
use crate::wrap::on_one_line;

/// A thinner book has a blank spine.
const FEWEST_PAGES: usize = 80;
/// A fold may miss its place by this much.
const FROM_FOLD: f32 = 0.0625 * INCH;
/// Text is measured at this type size.
const TRIAL_SIZE: f32 = 100.0;
/// The author's type size, as a share of the title's.
const AUTHOR: f32 = 0.75;

impl Sheet<'_> {
    pub fn draw_spine(&mut self) {
        if self.contents.pages < FEWEST_PAGES {
            return;
        }
        let (across, along) =
            (self.front.left - self.back.right, self.front.size().1 - 2.0 * self.margin);
        let [title, author] = [self.printer.title_or_sudoku(), &self.texts.author].map(on_one_line);
        let [title_length, author_length] =
            [&title, &author].map(|it| self.fonts.width(it, Face::Heading));
        let largest = |text: &str| {
            let [top, bottom] = self.extent(text);
            ((across - 2.0 * FROM_FOLD) / (bottom - top)).min(self.unit * 0.06)
        };
        let (alone, shared) =
            (along / title_length, along / (title_length + 2.0 + AUTHOR * author_length));
        // The author is left out if the title would have to shrink too far to make room.
        let has_author = !author.is_empty() && shared >= largest(&title).min(SMALLEST / AUTHOR);
        let size = largest(&title).min(if has_author { shared } else { alone });

        let (mut inks, [colour, emphasis]) = (Vec::new(), self.text_colours());
        let mut put = |text: &str, size: f32, anchor: f32, colour| {
            let baseline = -self.extent(text).iter().sum::<f32>() * size / 2.0;
            self.fonts.line(text, Face::Heading, size).put(
                (along * anchor, baseline),
                anchor,
                colour,
                &mut inks,
            );
        };
        put(&title, size, if has_author { 0.0 } else { 0.5 }, colour);
        if has_author {
            put(&author, (size * AUTHOR).min(largest(&author)), 1.0, emphasis);
        }
        self.add_turned(inks, (self.back.right + across / 2.0, self.front.top + self.margin), 90.0);
    }

    /// The top and the bottom of a text's outlines, from its baseline, at type size 1.
    fn extent(&self, text: &str) -> [f32; 2] {
        let (mut inks, mut path) = (Vec::new(), Path::default());
        self.fonts.line(text, Face::Heading, TRIAL_SIZE).put(
            (0.0, 0.0),
            0.0,
            self.colour,
            &mut inks,
        );
        for ink in &inks {
            if let Ink::Text(run) = ink {
                path = path.glyphs(run, self.fonts);
            }
        }
        let [_, top, _, bottom] = path.bounds();
        // A text may have no outlines at all.
        if top < bottom { [top / TRIAL_SIZE, bottom / TRIAL_SIZE] } else { [-1.0, 0.0] }
    }
}
