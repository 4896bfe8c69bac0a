//! From a file to pixels.

use std::io::Cursor;

use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::orientation::Orientation;

/// A larger picture is refused from its header.
pub const MOST_PIXELS: u64 = 50_000_000;

/// Why a file gives no picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScanError {
    /// It is of another format.
    #[error("this is not a JPEG, PNG or WebP picture")]
    OtherFormat,
    /// It has more than [`MOST_PIXELS`]. These are its width and its height.
    #[error("the picture is {0}x{1}, which is over {most} megapixels", most = MOST_PIXELS / 1_000_000)]
    TooLarge(usize, usize),
    /// Its decoder gave this reason.
    #[error("the picture is damaged: {0}")]
    Damaged(String),
}

/// The pixels as they are stored.
pub(crate) struct Decoded {
    pub size: (usize, usize),
    pub orientation: Orientation,
    /// Each pixel has one to four: grey or red, green and blue, and then any opacity.
    samples: Vec<u8>,
    channels: usize,
}

impl Decoded {
    fn new(size: (usize, usize), samples: Vec<u8>) -> Self {
        let channels = (samples.len() / (size.0 * size.1)).max(1);
        Self { size, orientation: Orientation::default(), samples, channels }
    }

    /// Red, green, blue and opacity.
    #[inline]
    pub fn pixel(&self, index: usize) -> [u8; 4] {
        match self.samples.get(index * self.channels..(index + 1) * self.channels) {
            Some(&[r, g, b]) => [r, g, b, u8::MAX],
            Some(&[r, g, b, opacity]) => [r, g, b, opacity],
            Some(&[grey, opacity]) => [grey, grey, grey, opacity],
            Some(&[grey]) => [grey, grey, grey, u8::MAX],
            _ => [0; 4],
        }
    }
}

type Decoder = fn(&[u8]) -> Result<Decoded, ScanError>;

fn decoder(head: &[u8]) -> Option<Decoder> {
    match head {
        [0xFF, 0xD8, 0xFF, ..] => Some(jpeg),
        [0x89, b'P', b'N', b'G', ..] => Some(png),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(webp),
        _ => None,
    }
}

/// Whether a file with these first bytes, of which it needs up to 12, is a JPEG, a PNG or a WebP.
pub fn is_picture(head: &[u8]) -> bool {
    decoder(head).is_some()
}

pub(crate) fn decode(file: &[u8]) -> Result<Decoded, ScanError> {
    decoder(file).ok_or(ScanError::OtherFormat)?(file)
}

fn damaged(cause: impl ToString) -> ScanError {
    ScanError::Damaged(cause.to_string().trim().trim_matches('"').into())
}

fn checked(width: usize, height: usize) -> Result<(usize, usize), ScanError> {
    match width as u64 * height as u64 {
        0 => Err(damaged("it has no pixels")),
        1..=MOST_PIXELS => Ok((width, height)),
        _ => Err(ScanError::TooLarge(width, height)),
    }
}

fn jpeg(file: &[u8]) -> Result<Decoded, ScanError> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().map_err(damaged)?;
    // Headers are read leniently, since cameras bend the rules there. Pixels are read strictly, since
    // a lenient decoder makes up the rest of a file that is cut short.
    decoder.set_options(options.set_strict_mode(true));
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let decoded = Decoded::new(checked(width, height)?, decoder.decode().map_err(damaged)?);
    let orientation = decoder.exif().and_then(|exif| Orientation::of_exif(exif));
    Ok(Decoded { orientation: orientation.unwrap_or_default(), ..decoded })
}

fn png(file: &[u8]) -> Result<Decoded, ScanError> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let size = checked(width as usize, height as usize)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    reader.next_frame(&mut samples).map_err(damaged)?;
    Ok(Decoded::new(size, samples))
}

fn webp(file: &[u8]) -> Result<Decoded, ScanError> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(file)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let size = checked(width as usize, height as usize)?;
    let mut samples = vec![0; decoder.output_buffer_size().unwrap_or_default()];
    decoder.read_image(&mut samples).map_err(damaged)?;
    Ok(Decoded::new(size, samples))
}
