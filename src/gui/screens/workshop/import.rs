//! An import's report, the words that it did not know, and the GM's own key.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use strum::VariantArray;

use super::keys::{self, KeysForm};
use crate::{
    content::WayKind,
    files::Folders,
    gui::{
        session::region_editor::RegionEditor,
        widgets::{
            button::Button,
            fields::{listings, search_menu},
            forms::caption,
            report,
        },
    },
    workshop::Lesson,
};

const MAX_LISTED: usize = 40;

#[derive(Resource, Default)]
pub struct ImportTab {
    keys: KeysForm,
    /// The words that are still tags are kept with the revision that they were found in.
    tags: Option<(u64, Vec<String>)>,
}

fn words(ui: &mut Ui, RegionEditor { draft, unknown_words, .. }: &mut RegionEditor, tags: &[String]) {
    let content = draft.content().clone();
    for word in tags {
        let lessons = listings(&content.terrains)
            .map(|(id, name, icon)| (Lesson::Land(id), name, icon))
            .chain(listings(&content.features).map(|(id, name, icon)| (Lesson::Place(id), name, icon)));
        if let Some(lesson) = search_menu(ui, Button::new(&format!("“{word}” means…")), lessons) {
            draft.teach(word, &lesson);
        }
    }
    for (word, paths) in unknown_words.paths.iter().take(MAX_LISTED) {
        let is_drawn = paths
            .first()
            .is_some_and(|path| draft.region().ways.all().iter().any(|way| way.hexes == path.1 && way.name == path.0));
        let kinds: Vec<_> = WayKind::VARIANTS.iter().map(|&kind| (kind, kind.to_string())).collect();
        let kind = (!is_drawn).then(|| {
            search_menu(
                ui,
                Button::new(&format!("A “{word}” path is…")),
                kinds.iter().map(|(kind, name)| (*kind, &**name, None)),
            )
        });
        if let Some(kind) = kind.flatten() {
            draft.teach_paths(paths, kind);
        }
    }
}

pub fn show(ui: &mut Ui, editor: &mut RegionEditor, tab: &mut ImportTab, folders: &Folders) {
    keys::show(ui, editor, &mut tab.keys, folders);
    let draft = &editor.draft;
    let (_, tags) = tab.tags.take().filter(|tags| tags.0 == draft.revision()).unwrap_or_else(|| {
        let tags: std::collections::BTreeSet<_> = draft.region().keys.values().flat_map(|key| &key.tags).collect();
        let unknown = &editor.unknown_words.words;
        (
            0,
            tags.into_iter()
                .filter(|tag| unknown.is_empty() || unknown.contains(*tag))
                .take(MAX_LISTED)
                .cloned()
                .collect(),
        )
    });
    tab.tags = Some((draft.revision(), tags.clone()));
    if !editor.import_report.is_empty() {
        ui.separator();
        caption(ui, "How the map was read");
    }
    report::show(ui, &editor.import_report);
    words(ui, editor, &tags);
}
