//! The workshop's files: a region saved on purpose, and unsaved work kept against a crash.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Format,
    autosave::{newest_first, unique_name},
    region, write,
    writer::Writer,
};
use crate::{content::Content, region::Region, source::FileError};

const FOLDER: &str = "drafts";

pub struct UnsavedWork {
    pub path: PathBuf,
    pub name: String,
    /// Where it would have been saved.
    pub file: Option<PathBuf>,
}

/// Newest first. Each is a region file, whose first line is a comment with its name and its file.
pub fn unsaved_work(saves: &Path) -> Vec<UnsavedWork> {
    let drafts = newest_first([saves.join(FOLDER)], "ron").into_iter().filter_map(|path| {
        let (name, file) =
            ron::from_str(BufReader::new(fs::File::open(&path).ok()?).lines().next()?.ok()?.strip_prefix("//")?)
                .ok()?;
        Some(UnsavedWork { path, name, file })
    });
    drafts.collect()
}

/// With no region, there is nothing unsaved.
pub struct DraftKeeper(Writer<Option<(Arc<Region>, Arc<Content>, Option<PathBuf>)>>);

impl DraftKeeper {
    pub fn start(saves: &Path, recovered_from: Option<PathBuf>) -> Self {
        let path = recovered_from.unwrap_or_else(|| saves.join(FOLDER).join(unique_name("draft", "ron")));
        Self(Writer::start(move |work| {
            let Some((region, content, file)): Option<(Arc<Region>, Arc<Content>, Option<PathBuf>)> = work else {
                return fs::remove_file(&path).or(Ok(()));
            };
            write::make_folder_for(&path)?;
            let heading =
                ron::to_string(&(&region.name, file.filter(|file| file.to_str().is_some()))).unwrap_or_default();
            write::replace(&path, format!("//{heading}\n{}", region::write(&region, &content)))
        }))
    }

    pub fn keep(&self, region: Arc<Region>, content: Arc<Content>, file: Option<PathBuf>) {
        self.0.send(Some((region, content, file)));
    }

    pub fn forget(&self) {
        self.0.send(None);
    }

    pub fn failure(&self) -> Option<FileError> {
        self.0.failure()
    }
}

/// `first_time` keeps a copy of what was there, whose comments and layout the workshop does not keep.
pub fn save_region(region: &Region, content: &Content, path: &Path, first_time: bool) -> Result<(), FileError> {
    if Format::of(path).ok() != Some(Format::Ron) {
        return Err(FileError::at(
            path,
            "a region is saved under a name that ends in .ron, and never over a campaign's save",
        ));
    }
    if first_time && path.exists() {
        fs::copy(path, path.with_extension("ron.bak"))
            .map_err(|error| FileError::at(path, format!("no copy of it can be kept: {}", error.kind())))?;
    }
    write::replace(path, region::write(region, content))
}
