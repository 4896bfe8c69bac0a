//! The text of one cell.

use std::fmt;
use std::ops::Deref;

const INLINE_BYTES: usize = 30;

/// A string that allocates only if it is long. Most kept cells are short, and allocating for each
/// would slow a run by a tenth.
///
/// ```
/// let text = ninefold::Text::from("Monday");
/// assert_eq!(&*text, "Monday");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Text(Storage);

/// The length decides which is used, so equal texts are stored alike.
#[derive(Clone, PartialEq, Eq)]
enum Storage {
    Inline { length: u8, bytes: [u8; INLINE_BYTES] },
    Heap(Box<str>),
}

impl From<&str> for Text {
    #[inline]
    fn from(text: &str) -> Self {
        if text.len() > INLINE_BYTES {
            return Self(Storage::Heap(text.into()));
        }
        let mut bytes = [0; INLINE_BYTES];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self(Storage::Inline { length: text.len() as u8, bytes })
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        if text.len() > INLINE_BYTES { Self(Storage::Heap(text.into())) } else { text[..].into() }
    }
}

impl Deref for Text {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        match &self.0 {
            Storage::Inline { length, bytes } => {
                str::from_utf8(&bytes[..usize::from(*length)]).expect("the bytes are a whole str")
            }
            Storage::Heap(text) => text,
        }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&**self, f)
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&**self, f)
    }
}
