//! A file that appears under its name only when it is complete and on disk.
//!
//! It is written as `NAME.part`, under a lock that the system drops when the process ends in any
//! way, and then renamed.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use same_file::Handle;

pub struct Draft {
    pub file: File,
    pub path: PathBuf,
    /// Whether the unfinished file outlives a failure, to be resumed.
    pub keep: bool,
    published: bool,
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn part_of(path: &Path) -> PathBuf {
    with_suffix(path, ".part")
}

pub fn remove_if_present(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
        .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// Whether the path is a device or a pipe, which is written to in place.
pub fn is_stream(path: &Path) -> bool {
    let names_descriptor = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
        .iter()
        .any(|start| path.starts_with(start));
    names_descriptor || path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}

impl Draft {
    /// Takes the lock. The unfinished file keeps whatever an earlier run left in it.
    pub fn lock(path: &Path) -> Result<Self> {
        ensure!(
            !path.is_dir()
                && !path.as_os_str().to_string_lossy().ends_with(std::path::is_separator),
            "{} is a folder",
            path.display()
        );
        // A link stays, and what it points to is replaced.
        let path = if path.is_symlink() {
            path.canonicalize().with_context(|| format!("cannot follow {}", path.display()))?
        } else {
            path.to_owned()
        };
        let (part, cannot) = (part_of(&path), || format!("cannot write {}", path.display()));
        ensure!(!part.is_symlink(), "{} is a link: remove it first", part.display());
        loop {
            let file = File::options()
                .read(true)
                .write(true)
                .create(true)
                .truncate(false)
                .open(&part)
                .with_context(cannot)?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => bail!("another run is writing {}", path.display()),
                locked => locked.with_context(cannot)?,
            }
            // The last holder of the lock may have renamed or removed the file since it was opened.
            if Handle::from_path(&part).ok() == Some(Handle::from_file(file.try_clone()?)?) {
                let keep = file.metadata()?.len() > 0;
                return Ok(Self { file, path, keep, published: false });
            }
        }
    }

    /// Writes a small file whole.
    pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
        let mut draft = Self::lock(path)?;
        draft.keep = false;
        draft
            .file
            .set_len(0)
            .and_then(|()| draft.file.write_all(bytes))
            .with_context(|| format!("cannot write {}", path.display()))?;
        draft.publish_as(&draft.path.clone())
    }

    /// Syncs the file, and gives it this name.
    pub fn publish_as(&mut self, path: &Path) -> Result<()> {
        let mut publish = || -> io::Result<()> {
            if let Ok(old) = path.metadata() {
                self.file.set_permissions(old.permissions())?;
            }
            self.file.sync_all()?;
            fs::rename(part_of(&self.path), path)?;
            self.published = true;
            Ok(())
        };
        publish().with_context(|| format!("cannot write {}", path.display()))?;
        // Not every system can sync a folder, and the data is safe either way.
        let _ = File::open(
            path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new(".")),
        )
        .and_then(|folder| folder.sync_all());
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if !self.keep && !self.published {
            let _ = fs::remove_file(part_of(&self.path));
        }
    }
}
