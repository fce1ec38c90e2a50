//! This module gives each campaign its own autosave, which is written on another thread.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, channel},
    time::{Duration, SystemTime, UNIX_EPOCH},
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
    /// This is the time since the save was written.
    pub age: Option<Duration>,
}

pub(super) fn newest_first(folders: impl IntoIterator<Item = PathBuf>, extension: &str) -> Vec<PathBuf> {
    let entries = folders.into_iter().flat_map(fs::read_dir).flatten().flatten();
    let mut paths: Vec<_> =
        entries.map(|entry| entry.path()).filter(|path| super::extension(path) == extension).collect();
    paths.sort_by_cached_key(|path| std::cmp::Reverse(path.metadata().and_then(|about| about.modified()).ok()));
    paths
}

/// Lists the autosaves and the kept saves, newest first.
pub fn saved_campaigns(folder: &Path) -> impl Iterator<Item = SavedCampaign> {
    newest_first([folder.to_owned(), folder.join(KEPT)], EXTENSION).into_iter().map(|path| {
        let kept = if path.parent().is_some_and(|parent| parent.ends_with(KEPT)) { "Kept: " } else { "" };
        // A damaged save is still listed, so that opening it can say what is wrong.
        let summary =
            save::summary(&path).unwrap_or_else(|| path.file_name().unwrap_or_default().to_string_lossy().into());
        let age = path.metadata().and_then(|about| about.modified()).ok().and_then(|time| time.elapsed().ok());
        SavedCampaign { summary: format!("{kept}{summary}"), age, path }
    })
}

/// Writes a copy of the game that no autosave will replace.
pub fn keep_copy_of_save(folder: &Path, playthrough: &Playthrough) -> Result<(), FileError> {
    let path = folder.join(KEPT).join(unique_name(&playthrough.campaign.scenario().region.name, EXTENSION));
    write::make_folder_for(&path).and_then(|()| playthrough.save(&path)).map(drop)
}

/// A campaign that was opened from its own autosave keeps using that file. Any other campaign gets a new file.
pub fn autosave_slot(folder: &Path, opened_from: Option<&Path>, region_name: &str) -> Slot {
    let is_in_the_folder = |path: &Path| {
        let parent = std::path::absolute(path).ok().and_then(|path| path.parent().map(Path::to_owned));
        parent.is_some_and(|parent| same_file::is_same_file(parent, folder).unwrap_or(false))
    };
    let own = opened_from.filter(|path| is_in_the_folder(path) && super::extension(path) == EXTENSION);
    // If the folder cannot be made, the first save reports the error.
    _ = fs::create_dir_all(folder);
    Slot::at(own.map_or_else(|| folder.join(unique_name(region_name, EXTENSION)), Path::to_owned))
}

pub struct Autosaver {
    writer: Writer<Unwritten>,
    news: Receiver<String>,
}

impl Autosaver {
    pub fn start(folder: &Path, opened_from: Option<&Path>, region_name: &str) -> Self {
        let mut slot = autosave_slot(folder, opened_from, region_name);
        let (tell, news) = channel();
        if let Some(name) = opened_from.filter(|&path| path != slot.path()).and_then(Path::file_name) {
            let name = name.display();
            _ = tell.send(format!(
                "“{name}” stays as it is. Play from it is autosaved: choose Continue on the title screen."
            ));
        }
        let writer = Writer::start(move |save: Unwritten| {
            write::make_folder_for(slot.path())?;
            if let Some(notice) = slot.write(save)? {
                _ = tell.send(notice);
            }
            Ok(())
        });
        Self { writer, news }
    }

    /// The final save of a closed campaign is never skipped, even if a new party's save is queued right after it.
    pub fn save(&self, playthrough: &Playthrough) {
        if playthrough.campaign.view().is_over() {
            self.writer.send_without_skipping(playthrough.to_save());
        } else {
            self.writer.send(playthrough.to_save());
        }
    }

    /// Returns a message if the most recent autosave failed.
    pub fn failure(&self) -> Option<String> {
        self.writer.failure().map(|failure| format!("The autosave failed, and the last good one is kept. {failure}"))
    }

    /// Returns the next message for the player, once only. A message says that the opened file is left unchanged, that
    /// the autosave has moved to another file, or that a closed campaign has been set aside.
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
