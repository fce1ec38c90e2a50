//! Opening a region in the editor.

use std::{path::Path, sync::Arc};

use super::{region_editor::RegionEditor, region_files::RegionFiles, table_game::TableGame};
use crate::{
    content::Content,
    files::{self, Folders, Map, Opened, Playthrough, UnsavedWork, followed_keys},
    gui::requests::RegionSource,
    region::Region,
    source::FileError,
    workshop::Draft,
};

/// A save from the table opens with its game.
pub fn open_region(
    source: RegionSource,
    content: &Arc<Content>,
    folders: &Folders,
) -> Result<(RegionEditor, Option<TableGame>), FileError> {
    let editor = match source {
        RegionSource::New(region) => new_region(region, content, folders),
        RegionSource::Unsaved(work) => recover_unsaved_work(work, content, folders)?,
        RegionSource::WithKeys(path, keys) => {
            let (mut editor, table) = open_region(RegionSource::File(path), content, folders)?;
            return keys.iter().try_for_each(|key| editor.read_key_at(key, folders)).map(|()| (editor, table));
        }
        RegionSource::File(path) => {
            let opened = files::open(&path, content)?;
            let path = std::path::absolute(&path).unwrap_or(path);
            match opened {
                Opened::Save(game) if game.campaign.view().gm_table().is_some() => {
                    let (editor, table) = open_table_save(*game, &path, folders);
                    return Ok((editor, Some(table)));
                }
                Opened::Save(game) => {
                    new_region(game.campaign.scenario().region.clone(), &game.base_content(), folders)
                }
                Opened::Map(map) => open_map(map, &path, content, folders),
            }
        }
    };
    Ok((editor, None))
}

/// In the workshop the GM decides what is stocked, so stocking in play starts switched off.
fn new_region(mut region: Arc<Region>, content: &Arc<Content>, folders: &Folders) -> RegionEditor {
    Arc::make_mut(&mut region).stock = false;
    RegionEditor::new(Draft::new(region, content.clone()), RegionFiles::new(None, &folders.saves, None))
}

fn open_map(map: Map, path: &Path, content: &Arc<Content>, folders: &Folders) -> RegionEditor {
    let mut editor = match map.imported {
        None => RegionEditor::new(
            Draft::new(map.region, content.clone()),
            RegionFiles::new(Some(path.into()), &folders.saves, None),
        ),
        Some(unknown_words) => {
            let mut editor = new_region(map.region, content, folders);
            editor.files.sources = vec![path.into()];
            // A sheet that is opened as a map is its own key.
            editor.draft.region().linked_keys.iter().for_each(|link| followed_keys::follow(&link.path, folders));
            editor.files.imported = Some(path.into());
            editor.unknown_words = unknown_words;
            editor
        }
    };
    editor.import_report = map.report;
    editor
}

pub fn recover_unsaved_work(
    work: UnsavedWork,
    content: &Arc<Content>,
    folders: &Folders,
) -> Result<RegionEditor, FileError> {
    let region = files::open_map(&work.path, content)?.region;
    let files = RegionFiles::new(work.file, &folders.saves, Some(work.path));
    Ok(RegionEditor::new(Draft::new(region, content.clone()), files))
}

/// The game goes on in its region's file as that is now. If the file cannot be read, the save's own copy is used.
pub fn open_table_save(game: Playthrough, save: &Path, folders: &Folders) -> (RegionEditor, TableGame) {
    let content = game.base_content();
    let file = game.region_file.clone();
    let read = file.as_ref().map(|file| files::open_map(file, &content)).transpose();
    let notice = read.as_ref().err().map(|error| format!("The game goes on in its own copy of the region. {error}"));
    let edited = read.ok().flatten().map(|map| map.region);
    let files = RegionFiles::new(file.filter(|_| edited.is_some()), &folders.saves, None);
    let region = edited.unwrap_or(game.campaign.scenario().region.clone());
    let mut editor = RegionEditor::new(Draft::new(region, content), files);
    editor.notice = notice;
    (editor, TableGame::new(game, folders, Some(save)))
}
