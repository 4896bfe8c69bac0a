//! Reading a file that the user names.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// No real picture within the decoder's limit is larger.
pub(crate) const MOST_PICTURE_BYTES: u64 = 256 << 20;

/// The bytes of a file, or why it cannot be read. A file of more than `most` bytes is refused.
pub(crate) fn read(path: &Path, most: u64) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 > most => Err(format!("it is larger than {} MB", most >> 20)),
        Ok(_) => Ok(bytes),
        Err(cause) => Err(format!("it cannot be read: {cause}")),
    }
}
