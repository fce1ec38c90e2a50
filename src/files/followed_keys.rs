//! The keys that this user has read. A region names its keys by path, and may have come from anyone, so the workshop
//! reads one unasked only if it is listed here or is in the region's own folder.

use std::{
    fs,
    path::{Component, Path},
};

use super::Folders;

const LIST: &str = "followed-keys.txt";

pub fn is_followed(key: &Path, region_file: Option<&Path>, folders: &Folders) -> bool {
    let is_plain = key.components().all(|part| part != Component::ParentDir);
    let is_beside = region_file.and_then(Path::parent).is_some_and(|folder| is_plain && key.parent() == Some(folder));
    is_beside
        || fs::read_to_string(folders.settings.join(LIST))
            .is_ok_and(|list| list.lines().any(|line| Path::new(line) == key))
}

/// If the list cannot be written, the GM is only asked again the next time.
pub fn follow(key: &Path, folders: &Folders) {
    if !is_followed(key, None, folders) {
        let list = fs::read_to_string(folders.settings.join(LIST)).unwrap_or_default();
        _ = fs::create_dir_all(&folders.settings)
            .and_then(|()| fs::write(folders.settings.join(LIST), format!("{list}{}\n", key.display())));
    }
}
