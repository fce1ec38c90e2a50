//! The file that a campaign is saved to again and again.

use std::{
    borrow::Cow,
    fs::File,
    hash::{BuildHasher, RandomState},
    io::Read,
    path::{Path, PathBuf},
};

use super::{autosave::unique_name, save, write};
use crate::source::{FileError, LARGEST_FILE, read_bytes};

/// Enough to tell a save, and its version.
const OPENING_BYTES: usize = 200;

pub struct Slot {
    path: PathBuf,
    /// A hash of what this copy of the game last saw there.
    seen: Option<u64>,
    hasher: RandomState,
    keeps_the_last: bool,
}

pub fn previous(path: &Path) -> PathBuf {
    path.with_added_extension("previous")
}

/// None for a file that is absent or empty.
fn contents(path: &Path) -> Option<Vec<u8>> {
    path.is_file()
        .then(|| read_bytes(path, LARGEST_FILE).unwrap_or(b"unreadable".into()))
        .filter(|bytes| !bytes.is_empty())
}

fn opening(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(OPENING_BYTES)]).0
}

/// Without reading the rest, which may be vast.
fn opening_of(path: &Path) -> String {
    let mut bytes = Vec::new();
    _ = path.is_file().then(|| File::open(path)?.take(OPENING_BYTES as u64).read_to_end(&mut bytes));
    opening(&bytes).into()
}

pub fn holds_a_save(path: &Path) -> bool {
    save::is_save(&opening_of(path))
}

pub fn holds_a_newer_save(path: &Path) -> bool {
    save::is_newer(&opening_of(path))
}

impl Slot {
    pub fn at(path: PathBuf) -> Self {
        let hasher = RandomState::new();
        Self { seen: contents(&path).map(|bytes| hasher.hash_one(&*bytes)), path, hasher, keeps_the_last: false }
    }

    /// Each save that is replaced is kept beside it, until the next.
    pub fn keeping_the_last(self) -> Self {
        Self { keeps_the_last: true, ..self }
    }

    /// Whether what is there now is something that a save may replace.
    pub fn check(&self) -> Result<(), FileError> {
        self.check_against(contents(&self.path).as_deref())
    }

    fn check_against(&self, old: Option<&[u8]>) -> Result<(), FileError> {
        match old.map(opening) {
            Some(opening) if !save::is_save(&opening) => {
                Err(FileError::at(&self.path, "this file is not a save, so it was not overwritten"))
            }
            Some(opening) if save::is_newer(&opening) => {
                Err(FileError::at(&self.path, "this save is from a newer Sixmile, so it was not overwritten"))
            }
            _ => Ok(()),
        }
    }

    /// If something else has written there since, both are kept: this goes on in a new file, and gives word of that.
    pub fn write(&mut self, text: &str) -> Result<Option<String>, FileError> {
        let old = contents(&self.path);
        if old.as_deref().is_some_and(|old| Some(self.hasher.hash_one(old)) != self.seen) {
            let aside = self.path.with_file_name(unique_name(
                &self.path.file_stem().unwrap_or_default().to_string_lossy(),
                save::EXTENSION,
            ));
            write::replace(&aside, text)?;
            let word = format!(
                "Another copy of Sixmile has saved to {}. That is left alone, and this game now saves to {}.",
                self.path.display(),
                aside.display()
            );
            (self.path, self.seen) = (aside, Some(self.hasher.hash_one(text.as_bytes())));
            return Ok(Some(word));
        }
        self.check_against(old.as_deref())?;
        write::replace(&self.path, text)?;
        self.seen = Some(self.hasher.hash_one(text.as_bytes()));
        // Second, so that one of the two is always sound. The save stands even if there is no room for this.
        _ = old.filter(|_| self.keeps_the_last).map(|old| write::replace(&previous(&self.path), old));
        Ok(None)
    }
}
