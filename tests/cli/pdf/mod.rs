//! Reads back where a PDF puts its characters and lines, and panics at whatever it does not know.
//! A crate for this would add thirty more to every test build.

mod syntax;

use std::collections::BTreeMap;
use std::mem::take;

use syntax::{Document, Object, Objects};

/// A character, with its centre and baseline in points from the top left.
#[derive(Clone, Copy, Debug)]
pub struct Printed {
    pub symbol: char,
    pub x: f64,
    pub y: f64,
    pub size: f64,
    /// From 0 for black to 1.
    pub brightness: f64,
}

#[derive(Default)]
pub struct Page {
    pub width: f64,
    pub height: f64,
    pub characters: Vec<Printed>,
    /// Each stroked path's width, and its left, top, right and bottom.
    pub strokes: Vec<(f64, [f64; 4])>,
    /// Each filled path's colour, and the same.
    pub fills: Vec<(Vec<f64>, [f64; 4])>,
    /// Each bitmap's pixels, and the same.
    pub images: Vec<(Vec<u8>, [f64; 4])>,
}

pub fn read(pdf: &[u8]) -> Vec<Page> {
    let document = Document::new(pdf);
    let tree = document.get(&document.get(&document.trailer["Root"])["Pages"]);
    assert_eq!(tree["Count"].number() as usize, tree["Kids"].items().len());
    tree["Kids"].items().iter().map(|page| Page::read(&document, &document.get(page))).collect()
}

pub fn has_metadata(pdf: &[u8]) -> bool {
    let document = Document::new(pdf);
    let catalog = document.get(&document.trailer["Root"]);
    document.trailer.entries().contains_key("Info") || catalog.entries().contains_key("Metadata")
}

/// The text of each glyph, and its width as a share of the font's size.
type Font = BTreeMap<u16, (String, f64)>;

fn font(document: &Document, reference: &Object) -> Font {
    let font = document.get(reference);
    assert_eq!(font["Encoding"].name(), "Identity-H");
    let mut widths = BTreeMap::new();
    for range in document.get(&font["DescendantFonts"].items()[0])["W"].items().chunks(3) {
        let glyphs = range[0].number() as u16..=range[1].number() as u16;
        widths.extend(glyphs.map(|glyph| (glyph, range[2].number() / 1000.0)));
    }
    let map = document.stream(&font["ToUnicode"]);
    let (mut objects, mut glyphs) = (Objects(&map), Font::new());
    while objects.any(|object| object.is("beginbfchar")) {
        for pair in objects.until("endbfchar").chunks(2) {
            let (glyph, text) = (pair[0].codes()[0], String::from_utf16(&pair[1].codes()).unwrap());
            glyphs.insert(glyph, (text, widths[&glyph]));
        }
    }
    glyphs
}

impl Page {
    fn read(document: &Document, about: &Object) -> Self {
        let corners = about["MediaBox"].items();
        let mut page =
            Self { width: corners[2].number(), height: corners[3].number(), ..Self::default() };
        let resources = document.get(&about["Resources"]);
        let fonts = resources.entries().get("Font").into_iter().flat_map(Object::entries);
        let fonts = fonts.map(|(name, at)| (name.as_str(), font(document, at))).collect();
        let image = |name: &str| document.stream(&resources["XObject"][name]);
        page.draw(&document.stream(&about["Contents"]), &fonts, &image);
        page
    }

