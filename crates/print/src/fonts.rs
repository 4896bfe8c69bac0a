//! Fonts, and setting one line of text in them.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

pub(super) use engine::internal::CAP_HEIGHT;
use harfrust::{Direction, Feature, Script, ShapeOptions, ShapePlan, ShaperData, UnicodeBuffer};
use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::OutlineGlyphFormat;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::error::PrintError;
use super::ink::{BLACK, Colour, Face, Glyph, Ink, Point, Run};
use super::style::{Style, Typeface};

pub(super) const LEADING: f32 = 1.25;
/// A user's font comes as one weight, so it is made bold by striking each glyph three times. A stroke
/// around the glyph would be thinner than print-on-demand services allow.
const BOLD_STRIKES: &[f32] = &[0.0, -0.022, 0.022];
const ONE_STRIKE: &[f32] = &[0.0];

pub(super) struct Font<'a> {
    pub file: &'a [u8],
    pub tables: FontRef<'a>,
    /// How far to the right each glyph is struck, as shares of the type size.
    pub strikes: &'static [f32],
    /// How far the middle of a digit is above the baseline, likewise.
    pub digit_middle: f32,
    pub units_per_em: f32,
    /// A PDF cannot hold a variable font with PostScript outlines, so its glyphs are drawn as paths.
    pub can_be_embedded: bool,
    charmap: Charmap<'a>,
    metrics: GlyphMetrics<'a>,
    /// These are slow to look up or to make, and needed again and again.
    shaping: OnceCell<ShaperData>,
    plans: RefCell<HashMap<(Direction, Script), ShapePlan>>,
    symbols: RefCell<HashMap<char, (u16, f32)>>,
}

impl Typeface {
    /// The typeface of a font file, if it can be printed with.
    pub fn of_file(bytes: Vec<u8>) -> Option<Self> {
        Font::new(&bytes, ONE_STRIKE).is_some().then(|| Self::File(bytes.into()))
    }
}

impl<'a> Font<'a> {
    fn new(file: &'a [u8], strikes: &'static [f32]) -> Option<Self> {
        let tables = FontRef::from_index(file, 0).ok()?;
        let can_be_embedded = tables.outline_glyphs().format()? != OutlineGlyphFormat::Cff2;
        let (size, location) = (Size::unscaled(), LocationRef::default());
        let units_per_em = f32::from(tables.metrics(size, location).units_per_em);
        let (charmap, metrics) = (tables.charmap(), tables.glyph_metrics(size, location));
        // An 8 is as high as a capital even among old-style figures.
        let eight = charmap.map('8').and_then(|glyph| metrics.bounds(glyph));
        let digit_middle = eight
            .map_or(CAP_HEIGHT / 2.0, |eight| (eight.y_min + eight.y_max) / 2.0 / units_per_em);
        (units_per_em > 0.0).then_some(Self {
            file,
            tables,
            strikes,
            digit_middle,
            units_per_em,
            can_be_embedded,
            charmap,
            metrics,
            shaping: OnceCell::new(),
            plans: RefCell::default(),
            symbols: RefCell::default(),
        })
    }

    fn has(&self, character: char) -> bool {
        self.symbol(character).0 != 0
    }

    /// The glyph of a character, and its width at type size 1.
    pub fn symbol(&self, symbol: char) -> (u16, f32) {
        *self.symbols.borrow_mut().entry(symbol).or_insert_with(|| {
            let glyph = self.charmap.map(symbol).unwrap_or(GlyphId::NOTDEF).to_u32() as u16;
            (glyph, self.advance(glyph))
        })
    }

    /// The width of a glyph at type size 1.
    pub fn advance(&self, glyph: u16) -> f32 {
        self.metrics.advance_width(glyph.into()).unwrap_or(0.0) / self.units_per_em
    }

    fn shape(&self, text: &str, direction: Direction, size: f32) -> Vec<Glyph> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        // Without ligatures, the text can be searched in any viewer.
        let features: Vec<Feature> = "-liga".parse().into_iter().collect();
        let data = self.shaping.get_or_init(|| ShaperData::new(&self.tables));
        let shaper = data.shaper(&self.tables).build();
        let (script, mut plans) = (buffer.script(), self.plans.borrow_mut());
        let plan = (plans.entry((direction, script)))
            .or_insert_with(|| ShapePlan::new(&shaper, direction, Some(script), None, &features));
        let shaped = shaper.shape(buffer, ShapeOptions::new().plan(Some(plan)).features(&features));

        let mut starts: Vec<_> = shaped.glyph_infos().iter().map(|i| i.cluster as usize).collect();
        starts.sort_unstable();
        let (scale, mut glyphs, mut x) = (size / self.units_per_em, Vec::new(), 0.0);
        for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let start = info.cluster as usize;
            let next = starts.get(starts.partition_point(|&other| other <= start));
            let width = position.x_advance as f32 * scale;
            glyphs.push(Glyph {
                id: info.glyph_id as u16,
                offset: (x + position.x_offset as f32 * scale, position.y_offset as f32 * scale),
                width,
                text: start..next.copied().unwrap_or(text.len()),
            });
            x += width;
        }
        glyphs
    }
}

