//! One figure as SVG. Digits stay text, each centred on its cell, so that any font can stand in.

use super::ink::{Face, Grey, Ink, rounded};

fn colour(grey: Grey) -> String {
    format!("#{grey:02x}{grey:02x}{grey:02x}")
}

fn escaped(text: &str) -> String {
    let allowed =
        text.chars().filter(|&c| !c.is_control() && !matches!(c, '\u{FFFE}' | '\u{FFFF}'));
    allowed.collect::<String>().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub(super) fn write(side: f32, title: &str, inks: &[Ink]) -> String {
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{side}pt" height="{side}pt" viewBox="0 0 {side} {side}" role="img" font-family="'DejaVu Sans', Verdana, sans-serif" text-anchor="middle">"#
        ),
        format!("<title>{}</title>", escaped(title)),
        format!(r##"<rect width="{side}" height="{side}" fill="#ffffff"/>"##),
    ];
    for ink in inks {
        match ink {
            Ink::Lines { width, grey, segments } => {
                let path: String = segments
                    .iter()
                    .map(|[a, b]| {
                        format!(
                            "M{} {}L{} {}",
                            rounded(a.0),
                            rounded(a.1),
                            rounded(b.0),
                            rounded(b.1)
                        )
                    })
                    .collect();
                lines.push(format!(r#"<path d="{path}" fill="none" stroke="{}" stroke-width="{}" stroke-linecap="square"/>"#, colour(*grey), rounded(*width)));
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
    lines.join("\n") + "\n</svg>\n"
}
