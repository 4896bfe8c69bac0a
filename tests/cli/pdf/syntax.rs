//! The objects of a PDF file (ISO 32000, section 7).

use std::collections::BTreeMap;
use std::io::Read;

#[derive(Debug, PartialEq)]
pub enum Object {
    Number(f64),
    Name(String),
    Text(Vec<u8>),
    Array(Vec<Object>),
    Dictionary(BTreeMap<String, Object>),
    Reference(usize),
    /// An operator, a keyword or a closing bracket.
    Word(String),
}

impl Object {
    pub fn number(&self) -> f64 {
        let Self::Number(number) = self else { panic!("{self:?} is not a number") };
        *number
    }

    pub fn name(&self) -> &str {
        let Self::Name(name) = self else { panic!("{self:?} is not a name") };
        name
    }

    pub fn items(&self) -> &[Self] {
        let Self::Array(items) = self else { panic!("{self:?} is not an array") };
        items
    }

    pub fn entries(&self) -> &BTreeMap<String, Self> {
        let Self::Dictionary(entries) = self else { panic!("{self:?} is not a dictionary") };
        entries
    }

    /// A string as glyph numbers or UTF-16, which both take two bytes each.
    pub fn codes(&self) -> Vec<u16> {
        let Self::Text(bytes) = self else { panic!("{self:?} is not a string") };
        bytes.chunks(2).map(|pair| u16::from_be_bytes([pair[0], pair[1]])).collect()
    }

    pub fn is(&self, word: &str) -> bool {
        matches!(self, Self::Word(own) if own == word)
    }
}

impl std::ops::Index<&str> for Object {
    type Output = Self;

    fn index(&self, key: &str) -> &Self {
        self.entries().get(key).unwrap_or_else(|| panic!("{self:?} has no {key}"))
    }
}

/// The objects in some bytes, one after another.
pub struct Objects<'a>(pub &'a [u8]);

impl Objects<'_> {
    fn byte(&mut self) -> u8 {
        *self.0.split_off_first().expect("the file ends within an object")
    }

    fn run(&mut self, goes_on: impl Fn(u8) -> bool) -> String {
        let length = self.0.iter().take_while(|&&byte| goes_on(byte)).count();
        String::from_utf8_lossy(self.0.split_off(..length).unwrap()).into_owned()
    }

    fn word(&mut self) -> String {
        self.run(|byte| !byte.is_ascii_whitespace() && !b"()<>[]/%".contains(&byte))
    }

    /// The objects before the word `end`, with each `7 0 R` as one reference.
    pub fn until(&mut self, end: &str) -> Vec<Object> {
        let mut items: Vec<Object> = Vec::new();
        loop {
            match self.next().unwrap_or_else(|| panic!("{end} is missing")) {
                object if object.is(end) => return items,
                object if object.is("R") => {
                    let number = items.split_off(items.len() - 2)[0].number();
                    items.push(Object::Reference(number as usize));
                }
                object => items.push(object),
            }
        }
    }

    fn dictionary(&mut self) -> Object {
        let items = self.until(">");
        assert_eq!(self.byte(), b'>');
        let mut items = items.into_iter();
        let entry = || Some((items.next()?.name().to_owned(), items.next().unwrap()));
        Object::Dictionary(std::iter::from_fn(entry).collect())
    }

    fn hexadecimal(&mut self) -> Object {
        let digits = self.run(|byte| byte != b'>');
        self.byte();
        let byte = |at: usize| u8::from_str_radix(&digits[at..at + 2], 16).unwrap();
        Object::Text((0..digits.len()).step_by(2).map(byte).collect())
    }

    fn literal(&mut self) -> Object {
        let (mut bytes, mut depth) = (Vec::new(), 0);
        loop {
            let byte = self.byte();
            match byte {
                b')' if depth == 0 => return Object::Text(bytes),
                b')' => depth -= 1,
                b'(' => depth += 1,
                _ => {}
            }
            bytes.push(if byte == b'\\' { self.escaped() } else { byte });
        }
    }

    fn escaped(&mut self) -> u8 {
        match self.byte() {
            b'n' => b'\n',
            b'r' => b'\r',
            b't' => b'\t',
            b'b' => 8,
            b'f' => 12,
            high @ b'0'..=b'3' => {
                (high - b'0') * 64 + (self.byte() - b'0') * 8 + (self.byte() - b'0')
            }
            other => other,
        }
    }
}

impl Iterator for Objects<'_> {
    type Item = Object;

    fn next(&mut self) -> Option<Object> {
        self.0 = self.0.trim_ascii_start();
        if !b"%/([]<>".contains(self.0.first()?) {
            let word = self.word();
            assert!(!word.is_empty(), "a bracket closes nothing");
            return Some(word.parse().map_or(Object::Word(word), Object::Number));
        }
        Some(match self.byte() {
            b'%' => {
                self.run(|byte| byte != b'\n');
                return self.next();
            }
            b'/' => Object::Name(self.word()),
            b'(' => self.literal(),
            b'[' => Object::Array(self.until("]")),
            b'<' if self.0.starts_with(b"<") => {
                self.byte();
                self.dictionary()
            }
            b'<' => self.hexadecimal(),
            closing => Object::Word(char::from(closing).into()),
        })
    }
}

/// A file, whose objects are found through its cross-reference table as a viewer finds them.
pub struct Document<'a> {
    bytes: &'a [u8],
    offsets: Vec<usize>,
    pub trailer: Object,
}

impl<'a> Document<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        assert!(bytes.starts_with(b"%PDF-") && bytes.trim_ascii_end().ends_with(b"%%EOF"));
        let end = bytes.windows(9).rposition(|word| word == b"startxref").unwrap();
        let start = Objects(&bytes[end..]).nth(1).unwrap().number() as usize;
        let mut objects = Objects(&bytes[start..]);
        let table = objects.until("trailer");
        assert!(table[0].is("xref") && table[1].number() == 0.0);
        let offsets = table[3..].chunks(3).map(|entry| entry[0].number() as usize).collect();
        Self { bytes, offsets, trailer: objects.next().unwrap() }
    }

    fn at(&self, reference: &Object) -> Objects<'a> {
        let &Object::Reference(number) = reference else { panic!("{reference:?} is direct") };
        let mut objects = Objects(&self.bytes[self.offsets[number]..]);
        assert_eq!(objects.until("obj"), [Object::Number(number as f64), Object::Number(0.0)]);
        objects
    }

    pub fn get(&self, reference: &Object) -> Object {
        self.at(reference).next().unwrap()
    }

    pub fn stream(&self, reference: &Object) -> Vec<u8> {
        let mut objects = self.at(reference);
        let about = objects.until("stream").remove(0);
        assert_eq!((objects.byte(), about["Filter"].name()), (b'\n', "FlateDecode"));
        let (packed, rest) = objects.0.split_at(about["Length"].number() as usize);
        assert!(rest.trim_ascii_start().starts_with(b"endstream"));
        let mut bytes = Vec::new();
        flate2::read::ZlibDecoder::new(packed).read_to_end(&mut bytes).unwrap();
        bytes
    }
}
