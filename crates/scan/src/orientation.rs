//! Which way up a camera's picture is, by its Exif data.

const ORIENTATION_TAG: usize = 0x0112;

/// How the stored pixels become the upright picture: they are flipped, and then transposed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Orientation {
    /// Across, and down.
    pub flips: [bool; 2],
    pub is_transposed: bool,
}

impl Orientation {
    /// Nothing if the data does not say.
    pub fn of_exif(exif: &[u8]) -> Option<Self> {
        let number = |at: usize, length: usize| {
            let (bytes, add) =
                (exif.get(at..)?.get(..length)?.iter(), |sum, &it| sum << 8 | it as usize);
            Some(if exif.starts_with(b"II") {
                bytes.rev().fold(0, add)
            } else {
                bytes.fold(0, add)
            })
        };
        let directory = number(4, 4)?;
        let mut entries = (0..number(directory, 2)?).map(|index| directory + 2 + 12 * index);
        let code = number(entries.find(|&at| number(at, 2) == Some(ORIENTATION_TAG))? + 8, 2)?;
        Some(Self {
            flips: [matches!(code, 2 | 3 | 7 | 8), matches!(code, 3 | 4 | 6 | 7)],
            is_transposed: matches!(code, 5..=8),
        })
    }

    /// Whether no turn makes the stored picture upright.
    pub fn is_mirrored(self) -> bool {
        self.flips[0] ^ self.flips[1] ^ self.is_transposed
    }
}
