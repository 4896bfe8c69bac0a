//! A picture at several sizes, so that a cell can be looked at in about the same number of pixels.

use crate::decode::Decoded;
use crate::point::Point;

/// A picture with a longer side is shrunk first.
const LONGEST: usize = 2400;
const SMALLEST: usize = 64;

/// Red, green, blue and brightness.
type Pixel = [u8; 4];

pub(crate) struct Picture {
    /// Each is half as wide as the one before.
    pub layers: Vec<Layer>,
}

pub(crate) struct Layer {
    pub width: usize,
    pub height: usize,
    /// Its size as a share of the first layer's.
    pub scale: f32,
    pixels: Vec<Pixel>,
}

impl Picture {
    /// Undoes any mirroring in the Exif data, but not rotation, since each grid's digits show which
    /// way is up.
    pub fn new(decoded: &Decoded) -> Self {
        let ((width, height), is_mirrored) = (decoded.size, decoded.orientation.is_mirrored());
        let colour = |index: usize| {
            let index = if is_mirrored { index + width - 1 - 2 * (index % width) } else { index };
            let [r, g, b, opacity] = decoded.pixel(index);
            // What is clear shows white paper.
            let on_paper = |it: u8| 255 - (u32::from(255 - it) * u32::from(opacity) / 255) as u8;
            [on_paper(r), on_paper(g), on_paper(b), 0]
        };
        let step = width.max(height).div_ceil(LONGEST);
        let mut layers = vec![Layer::averaged(width, height, step, 1.0, colour)];
        while let Some(last) = layers.last().filter(|it| it.width.min(it.height) >= 2 * SMALLEST) {
            let pixel = |index: usize| last.pixels[index];
            layers.push(Layer::averaged(last.width, last.height, 2, last.scale / 2.0, pixel));
        }
        Self { layers }
    }

    /// The smallest layer in which this length still has so many pixels.
    pub fn layer_for(&self, length: f32, pixels: f32) -> &Layer {
        self.layers.iter().rfind(|layer| length * layer.scale >= pixels).unwrap_or(&self.layers[0])
    }

    pub fn contains(&self, Point { x, y }: Point) -> bool {
        let Layer { width, height, .. } = self.layers[0];
        (0.0..width as f32).contains(&x) && (0.0..height as f32).contains(&y)
    }
}

impl Layer {
    /// Each pixel is the mean of a square of `step` by `step` of the source's.
    fn averaged(
        source_width: usize,
        source_height: usize,
        step: usize,
        scale: f32,
        source: impl Fn(usize) -> Pixel,
    ) -> Self {
        let (width, height) = (source_width.div_ceil(step), source_height.div_ceil(step));
        let mut pixels = Vec::with_capacity(width * height);
        for top in (0..source_height).step_by(step) {
            for left in (0..source_width).step_by(step) {
                let (mut sums, mut count) = ([0_u32; 3], 0);
                for y in top..source_height.min(top + step) {
                    for x in left..source_width.min(left + step) {
                        let pixel = source(y * source_width + x);
                        (0..3).for_each(|channel| sums[channel] += u32::from(pixel[channel]));
                        count += 1;
                    }
                }
                let share = 1.0 / count as f32;
                let [r, g, b] = sums.map(|sum| sum as f32 * share);
                pixels.push([r, g, b, 0.3 * r + 0.59 * g + 0.11 * b].map(|it| (it + 0.5) as u8));
            }
        }
        Self { width, height, scale, pixels }
    }

    pub fn brightnesses(&self) -> impl Iterator<Item = u8> {
        self.pixels.iter().map(|pixel| pixel[3])
    }

    pub fn brightness(&self, point: Point) -> f32 {
        self.around(point).iter().map(|(pixel, weight)| f32::from(pixel[3]) * weight).sum()
    }

    /// Red, green, blue and brightness.
    pub fn colour(&self, point: Point) -> [f32; 4] {
        let around = self.around(point);
        [0, 1, 2, 3]
            .map(|it| around.iter().map(|(pixel, share)| f32::from(pixel[it]) * share).sum())
    }

    /// The four nearest pixels with their weights. Beyond the edge, the edge goes on.
    #[inline]
    fn around(&self, point: Point) -> [(Pixel, f32); 4] {
        let along = |place: f32, count: usize| {
            let place = (place * self.scale - 0.5).clamp(0.0, (count - 1) as f32);
            (place as usize, (place as usize + 1).min(count - 1), place - (place as usize) as f32)
        };
        let ((left, right, across), (top, bottom, down)) =
            (along(point.x, self.width), along(point.y, self.height));
        let pixel = |x: usize, y: usize| self.pixels[y * self.width + x];
        [
            (pixel(left, top), (1.0 - across) * (1.0 - down)),
            (pixel(right, top), across * (1.0 - down)),
            (pixel(left, bottom), (1.0 - across) * down),
            (pixel(right, bottom), across * down),
        ]
    }
}
