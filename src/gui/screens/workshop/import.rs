//! An import's report, the words that it did not know, and the GM's own key.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use strum::VariantArray;

use crate::{
    content::{Creature, Id, WayKind},
    english::{counted, listed},
    files::key_text,
    gui::{
        session::region_editor::RegionEditor,
        theme::{ALERT, Face, PARCHMENT},
        widgets::{
            button::Button,
            fields::{FileDialogKind, buttons, listings, path_line, search_menu},
            forms::caption,
            report,
            text::remark,
        },
    },
    region::HexNumber,
    report::Report,
    source::Source,
    workshop::{Lesson, Reading},
};

const MAX_LISTED: usize = 40;

#[derive(Resource, Default)]
pub struct ImportTab {
    document: String,
    reading: Option<(Reading, Report)>,
    /// The words that are still tags and the lairs on offer are kept with the revision that they were found in.
    offers: Option<(u64, Vec<String>, Vec<(HexNumber, Id<Creature>)>)>,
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

fn document(ui: &mut Ui, editor: &mut RegionEditor, tab: &mut ImportTab, lairs: &[(HexNumber, Id<Creature>)]) {
    caption(ui, "Your key, from a document");
    remark(
        ui,
        "Markdown or text, whose entries start with hex numbers. All of it is secret until you mark it read-aloud. Read it again whenever it changes.",
    );
    if let Some(path) = path_line(ui, &mut tab.document, "Where the document is", "Read it", FileDialogKind::Open) {
        let reading = Source::read(&path)
            .and_then(|source| key_text::read(&source))
            .map(|(entries, report)| tab.reading = Some((editor.draft.take_in(entries), report)));
        editor.report(reading);
        editor.files.sources.push(path);
        editor.needs_fonts = true;
        tab.offers = None;
    }
    let Some((Reading { read, changed, astray }, report)) = &tab.reading else { return };
    ui.label(Face::Prose.text(
        format!("Read: {}, {changed} of them new or changed.", counted(read.len() as u32, "entry", "entries")),
        16.0,
        PARCHMENT,
    ));
    if !astray.is_empty() {
        ui.label(Face::SansBold.text(format!("These match no hex: {}.", listed(astray)), 15.0, ALERT));
    }
    report::show(ui, report);
    let content = editor.draft.content().clone();
    for (at, id) in lairs {
        if buttons(
            ui,
            [Button {
                icon: Some(&content.creatures[id].icon),
                ..Button::new(&format!("{at}: make a lair of {}", content.creatures[id].plural))
            }],
        )[0]
        {
            editor.draft.add_lair(*at, id);
            editor.go_to(*at);
        }
    }
}

pub fn show(ui: &mut Ui, editor: &mut RegionEditor, tab: &mut ImportTab) {
    let draft = &editor.draft;
    let (_, tags, lairs) = tab.offers.take().filter(|offers| offers.0 == draft.revision()).unwrap_or_else(|| {
        let tags: std::collections::BTreeSet<_> = draft.region().keys.values().flat_map(|key| &key.tags).collect();
        let lairs = tab
            .reading
            .iter()
            .flat_map(|(reading, _)| &reading.read)
            .flat_map(|&at| draft.suggested_lairs(at).into_iter().map(move |id| (at, id)));
        (
            0,
            tags.into_iter()
                .filter(|tag| editor.unknown_words.words.is_empty() || editor.unknown_words.words.contains(*tag))
                .take(MAX_LISTED)
                .cloned()
                .collect(),
            lairs.take(MAX_LISTED).collect(),
        )
    });
    tab.offers = Some((draft.revision(), tags.clone(), lairs.clone()));
    if !editor.import_report.is_empty() {
        caption(ui, "How the map was read");
    }
    report::show(ui, &editor.import_report);
    words(ui, editor, &tags);
    document(ui, editor, tab, &lairs);
}
