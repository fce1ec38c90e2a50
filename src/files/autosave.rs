//! Each campaign's own autosave, written off the main thread.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        mpsc::{Sender, channel},
    },
    thread::{self, JoinHandle},
    time::{SystemTime, UNIX_EPOCH},
};

use super::{
    Playthrough,
    save::{self, EXTENSION, SixmileSave},
    write,
};
use crate::source::FileError;

const PREVIOUS: &str = "previous";
const KEPT: &str = "kept";

pub fn saves_folder() -> PathBuf {
    let dirs = directories::ProjectDirs::from("", "", "Sixmile");
    dirs.map(|dirs| dirs.data_dir().to_owned()).unwrap_or_default().join("saves")
}

pub struct SavedCampaign {
    pub path: PathBuf,
    pub summary: String,
}

/// Autosaves and kept saves, newest first.
pub fn saved_campaigns(folder: &Path) -> impl Iterator<Item = SavedCampaign> {
    let entries = [folder.to_owned(), folder.join(KEPT)].into_iter().flat_map(fs::read_dir).flatten().flatten();
    let mut saves: Vec<_> = entries.filter(|entry| super::extension(&entry.path()) == EXTENSION).collect();
    saves.sort_by_cached_key(|entry| std::cmp::Reverse(entry.metadata().and_then(|about| about.modified()).ok()));
    saves.into_iter().map(|entry| {
        let path = entry.path();
        let kept = if path.parent().is_some_and(|parent| parent.ends_with(KEPT)) { "Kept: " } else { "" };
        // A damaged save is still listed, so that opening it can say what is wrong.
        let summary = save::summary(&path).unwrap_or_else(|| entry.file_name().to_string_lossy().into());
        SavedCampaign { summary: format!("{kept}{summary}"), path }
    })
}

/// A save that no autosave will write over.
pub fn keep_a_save(folder: &Path, playthrough: &Playthrough) -> Result<(), FileError> {
    let path = folder.join(KEPT).join(new_name(&playthrough.campaign.setting().region.name));
    write_keeping_previous(&path, &playthrough.to_save())
}

/// Dropping it waits for the last save to reach the disk.
pub struct Autosaver {
    queue: Option<Sender<SixmileSave>>,
    writer: Option<JoinHandle<()>>,
    failure: Arc<Mutex<Option<FileError>>>,
}

impl Autosaver {
    /// A campaign opened from its own autosave goes on in it. Any other gets a new one.
    pub fn start(folder: &Path, opened_from: Option<&Path>, region_name: &str) -> Self {
        let own = opened_from.filter(|path| path.parent() == Some(folder) && super::extension(path) == EXTENSION);
        let path = own.map_or_else(|| folder.join(new_name(region_name)), Path::to_owned);
        let (queue, saves) = channel();
        let failure = Arc::new(Mutex::new(None));
        let report = failure.clone();
        let writer = thread::spawn(move || {
            while let Ok(save) = saves.recv() {
                let outcome = write_keeping_previous(&path, &saves.try_iter().last().unwrap_or(save));
                if let Ok(mut failure) = report.lock() {
                    *failure = outcome.err();
                }
            }
        });
        Self { queue: Some(queue), writer: Some(writer), failure }
    }

    pub fn save(&self, playthrough: &Playthrough) {
        // The writer outlives the queue, so sending cannot fail.
        self.queue.iter().for_each(|queue| drop(queue.send(playthrough.to_save())));
    }

    /// Why the last save failed, if it did.
    pub fn failure(&self) -> Option<FileError> {
        self.failure.lock().ok()?.clone()
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        self.queue = None;
        drop(self.writer.take().map(JoinHandle::join));
    }
}

fn new_name(region_name: &str) -> String {
    let plain = region_name.chars().take(40).map(|letter| if letter.is_alphanumeric() { letter } else { '-' });
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
    format!("{}-{now}.{EXTENSION}", plain.collect::<String>().to_lowercase())
}

fn write_keeping_previous(path: &Path, save: &SixmileSave) -> Result<(), FileError> {
    let fail = |error| FileError::at(path, format!("cannot be written: {error}"));
    path.parent().map(fs::create_dir_all).transpose().map_err(fail)?;
    if path.exists() {
        fs::copy(path, path.with_extension(PREVIOUS)).map_err(fail)?;
    }
    write::replace(path, &save.to_text())
}
