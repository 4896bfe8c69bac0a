//! Fonts, and setting text in them.

use rustybuzz::ttf_parser::GlyphId;
use rustybuzz::{Direction, UnicodeBuffer};

use super::PrintError;
use super::ink::{BLACK, Face, Glyph, Grey, Ink, Point, Run};

/// The height of digits and capitals in the built-in faces, as a share of the type size.
pub(super) const CAP_HEIGHT: f32 = 0.729;
pub(super) const LEADING: f32 = 1.25;

pub(super) fn built_in(face: Face) -> &'static [u8] {
    match face {
        Face::SansBold => dejavu::sans::bold(),
        Face::SerifBold => dejavu::serif::bold(),
        Face::Sans | Face::Custom => dejavu::sans::regular(),
    }
}

pub(super) struct Fonts<'a> {
    /// By [`Face`].
    faces: Vec<rustybuzz::Face<'a>>,
}

/// Shaped text that is not yet placed.
#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    runs: Vec<Run>,
    pub width: f32,
    pub size: f32,
}

impl Line {
    pub fn text(&self) -> String {
        self.runs.iter().map(|run| run.text.as_str()).collect()
    }

    /// `anchor` is 0 to start at the point, 0.5 to centre on it and 1 to end there.
    pub fn put(&self, (x, baseline): Point, anchor: f32, grey: Grey, page: &mut Vec<Ink>) {
        page.extend(self.runs.iter().map(|run| {
            Ink::Text(Run {
                at: (x - anchor * self.width + run.at.0, baseline),
                grey,
                ..run.clone()
            })
        }));
    }
}

impl<'a> Fonts<'a> {
    pub fn new(custom: Option<&'a [u8]>) -> Result<Self, PrintError> {
        let files =
            [Face::Sans, Face::SansBold, Face::SerifBold].map(built_in).into_iter().chain(custom);
        let has_outlines = |face: &rustybuzz::Face| {
            face.tables().glyf.is_some()
                || face.tables().cff.is_some()
                || face.tables().cff2.is_some()
        };
        let faces = files
            .map(|bytes| rustybuzz::Face::from_slice(bytes, 0).filter(has_outlines))
            .collect::<Option<_>>();
        Ok(Self { faces: faces.ok_or(PrintError::Font)? })
    }

    /// The glyph of a digit's symbol, and its width at type size 1.
    pub fn symbol(&self, face: Face, symbol: char) -> (u16, f32) {
        let face = &self.faces[face as usize];
        let id = face.glyph_index(symbol).unwrap_or(GlyphId(0));
        (id.0, f32::from(face.glyph_hor_advance(id).unwrap_or(0)) / face.units_per_em() as f32)
    }

    /// Text of ninefold's own, which the built-in faces cover.
    pub fn label(&self, text: &str, face: Face, size: f32) -> Line {
        let mut line = Line { size, ..Line::default() };
        self.append(&mut line, text, face, Direction::LeftToRight);
        line
    }

    /// The same, wrapped to a width. Lines end with sentences, unless that takes more of them.
    pub fn paragraph(&self, text: &str, size: f32, width: f32) -> Vec<Line> {
        // Shaping each word would be slow, and kerning moves a line's end very little.
        let measure =
            |text: &str| size * text.chars().map(|c| self.symbol(Face::Sans, c).1).sum::<f32>();
        let gap = measure(" ");
        let piece = |text| Piece { text, width: measure(text), gap };
        let words: Vec<Piece> = text.split_whitespace().map(piece).collect();
        let sentences: Vec<Piece> = text.split_inclusive(". ").map(str::trim).map(piece).collect();
        let [by_word, by_sentence] =
            [&words, &sentences].map(|pieces| wrap(pieces, balanced(pieces, width)));
        let sentences_fit = sentences.iter().all(|sentence| sentence.width <= width);
        let lines =
            if sentences_fit && by_sentence.len() <= by_word.len() { by_sentence } else { by_word };
        lines.iter().map(|line| self.label(line, Face::Sans, size)).collect()
    }

