//! The strip at the foot of a page, with a piece to cut out for each blank cell.

use engine::{Form, Puzzle};

use super::frame::Frame;
use crate::figure::DIGIT_SHARE;
use crate::fonts::{height_of, stack};
use crate::ink::{BLACK, Face, Ink, QUIET};
use crate::symbols::Symbols;

/// A piece is this share of a cell, so that it fits although a child has cut it.
const PIECE: f32 = 0.9;
/// The room for the sentence above the pieces, in type sizes.
const ABOVE: f32 = 2.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Strip {
    piece: f32,
    across: usize,
    pub height: f32,
}

impl Strip {
    /// For so many pieces, and cells of this side.
    pub fn new(frame: &Frame, cell: f32, count: usize) -> Self {
        let piece = cell * PIECE;
        let across = ((frame.area.0 / piece) as usize).max(1);
        Self { piece, across, height: count.div_ceil(across) as f32 * piece + frame.body() * ABOVE }
    }

    /// The pieces are sorted, so that their order gives nothing away.
    pub fn draw(
        &self,
        frame: &Frame,
        (puzzles, symbols): (&[Puzzle], &Symbols),
        number: usize,
        page: &mut Vec<Ink>,
    ) {
        let size = puzzles.iter().map(|it| it.clues().geometry().size()).max().unwrap_or(0);
        let missing = |digit: u8| {
            let count = |digits: &[u8]| digits.iter().filter(|&&it| it == digit).count();
            let counts =
                puzzles.iter().map(|it| count(it.solution().digits()) - count(it.clues().digits()));
            vec![digit; counts.sum()]
        };
        let digits = Vec::from_iter((1..=size as u8).flat_map(missing));
        let rows = digits.len().div_ceil(self.across);
        let (piece, across, finest) = (self.piece, digits.len().div_ceil(rows), frame.look.finest);
        let left = frame.centre(number) - across as f32 * piece / 2.0;
        let top = frame.top + frame.area.1 - rows as f32 * piece;

        let sizes = [frame.size(frame.body() * 0.6), frame.body()];
        let task =
            frame.fonts.title(frame.words.get("cut-out"), Face::Text, sizes, frame.area.0, 1);
        let above = height_of(&task) + frame.body() * 0.4;
        stack(&task, (frame.centre(number), top - above), BLACK, page);

        let type_size = (Face::Digit, frame.size(piece / PIECE * DIGIT_SHARE));
        let (stamp, mut segments) =
            (symbols.stamp(frame.fonts, type_size, size, finest), Vec::new());
        for (place, &digit) in digits.iter().enumerate() {
            let (x, y) =
                (left + (place % across) as f32 * piece, top + (place / across) as f32 * piece);
            stamp.put(digit, (x + piece / 2.0, y + piece / 2.0), page);
            let far = (x + piece, y + piece);
            segments.extend([[(x + piece, y), far], [(x, y + piece), far]]);
            segments.extend((place < across).then_some([(x, y), (x + piece, y)]));
            segments.extend((place % across == 0).then_some([(x, y), (x, y + piece)]));
        }
        let dash = piece / (piece / 6.0).round() / 2.0;
        page.push(Ink::Drawn(
            QUIET,
            Form::Lines { segments, width: finest.line, dashes: Some([dash; 2]) },
        ));
    }
}