/// Shaped text that is not yet placed.
#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    runs: Vec<Run>,
    pub text: String,
    pub width: f32,
    pub size: f32,
}

impl Line {
    pub fn is_bold(&self) -> bool {
        self.runs.first().is_some_and(|run| run.face.is_bold())
    }

    /// `anchor` is 0 to start at the point, 0.5 to centre on it and 1 to end there.
    pub fn put(&self, (x, baseline): Point, anchor: f32, colour: Colour, page: &mut Vec<Ink>) {
        page.extend(self.runs.iter().map(|run| {
            Ink::Text(Run {
                at: (x - anchor * self.width + run.at.0, baseline),
                colour,
                ..run.clone()
            })
        }));
    }
}

/// A line with its place, as for [`Line::put`].
pub(super) struct Label {
    pub line: Line,
    pub at: Point,
    pub anchor: f32,
    pub colour: Colour,
}

impl Label {
    pub fn put(&self, page: &mut Vec<Ink>) {
        self.line.put(self.at, self.anchor, self.colour, page);
    }
}

pub(super) fn height_of(lines: &[Line]) -> f32 {
    lines.iter().map(|line| line.size * LEADING).sum()
}

/// Centres lines under a point, and gives the y below them.
pub(super) fn stack(
    lines: &[Line],
    (x, mut top): Point,
    colour: Colour,
    page: &mut Vec<Ink>,
) -> f32 {
    for line in lines {
        line.put((x, top + line.size), 0.5, colour, page);
        top += line.size * LEADING;
    }
    top
}

pub(super) struct Fonts<'a> {
    /// By [`Face`].
    fonts: Vec<Font<'a>>,
    widths: RefCell<HashMap<(Face, String), f32>>,
}

impl<'a> Fonts<'a> {
    pub fn new(style: &'a Style) -> Result<Self, PrintError> {
        let font = |face: Face| {
            let typeface = style.typeface(face);
            let is_thickened = face.is_bold() && matches!(typeface, Typeface::File(_));
            let file = typeface.file(face.is_bold() || face == Face::Heading);
            Font::new(file, if is_thickened { BOLD_STRIKES } else { ONE_STRIKE })
                .ok_or(PrintError::Font)
        };
        let fonts = Face::ALL.into_iter().map(font).collect::<Result<_, _>>()?;
        Ok(Self { fonts, widths: RefCell::default() })
    }

    pub fn font(&self, face: Face) -> &Font<'a> {
        &self.fonts[face as usize]
    }

    /// The first face that has the character. The heading face is tried too, since it may be a user's
    /// font for another script.
    fn face_with(&self, character: char, preferred: Face) -> Option<Face> {
        [preferred, Face::Fallback, Face::Heading]
            .into_iter()
            .find(|&face| self.font(face).has(character))
    }

    /// Text in any script and direction. [`check`](Self::check) finds what no font has.
    pub fn line(&self, text: &str, preferred: Face, size: f32) -> Line {
        let mut line = Line { text: text.into(), size, ..Line::default() };
        if text.is_empty() {
            return line;
        }
        let bidi = unicode_bidi::ParagraphBidiInfo::new(text, None);
        let (levels, stretches) = bidi.visual_runs(0..text.len());
        for stretch in stretches {
            let mut parts = self.by_face(&text[stretch.clone()], preferred);
            let mut direction = Direction::LeftToRight;
            if levels[stretch.start].is_rtl() {
                direction = Direction::RightToLeft;
                parts.reverse();
            }
            for (face, text) in parts {
                let glyphs = self.font(face).shape(&text, direction, size);
                let at = (line.width, 0.0);
                line.width += glyphs.iter().map(|glyph| glyph.width).sum::<f32>();
                line.runs.push(Run { face, size, colour: BLACK, at, text, glyphs });
            }
        }
        line
    }

    fn by_face(&self, text: &str, preferred: Face) -> Vec<(Face, String)> {
        let mut parts: Vec<(Face, String)> = Vec::new();
        for character in text.chars() {
            match (parts.last_mut(), self.face_with(character, preferred)) {
                (Some((last, part)), face) if face.is_none_or(|face| face == *last) => {
                    part.push(character)
                }
                (_, face) => parts.push((face.unwrap_or(preferred), character.into())),
            }
        }
        parts
    }

    /// At type size 1. Words recur, so their widths are remembered.
    pub fn width(&self, text: &str, face: Face) -> f32 {
        let mut widths = self.widths.borrow_mut();
        *widths.entry((face, text.into())).or_insert_with(|| self.line(text, face, 1.0).width)
    }

    /// Fails if a character of the page would be printed as an empty box.
    pub fn check(&self, page: &[Ink]) -> Result<(), PrintError> {
        let missing = |ink: &Ink| {
            let Ink::Text(run) = ink else { return None };
            let glyph = run.glyphs.iter().find(|glyph| glyph.id == 0)?;
            let mut cluster = run.text[glyph.text.clone()].chars();
            cluster.clone().find(|&c| !self.font(run.face).has(c)).or(cluster.next())
        };
        page.iter().find_map(missing).map_or(Ok(()), |c| Err(PrintError::MissingGlyph(c)))
    }
}
