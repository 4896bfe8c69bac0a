//! One figure as SVG.

use super::fonts::{Fonts, LEADING, Line};
use super::ink::{Grey, Ink, Point, Run, rounded};
use super::paths::{Path, Segment, Stroke};

/// A picture's size, and what is said about it.
pub(super) struct Canvas {
    pub size: Point,
    pub title: String,
    pub description: String,
    pub is_transparent: bool,
}

fn colour(grey: Grey) -> String {
    format!("#{grey:02x}{grey:02x}{grey:02x}")
}

fn escaped(text: &str) -> String {
    let allowed =
        text.chars().filter(|&c| !c.is_control() && !matches!(c, '\u{FFFE}' | '\u{FFFF}'));
    allowed.collect::<String>().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

impl Canvas {
    /// Digits stay text, each centred on its cell, so that any font can stand in. The lines `below`
    /// stand under a square grid.
    pub fn with_text(&self, inks: &[Ink], below: &[Line], fonts: &Fonts) -> String {
        let (side, mut elements) = (self.size.0, Vec::new());
        for ink in inks {
            match ink {
                Ink::Text(run) => elements.extend(text(run)),
                _ => elements.extend(element(Path::of(ink, fonts))),
            }
        }
        for (index, line) in below.iter().enumerate() {
            let (x, y) = (side / 2.0, rounded(side + line.size * LEADING * (index + 1) as f32));
            let (size, text) = (line.size, escaped(&line.text()));
            elements.push(format!(r#"<text x="{x}" y="{y}" font-size="{size}">{text}</text>"#));
        }
        let font = r#" font-family="'DejaVu Sans', Verdana, sans-serif" text-anchor="middle""#;
        self.around(font, elements)
    }

    pub fn outlined(&self, paths: impl Iterator<Item = Path>) -> String {
        self.around("", paths.filter_map(element).collect())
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

fn element(path: Path) -> Option<String> {
    let segment = |&segment: &Segment| match segment {
        Segment::Move((x, y)) => format!("M{x} {y}"),
        Segment::Line((x, y)) => format!("L{x} {y}"),
        Segment::Curve([a, b, c]) => format!("C{} {} {} {} {} {}", a.0, a.1, b.0, b.1, c.0, c.1),
        Segment::Close => "Z".into(),
    };
    let (data, grey) = (path.segments.iter().map(segment).collect::<String>(), colour(path.grey));
    let mut paint = format!(r#"fill="{}""#, if path.is_filled { &grey } else { "none" });
    if let Some(Stroke { width, is_round, dashes }) = path.stroke {
        paint += &format!(r#" stroke="{grey}" stroke-width="{}" "#, rounded(width));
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
    let weight = if run.face.is_bold() { r#" font-weight="bold""# } else { "" };
    run.glyphs.iter().map(move |glyph| {
        let x = rounded(run.at.0 + glyph.offset.0 + glyph.width / 2.0);
        let (y, size) = (rounded(run.at.1), rounded(run.size));
        let text = escaped(&run.text[glyph.text.clone()]);
        format!(r#"<text x="{x}" y="{y}" font-size="{size}"{weight}>{text}</text>"#)
    })
}
