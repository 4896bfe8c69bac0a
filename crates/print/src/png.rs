//! One figure as a grey PNG that knows its resolution.

use png::{ColorType, Encoder, PixelDimensions, Unit};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, StrokeDash, Transform};

use super::error::PrintError;
use super::ink::Point;
use super::limits::MOST_PIXELS;
use super::paper::INCH;
use super::paths::{Path, Segment, Stroke};

const INCHES_PER_METRE: f64 = 39.370_078_7;

pub(super) fn write(
    (width, height): Point,
    paths: impl Iterator<Item = Path>,
    dpi: u32,
    is_transparent: bool,
) -> Result<Vec<u8>, PrintError> {
    let [across, down] = [width, height].map(|side| (side * dpi as f32 / INCH).round() as u32);
    let longest = across.max(down);
    let pixmap = (longest <= MOST_PIXELS).then(|| Pixmap::new(across, down)).flatten();
    let mut pixmap = pixmap.ok_or(PrintError::Pixels(longest))?;
    if !is_transparent {
        pixmap.fill(tiny_skia::Color::WHITE);
    }
    let scale = across as f32 / width;
    for path in paths {
        draw(&mut pixmap, &path, Transform::from_scale(scale, scale));
    }
    Ok(encode(&pixmap, dpi, is_transparent).expect("the pixels fit the header, and go to memory"))
}

fn draw(pixmap: &mut Pixmap, path: &Path, transform: Transform) {
    let mut builder = PathBuilder::new();
    for &segment in &path.segments {
        match segment {
            Segment::Move((x, y)) => builder.move_to(x, y),
            Segment::Line((x, y)) => builder.line_to(x, y),
            Segment::Curve([a, b, end]) => builder.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1),
            Segment::Close => builder.close(),
        }
    }
    let Some(built) = builder.finish() else { return };
    let mut paint = Paint::default();
    paint.set_color_rgba8(path.grey, path.grey, path.grey, u8::MAX);
    if path.is_filled {
        pixmap.fill_path(&built, &paint, FillRule::Winding, transform, None);
    }
    if let Some(Stroke { width, is_round, dashes }) = path.stroke {
        let stroke = tiny_skia::Stroke {
            width,
            line_cap: if is_round { LineCap::Round } else { LineCap::Square },
            line_join: if is_round { LineJoin::Round } else { LineJoin::Miter },
            dash: dashes.and_then(|dashes| StrokeDash::new(dashes.to_vec(), dashes[0] / 2.0)),
            ..tiny_skia::Stroke::default()
        };
        pixmap.stroke_path(&built, &paint, &stroke, transform, None);
    }
}

fn encode(pixmap: &Pixmap, dpi: u32, is_transparent: bool) -> Result<Vec<u8>, png::EncodingError> {
    let pixels = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let (colour, samples): (_, Vec<u8>) = match is_transparent {
        true => (ColorType::GrayscaleAlpha, pixels.flat_map(|p| [p.red(), p.alpha()]).collect()),
        false => (ColorType::Grayscale, pixels.map(|pixel| pixel.red()).collect()),
    };
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(colour);
    let density = (f64::from(dpi) * INCHES_PER_METRE).round() as u32;
    encoder.set_pixel_dims(Some(PixelDimensions {
        xppu: density,
        yppu: density,
        unit: Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    writer.finish()?;
    Ok(file)
}
