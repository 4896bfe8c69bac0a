//! One symbol at its place, and a row of them all.

use engine::Form;

use super::{Set, Symbols, shapes};
use crate::fonts::Fonts;
use crate::ink::{BLACK, Colour, Face, Image, Ink, Point};
use crate::look::Finest;

/// Those of a box of crayons: red, blue, yellow, green, orange, purple, pink, brown and black.
pub(super) const COLOURS: [u32; 9] =
    [0xE02424, 0x1F5FD6, 0xFFDD1F, 0x3DB54A, 0xFF8F1F, 0x8236B8, 0xFFADD2, 0x7D4A21, 0x1A1A1A];
/// The radius of a shape and the side of a picture, in type sizes.
const RADIUS: f32 = 0.58;
const PICTURE: f32 = 1.4;
/// Numbers up to 25 are this much smaller than digits, to fit their cells.
const TWO_DIGITS: f32 = 0.84;

/// Draws symbols in place of digits of some face and type size.
#[derive(Clone, Copy)]
pub(crate) struct Stamp<'a> {
    symbols: &'a Symbols,
    fonts: &'a Fonts<'a>,
    face: Face,
    size: f32,
    finest: Finest,
}

impl Symbols {
    /// For a grid that has `count` symbols.
    pub(crate) fn stamp<'a>(
        &'a self,
        fonts: &'a Fonts<'a>,
        (face, size): (Face, f32),
        count: usize,
        finest: Finest,
    ) -> Stamp<'a> {
        let is_wide = self.0 == Set::Numbers && count > 9;
        let size = if is_wide { (size * TWO_DIGITS).max(finest.text) } else { size };
        Stamp { symbols: self, fonts, face, size, finest }
    }

    /// All of a grid's symbols in a row, since its clues may lack one. The row is at most so wide and high.
    pub(crate) fn draw_key(
        &self,
        count: usize,
        ((x, y), (width, height)): (Point, Point),
        (fonts, finest): (&Fonts, Finest),
        page: &mut Vec<Ink>,
    ) {
        let pitch = (width / count as f32).min(height * 1.2);
        let size = (pitch.min(height) * 0.62).max(finest.text);
        let stamp = self.stamp(fonts, (Face::Digit, size), count, finest);
        for digit in 1..=count as u8 {
            let from_middle = f32::from(digit) - (count + 1) as f32 / 2.0;
            stamp.put(digit, (x + from_middle * pitch, y), page);
        }
    }
}

impl Stamp<'_> {
    pub fn put(&self, digit: u8, centre @ (x, y): Point, page: &mut Vec<Ink>) {
        let (index, radius, width) = (usize::from(digit) - 1, self.size * RADIUS, self.finest.line);
        match &self.symbols.0 {
            Set::Digits | Set::Numbers | Set::Letters(_) => {
                let text = self.symbols.text(digit).expect("it is not drawn");
                let baseline = y + self.fonts.font(self.face).digit_middle * self.size;
                self.fonts.line(&text, self.face, self.size).put((x, baseline), 0.5, BLACK, page);
            }
            Set::Shapes => page.push(Ink::Path(shapes::path(index, centre, radius, width))),
            Set::Colours => page.extend([
                Ink::Drawn(
                    Colour::hex(COLOURS[index]),
                    Form::Discs { centres: vec![centre], radius },
                ),
                Ink::Drawn(BLACK, Form::Ring { centre, radius, width }),
            ]),
            Set::Pictures(bitmaps) => {
                let bitmap = bitmaps[index].clone();
                let scale = self.size * PICTURE / bitmap.width.max(bitmap.height) as f32;
                let size = (bitmap.width as f32 * scale, bitmap.height as f32 * scale);
                let corner = (x - size.0 / 2.0, y - size.1 / 2.0);
                page.push(Ink::Image(Image { bitmap, corner, size }));
            }
        }
    }
}