    /// The user's text. Each character comes from the first face that has it: the user's, then the
    /// preferred one, then the one with the most scripts.
    fn title_line(&self, text: &str, preferred: Face, size: f32) -> Result<Line, PrintError> {
        let faces = [Face::Custom, preferred, Face::Sans]
            .into_iter()
            .filter(|&face| (face as usize) < self.faces.len());
        let face_of = |c: char| {
            faces.clone().find(|&face| self.faces[face as usize].glyph_index(c).is_some())
        };
        let (bidi, mut line) =
            (unicode_bidi::ParagraphBidiInfo::new(text, None), Line { size, ..Line::default() });
        let (levels, stretches) = bidi.visual_runs(0..text.len());
        for stretch in stretches {
            let mut parts: Vec<(Face, String)> = Vec::new();
            for c in text[stretch.clone()].chars() {
                match (parts.last_mut(), face_of(c)) {
                    (Some((last, part)), face) if face.is_none_or(|face| face == *last) => {
                        part.push(c)
                    }
                    (_, face) => parts.push((face.unwrap_or(preferred), c.into())),
                }
            }
            let direction = if levels[stretch.start].is_rtl() {
                Direction::RightToLeft
            } else {
                Direction::LeftToRight
            };
            if direction == Direction::RightToLeft {
                parts.reverse();
            }
            parts.iter().for_each(|(face, part)| self.append(&mut line, part, *face, direction));
        }
        let missing = |run: &Run| {
            let mut cluster =
                run.text[run.glyphs.iter().find(|glyph| glyph.id == 0)?.text.clone()].chars();
            cluster.clone().find(|&c| face_of(c).is_none()).or(cluster.next())
        };
        line.runs
            .iter()
            .find_map(missing)
            .map_or(Ok(()), |c| Err(PrintError::MissingGlyph(c)))
            .map(|()| line)
    }

    fn append(&self, line: &mut Line, text: &str, face: Face, direction: Direction) {
        let (font, mut buffer) = (&self.faces[face as usize], UnicodeBuffer::new());
        buffer.push_str(text);
        buffer.set_direction(direction);
        // Without ligatures, the text can be searched in any viewer.
        let features: Vec<rustybuzz::Feature> = "-liga".parse().into_iter().collect();
        let (shaped, scale) =
            (rustybuzz::shape(font, &features, buffer), line.size / font.units_per_em() as f32);
        let starts = || shaped.glyph_infos().iter().map(|info| info.cluster as usize);
        let (mut glyphs, mut x) = (Vec::new(), 0.0);
        for ((info, position), start) in
            shaped.glyph_infos().iter().zip(shaped.glyph_positions()).zip(starts())
        {
            let end = starts().filter(|&other| other > start).min().unwrap_or(text.len());
            let (offset, width) = (
                (x + position.x_offset as f32 * scale, position.y_offset as f32 * scale),
                position.x_advance as f32 * scale,
            );
            glyphs.push(Glyph { id: info.glyph_id as u16, offset, width, text: start..end });
            x += width;
        }
        line.runs.push(Run {
            face,
            size: line.size,
            grey: BLACK,
            at: (line.width, 0.0),
            text: text.to_owned(),
            glyphs,
        });
        line.width += x;
    }

    /// Wraps a title into lines of about equal width, as large as fits in so many of them. At the
    /// smallest size it takes as many lines as it needs.
    pub fn title(
        &self,
        text: &str,
        face: Face,
        sizes: [f32; 2],
        width: f32,
        most_lines: usize,
    ) -> Result<Vec<Line>, PrintError> {
        let [smallest, mut size] = sizes;
        let measure = |text: &str| self.title_line(text, face, 1.0).map(|line| line.width);
        let space = measure(" ")?;
        // A word that cannot fit on a line, as in scripts without spaces, may break anywhere.
        let mut pieces: Vec<Piece> = Vec::new();
        for word in text.split_whitespace() {
            let is_long = measure(word)? * smallest.max(size / 2.0) > width;
            let parts: Vec<&str> =
                if is_long { word.split_inclusive(|_: char| true).collect() } else { vec![word] };
            for (index, text) in parts.into_iter().enumerate() {
                pieces.push(Piece {
                    text,
                    width: measure(text)?,
                    gap: if index == 0 { space } else { 0.0 },
                });
            }
        }
        let widest = pieces.iter().map(|piece| piece.width).fold(0.0, f32::max);
        while size > smallest
            && (wrap(&pieces, width / size).len() > most_lines || widest * size > width)
        {
            size = smallest.max(size - 0.5);
        }
        let lines = wrap(&pieces, balanced(&pieces, width / size));
        lines.iter().map(|line| self.title_line(line, face, size)).collect()
    }
}

/// Text that is not broken, with its width and the gap before it.
struct Piece<'a> {
    text: &'a str,
    width: f32,
    gap: f32,
}

/// About the narrowest measure that takes no more lines than this one.
fn balanced(pieces: &[Piece], mut measure: f32) -> f32 {
    let widest = pieces.iter().map(|piece| piece.width).fold(0.0, f32::max);
    let count = wrap(pieces, measure).len();
    while count > 1 && wrap(pieces, measure * 0.97).len() == count && measure * 0.97 > widest {
        measure *= 0.97;
    }
    measure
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
