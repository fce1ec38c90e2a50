//! The GM's documents: reading one, what was made of each, and the lairs that they suggest.

use bevy_egui::egui::Ui;
use strum::VariantArray;

use crate::{
    content::Content,
    english::counted,
    files::{Folders, creatures::Dwellers},
    gui::{
        session::region_editor::RegionEditor,
        theme::{ALERT, Face, GOLD, PARCHMENT},
        widgets::{
            button::Button,
            fields::{button, buttons, search_menu, toggle},
            file_paths::{FileDialogKind, path_line},
            forms::caption,
            report,
            text::remark,
        },
    },
    region::{ColumnRole, HexNumber, LinkedKey},
};

const MOST_LISTED: usize = 60;

#[derive(Default)]
pub struct KeysForm {
    path: String,
    is_a_folder: bool,
    /// They are kept with the revision that they were found in.
    lairs: Option<(u64, Vec<(HexNumber, Dwellers)>)>,
}

/// Gives such as "2d4 wolves".
pub fn in_words(Dwellers { creature, number }: &Dwellers, content: &Content) -> String {
    let kind = &content.creatures[creature];
    number.map_or(kind.plural.clone(), |number| number.counted(&kind.name, &kind.plural))
}

fn link(ui: &mut Ui, editor: &mut RegionEditor, mut link: LinkedKey, folders: &Folders) {
    ui.separator();
    ui.label(Face::Bold.text(link.path.file_name().unwrap_or_default().to_string_lossy(), 17.0, GOLD));
    let mut is_changed = false;
    match editor.keys.by_path.get(&link.path).map(|last| &last.outcome) {
        None => {
            remark(ui, &format!("It is at {}, and has not been read since the region was opened.", link.path.display()))
        }
        Some(Err(error)) => _ = ui.label(Face::SansBold.text(format!("{error}. What it gave is kept."), 15.0, ALERT)),
        Some(Ok(reading)) => {
            ui.label(Face::Prose.text(reading.summary(), 16.0, PARCHMENT));
            for column in &reading.columns {
                let roles: Vec<_> = ColumnRole::VARIANTS.iter().map(|&role| (role, role.to_string())).collect();
                let title = format!("{}: {}", column.called, column.role);
                if let Some(role) =
                    search_menu(ui, Button::new(&title), roles.iter().map(|(role, name)| (*role, &**name, None)))
                {
                    link.columns.extend(reading.columns.iter().map(|column| (column.place, column.role)));
                    link.columns.insert(column.place, role);
                    is_changed = true;
                }
            }
            report::show(ui, &reading.report);
        }
    }
    let [again, unlink] = buttons(ui, [Button::new("Read it again"), Button::new("Stop following")]);
    if unlink {
        editor.draft.unlink(&link.path);
    } else if again || is_changed {
        let outcome = editor.read_key(link, folders);
        editor.report(outcome);
    }
}

fn conflicts(ui: &mut Ui, editor: &mut RegionEditor) {
    let region = editor.draft.region().clone();
    for (&at, _) in
        region.keys.iter().filter(|(_, key)| key.entry.iter().any(|passage| passage.conflicts)).take(MOST_LISTED)
    {
        if buttons(
            ui,
            [Button { highlighted: true, ..Button::new(&format!("{} has two versions", region.numbering.show(at))) }],
        )[0]
        {
            editor.go_to(at);
        }
    }
}

fn lairs(ui: &mut Ui, editor: &mut RegionEditor, form: &mut KeysForm) {
    let draft = &editor.draft;
    let (content, numbering) = (draft.content().clone(), draft.region().numbering);
    // Typing changes the revision at every letter, so the list waits for it to end.
    let known = form.lairs.take().filter(|(revision, _)| *revision == draft.revision() || draft.is_typing);
    let (_, all) = form.lairs.insert(
        known.unwrap_or_else(|| (draft.revision(), draft.suggested_lairs(draft.region().keys.keys().copied()))),
    );
    all.retain(|(_, dwellers)| content.creatures.contains_key(&dwellers.creature));
    if all.is_empty() {
        return;
    }
    ui.separator();
    caption(ui, "Creatures that your key says are there");
    let title = format!("Make {}", counted(all.len() as u32, "lair", "lairs"));
    if buttons(
        ui,
        [Button { highlighted: true, brief: "all of these; or press one to see its hex", ..Button::new(&title) }],
    )[0]
    {
        editor.draft.add_lairs(all);
    }
    for (at, dwellers) in all.iter().take(MOST_LISTED) {
        if button(ui, &format!("{}: {}", numbering.show(*at), in_words(dwellers, &content))) {
            editor.go_to(*at);
        }
    }
    if all.len() > MOST_LISTED {
        remark(ui, &format!("And {} more.", all.len() - MOST_LISTED));
    }
}

pub fn show(ui: &mut Ui, editor: &mut RegionEditor, form: &mut KeysForm, folders: &Folders) {
    caption(ui, "Your key");
    remark(
        ui,
        "Drop it on this window: Markdown, text, a spreadsheet, or a folder of notes. Edit it where you like, and the change is taken up here.",
    );
    let dialog = if form.is_a_folder { FileDialogKind::Folder } else { FileDialogKind::Open };
    if let Some(path) = path_line(ui, &mut form.path, "Where the key is", "Read it", dialog) {
        let outcome = editor.read_key_at(&path, folders).map(|()| form.path.clear());
        editor.report(outcome);
    }
    toggle(ui, "Browse for a folder", &mut form.is_a_folder, ui.available_width());
    // The newest comes first, where it is seen.
    for each in editor.draft.region().linked_keys.clone().into_iter().rev() {
        ui.push_id(each.path.clone(), |ui| link(ui, editor, each, folders));
    }
    conflicts(ui, editor);
    lairs(ui, editor, form);
}
