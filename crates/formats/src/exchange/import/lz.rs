//! Unpacking lz-string's Base64 form.
//!
//! The `lz-str` crate packs our links, but its decoder has no limit, and the text can grow with the
//! square of the link's length. This one stops at [`MOST_UNITS`], and keeps its dictionary as ranges
//! of the text.

use std::ops::Range;

/// In UTF-16 units. A 25x25 with its solution has under 30,000.
pub(super) const MOST_UNITS: usize = 1 << 20;

const DAMAGED: &str = "the link is damaged";

/// Codes 0 and 1 bring a new unit of 8 or 16 bits, 2 ends the text, and the rest name phrases.
const END: usize = 2;
const FIRST_PHRASE: usize = 3;

pub(super) fn unpack(payload: &str) -> Result<String, String> {
    let mut bits = Bits { payload: payload.trim_end_matches('=').as_bytes(), read: 0 };
    let (mut text, mut phrases) = (Vec::<u16>::new(), Vec::<Range<usize>>::new());
    let mut previous: Option<Range<usize>> = None;
    loop {
        // Each phrase is the previous one and the unit after it, which is about to be written.
        let pending = previous.map(|previous| previous.start..previous.end + 1);
        let highest_code = END + phrases.len() + usize::from(pending.is_some());
        let start = text.len();
        match bits.take(highest_code.ilog2() + 1)? {
            END => return Ok(String::from_utf16_lossy(&text)),
            code @ ..END => {
                text.push(bits.take(8 << code)? as u16);
                phrases.push(start..start + 1);
                phrases.extend(pending);
            }
            code => {
                phrases.extend(pending);
                // One unit at a time, since the newest phrase ends with its own first unit.
                for position in phrases.get(code - FIRST_PHRASE).ok_or(DAMAGED)?.clone() {
                    text.push(text[position]);
                }
            }
        }
        if text.len() > MOST_UNITS {
            return Err(format!("the link unpacks to more than {MOST_UNITS} characters"));
        }
        previous = Some(start..text.len());
    }
}

struct Bits<'a> {
    payload: &'a [u8],
    read: usize,
}

impl Bits<'_> {
    /// A number comes lowest bit first, and a character holds six bits, highest first.
    fn take(&mut self, count: u32) -> Result<usize, &'static str> {
        let mut number = 0;
        for place in 0..count {
            let six = match *self.payload.get(self.read / 6).ok_or("the link is cut short")? {
                byte @ b'A'..=b'Z' => byte - b'A',
                byte @ b'a'..=b'z' => byte - b'a' + 26,
                byte @ b'0'..=b'9' => byte - b'0' + 52,
                // Forms turn a plus into a space, and lz-string's URI form has a dash for the slash.
                b'+' | b' ' => 62,
                b'/' | b'-' => 63,
                _ => return Err(DAMAGED),
            };
            number |= usize::from(six >> (5 - self.read % 6) & 1) << place;
            self.read += 1;
        }
        Ok(number)
    }
}
