//! Breaking text into lines.

use super::fonts::{Fonts, Line};
use super::ink::Face;

/// Text that is not broken, with its width and the gap before it, at type size 1.
struct Piece<'a> {
    text: &'a str,
    width: f32,
    gap: f32,
}

/// The words of a text. A no-break space, as French sets before a colon, joins two.
pub(super) fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let is_break = |c: char| c.is_whitespace() && !matches!(c, '\u{A0}' | '\u{202F}');
    text.split(is_break).filter(|word| !word.is_empty())
}

pub(super) fn on_one_line(text: &str) -> String {
    words_of(text).collect::<Vec<_>>().join(" ")
}

impl Fonts<'_> {
    /// Running text: each line is as full as it can be.
    pub fn prose(&self, text: &str, size: f32, width: f32) -> Vec<Line> {
        let pieces = self.pieces(text, Face::Text, width / size);
        self.set(&wrap(&pieces, width / size), Face::Text, size)
    }

    /// Lines of about equal width. They end with sentences, unless that takes more of them.
    pub fn paragraph(&self, text: &str, size: f32, width: f32) -> Vec<Line> {
        let (face, measure) = (Face::Text, width / size);
        let words = self.pieces(text, face, measure);
        let gap = self.width(" ", face);
        let sentence = |text| {
            let width = words_of(text).map(|word| gap + self.width(word, face)).sum::<f32>() - gap;
            Piece { text, width, gap }
        };
        let text = on_one_line(text);
        let sentences: Vec<Piece> =
            text.split_inclusive(". ").map(str::trim).map(sentence).collect();
        let [by_word, by_sentence] = [&words, &sentences].map(|pieces| balanced(pieces, measure));
        let is_better = widest(&sentences) <= measure && by_sentence.len() <= by_word.len();
        self.set(if is_better { &by_sentence } else { &by_word }, face, size)
    }

    /// Lines of about equal width, as large as fits in `most_lines`. At the smallest size they are as
    /// many as are needed. Text that has line breaks is broken only there, if it can be.
    pub fn title(
        &self,
        text: &str,
        face: Face,
        [smallest, mut size]: [f32; 2],
        width: f32,
        most_lines: usize,
    ) -> Vec<Line> {
        let longest_word = width / smallest.max(size / 2.0);
        let given: Vec<_> =
            text.lines().map(|line| self.pieces(line, face, longest_word)).collect();
        let most_lines = if given.len() > 1 { 1 } else { most_lines };
        let fits = |pieces: &[Piece], measure: f32| {
            wrap(pieces, measure).len() <= most_lines && widest(pieces) <= measure
        };
        while size > smallest && !given.iter().all(|pieces| fits(pieces, width / size)) {
            size = smallest.max(size - 0.5);
        }
        let lines: Vec<_> =
            given.iter().flat_map(|pieces| balanced(pieces, width / size)).collect();
        self.set(&lines, face, size)
    }

    /// A word that is wider than `longest`, as in scripts without spaces, may break anywhere.
    fn pieces<'t>(&self, text: &'t str, face: Face, longest: f32) -> Vec<Piece<'t>> {
        let (space, mut pieces) = (self.width(" ", face), Vec::new());
        for word in words_of(text) {
            let is_long = self.width(word, face) > longest;
            for (index, text) in word.split_inclusive(|_| is_long).enumerate() {
                let gap = if index == 0 { space } else { 0.0 };
                pieces.push(Piece { text, width: self.width(text, face), gap });
            }
        }
        pieces
    }

    fn set(&self, lines: &[String], face: Face, size: f32) -> Vec<Line> {
        lines.iter().map(|line| self.line(line, face, size)).collect()
    }
}

fn widest(pieces: &[Piece]) -> f32 {
    pieces.iter().map(|piece| piece.width).fold(0.0, f32::max)
}

/// Wraps to about the narrowest measure that takes no more lines than this one.
fn balanced(pieces: &[Piece], mut measure: f32) -> Vec<String> {
    let (widest, count) = (widest(pieces), wrap(pieces, measure).len());
    while count > 1 && wrap(pieces, measure * 0.97).len() == count && measure * 0.97 > widest {
        measure *= 0.97;
    }
    wrap(pieces, measure)
}

fn wrap(pieces: &[Piece], measure: f32) -> Vec<String> {
    let (mut lines, mut used) = (Vec::<String>::new(), 0.0);
    for piece in pieces {
        used += piece.gap + piece.width;
        match lines.last_mut().filter(|_| used <= measure) {
            Some(line) => line.extend([if piece.gap > 0.0 { " " } else { "" }, piece.text]),
            None => {
                lines.push(piece.text.to_owned());
                used = piece.width;
            }
        }
    }
    lines
}
