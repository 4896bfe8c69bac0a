//! A file that appears under its name only when it is complete and on disk.
//!
//! It is written as `NAME.part`, under a lock that the system drops when the process ends in any
//! way, and then renamed. It is read only through its own handle, since Windows and SMB let no other
//! read a locked file. A file system that has no locks, permissions or syncing does without them.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use same_file::Handle;

use super::interrupt;
use super::progress::say;

pub struct PartFile {
    pub file: File,
    /// The name that it will have.
    pub path: PathBuf,
    pub part: PathBuf,
    /// The lock on a `NAME.part` that was already there, while this part file has another name.
    _passed_over: Option<File>,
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
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

/// Whether the path is a device or a pipe, which is written to in place.
pub fn is_stream(path: &Path) -> bool {
    let names_descriptor = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
        .iter()
        .any(|start| path.starts_with(start));
    names_descriptor || path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// The file that writing to this path replaces. A link stays, and what it points to is replaced.
pub fn target_of(path: &Path) -> Result<PathBuf> {
    if path.is_symlink() {
        path.canonicalize().with_context(|| format!("cannot follow {}", path.display()))
    } else {
        Ok(path.to_owned())
    }
}

impl PartFile {
    /// Takes the lock. The unfinished file keeps whatever an earlier run left in it.
    pub fn lock(path: &Path) -> Result<Self> {
        let ends_as_folder = path.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
        ensure!(!path.is_dir() && !ends_as_folder, "{} is a folder", path.display());
        let path = target_of(path)?;
        let part = part_of(&path);
        let mut cleanup = interrupt::cleanup();
        let file = open_locked(&part, &path)?;
        if file.metadata()?.len() == 0 {
            cleanup.remove.push(part.clone());
        }
        Ok(Self { file, path, part, _passed_over: None })
    }

    /// An empty part file that does not outlive a failure. Without `force`, a `NAME.part` that holds
    /// anything may be someone else's, so it is left alone.
    pub fn fresh(path: &Path, force: bool) -> Result<Self> {
        Self::lock(path)?.emptied(force)
    }

    /// The same, from a lock that is already held.
    pub fn emptied(mut self, force: bool) -> Result<Self> {
        if !force && self.file.metadata()?.len() > 0 {
            say(&format!("warning: {} is already there, and is left alone", self.part.display()));
            self.part = with_suffix(&self.path, ".ninefold.part");
            let own = open_locked(&self.part, &self.path)?;
            self._passed_over = Some(std::mem::replace(&mut self.file, own));
        }
        self.set_kept(false);
        self.file.set_len(0).with_context(|| cannot_write(&self.path))?;
        Ok(self)
    }

    /// Writes a small file whole.
    pub fn replace(path: &Path, bytes: &[u8], force: bool) -> Result<()> {
        let mut part_file = Self::fresh(path, force)?;
        part_file.file.write_all(bytes).with_context(|| cannot_write(path))?;
        let path = part_file.path.clone();
        part_file.publish_as(&path)
    }

    /// Says whether the unfinished file outlives a failure or a signal, to be resumed.
    pub fn set_kept(&mut self, kept: bool) {
        let mut cleanup = interrupt::cleanup();
        cleanup.remove.retain(|path| *path != self.part);
        if !kept {
            cleanup.remove.push(self.part.clone());
        }
    }

    /// Waits until the data is on disk, where the file system can tell.
    pub fn sync(&self) -> io::Result<()> {
        match self.file.sync_all() {
            Err(e) if matches!(e.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput) => {
                Ok(())
            }
            synced => synced,
        }
    }

    /// Syncs the file, and gives it this name.
    pub fn publish_as(self, path: &Path) -> Result<()> {
        if let Ok(old) = path.metadata() {
            let _ = self.file.set_permissions(old.permissions());
        }
        self.sync().with_context(|| cannot_write(path))?;
        let mut cleanup = interrupt::cleanup();
        let renamed = fs::rename(&self.part, path);
        cleanup.remove.retain(|part| renamed.is_err() || *part != self.part);
        drop(cleanup);
        renamed.with_context(|| cannot_write(path))?;
        // Not every system can sync a folder, and the data is safe either way.
        let folder = path.parent().filter(|folder| *folder != Path::new(""));
        let _ = File::open(folder.unwrap_or(Path::new("."))).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn open_locked(part: &Path, path: &Path) -> Result<File> {
    ensure!(!part.is_symlink(), "{} is a link: remove it first", part.display());
    loop {
        let opened = File::options().read(true).write(true).create(true).truncate(false).open(part);
        let file = opened.with_context(|| cannot_write(path))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("another run is writing {}", path.display()),
            Err(TryLockError::Error(_)) => return Ok(file),
            Ok(()) => {}
        }
        // The last holder of the lock may have renamed or removed the file since it was opened.
        if Handle::from_path(part).ok() == Some(Handle::from_file(file.try_clone()?)?) {
            return Ok(file);
        }
    }
}

impl Drop for PartFile {
    fn drop(&mut self) {
        let mut cleanup = interrupt::cleanup();
        if let Some(position) = cleanup.remove.iter().position(|path| *path == self.part) {
            let _ = fs::remove_file(cleanup.remove.swap_remove(position));
        }
    }
}
