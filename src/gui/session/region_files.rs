//! The files of the region that is being edited: where it came from, where it is saved, and its unsaved draft.

use std::path::{Path, PathBuf};

use crate::{
    english::slug,
    files::{self, DraftKeeper, Origin, RegionFile, UnsavedWork},
};

pub struct RegionFiles {
    pub(super) region: Option<RegionFile>,
    /// No export may replace one of these files, which have been read.
    pub sources: Vec<PathBuf>,
    pub(super) imported: Option<PathBuf>,
    pub(super) saved: Option<u64>,
    pub times_saved: u64,
    /// The GM is being asked about this file, which saving would move aside.
    pub conflicting_file: Option<RegionFile>,
    pub(super) keeper: DraftKeeper,
    /// `kept` is the revision and time of the last draft that was kept. `seen` is the same for the latest edit.
    pub(super) kept: (u64, f64),
    pub(super) seen: (u64, f64),
    /// While "save as" is open, this holds the typed name and the error from the last try.
    pub save_as_form: Option<(String, String)>,
    /// This is unsaved work on the same file, from an earlier run of the program.
    pub unsaved: Option<UnsavedWork>,
}

impl RegionFiles {
    pub(super) fn new(region: Option<PathBuf>, saves: &Path, recovered_from: Option<PathBuf>) -> Self {
        let unsaved = files::unsaved_work(saves)
            .into_iter()
            .find(|work| recovered_from.is_none() && region.is_some() && work.file == region);
        let saved = recovered_from.is_none().then_some(0);
        let keeper = DraftKeeper::start(saves, recovered_from);
        Self {
            sources: region.iter().cloned().collect(),
            // Recovered work may be older than its file, so the file is treated as unread.
            region: region.map(if saved.is_some() { RegionFile::as_read } else { RegionFile::unread }),
            saved,
            times_saved: 0,
            conflicting_file: None,
            imported: None,
            keeper,
            kept: (0, 0.0),
            seen: (0, 0.0),
            save_as_form: None,
            unsaved,
        }
    }

    pub fn region(&self) -> Option<&Path> {
        self.region.as_ref().map(|file| &*file.path)
    }

    /// An export is credited to the region's file, or else the map that it was imported from, or else its draft.
    pub fn origin(&self) -> Origin {
        Origin::File(files::canonical_path(self.region().or(self.imported.as_deref()).unwrap_or(&self.keeper.path)))
    }

    pub fn failure(&self) -> Option<String> {
        self.keeper.failure().map(|failure| format!("Unsaved work is not being kept. {failure}"))
    }

    /// The suggested path is beside the region's file, or beside whatever it came from.
    pub fn suggested_path(&self, name: &str) -> PathBuf {
        self.region()
            .into_iter()
            .chain(self.sources.iter().map(PathBuf::as_path))
            .find_map(|path| path.parent())
            .map_or_else(files::documents_folder, Path::to_owned)
            .join(slug(name))
    }
}
