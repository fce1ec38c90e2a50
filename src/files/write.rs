//! The one way in which a file is written.
//!
//! A crash leaves the old file or the new. A symbolic link is followed, permissions are kept, a read-only file is
//! refused, and no other Sixmile writes the file meanwhile. The caller says only what an existing file is.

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

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// What becomes of the file that has the name already.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OldFile {
    /// Nothing in it would be missed.
    Replace,
    /// It is the user's, and goes on under another name.
    KeepBeside,
    /// It stays, and nothing is written.
    Leave,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[must_use = "the user is told where an old file went"]
pub enum Outcome {
    Written,
    WrittenAndKept(PathBuf),
    NotWritten,
}

/// Tells one file's contents from another's.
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
    /// The line that says where the old file went.
    pub fn notice(&self, path: &Path) -> Option<String> {
        let Self::WrittenAndKept(kept) = self else { return None };
        Some(format!("The file that was at {} is kept as {}", path.display(), kept.display()))
    }
}

/// `judge` is given the old file's bytes, unless there is none or it is empty. It may refuse the write with a cause.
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

/// For a file in one of Sixmile's own folders, which nobody else has reason to write.
pub fn write_our_own(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    make_folder_for(path)?;
    write(path, bytes, |_| Ok(OldFile::Replace)).map(drop)
}

pub fn make_folder_for(path: &Path) -> Result<(), FileError> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| cannot_write(path, &error))
}

/// `key.md` gives `key.kept-2026-12-31-035410-123.md`, by the time in UTC.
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

/// A rename would replace any file at all, so the system is asked whether this one could be written to.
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
    // It is made by `File::create_new` to have the permissions of an ordinary file.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    io::Write::write_all(draft.as_file_mut(), bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
