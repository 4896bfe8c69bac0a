//! One figure as SVG.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use scanning::internal::Bitmap;

use super::fonts::{Fonts, Label};
use super::ink::{BLACK, Colour, Image, Ink, Point, Run, rounded};
use super::paths::{Mark, Path, Segment, Stroke};
use super::png;

const BOLD: &str = r#" font-weight="bold""#;

/// A picture's size, and what is said about it.
pub(super) struct Canvas {
    pub size: Point,
    pub title: String,
    pub description: String,
    pub is_transparent: bool,
}

fn spelled(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escaped(text: &str) -> String {
    let allowed =
        text.chars().filter(|&c| !c.is_control() && !matches!(c, '\u{FFFE}' | '\u{FFFF}'));
    allowed.collect::<String>().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

impl Canvas {
    /// Digits stay text, each centred on its cell, so that any font can stand in.
    pub fn with_text(&self, inks: &[Ink], labels: &[Label], fonts: &Fonts) -> String {
        let mut elements = Elements::default();
        for ink in inks {
            match ink {
                Ink::Text(run) => elements.lines.extend(text(run)),
                _ => elements.add(ink.mark(fonts)),
            }
        }
        elements.lines.extend(labels.iter().filter(|it| !it.line.text.is_empty()).map(label));
        let font = r#" font-family="'DejaVu Sans', Verdana, sans-serif" text-anchor="middle""#;
        self.around(font, elements.lines)
    }

    pub fn outlined(&self, inks: &[Ink], fonts: &Fonts) -> String {
        let mut elements = Elements::default();
        inks.iter().for_each(|ink| elements.add(ink.mark(fonts)));
        self.around("", elements.lines)
    }

    fn around(&self, attributes: &str, elements: Vec<String>) -> String {
        let (width, height) = self.size;
        let mut lines = vec![
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" role="img"{attributes}>"#
            ),
            format!("<title>{}</title>", escaped(&self.title)),
        ];
        if !self.description.is_empty() {
            lines.push(format!("<desc>{}</desc>", escaped(&self.description)));
        }
        if !self.is_transparent {
            lines.push(format!(r##"<rect width="{width}" height="{height}" fill="#ffffff"/>"##));
        }
        lines.extend(elements);
        lines.join("\n") + "\n</svg>\n"
    }
}

#[derive(Default)]
struct Elements {
    lines: Vec<String>,
    /// Each stands in the file once, and is named by its position here.
    bitmaps: Vec<Arc<Bitmap>>,
}

impl Elements {
    fn add(&mut self, mark: Mark) {
        match mark {
            Mark::Path(path) => self.lines.extend(element(path)),
            Mark::Image(image) => self.add_image(image),
        }
    }

    /// Adds a bitmap. It is linked by `xlink:href`, since layout programs know only SVG 1.1.
    fn add_image(&mut self, Image { bitmap, corner: (x, y), size: (width, height) }: &Image) {
        const LINK: &str = r#"xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href"#;
        let known = self.bitmaps.iter().position(|known| Arc::ptr_eq(known, bitmap));
        let (number, across, down) =
            (known.unwrap_or(self.bitmaps.len()), bitmap.width, bitmap.height);
        if known.is_none() {
            let data = BASE64_STANDARD.encode(png::of_bitmap(bitmap));
            self.lines.push(format!(
                r#"<defs><image id="symbol-{number}" width="{across}" height="{down}" {LINK}="data:image/png;base64,{data}"/></defs>"#
            ));
            self.bitmaps.push(bitmap.clone());
        }
        let (across, down) = (width / across as f32, height / down as f32);
        let transform = format!("matrix({across} 0 0 {down} {x:.2} {y:.2})");
        self.lines.push(format!(r##"<use {LINK}="#symbol-{number}" transform="{transform}"/>"##));
    }
}

fn label(Label { line, at: (x, y), anchor, colour }: &Label) -> String {
    let (x, y, size, text) = (rounded(*x), rounded(*y), rounded(line.size), escaped(&line.text));
    let anchor = match anchor {
        0.0 => r#" text-anchor="start""#,
        1.0 => r#" text-anchor="end""#,
        _ => "",
    };
    let weight = if line.is_bold() { BOLD } else { "" };
    let fill =
        if *colour == BLACK { String::new() } else { format!(r#" fill="{}""#, spelled(*colour)) };
    format!(r#"<text x="{x}" y="{y}" font-size="{size}"{anchor}{weight}{fill}>{text}</text>"#)
}

fn element(path: Path) -> Option<String> {
    let segment = |&segment: &Segment| match segment {
        Segment::Move((x, y)) => format!("M{x} {y}"),
        Segment::Line((x, y)) => format!("L{x} {y}"),
        Segment::Curve([a, b, c]) => format!("C{} {} {} {} {} {}", a.0, a.1, b.0, b.1, c.0, c.1),
        Segment::Close => "Z".into(),
    };
    let (data, colour) =
        (path.segments.iter().map(segment).collect::<String>(), spelled(path.colour));
    let mut paint = format!(r#"fill="{}""#, if path.is_filled { &colour } else { "none" });
    if let Some(Stroke { width, is_round, dashes }) = path.stroke {
        paint += &format!(r#" stroke="{colour}" stroke-width="{}" "#, rounded(width));
        paint += match is_round {
            true => r#"stroke-linecap="round" stroke-linejoin="round""#,
            false => r#"stroke-linecap="square""#,
        };
        if let Some([dash, gap]) = dashes {
            let offset = dash / 2.0;
            paint += &format!(
                r#" stroke-dasharray="{dash:.3} {gap:.3}" stroke-dashoffset="{offset:.3}""#
            );
        }
    }
    (!data.is_empty()).then(|| format!(r#"<path d="{data}" {paint}/>"#))
}

/// An element for each glyph.
fn text(run: &Run) -> impl Iterator<Item = String> {
    let weight = if run.face.is_bold() { BOLD } else { "" };
    run.glyphs.iter().map(move |glyph| {
        let x = rounded(run.at.0 + glyph.offset.0 + glyph.width / 2.0);
        let (y, size) = (rounded(run.at.1), rounded(run.size));
        let text = escaped(&run.text[glyph.text.clone()]);
        format!(r#"<text x="{x}" y="{y}" font-size="{size}"{weight}>{text}</text>"#)
    })
}
