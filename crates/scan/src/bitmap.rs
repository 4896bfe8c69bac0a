//! A picture to be printed, such as a cover's or a symbol. Printing's loops over pixels stand here,
//! because its own crate is not optimised.

use crate::decode::{Decoded, ScanError, decode};

/// An upright picture, row by row.
#[derive(Clone, PartialEq, Eq)]
pub struct Bitmap {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// Red, green and blue.
    pub colours: Vec<u8>,
    /// Nothing if no pixel is clear.
    pub opacities: Option<Vec<u8>>,
}

impl Bitmap {
    /// From a JPEG, PNG or WebP file. It is shrunk until no side is longer than `longest`.
    pub fn decode(file: &[u8], longest: usize) -> Result<Self, ScanError> {
        let decoded = decode(file)?;
        Ok(Self::averaged(decoded.upright_size(), longest, &|x, y| decoded.upright_pixel(x, y)))
    }

    /// With no side longer than `longest`.
    pub fn shrunk(&self, longest: usize) -> Self {
        Self::averaged((self.width, self.height), longest, &|x, y| self.pixel(y * self.width + x))
    }

    fn pixel(&self, index: usize) -> [u8; 4] {
        let [r, g, b] = self.colours.as_chunks().0[index];
        [r, g, b, self.opacities.as_ref().map_or(u8::MAX, |all| all[index])]
    }

    /// Each pixel is the mean of a square of the source's.
    fn averaged(
        (across, down): (usize, usize),
        longest: usize,
        source: &dyn Fn(usize, usize) -> [u8; 4],
    ) -> Self {
        let step = across.max(down).div_ceil(longest);
        let (width, height) = (across.div_ceil(step), down.div_ceil(step));
        let (mut colours, mut opacities) = (Vec::new(), Vec::new());
        for (top, left) in (0..width * height).map(|at| (at / width * step, at % width * step)) {
            let (mut sums, mut count) = ([0_u64; 4], 0);
            for y in top..down.min(top + step) {
                for x in left..across.min(left + step) {
                    let [r, g, b, opacity] = source(x, y).map(u64::from);
                    // A clear pixel has a colour too, which must not show.
                    let weighted = [r * opacity, g * opacity, b * opacity, opacity];
                    sums = std::array::from_fn(|channel| sums[channel] + weighted[channel]);
                    count += 1;
                }
            }
            colours.extend(sums[..3].iter().map(|sum| (sum / sums[3].max(1)) as u8));
            opacities.push((sums[3] / count) as u8);
        }
        let opacities = opacities.iter().any(|&it| it < u8::MAX).then_some(opacities);
        Self { width, height, colours, opacities }
    }

    /// The largest centred part whose width over height is `aspect`. Transparent pixels show `ground`.
    pub fn cropped(&self, aspect: f32, ground: [u8; 3]) -> Self {
        let width = ((self.height as f32 * aspect).round() as usize).clamp(1, self.width);
        let height = ((self.width as f32 / aspect).round() as usize).clamp(1, self.height);
        let first = (self.height - height) / 2 * self.width + (self.width - width) / 2;
        let mut colours = Vec::with_capacity(3 * width * height);
        for index in (0..width * height).map(|at| first + at / width * self.width + at % width) {
            let [r, g, b, opacity] = self.pixel(index).map(u32::from);
            let mixed = |(own, ground): (u32, u8)| {
                (own * opacity + u32::from(ground) * (255 - opacity)) / 255
            };
            colours.extend([r, g, b].into_iter().zip(ground).map(|it| mixed(it) as u8));
        }
        Self { width, height, colours, opacities: None }
    }

    /// Whether no pixel has a colour.
    pub fn is_grey(&self) -> bool {
        self.colours.as_chunks().0.iter().all(|[r, g, b]| r == g && g == b)
    }

    /// Red, green, blue and opacity.
    pub fn samples(&self) -> Vec<u8> {
        (0..self.width * self.height).flat_map(|index| self.pixel(index)).collect()
    }
}

/// From the red, green, blue and opacity of grey pixels, their greys, and perhaps their opacities.
pub fn greys(samples: &[u8], keeps_opacity: bool) -> Vec<u8> {
    let pixels = samples.as_chunks::<4>().0.iter();
    match keeps_opacity {
        true => pixels.flat_map(|&[grey, _, _, opacity]| [grey, opacity]).collect(),
        false => pixels.map(|&[grey, ..]| grey).collect(),
    }
}

impl std::fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Bitmap({}x{})", self.width, self.height)
    }
}

impl Decoded {
    fn upright_size(&self) -> (usize, usize) {
        let (width, height) = self.size;
        if self.orientation.is_transposed { (height, width) } else { (width, height) }
    }

    fn upright_pixel(&self, x: usize, y: usize) -> [u8; 4] {
        let (x, y) = if self.orientation.is_transposed { (y, x) } else { (x, y) };
        let along = |place: usize, count: usize, is_flipped| match is_flipped {
            true => count - 1 - place,
            false => place,
        };
        let ((width, height), [across, down]) = (self.size, self.orientation.flips);
        self.pixel(along(y, height, down) * width + along(x, width, across))
    }
}