    fn draw(
        &mut self,
        content: &[u8],
        fonts: &BTreeMap<&str, Font>,
        image: &dyn Fn(&str) -> Vec<u8>,
    ) {
        let (mut operands, mut points, mut saved) = (Vec::new(), Vec::new(), Vec::new());
        let mut matrix = Matrix([1.0, 0.0, 0.0, -1.0, 0.0, self.height]);
        let (mut line, mut colour, mut face, mut pen, mut kept) =
            (1.0, Vec::new(), None, [0.0; 2], None);
        for object in Objects(content) {
            let Object::Word(operator) = object else {
                operands.push(object);
                continue;
            };
            let numbers = || operands.iter().map(Object::number).collect::<Vec<_>>();
            match operator.as_str() {
                "cm" => matrix = matrix.after(&numbers()),
                "q" => saved.push((matrix, line, face)),
                "Q" => (matrix, line, face) = saved.pop().unwrap(),
                "w" => line = operands[0].number(),
                "g" | "rg" => colour = numbers(),
                "m" | "l" | "c" => points.push(matrix.at(*numbers().last_chunk().unwrap())),
                "S" => self.strokes.push((line, bounds(take(&mut points)))),
                "f" => self.fills.push((colour.clone(), bounds(take(&mut points)))),
                "Do" => {
                    let corners = [[0.0; 2], [1.0; 2]].map(|corner| matrix.at(corner));
                    self.images.push((image(operands[0].name()), bounds(corners.into())));
                }
                "Tf" => face = Some((&fonts[operands[0].name()], operands[1].number())),
                "Tm" => {
                    assert_eq!(numbers()[..4], [1.0, 0.0, 0.0, -1.0], "text is upright");
                    pen = [operands[4].number(), operands[5].number()];
                }
                "TJ" => self.write(operands[0].items(), face.unwrap(), &mut pen, (matrix, &colour)),
                "Tj" => self.write(&operands, face.unwrap(), &mut pen, (matrix, &colour)),
                // Glyphs that stand for no text are left out.
                "BDC" if operands[1]["ActualText"] == Object::Text(Vec::new()) => {
                    kept = Some(self.characters.len());
                }
                "EMC" => self.characters.truncate(kept.take().unwrap_or(usize::MAX)),
                "Tr" => assert_eq!(numbers(), [0.0], "text is filled, and has no stroke"),
                "BT" | "ET" | "BDC" | "G" | "RG" | "J" | "j" | "d" | "h" => {}
                other => panic!("{other} is not expected here"),
            }
            operands.clear();
        }
    }

    fn write(
        &mut self,
        items: &[Object],
        (font, size): (&Font, f64),
        pen: &mut [f64; 2],
        (matrix, colour): (Matrix, &[f64]),
    ) {
        let brightness = colour.iter().sum::<f64>() / colour.len() as f64;
        for item in items {
            if let Object::Number(back) = item {
                pen[0] -= back / 1000.0 * size;
                continue;
            }
            for (text, width) in item.codes().iter().map(|glyph| &font[glyph]) {
                let [x, y] = matrix.at([pen[0] + width * size / 2.0, pen[1]]);
                self.characters.extend(text.chars().map(|symbol| Printed {
                    symbol,
                    x,
                    y,
                    size,
                    brightness,
                }));
                pen[0] += width * size;
            }
        }
    }
}

/// It takes a point to the page, whose origin is at the top left.
#[derive(Clone, Copy)]
struct Matrix([f64; 6]);

impl Matrix {
    fn at(self, [x, y]: [f64; 2]) -> [f64; 2] {
        let [a, b, c, d, e, f] = self.0;
        [a * x + c * y + e, b * x + d * y + f]
    }

    fn after(self, first: &[f64]) -> Self {
        let linear = Self([self.0[0], self.0[1], self.0[2], self.0[3], 0.0, 0.0]);
        let columns = [
            linear.at([first[0], first[1]]),
            linear.at([first[2], first[3]]),
            self.at([first[4], first[5]]),
        ];
        Self(columns.as_flattened().try_into().unwrap())
    }
}

fn bounds(points: Vec<[f64; 2]>) -> [f64; 4] {
    let [x, y] = points[0];
    points.iter().fold([x, y, x, y], |[left, top, right, bottom], &[x, y]| {
        [left.min(x), top.min(y), right.max(x), bottom.max(y)]
    })
}
