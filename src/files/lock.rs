//! This module takes an operating system lock, which is held while a file is checked and replaced.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use same_file::Handle;

/// Windows briefly denies access to a file while it is being deleted.
const TRIES_WHILE_DENIED: u32 = if cfg!(windows) { 50 } else { 0 };
const PAUSE: Duration = Duration::from_millis(4);

/// Each write replaces the target file, so the lock is taken on a second file, which exists only while it is locked.
pub struct Lock {
    path: PathBuf,
    _held: Handle,
}

impl Lock {
    /// Blocks until any other holder releases the lock.
    pub fn on(target: &Path) -> io::Result<Self> {
        let name = [".".as_ref(), target.file_name().unwrap_or_default(), ".sixmile-lock".as_ref()];
        let path = target.with_file_name(OsString::from_iter::<[&std::ffi::OsStr; 3]>(name));
        let mut denials = 0;
        loop {
            let file = match File::options().read(true).write(true).create(true).truncate(false).open(&path) {
                Err(error) if error.kind() == ErrorKind::PermissionDenied && denials != TRIES_WHILE_DENIED => {
                    denials += 1;
                    thread::sleep(PAUSE);
                    continue;
                }
                opened => opened?,
            };
            match file.lock() {
                // Some network drives have no locks, and a game must still save there.
                Err(error) if error.kind() == ErrorKind::Unsupported => {}
                locked => locked?,
            }
            let held = Handle::from_file(file)?;
            // The last holder may have deleted the file that was waited on.
            if Handle::from_path(&path).is_ok_and(|named| named == held) {
                return Ok(Self { path, _held: held });
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}
