//! The user's pictures as symbols.

use std::path::{Path, PathBuf, is_separator};
use std::sync::Arc;

use scanning::internal::Bitmap;

use super::{MOST, Set, Symbols, unfit};
use crate::error::PrintError;
use crate::files::{MOST_PICTURE_BYTES, read};

/// In pixels. It is enough for a cell of 5 cm.
const LONGEST_SIDE: usize = 800;
const EXTENSIONS: [&str; 4] = ["png", "jpg", "jpeg", "webp"];

impl Symbols {
    /// From the bytes of JPEG, PNG or WebP files. A grid takes the first ones, as many as it needs.
    pub fn pictures(files: &[impl AsRef<[u8]>]) -> Result<Self, PrintError> {
        let named = |(index, file): (usize, &_)| {
            Ok((format!("picture {}", index + 1), AsRef::<[u8]>::as_ref(file).to_vec()))
        };
        Self::decoded(&mut files.iter().enumerate().map(named))
    }

    /// As text is parsed, but it may also name a folder of pictures, which are taken in the order of
    /// their names. It is looked for in `base`.
    pub fn open(text: &str, base: &Path) -> Result<Self, PrintError> {
        let Some(folder) = folder(text, base) else { return text.parse() };
        let paths = pictures_in(&folder).map_err(|cause| {
            unfit(format!("cannot read the folder {}: {cause}", folder.display()))
        })?;
        if paths.is_empty() {
            return Err(unfit(format!("{} has no JPEG, PNG or WebP file", folder.display())));
        }
        let named = |path: PathBuf| match read(&path, MOST_PICTURE_BYTES) {
            Ok(bytes) => Ok((path.display().to_string(), bytes)),
            Err(cause) => Err(unfit(format!("{}: {cause}", path.display()))),
        };
        Self::decoded(&mut paths.into_iter().map(named))
    }

    /// The files that [`open`](Self::open) would read.
    pub fn files(text: &str, base: &Path) -> Vec<PathBuf> {
        folder(text, base).and_then(|folder| pictures_in(&folder).ok()).unwrap_or_default()
    }

    /// Each file comes with its name for messages.
    fn decoded(
        files: &mut dyn Iterator<Item = Result<(String, Vec<u8>), PrintError>>,
    ) -> Result<Self, PrintError> {
        let (mut names, mut bitmaps) = (Vec::new(), Vec::new());
        for file in files.take(MOST) {
            let (name, bytes) = file?;
            let bitmap = Bitmap::decode(&bytes, LONGEST_SIDE);
            let bitmap = Arc::new(bitmap.map_err(|cause| unfit(format!("{name}: {cause}")))?);
            if let Some(same) = bitmaps.iter().position(|known| *known == bitmap) {
                return Err(unfit(format!("{name} is the same picture as {}", names[same])));
            }
            names.push(name);
            bitmaps.push(bitmap);
        }
        Ok(Self(Set::Pictures(bitmaps)))
    }
}

fn folder(text: &str, base: &Path) -> Option<PathBuf> {
    let path = base.join(text);
    let is_folder = text.contains(is_separator) || !text.is_empty() && path.is_dir();
    (is_folder && Set::named(text).is_none()).then_some(path)
}

/// Hidden files are left out, since macOS puts one beside each picture on some disks.
fn pictures_in(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut names = std::collections::BTreeSet::new();
    for entry in std::fs::read_dir(folder)? {
        let name = entry?.file_name();
        let extension = Path::new(&name).extension().unwrap_or_default().to_ascii_lowercase();
        if EXTENSIONS.iter().any(|it| extension == *it)
            && !name.as_encoded_bytes().starts_with(b".")
        {
            names.insert(name);
        }
    }
    Ok(names.into_iter().take(MOST).map(|name| folder.join(name)).collect())
}
