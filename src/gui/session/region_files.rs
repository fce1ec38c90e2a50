//! The files of the region that is being edited: where it came from, where it is saved, and its unsaved draft.

use std::path::{Path, PathBuf};

use crate::{
    english::slug,
    files::{self, DraftKeeper, Origin, RegionFile, UnsavedWork},
};

pub struct RegionFiles {
    pub(super) region: Option<RegionFile>,
    /// All that has been read, which no export may replace.
    pub sources: Vec<PathBuf>,
    pub(super) imported: Option<PathBuf>,
    pub(super) saved: Option<u64>,
    pub times_saved: u64,
    /// A file that saving would move aside, while the GM is asked.
    pub in_the_way: Option<RegionFile>,
    pub(super) keeper: DraftKeeper,
    /// A revision and a time: the last that was kept, and the latest that was seen.
    pub(super) kept: (u64, f64),
    pub(super) seen: (u64, f64),
    /// The name that is being typed, and what was wrong with the last.
    pub naming: Option<(String, String)>,
    /// Work on this same file, from an earlier day.
    pub unsaved: Option<UnsavedWork>,
}

impl RegionFiles {
    pub(super) fn new(region: Option<PathBuf>, saves: &Path, recovered_from: Option<PathBuf>) -> Self {
        let unsaved = files::unsaved_work(saves)
            .into_iter()
            .find(|work| recovered_from.is_none() && region.is_some() && work.file == region);
        let (saved, keeper) = (recovered_from.is_none().then_some(0), DraftKeeper::start(saves, recovered_from));
        Self {
            sources: region.iter().cloned().collect(),
            // Recovered work may be older than its file, which it has not seen.
            region: region.map(if saved.is_some() { RegionFile::as_read } else { RegionFile::unread }),
            saved,
            times_saved: 0,
            in_the_way: None,
            imported: None,
            keeper,
            kept: (0, 0.0),
            seen: (0, 0.0),
            naming: None,
            unsaved,
        }
    }

    pub fn region(&self) -> Option<&Path> {
        self.region.as_ref().map(|file| &*file.path)
    }

    /// What its exports are made from: its file, the map that it was imported from, or else its draft.
    pub fn origin(&self) -> Origin {
        Origin::File(files::true_path(self.region().or(self.imported.as_deref()).unwrap_or(&self.keeper.path)))
    }

    pub fn failure(&self) -> Option<String> {
        self.keeper.failure().map(|failure| format!("Unsaved work is not being kept. {failure}"))
    }

    /// Beside the region, or whatever it came from.
    pub fn suggestion(&self, name: &str) -> PathBuf {
        self.region()
            .into_iter()
            .chain(self.sources.iter().map(PathBuf::as_path))
            .find_map(|path| path.parent())
            .map_or_else(files::documents_folder, Path::to_owned)
            .join(slug(name))
    }
}
