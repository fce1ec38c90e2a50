//! The part of a hex's form that has what the GM's documents say.

use bevy_egui::egui::{Id, Ui, vec2};

use super::keys;
use crate::{
    atlas::{
        key::Block,
        text::{Voice, written},
    },
    cli::fresh_seed,
    gui::{
        session::region_editor::RegionEditor,
        theme::{ALERT, Face},
        widgets::{
            button::Button,
            fields::{buttons, column_width, text_area, toggle},
            forms::{caption, text_with_button},
            markup,
        },
    },
    region::{Detail, HexNumber, Key, Passage, Region},
};

/// A passage that the GM has chosen to keep beside its document's version has this for its source.
const KEPT: &str = "the workshop";

/// Gives whether the passage is to stay.
fn conflict(ui: &mut Ui, passage: &mut Passage, region: &Region) -> bool {
    ui.label(Face::SansBold.text("Your document has changed too. This is the version made here:", 15.0, ALERT));
    markup::show(ui, Voice::Plain, &written(&passage.text, region));
    let [keep, remove] = buttons(ui, [Button::new("Keep both"), Button::new("Remove this one")]);
    if keep {
        (passage.conflicts, passage.as_read, passage.from) = (false, None, Some(KEPT.into()));
    }
    !remove
}

pub fn conflicts(ui: &mut Ui, key: &mut Key, region: &Region) {
    key.entry.retain_mut(|passage| !passage.conflicts || conflict(ui, passage, region));
}

pub fn passages(ui: &mut Ui, at: HexNumber, key: &mut Key, region: &Region) {
    if !key.entry.is_empty() {
        caption(ui, "From your documents");
    }
    let width = column_width(ui, 2);
    let memory = Id::new("the passage being changed");
    let mut open: Option<(HexNumber, usize)> = ui.data(|data| data.get_temp(memory)).flatten();
    for (place, passage) in key.entry.iter_mut().enumerate().filter(|(_, passage)| !passage.conflicts) {
        let is_open = open == Some((at, place));
        if is_open {
            let before = passage.text.clone();
            if ui.push_id(place, |ui| text_area(ui, &mut passage.text, "Markdown")).inner.changed() {
                passage.as_read = Some(passage.as_read.take().unwrap_or(before)).filter(|read| *read != passage.text);
            }
        } else {
            markup::show(ui, if passage.aloud { Voice::Aloud } else { Voice::Plain }, &written(&passage.text, region));
        }
        ui.horizontal(|ui| {
            toggle(ui, "Read aloud", &mut passage.aloud, width);
            if Button::new(if is_open { "Done" } else { "Change" }).pressed(ui, vec2(width, 30.0)) {
                open = (!is_open).then_some((at, place));
            }
        });
    }
    ui.data_mut(|data| data.insert_temp(memory, open));
}

/// Shows what the dice added to the hex, each part with its own buttons.
pub fn details(ui: &mut Ui, editor: &mut RegionEditor) {
    let (at, region) = (editor.selected, editor.draft.region().clone());
    let Some(key) = region.keys.get(&at).filter(|key| !key.details.is_empty()) else { return };
    caption(ui, "Rolled for this hex");
    for (place, parts) in key.details.chunk_by(Detail::goes_with).enumerate() {
        for (voice, paragraphs) in parts.iter().filter_map(|detail| Block::of_detail(detail).text(&region)) {
            markup::show(ui, voice, &paragraphs);
        }
        let [roll, remove] =
            ui.push_id(place, |ui| buttons(ui, [Button::new("Roll this again"), Button::new("Remove this")])).inner;
        if roll {
            editor.draft.reroll_detail(at, &parts[0], fresh_seed());
        } else if remove {
            editor.draft.remove_detail(at, &parts[0]);
        }
    }
}

/// Offers the lairs that the entry suggests.
pub fn lairs(ui: &mut Ui, editor: &mut RegionEditor) {
    let content = editor.draft.content().clone();
    for offer in editor.draft.suggested_lairs([editor.selected]) {
        let title = format!("Make a lair of {}", keys::in_words(&offer.1, &content));
        if buttons(
            ui,
            [Button {
                icon: Some(&content.creatures[&offer.1.creature].icon),
                highlighted: true,
                ..Button::new(&title)
            }],
        )[0]
        {
            editor.draft.add_lairs(&[offer]);
        }
    }
}

pub fn move_form(ui: &mut Ui, editor: &mut RegionEditor, typed: &mut String) {
    let region = editor.draft.region();
    if region.keys.get(&editor.selected).is_none_or(|key| key.entry.is_empty()) {
        return;
    }
    let to = typed.parse().ok().filter(|&to| region.ground.get(to).is_some());
    if text_with_button(ui, typed, "Move the entry to hex…", Button { disabled: to.is_none(), ..Button::new("Move") })
        && let Some(to) = to
    {
        editor.draft.move_entry(editor.selected, to);
        editor.go_to(to);
        typed.clear();
    }
}
