//! This module asks for confirmation before an edit that would discard what the GM has written.

use bevy::prelude::*;

use crate::{
    english::{counted, shortened},
    gui::{
        frame::RootUi,
        session::region_editor::RegionEditor,
        widgets::{
            dialogs::{Answer, confirm},
            fields::finished_renaming,
        },
    },
    workshop::HeldEdit,
};

const MAX_QUOTED: usize = 5;
const LONGEST_QUOTATION: usize = 60;

/// This edit waits for the GM's answer.
#[derive(Resource, Default)]
pub struct PendingLoss(pub Option<HeldEdit>);

pub fn confirm_loss(ui: Res<RootUi>, mut editor: ResMut<RegionEditor>, mut pending: ResMut<PendingLoss>) {
    let newly_held = editor.draft.undo_destructive_edit();
    let Some(held) = newly_held.or(pending.0.take()).filter(|held| editor.draft.is_held_edit_current(held)) else {
        return;
    };
    let quoted = held.losses.iter().take(MAX_QUOTED);
    let mut paragraphs: Vec<_> = quoted.map(|words| format!("“{}”", shortened(words, LONGEST_QUOTATION))).collect();
    if held.losses.len() > MAX_QUOTED {
        paragraphs.push(format!("and {}.", counted((held.losses.len() - MAX_QUOTED) as u32, "more", "more")));
    }
    let title = if held.loses_rooms { "Throw away these rooms and words?" } else { "Throw away what is written?" };
    match confirm(&ui, title, &paragraphs, ["Throw it away", "Keep it"]) {
        Some(Answer::Confirm) => editor.draft.go_ahead(held),
        Some(Answer::Cancel) => {
            editor.draft.cancel_held_edit(held);
            _ = finished_renaming(ui.ctx());
        }
        None => pending.0 = Some(held),
    }
}
