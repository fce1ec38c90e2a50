//! The documents that a region's key is read from, and reading each again when it changes.

use std::{path::Path, time::Duration};

use bevy::prelude::*;

use super::{key_readings::LastReading, region_editor::RegionEditor};
use crate::{
    files::{Folders, followed_keys, key},
    gui::{config::UserFolders, frame::RootUi},
    region::LinkedKey,
    source::FileError,
};

const SECONDS_BETWEEN_LOOKS: f64 = 2.0;

impl RegionEditor {
    fn read_link(&mut self, link: LinkedKey) -> Result<(), FileError> {
        let (path, stamp) = (link.path.clone(), key::stamp(&link.path));
        let outcome = key::read(&link, self.draft.base()).map(|document| self.draft.take_in(link, document));
        let result = outcome.as_ref().map(drop).map_err(Clone::clone);
        self.files.sources.extend((!self.files.sources.contains(&path)).then(|| path.clone()));
        self.keys.by_path.insert(path, LastReading { stamp, outcome });
        self.needs_fonts = true;
        result
    }

    /// The key is followed from now on.
    pub fn read_key(&mut self, link: LinkedKey, folders: &Folders) -> Result<(), FileError> {
        let path = link.path.clone();
        self.read_link(link).map(|()| followed_keys::follow(&path, folders))
    }

    pub fn read_key_at(&mut self, path: &Path, folders: &Folders) -> Result<(), FileError> {
        self.read_key(self.draft.region().link_to(path), folders)
    }
}

/// It waits while the GM is typing or dragging, so that a step to undo is never cut in two.
pub fn take_up_changes(ui: Res<RootUi>, mut editor: ResMut<RegionEditor>, folders: Res<UserFolders>) {
    let (now, is_dragging) = ui.input(|input| (input.time, input.pointer.any_down()));
    let links = editor.draft.region().linked_keys.clone();
    if links.is_empty() {
        return;
    }
    ui.ctx().request_repaint_after(Duration::from_secs_f64(SECONDS_BETWEEN_LOOKS + 0.1));
    if now < editor.keys.next_look || is_dragging || editor.draft.is_typing {
        return;
    }
    editor.keys.next_look = now + SECONDS_BETWEEN_LOOKS;
    for link in links {
        let is_due = match editor.keys.by_path.get(&link.path) {
            Some(last) => last.stamp != key::stamp(&link.path),
            None => followed_keys::is_followed(&link.path, editor.files.region(), &folders),
        };
        let (name, revision) =
            (link.path.file_name().unwrap_or_default().display().to_string(), editor.draft.revision());
        if is_due && editor.read_link(link).is_ok() && editor.draft.revision() != revision {
            editor.keys.times_changed += 1;
            editor.notice = Some(format!("{name} has changed, and has been read again."));
        }
    }
}
