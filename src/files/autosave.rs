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
use crate::{english::slug, source::FileError};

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
    write_keeping_previous(&path, &playthrough.to_save())
}

/// Writes on a thread of its own, and of all that are waiting only the newest. Dropping it waits for the last.
pub(super) struct Writer<T> {
    queue: Option<Sender<T>>,
    thread: Option<JoinHandle<()>>,
    failure: Arc<Mutex<Option<FileError>>>,
}

impl<T: Send + 'static> Writer<T> {
    pub fn start(mut write: impl FnMut(T) -> Result<(), FileError> + Send + 'static) -> Self {
        let ((queue, waiting), failure) = (channel(), Arc::new(Mutex::new(None)));
        let report = failure.clone();
        let thread = thread::spawn(move || {
            while let Ok(first) = waiting.recv() {
                let outcome = write(waiting.try_iter().last().unwrap_or(first));
                if let Ok(mut failure) = report.lock() {
                    *failure = outcome.err();
                }
            }
        });
        Self { queue: Some(queue), thread: Some(thread), failure }
    }

    /// The thread outlives the queue, so this cannot fail.
    pub fn send(&self, work: T) {
        _ = self.queue.as_ref().map(|queue| queue.send(work));
    }

    /// Why the last write failed, if it did.
    pub fn failure(&self) -> Option<FileError> {
        self.failure.lock().ok()?.clone()
    }
}

impl<T> Drop for Writer<T> {
    fn drop(&mut self) {
        self.queue = None;
        drop(self.thread.take().map(JoinHandle::join));
    }
}

pub struct Autosaver(Writer<SixmileSave>);

impl Autosaver {
    /// A campaign opened from its own autosave goes on in it. Any other gets a new one.
    pub fn start(folder: &Path, opened_from: Option<&Path>, region_name: &str) -> Self {
        let own = opened_from.filter(|path| path.parent() == Some(folder) && super::extension(path) == EXTENSION);
        let path = own.map_or_else(|| folder.join(unique_name(region_name, EXTENSION)), Path::to_owned);
        Self(Writer::start(move |save| write_keeping_previous(&path, &save)))
    }

    pub fn save(&self, playthrough: &Playthrough) {
        self.0.send(playthrough.to_save());
    }

    pub fn failure(&self) -> Option<FileError> {
        self.0.failure()
    }
}

pub(super) fn unique_name(name: &str, extension: &str) -> String {
    format!(
        "{}-{}.{extension}",
        slug(name),
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis()
    )
}

fn write_keeping_previous(path: &Path, save: &SixmileSave) -> Result<(), FileError> {
    let fail = |error| FileError::at(path, format!("cannot be written: {error}"));
    write::make_folder_for(path)?;
    if path.exists() {
        fs::copy(path, path.with_extension(PREVIOUS)).map_err(fail)?;
    }
    write::replace(path, save.to_text())
}
