//! Finding how much of an unfinished file is whole.

use std::io::{self, BufRead, BufReader, Read};

/// No generated record is longer.
const MOST_RECORD_BYTES: u64 = 1 << 16;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Whole {
    pub records: u64,
    /// The length of the header and those records, or 0 if the header is not whole.
    pub bytes: u64,
    /// The last of them.
    pub last: Vec<u8>,
}

/// Counts up to `most` records after the header. It stops at a torn record, and at the zeros that
/// a power cut can leave. A record is a line, or with `paragraphs` the lines up to a blank one.
pub fn whole_records(
    file: impl Read,
    header: &[u8],
    paragraphs: bool,
    most: u64,
) -> io::Result<Whole> {
    let (mut file, mut record, mut whole) =
        (BufReader::with_capacity(1 << 16, file), Vec::new(), Whole::default());
    file.by_ref().take(header.len() as u64).read_to_end(&mut record)?;
    if record != header {
        return Ok(whole);
    }
    whole.bytes = header.len() as u64;
    record.clear();
    while whole.records < most {
        let room = MOST_RECORD_BYTES - record.len() as u64;
        let read = file.by_ref().take(room).read_until(b'\n', &mut record)?;
        if read == 0 || !record.ends_with(b"\n") || record.contains(&0) {
            break;
        } else if !paragraphs || read == 1 {
            whole.records += 1;
            whole.bytes += record.len() as u64;
            std::mem::swap(&mut whole.last, &mut record);
            record.clear();
        }
    }
    Ok(whole)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cut_keeps_exactly_the_records_before_it() {
        for (paragraphs, records) in
            [(false, ["one\n", "two\n", "three\n"]), (true, ["a\nb\n\n", "\n", "c\n\n"])]
        {
            let text = format!("head\n{}foot\n", records.concat());
            for cut in 0..=text.len() {
                let count = (0..=3).rfind(|&count| 5 + records[..count].concat().len() <= cut);
                let expected = count.map_or(Whole::default(), |count| Whole {
                    records: count as u64,
                    bytes: 5 + records[..count].concat().len() as u64,
                    last: records[..count].last().map_or(Vec::new(), |last| last.bytes().collect()),
                });
                for tail in ["", "\0\0\0\n\n"] {
                    assert_eq!(
                        whole_records(
                            (text[..cut].to_owned() + tail).as_bytes(),
                            b"head\n",
                            paragraphs,
                            3
                        )
                        .unwrap(),
                        expected
                    );
                }
            }
        }
    }
}
