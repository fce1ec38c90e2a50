//! This module saves the workshop's region, and keeps a draft of unsaved work in case of a crash.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Consent,
    autosave::{newest_first, unique_name},
    region,
    save::Head,
    write::{self, Fingerprint, OldFile, Outcome},
    writer::Writer,
};
use crate::{
    content::Content,
    region::Region,
    source::{FileError, LARGEST_FILE, Source, read_bytes},
};

const FOLDER: &str = "drafts";

pub struct UnsavedWork {
    pub path: PathBuf,
    pub name: String,
    /// This is the file that the work would have been saved to.
    pub file: Option<PathBuf>,
}

/// Lists the drafts, newest first. Each is a region file whose first line is a comment that gives its name and its
/// file.
pub fn unsaved_work(saves: &Path) -> Vec<UnsavedWork> {
    let drafts = newest_first([saves.join(FOLDER)], "ron").into_iter().filter_map(|path| {
        let (name, file) =
            ron::from_str(BufReader::new(fs::File::open(&path).ok()?).lines().next()?.ok()?.strip_prefix("//")?)
                .ok()?;
        Some(UnsavedWork { path, name, file })
    });
    drafts.collect()
}

impl UnsavedWork {
    pub fn discard(self) -> Result<(), FileError> {
        fs::remove_file(&self.path).map_err(|error| FileError::at(&self.path, format!("cannot be removed: {error}")))
    }
}

pub struct DraftKeeper {
    pub path: PathBuf,
    /// Sending `None` means that there is no unsaved work.
    writer: Writer<Option<(Arc<Region>, Arc<Content>, Option<PathBuf>)>>,
}

impl DraftKeeper {
    pub fn start(saves: &Path, recovered_from: Option<PathBuf>) -> Self {
        let path = recovered_from.unwrap_or_else(|| saves.join(FOLDER).join(unique_name("draft", "ron")));
        let kept_at = path.clone();
        let writer = Writer::start(move |work| {
            let Some((region, content, file)): Option<(Arc<Region>, Arc<Content>, Option<PathBuf>)> = work else {
                return fs::remove_file(&path).or(Ok(()));
            };
            let heading =
                ron::to_string(&(&region.name, file.filter(|file| file.to_str().is_some()))).unwrap_or_default();
            write::write_our_own(&path, format!("//{heading}\n{}", region::write(&region, &content)).as_bytes())
        });
        Self { path: kept_at, writer }
    }

    pub fn keep(&self, region: Arc<Region>, content: Arc<Content>, file: Option<PathBuf>) {
        self.writer.send(Some((region, content, file)));
    }

    pub fn forget(&self) {
        self.writer.send(None);
    }

    pub fn failure(&self) -> Option<FileError> {
        self.writer.failure()
    }
}

/// This is the file of a region that is open in the workshop.
#[derive(Clone)]
pub struct RegionFile {
    pub path: PathBuf,
    /// This identifies the file's contents when it was last read or saved.
    seen: Option<Fingerprint>,
    has_been_saved: bool,
}

impl RegionFile {
    pub fn as_read(path: PathBuf) -> Self {
        let seen = read_bytes(&path, LARGEST_FILE).ok().map(|bytes| Fingerprint::of(&*bytes));
        Self { seen, ..Self::unread(path) }
    }

    pub fn unread(path: PathBuf) -> Self {
        Self { path, seen: None, has_been_saved: false }
    }

    /// The old file is replaced without consent only if it is unchanged since it was read, and has no comments or
    /// layout that saving would lose.
    pub fn save(&mut self, region: &Region, base: &Content, consent: Consent) -> Result<Outcome, FileError> {
        if super::extension(&self.path) != "ron" {
            return Err(FileError::at(&self.path, "a region is saved under a name that ends in .ron"));
        }
        let text = region::write(region, base);
        let outcome = write::write(&self.path, text.as_bytes(), |old| {
            let is_as_seen = self.seen == Some(Fingerprint::of(old));
            if Head::of(old).is_a_save() {
                Err(super::export::IS_A_SAVE)
            } else if old == text.as_bytes() || is_as_seen && (self.has_been_saved || is_in_canonical_form(old, base)) {
                Ok(OldFile::Replace)
            } else {
                Ok(consent.to_a_users_file())
            }
        })?;
        if outcome != Outcome::NotWritten {
            self.seen = Some(Fingerprint::of(text.as_bytes()));
            self.has_been_saved = true;
        }
        Ok(outcome)
    }
}

fn is_in_canonical_form(file: &[u8], base: &Content) -> bool {
    let Ok(source) = Source::decode(String::new(), file) else { return false };
    let Ok(map) = region::read(&source, base) else { return false };
    let but_the_version = |line: &&str| !matches!(line.trim(), "version: 1," | "version: 2,");
    region::write(&map.region, base).lines().filter(but_the_version).eq(source.text.lines().filter(but_the_version))
}
