//! Reads back where a PDF puts its characters and lines, and panics at whatever it does not know.
//! A crate for this would add thirty more to every test build.

mod syntax;

use std::collections::BTreeMap;

use syntax::{Document, Object, Objects};

/// A character, with its centre and baseline in points from the top left.
#[derive(Clone, Copy, Debug)]
pub struct Printed {
    pub symbol: char,
    pub x: f64,
    pub y: f64,
    pub size: f64,
}

#[derive(Default)]
pub struct Page {
    pub width: f64,
    pub height: f64,
    pub characters: Vec<Printed>,
    /// Each stroked path's width, and its left, top, right and bottom.
    pub strokes: Vec<(f64, [f64; 4])>,
}

pub fn read(pdf: &[u8]) -> Vec<Page> {
    let document = Document::new(pdf);
    let tree = document.get(&document.get(&document.trailer["Root"])["Pages"]);
    assert_eq!(tree["Count"].number() as usize, tree["Kids"].items().len());
    tree["Kids"].items().iter().map(|page| Page::read(&document, &document.get(page))).collect()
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
        page.draw(&document.stream(&about["Contents"]), &fonts);
        page
    }

    /// Each drawing stands between `q` and `Q`, with the origin at the top left.
    fn draw(&mut self, content: &[u8], fonts: &BTreeMap<&str, Font>) {
        let (mut operands, mut points, mut saved) = (Vec::new(), Vec::new(), Vec::new());
        let (mut from_top, mut line, mut face, mut pen) = (false, 1.0, None, [0.0; 2]);
        for object in Objects(content) {
            let Object::Word(operator) = object else {
                operands.push(object);
                continue;
            };
            let numbers = || operands.iter().map(Object::number).collect::<Vec<_>>();
            match operator.as_str() {
                "cm" => {
                    assert!(!from_top && numbers() == [1.0, 0.0, 0.0, -1.0, 0.0, self.height]);
                    from_top = true;
                }
                "q" => saved.push((from_top, line, face)),
                "Q" => (from_top, line, face) = saved.pop().unwrap(),
                "w" => line = operands[0].number(),
                "m" | "l" => points.push([operands[0].number(), operands[1].number()]),
                "c" => points.push([operands[4].number(), operands[5].number()]),
                "S" if from_top => self.strokes.push((line, bounds(std::mem::take(&mut points)))),
                "f" => points.clear(),
                "Tf" => face = Some((&fonts[operands[0].name()], operands[1].number())),
                "Tm" => {
                    assert_eq!(numbers()[..4], [1.0, 0.0, 0.0, -1.0], "text is upright");
                    pen = [operands[4].number(), operands[5].number()];
                }
                "TJ" if from_top => self.write(operands[0].items(), face.unwrap(), &mut pen),
                "Tj" if from_top => self.write(&operands, face.unwrap(), &mut pen),
                "Tr" => assert_eq!(numbers(), [0.0], "text is visible"),
                "BT" | "ET" | "g" | "G" | "J" | "j" | "d" | "h" => {}
                other => panic!("{other} is not expected here"),
            }
            operands.clear();
        }
    }

    fn write(&mut self, items: &[Object], (font, size): (&Font, f64), [x, y]: &mut [f64; 2]) {
        for item in items {
            if let Object::Number(back) = item {
                *x -= back / 1000.0 * size;
                continue;
            }
            for (text, width) in item.codes().iter().map(|glyph| &font[glyph]) {
                let printed = |symbol| Printed { symbol, x: *x + width * size / 2.0, y: *y, size };
                self.characters.extend(text.chars().map(printed));
                *x += width * size;
            }
        }
    }
}

fn bounds(points: Vec<[f64; 2]>) -> [f64; 4] {
    let [x, y] = points[0];
    points.iter().fold([x, y, x, y], |[left, top, right, bottom], &[x, y]| {
        [left.min(x), top.min(y), right.max(x), bottom.max(y)]
    })
}
