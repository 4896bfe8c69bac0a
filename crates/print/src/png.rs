//! One figure as a PNG that knows its resolution. It is grey, unless it has colours.

use std::collections::HashMap;
use std::sync::Arc;

use png::{ColorType, Encoder, PixelDimensions, Unit};
use scanning::internal::{Bitmap, greys};
use tiny_skia::{
    ColorU8, FillRule, FilterQuality, LineCap, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint,
    StrokeDash, Transform,
};

use super::error::PrintError;
use super::fonts::Fonts;
use super::ink::{Image, Ink, Point};
use super::limits::MOST_PIXELS;
use super::paper::INCH;
use super::paths::{Mark, Path, Segment, Stroke};

const INCHES_PER_METRE: f64 = 39.370_078_7;

pub(super) fn write(
    (width, height): Point,
    inks: &[Ink],
    fonts: &Fonts,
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
    let (scale, mut pasted) = (across as f32 / width, HashMap::new());
    for ink in inks {
        match ink.mark(fonts) {
            Mark::Path(path) => draw(&mut pixmap, &path, Transform::from_scale(scale, scale)),
            Mark::Image(image) => paste(&mut pixmap, image, scale, &mut pasted),
        }
    }
    let samples = pixmap.take_demultiplied();
    let (colour, samples) = match (inks.iter().all(Ink::is_grey), is_transparent) {
        (true, true) => (ColorType::GrayscaleAlpha, greys(&samples, true)),
        (true, false) => (ColorType::Grayscale, greys(&samples, false)),
        (false, _) => (ColorType::Rgba, samples),
    };
    Ok(encode((across, down), colour, &samples, Some(dpi)))
}

pub(super) fn of_bitmap(bitmap: &Bitmap) -> Vec<u8> {
    encode((bitmap.width as u32, bitmap.height as u32), ColorType::Rgba, &bitmap.samples(), None)
}

/// `known` has the bitmaps that were pasted before, by their address and their longer side.
fn paste(
    pixmap: &mut Pixmap,
    image: &Image,
    scale: f32,
    known: &mut HashMap<(*const Bitmap, usize), Pixmap>,
) {
    let Image { bitmap, corner, size } = image;
    // The filter looks at only four pixels, so a bitmap is first shrunk to about twice its size.
    let longest = (2.0 * scale * size.0.max(size.1)).ceil() as usize;
    let source = known.entry((Arc::as_ptr(bitmap), longest)).or_insert_with(|| {
        let bitmap = bitmap.shrunk(longest);
        let mut source =
            Pixmap::new(bitmap.width as u32, bitmap.height as u32).expect("it has pixels");
        for (pixel, &[r, g, b, a]) in
            source.pixels_mut().iter_mut().zip(bitmap.samples().as_chunks().0)
        {
            *pixel = ColorU8::from_rgba(r, g, b, a).premultiply();
        }
        source
    });
    let transform =
        Transform::from_scale(size.0 / source.width() as f32, size.1 / source.height() as f32)
            .post_translate(corner.0, corner.1)
            .post_scale(scale, scale);
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    pixmap.draw_pixmap(0, 0, source.as_ref(), &paint, transform, None);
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
    let [red, green, blue] = path.colour.0;
    paint.set_color_rgba8(red, green, blue, u8::MAX);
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

fn encode(
    (width, height): (u32, u32),
    colour: ColorType,
    samples: &[u8],
    dpi: Option<u32>,
) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(colour);
    let density = dpi.map(|dpi| (f64::from(dpi) * INCHES_PER_METRE).round() as u32);
    encoder.set_pixel_dims(density.map(|it| PixelDimensions {
        xppu: it,
        yppu: it,
        unit: Unit::Meter,
    }));
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(samples)?;
        writer.finish()
    });
    written.expect("the pixels fit the header, and go to memory");
    file
}
