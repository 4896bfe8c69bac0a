//! One figure as SVG. Digits stay text, each centred on its cell, so that any font can stand in.

use super::fonts::{LEADING, Line};
use super::ink::{Face, Grey, Ink, Point, rounded};

/// What is said about a figure.
pub(super) struct Words {
    pub title: String,
    pub description: String,
    /// Lines to show under the grid.
    pub below: Vec<Line>,
}

fn colour(grey: Grey) -> String {
    format!("#{grey:02x}{grey:02x}{grey:02x}")
}

fn escaped(text: &str) -> String {
    let allowed =
        text.chars().filter(|&c| !c.is_control() && !matches!(c, '\u{FFFE}' | '\u{FFFF}'));
    allowed.collect::<String>().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn line_through(points: &[Point]) -> String {
    let points: Vec<String> =
        points.iter().map(|&(x, y)| format!("{} {}", rounded(x), rounded(y))).collect();
    format!("M{}", points.join("L"))
}

fn stroke(width: f32, grey: Grey) -> String {
    format!(r#"fill="none" stroke="{}" stroke-width="{}""#, colour(grey), rounded(width))
}

fn circle((x, y): Point, radius: f32, paint: &str) -> String {
    format!(r#"<circle cx="{}" cy="{}" r="{}" {paint}/>"#, rounded(x), rounded(y), rounded(radius))
}

pub(super) fn write(side: f32, words: &Words, inks: &[Ink]) -> String {
    let pitch = words.below.first().map_or(0.0, |line| line.size * LEADING);
    let height = side + (pitch * (words.below.len() as f32 + 0.5)).ceil();
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{side}pt" height="{height}pt" viewBox="0 0 {side} {height}" role="img" font-family="'DejaVu Sans', Verdana, sans-serif" text-anchor="middle">"#
        ),
        format!("<title>{}</title>", escaped(&words.title)),
    ];
    if !words.description.is_empty() {
        lines.push(format!("<desc>{}</desc>", escaped(&words.description)));
    }
    lines.push(format!(r##"<rect width="{side}" height="{height}" fill="#ffffff"/>"##));
    for ink in inks {
        draw(ink, &mut lines);
    }
    for (index, line) in words.below.iter().enumerate() {
        let (x, y) = (side / 2.0, rounded(side + pitch * (index + 1) as f32));
        let (size, text) = (line.size, escaped(&line.text()));
        lines.push(format!(r#"<text x="{x}" y="{y}" font-size="{size}">{text}</text>"#));
    }
    lines.join("\n") + "\n</svg>\n"
}

fn draw(ink: &Ink, lines: &mut Vec<String>) {
    let straight = |segments: &[[Point; 2]]| -> String {
        segments.iter().map(|ends| line_through(ends)).collect()
    };
    match ink {
        Ink::Lines { width, grey, segments } => {
            let (path, stroke) = (straight(segments), stroke(*width, *grey));
            lines.push(format!(r#"<path d="{path}" {stroke} stroke-linecap="square"/>"#));
        }
        Ink::Dashes { width, grey, pattern: [dash, gap], segments } => {
            let (path, stroke) = (straight(segments), stroke(*width, *grey));
            let dashes = format!(
                r#"stroke-dasharray="{dash:.3} {gap:.3}" stroke-dashoffset="{:.3}""#,
                dash / 2.0
            );
            lines.push(format!(r#"<path d="{path}" {stroke} stroke-linecap="square" {dashes}/>"#));
        }
        Ink::Path { width, grey, points } => {
            let (path, stroke) = (line_through(points), stroke(*width, *grey));
            let round = r#"stroke-linecap="round" stroke-linejoin="round""#;
            lines.push(format!(r#"<path d="{path}" {stroke} {round}/>"#));
        }
        Ink::Discs { radius, grey, centres } => {
            let fill = format!(r#"fill="{}""#, colour(*grey));
            lines.extend(centres.iter().map(|&centre| circle(centre, *radius, &fill)));
        }
        Ink::Ring { radius, width, grey, centre } => {
            lines.push(circle(*centre, *radius, &stroke(*width, *grey)));
        }
        Ink::Squares { side, grey, corners } => {
            let path: String = corners
                .iter()
                .map(|&(x, y)| {
                    format!("M{} {}h{2}v{2}h-{2}z", rounded(x), rounded(y), rounded(*side))
                })
                .collect();
            lines.push(format!(r#"<path d="{path}" fill="{}"/>"#, colour(*grey)));
        }
        Ink::Text(run) => {
            let weight = if run.face == Face::SansBold { r#" font-weight="bold""# } else { "" };
            lines.extend(run.glyphs.iter().map(|glyph| {
                let (x, y, size) = (
                    rounded(run.at.0 + glyph.offset.0 + glyph.width / 2.0),
                    rounded(run.at.1),
                    rounded(run.size),
                );
                format!(
                    r#"<text x="{x}" y="{y}" font-size="{size}"{weight}>{}</text>"#,
                    escaped(&run.text[glyph.text.clone()])
                )
            }));
        }
    }
}
