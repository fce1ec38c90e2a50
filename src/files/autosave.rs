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
    save::{EXTENSION, SixmileSave},
    write,
};
use crate::source::FileError;

const PREVIOUS: &str = "previous";

pub fn saves_folder() -> PathBuf {
    let dirs = directories::ProjectDirs::from("", "", "Sixmile");
    dirs.map(|dirs| dirs.data_dir().to_owned()).unwrap_or_default().join("saves")
}

pub fn latest_autosave(folder: &Path) -> Option<PathBuf> {
    let saves = folder.read_dir().ok()?.flatten().filter(|entry| super::extension(&entry.path()) == EXTENSION);
    saves.max_by_key(|entry| entry.metadata().and_then(|about| about.modified()).ok()).map(|entry| entry.path())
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
