//! An import's report, the words that it did not know, and the GM's own key.

use bevy_egui::egui::Ui;
use strum::VariantArray;

use super::Workshop;
use crate::{
    content::{Creature, Id, WayKind},
    english::{counted, listed},
    files::{Unknown, key_text},
    gui::look::{
        fields::{Dialog, buttons, choose, listings, path_line},
        forms::caption,
        notes,
        theme::{EMBER, Face, PARCHMENT},
        widgets::{Button, remark},
    },
    region::HexNumber,
    report::Report,
    source::Source,
    workshop::{Lesson, Reading},
};

const MOST_LISTED: usize = 40;

#[derive(Default)]
pub struct Page {
    report: Report,
    unknown: Unknown,
    document: String,
    reading: Option<(Reading, Report)>,
    /// With the revision that they were found in: each word that is still a tag, and each lair on offer.
    offers: Option<(u64, Vec<String>, Vec<(HexNumber, Id<Creature>)>)>,
}

impl Page {
    pub fn new(report: Report, unknown: Unknown) -> Self {
        Self { report, unknown, ..Self::default() }
    }

    pub fn has_a_report(&self) -> bool {
        !self.report.is_empty()
    }
}

fn words(ui: &mut Ui, Workshop { draft, import, .. }: &mut Workshop, tags: &[String]) {
    let content = draft.content().clone();
    for word in tags {
        let lessons = listings(&content.terrains)
            .map(|(id, name, icon)| (Lesson::Land(id), name, icon))
            .chain(listings(&content.features).map(|(id, name, icon)| (Lesson::Place(id), name, icon)));
        if let Some(lesson) = choose(ui, Button::new(&format!("“{word}” means…")), lessons) {
            draft.teach(word, &lesson);
        }
    }
    for (word, paths) in import.unknown.paths.iter().take(MOST_LISTED) {
        let is_drawn = paths
            .first()
            .is_some_and(|path| draft.region().ways.all().iter().any(|way| way.hexes == path.1 && way.name == path.0));
        let kinds: Vec<_> = WayKind::VARIANTS.iter().map(|&kind| (kind, kind.to_string())).collect();
        let kind = (!is_drawn).then(|| {
            choose(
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

fn document(ui: &mut Ui, workshop: &mut Workshop, lairs: &[(HexNumber, Id<Creature>)]) {
    caption(ui, "Your key, from a document");
    remark(
        ui,
        "Markdown or text, whose entries start with hex numbers. All of it is secret until you mark it read-aloud. Read it again whenever it changes.",
    );
    if let Some(path) = path_line(ui, &mut workshop.import.document, "Where the document is", "Read it", Dialog::Open) {
        let reading = Source::read(&path)
            .and_then(|source| key_text::read(&source))
            .map(|(entries, report)| workshop.import.reading = Some((workshop.draft.take_in(entries), report)));
        workshop.report(reading);
        workshop.files.sources.push(path);
        (workshop.has_new_words, workshop.import.offers) = (true, None);
    }
    let Some((Reading { read, changed, astray }, report)) = &workshop.import.reading else { return };
    ui.label(Face::Prose.text(
        format!("Read: {}, {changed} of them new or changed.", counted(read.len() as u32, "entry", "entries")),
        16.0,
        PARCHMENT,
    ));
    if !astray.is_empty() {
        ui.label(Face::SansBold.text(format!("These match no hex: {}.", listed(astray)), 15.0, EMBER));
    }
    notes::show(ui, report);
    let content = workshop.draft.content().clone();
    for (at, id) in lairs {
        if buttons(
            ui,
            [Button {
                icon: Some(&content.creatures[id].icon),
                ..Button::new(&format!("{at}: make a lair of {}", content.creatures[id].plural))
            }],
        )[0]
        {
            workshop.draft.add_lair(*at, id);
            workshop.go_to(*at);
        }
    }
}

pub fn show(ui: &mut Ui, workshop: &mut Workshop) {
    let (draft, page) = (&workshop.draft, &mut workshop.import);
    let (_, tags, lairs) = page.offers.take().filter(|offers| offers.0 == draft.revision()).unwrap_or_else(|| {
        let tags: std::collections::BTreeSet<_> = draft.region().keys.values().flat_map(|key| &key.tags).collect();
        let lairs = page
            .reading
            .iter()
            .flat_map(|(reading, _)| &reading.read)
            .flat_map(|&at| draft.lairs_on_offer(at).into_iter().map(move |id| (at, id)));
        (
            0,
            tags.into_iter()
                .filter(|tag| page.unknown.words.is_empty() || page.unknown.words.contains(*tag))
                .take(MOST_LISTED)
                .cloned()
                .collect(),
            lairs.take(MOST_LISTED).collect(),
        )
    });
    page.offers = Some((draft.revision(), tags.clone(), lairs.clone()));
    if page.has_a_report() {
        caption(ui, "How the map was read");
    }
    notes::show(ui, &page.report);
    words(ui, workshop, &tags);
    document(ui, workshop, &lairs);
}
