//! All files are written through this module.
//!
//! A crash leaves either the old file or the new one. A symbolic link is followed, permissions are kept, a read-only
//! file is refused, and no other copy of Sixmile can write the file at the same time. The caller decides only what
//! happens to an existing file.

use std::{
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Read},
    path::{Path, PathBuf},
    time::SystemTime,
};

use tempfile::NamedTempFile;

use super::lock::Lock;
use crate::source::FileError;

/// Linux follows at most this many symbolic links.
const MOST_LINKS: usize = 40;

/// This says what happens to a file that already exists at the path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OldFile {
    /// The old file holds nothing that would be missed.
    Replace,
    /// The old file is the user's, and is kept under another name.
    KeepBeside,
    /// The old file stays, and nothing is written.
    Leave,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[must_use = "the user is told where an old file went"]
pub enum Outcome {
    Written,
    WrittenAndKept(PathBuf),
    NotWritten,
}

/// A fingerprint is a hash of a file's contents.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{_0:016x}")]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(contents: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        contents.hash(&mut hasher);
        Self(hasher.finish())
    }
}

impl Outcome {
    /// Returns a message that says where the old file went, if it was kept.
    pub fn notice(&self, path: &Path) -> Option<String> {
        let Self::WrittenAndKept(kept) = self else { return None };
        Some(format!("The file that was at {} is kept as {}", path.display(), kept.display()))
    }
}

/// `judge` is called with the old file's bytes, unless the file is missing or empty. It may refuse the write with a
/// reason.
pub fn write(
    path: &Path,
    bytes: &[u8],
    judge: impl FnOnce(&[u8]) -> Result<OldFile, &'static str>,
) -> Result<Outcome, FileError> {
    let failed = |error: io::Error| cannot_write(path, &error);
    let target = follow_links(path).map_err(failed)?;
    let _lock = Lock::on(&target).map_err(failed)?;
    let mut outcome = Outcome::Written;
    let old = open_to_replace(&target).map_err(failed)?;
    let permissions = old.as_ref().map(|(_, about)| about.permissions());
    let mut copy = None;
    if let Some((mut file, about)) = old.filter(|(_, about)| about.len() > 0) {
        let mut contents = Vec::new();
        file.read_to_end(&mut contents).map_err(failed)?;
        match judge(&contents).map_err(|cause| FileError::at(path, cause))? {
            OldFile::Replace => {}
            OldFile::Leave => return Ok(Outcome::NotWritten),
            OldFile::KeepBeside => {
                let draft = draft_beside(&target, &contents, permissions.clone()).map_err(failed)?;
                about.modified().and_then(|time| draft.as_file().set_modified(time)).map_err(failed)?;
                copy = Some(draft);
            }
        }
    }
    let draft = draft_beside(&target, bytes, permissions).map_err(failed)?;
    if let Some(copy) = copy {
        let kept = unused_name(&target, "kept");
        copy.persist_noclobber(&kept).map_err(|refusal| failed(refusal.error))?;
        outcome = Outcome::WrittenAndKept(kept);
    }
    draft.persist(&target).map_err(|refusal| failed(refusal.error))?;
    Ok(outcome)
}

/// Replaces a file without checking it. Use this only in Sixmile's own folders, which nothing else writes to.
pub fn write_our_own(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    make_folder_for(path)?;
    write(path, bytes, |_| Ok(OldFile::Replace)).map(drop)
}

pub fn make_folder_for(path: &Path) -> Result<(), FileError> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| cannot_write(path, &error))
}

/// For example, `key.md` becomes `key.kept-2026-12-31-035410-123.md`. The time is in UTC.
pub fn unused_name(path: &Path, label: &str) -> PathBuf {
    loop {
        let time = humantime::format_rfc3339_millis(SystemTime::now()).to_string();
        let time = time.replace([':', 'Z'], "").replace(['T', '.'], "-");
        let mut name = path.with_extension(format!("{label}-{time}"));
        name.add_extension(path.extension().unwrap_or_default());
        if name.symlink_metadata().is_err() {
            return name;
        }
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> FileError {
    let cause = if error.kind() == io::ErrorKind::Other { error.to_string() } else { error.kind().to_string() };
    FileError::at(path, format!("cannot be written: {cause}"))
}

/// Unlike `canonicalize`, this follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = target.read_link() else { return Ok(target) };
        target = target.parent().unwrap_or(&target).join(next);
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}

/// A rename would replace even a read-only file, so the file is first opened to check that it is writable.
fn open_to_replace(target: &Path) -> io::Result<Option<(File, fs::Metadata)>> {
    match target.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
        Ok(about) if about.is_dir() => Err(io::Error::other("it is a folder")),
        Ok(about) if !about.is_file() => Err(io::Error::other("it is not an ordinary file")),
        Ok(about) if about.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(about) => Ok(Some((File::options().read(true).write(true).open(target)?, about))),
    }
}

fn draft_beside(target: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<NamedTempFile> {
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // The temporary file is made by `File::create_new`, so that it has the permissions of an ordinary file.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    io::Write::write_all(draft.as_file_mut(), bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
