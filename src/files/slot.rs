//! This module decides which files a save may replace, and tracks the file that a campaign is repeatedly saved to.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{
    Playthrough,
    save::{self, Head, Unwritten},
    write::{Fingerprint, OldFile, Outcome, unused_name, write},
};
use crate::source::{FileError, LARGEST_FILE, read_bytes};

pub struct Slot {
    path: PathBuf,
    /// This identifies the contents that this program last saw in the file.
    seen: Option<Fingerprint>,
}

pub fn previous(path: &Path) -> PathBuf {
    path.with_added_extension("previous")
}

/// Fails with the reason if a save may not replace this file.
fn refuse_another_kind(old: &Head) -> Result<(), &'static str> {
    if !old.is_a_save() {
        Err("this file is not a save, so it was not overwritten")
    } else if old.is_newer() {
        Err("this save is from a newer Sixmile, so it was not overwritten")
    } else {
        Ok(())
    }
}

/// When another campaign's save is set aside, its previous save is moved with it.
fn notice_of_setting_aside(path: &Path, outcome: &Outcome) -> Option<String> {
    let Outcome::WrittenAndKept(kept) = outcome else { return None };
    if Head::of_file(&previous(path)).is_a_save() {
        _ = fs::rename(previous(path), previous(kept));
    }
    Some(format!("The campaign that was at {} is kept as {}", path.display(), kept.display()))
}

impl Playthrough {
    /// Replaces a save of this campaign, or sets another campaign's save aside and returns a message that says where it
    /// is.
    pub fn save(&self, path: &Path) -> Result<Option<String>, FileError> {
        let save = self.to_save().into_text();
        let outcome = write(path, save.text.as_bytes(), |old| {
            refuse_another_kind(&Head::of(old))?;
            Ok(if save.continues(old) { OldFile::Replace } else { OldFile::KeepBeside })
        })?;
        save.note_as_written();
        Ok(notice_of_setting_aside(path, &outcome))
    }
}

impl Slot {
    pub fn at(path: PathBuf) -> Self {
        let contents = path.is_file().then(|| read_bytes(&path, LARGEST_FILE).ok()).flatten();
        Self { seen: contents.map(|bytes| Fingerprint::of(&*bytes)), path }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Fails if the path holds a file that a save may not replace.
    pub fn check(&self) -> Result<(), FileError> {
        let head = Head::of_file(&self.path);
        if head.is_empty() {
            Ok(())
        } else {
            refuse_another_kind(&head).map_err(|cause| FileError::at(&self.path, cause))
        }
    }

    /// Returns a message for the player if another campaign was set aside, or if another program has written to the
    /// file.
    pub fn write(&mut self, save: Unwritten) -> Result<Option<String>, FileError> {
        let save = save.into_text();
        let mut replaced = None;
        let outcome = write(&self.path, save.text.as_bytes(), |old| {
            if self.seen != Some(Fingerprint::of(old)) && !save.was_read_or_written(old) {
                return Ok(OldFile::Leave);
            }
            refuse_another_kind(&Head::of(old))?;
            if !save.continues(old) {
                return Ok(OldFile::KeepBeside);
            }
            replaced = Some(old.to_vec());
            Ok(OldFile::Replace)
        })?;
        let notice = if outcome == Outcome::NotWritten {
            Some(self.move_to_a_new_file(save.text.as_bytes())?)
        } else {
            notice_of_setting_aside(&self.path, &outcome)
        };
        self.seen = Some(save.note_as_written());
        // The previous save is written second, so that at least one of the two files is always valid.
        let kept = replaced.filter(|old| old != save.text.as_bytes()).and_then(|old| self.keep_as_previous(&old));
        Ok(notice.or(kept))
    }

    fn move_to_a_new_file(&mut self, text: &[u8]) -> Result<String, FileError> {
        let label = format!("copy-{}", std::process::id());
        let new = unused_name(&self.path.with_extension(save::EXTENSION), &label);
        _ = write(&new, text, |_| Ok(OldFile::KeepBeside))?;
        let left = std::mem::replace(&mut self.path, new);
        Ok(format!(
            "Another program has saved to {}. That is left alone, and this game now saves to {}.",
            left.display(),
            self.path.display()
        ))
    }

    /// A failure here, such as a full disk, does not make the save itself fail.
    fn keep_as_previous(&self, replaced: &[u8]) -> Option<String> {
        let path = previous(&self.path);
        let outcome = write(&path, replaced, |older| {
            let older = Head::of(older);
            let is_ours = older.is_a_save() && !older.is_newer() && older.seed() == Head::of(replaced).seed();
            Ok(if is_ours { OldFile::Replace } else { OldFile::KeepBeside })
        });
        outcome.ok()?.notice(&path)
    }
}
