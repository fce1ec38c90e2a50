//! Each campaign's own autosave, written off the main thread.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, channel},
    time::{SystemTime, UNIX_EPOCH},
};

use super::{
    Playthrough, Slot,
    save::{self, EXTENSION, Unwritten},
    write,
    writer::Writer,
};
use crate::{english::slug, source::FileError};

const KEPT: &str = "kept";

pub struct SavedCampaign {
    pub path: PathBuf,
    pub summary: String,
}

pub(super) fn newest_first(folders: impl IntoIterator<Item = PathBuf>, extension: &str) -> Vec<PathBuf> {
    let entries = folders.into_iter().flat_map(fs::read_dir).flatten().flatten();
    let mut paths: Vec<_> =
        entries.map(|entry| entry.path()).filter(|path| super::extension(path) == extension).collect();
    paths.sort_by_cached_key(|path| std::cmp::Reverse(path.metadata().and_then(|about| about.modified()).ok()));
    paths
}

/// Autosaves and kept saves, newest first.
pub fn saved_campaigns(folder: &Path) -> impl Iterator<Item = SavedCampaign> {
    newest_first([folder.to_owned(), folder.join(KEPT)], EXTENSION).into_iter().map(|path| {
        let kept = if path.parent().is_some_and(|parent| parent.ends_with(KEPT)) { "Kept: " } else { "" };
        // A damaged save is still listed, so that opening it can say what is wrong.
        let summary =
            save::summary(&path).unwrap_or_else(|| path.file_name().unwrap_or_default().to_string_lossy().into());
        SavedCampaign { summary: format!("{kept}{summary}"), path }
    })
}

/// A save that no autosave will write over.
pub fn keep_a_save(folder: &Path, playthrough: &Playthrough) -> Result<(), FileError> {
    let path = folder.join(KEPT).join(unique_name(&playthrough.campaign.setting().region.name, EXTENSION));
    write::make_folder_for(&path).and_then(|()| playthrough.save(&path))
}

pub struct Autosaver {
    writer: Writer<Unwritten>,
    news: Receiver<String>,
}

impl Autosaver {
    /// A campaign opened from its own autosave goes on in it. Any other gets a new one.
    pub fn start(folder: &Path, opened_from: Option<&Path>, region_name: &str) -> Self {
        let own = opened_from.filter(|path| path.parent() == Some(folder) && super::extension(path) == EXTENSION);
        let path = own.map_or_else(|| folder.join(unique_name(region_name, EXTENSION)), Path::to_owned);
        let (mut slot, (tell, news)) = (Slot::at(path.clone()).keeping_the_last(), channel());
        let writer = Writer::start(move |save: Unwritten| {
            write::make_folder_for(&path)?;
            slot.write(&save()).map(|word| _ = word.map(|word| tell.send(word)))
        });
        Self { writer, news }
    }

    pub fn save(&self, playthrough: &Playthrough) {
        self.writer.send(playthrough.to_save());
    }

    /// For as long as the last one stands unwritten.
    pub fn failure(&self) -> Option<String> {
        self.writer.failure().map(|failure| format!("The autosave failed, and the last good one is kept. {failure}"))
    }

    /// Given once: that it has had to move to another file.
    pub fn news(&self) -> Option<String> {
        self.news.try_recv().ok()
    }
}

pub(super) fn unique_name(name: &str, extension: &str) -> String {
    format!(
        "{}-{}.{extension}",
        slug(name),
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis()
    )
}
