//! Pictures of puzzles, spoilt as a camera or an app would.

use ninefold::Puzzle;
use ninefold::print::{Picture, Printer};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub type Colour = [f32; 3];

#[derive(Clone)]
pub struct Photo {
    pub width: usize,
    pub height: usize,
    pixels: Vec<Colour>,
}

impl Photo {
    pub fn drawn(width: usize, height: usize, mut at: impl FnMut(usize, usize) -> Colour) -> Self {
        let pixels = (0..width * height).map(|it| at(it % width, it / width)).collect();
        Self { width, height, pixels }
    }

    pub fn of(puzzle: &Puzzle, picture: Picture) -> Self {
        let file = Printer::new().picture(puzzle, picture).unwrap();
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let mut greys = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut greys).unwrap();
        let (width, height) = (frame.width as usize, frame.height as usize);
        Self::drawn(width, height, |x, y| [greys[y * width + x].into(); 3])
    }

    /// Beyond the edge there is white paper.
    pub fn at(&self, x: usize, y: usize) -> Colour {
        if x < self.width && y < self.height { self.pixels[y * self.width + x] } else { [255.0; 3] }
    }

    pub fn mapped(&self, mut change: impl FnMut(usize, usize, Colour) -> Colour) -> Self {
        Self::drawn(self.width, self.height, |x, y| change(x, y, self.at(x, y)))
    }

    /// On curved paper that leans away, turned by so many degrees, blurred, in shadow and with grain.
    pub fn photographed(&self, degrees: f32, seed: u64) -> Self {
        let (side, mut random) = (self.width * 8 / 5, ChaCha8Rng::seed_from_u64(seed));
        let (sin, cos) = degrees.to_radians().sin_cos();
        let seen = |x: f32, y: f32| {
            let [x, y] = [x, y].map(|it| it / side as f32 - 0.5);
            let depth = 1.6 / (1.0 + 0.25 * y);
            let (across, down) = ((x * cos + y * sin) * depth, (y * cos - x * sin) * depth);
            let [x, y] = [across, down + 0.06 * across * across]
                .map(|it| ((it + 0.5) * self.width as f32) as isize as usize);
            self.at(x, y)[0]
        };
        Self::drawn(side, side, |x, y| {
            let near = (0..16).map(|it| [it % 4, it / 4].map(|step| 0.6 * step as f32));
            let blurred = near.map(|[a, b]| seen(x as f32 + a, y as f32 + b)).sum::<f32>() / 16.0;
            let (light, grain) = (0.45 + 0.4 * x as f32 / side as f32, random.next_u32() % 9);
            [1.0, 0.96, 0.88].map(|tint| (40.0 + 0.8 * blurred) * light * tint + grain as f32)
        })
    }

    fn samples(&self) -> Vec<u8> {
        self.pixels.as_flattened().iter().map(|&value| value as u8).collect()
    }

    pub fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::NoCompression);
        encoder.write_header().unwrap().write_image_data(&self.samples()).unwrap();
        file
    }

    pub fn jpeg(&self) -> Vec<u8> {
        let (mut file, colour) = (Vec::new(), jpeg_encoder::ColorType::Rgb);
        let encoder = jpeg_encoder::Encoder::new(&mut file, 75);
        encoder.encode(&self.samples(), self.width as u16, self.height as u16, colour).unwrap();
        file
    }

    pub fn webp(&self) -> Vec<u8> {
        let (mut file, colour) = (Vec::new(), image_webp::ColorType::Rgb8);
        let encoder = image_webp::WebPEncoder::new(&mut file);
        encoder.encode(&self.samples(), self.width as u32, self.height as u32, colour).unwrap();
        file
    }
}
