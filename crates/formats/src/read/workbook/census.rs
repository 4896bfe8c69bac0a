//! What calamine will hold in memory for an xlsx workbook, counted before it is let in.
//!
//! It keeps every shared string, style, sheet name and relationship, and has no limits of its own.
//! The workbook itself says which file holds what, so every file is counted as if it held anything.

use std::io::Read;

use quick_xml::events::Event;

use super::faults::{damaged, too_large};
use super::part::{Part, Stop, piece_too_long, unpacks_too_far};
use super::sheet::Room;
use crate::read::archive::Zip;
use crate::read::error::Result;
use crate::read::limits;

/// What a shared string takes beside its text: its place in a list that doubles, and an allocation.
const STRING_COST: usize = 64;
/// What any other record takes beside its text. A style is the largest.
const RECORD_COST: usize = 1024;

/// The elements whose size matters.
#[derive(Clone, Copy)]
enum Element {
    SharedString,
    Cell,
    /// A font, fill, border or number format. Each style has a copy of one of each.
    StylePart,
    /// Each sheet has a copy of two: the paths of the workbook and of the sheet.
    Relationship,
    DefinedName,
}

impl Element {
    const COUNT: usize = Self::DefinedName as usize + 1;

    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "si" => Self::SharedString,
            "c" => Self::Cell,
            "font" | "fill" | "border" | "numFmt" => Self::StylePart,
            "Relationship" => Self::Relationship,
            "definedName" => Self::DefinedName,
            _ => return None,
        })
    }
}

/// An element that has started and not ended.
struct Open {
    name: String,
    bytes: usize,
}

#[derive(Default)]
struct Census {
    strings: usize,
    styles: usize,
    sheets: usize,
    /// The most bytes in one element of each kind.
    longest: [usize; Element::COUNT],
}

/// Takes the room that calamine will need, or refuses the workbook.
pub(super) fn take_room(zip: &mut Zip, room: &mut Room) -> Result<()> {
    let (mut census, mut bytes_left) = (Census::default(), limits::UNPACKED_WORKBOOK_BYTES);
    if zip.decompressed_size().is_some_and(|stated| stated > bytes_left.into()) {
        return Err(unpacks_too_far());
    }
    for index in 0..zip.len() {
        let mut part = Part::new(zip.by_index(index).map_err(damaged)?, bytes_left);
        census.count(&mut part, room)?;
        bytes_left = part.bytes_to_spare()?;
    }
    room.take(census.styles, 4 * census.longest[Element::StylePart as usize])?;
    room.take(census.sheets, 2 * census.longest[Element::Relationship as usize])
}

impl Census {
    fn count(&mut self, part: &mut Part<impl Read>, room: &mut Room) -> Result<()> {
        // The outermost of each kind, which takes in any others inside it.
        let mut open: [Option<Open>; Element::COUNT] = Default::default();
        loop {
            let event = match part.next() {
                // A file that is not XML, such as a picture, is counted no further. calamine would
                // stop there too.
                Ok((Event::Eof, _)) | Err(Stop::NotXml(_)) => return Ok(()),
                Ok((event, _)) => event,
                Err(Stop::Limit(error)) => return Err(error),
            };
            match &event {
                Event::Start(tag) => {
                    self.count_record(tag.local_name().as_ref(), tag.len(), room)?;
                    if let Some(element) = Element::named(tag.local_name().as_ref()) {
                        let start = || Open { name: tag.name().0.into(), bytes: 0 };
                        open[element as usize].get_or_insert_with(start);
                    }
                }
                Event::End(tag) => {
                    if let Some(element) = Element::named(tag.local_name().as_ref()) {
                        open[element as usize].take_if(|open| open.name == tag.name().0);
                    }
                    continue;
                }
                _ => {}
            }
            for (kind, element) in open.iter_mut().enumerate() {
                let Some(Open { bytes, .. }) = element else { continue };
                *bytes += event.len();
                self.longest[kind] = self.longest[kind].max(*bytes);
                if *bytes > limits::WORKBOOK_PIECE_BYTES {
                    return Err(piece_too_long());
                } else if kind != Element::Cell as usize {
                    // Cells are counted later, as they become rows.
                    room.take(1, event.len())?;
                }
            }
        }
    }

    fn count_record(&mut self, name: &str, tag_bytes: usize, room: &mut Room) -> Result<()> {
        match name {
            "si" if self.strings == limits::SHARED_STRINGS => {
                return Err(too_large(format!("has more than {} shared strings", self.strings)));
            }
            "si" => {
                self.strings += 1;
                return room.take(1, STRING_COST);
            }
            "xf" => self.styles += 1,
            "sheet" => self.sheets += 1,
            "font" | "fill" | "border" | "numFmt" | "Relationship" | "definedName" => {}
            _ => return Ok(()),
        }
        room.take(1, RECORD_COST + 2 * tag_bytes)
    }
}
