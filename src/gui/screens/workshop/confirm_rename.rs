//! This module asks for confirmation before a changed name is replaced throughout the GM's other text.

use bevy::prelude::*;

use super::confirm_loss::PendingLoss;
use crate::{
    english::{counted, occurrences, shortened},
    gui::{
        frame::RootUi,
        session::region_editor::RegionEditor,
        widgets::{
            dialogs::{Answer, confirm},
            fields::finished_renaming,
        },
    },
};

const MAX_QUOTED: usize = 6;
const LONGEST_QUOTATION: usize = 70;
const WORDS_BEFORE_THE_NAME: usize = 4;

#[derive(Resource, Default)]
pub struct PendingRename(Option<Renaming>);

struct Renaming {
    old: String,
    new: String,
    mentions: Vec<String>,
}

/// The quotation starts a few words before the name.
fn quotation(text: &str, name: &str) -> String {
    let at = occurrences(text, name).next().unwrap_or(0);
    let start = text[..at].rmatch_indices(' ').nth(WORDS_BEFORE_THE_NAME).map_or(0, |space| space.0 + 1);
    format!("“{}{}”", if start > 0 { "…" } else { "" }, shortened(&text[start..], LONGEST_QUOTATION))
}

pub fn confirm_rename(
    ui: Res<RootUi>,
    mut editor: ResMut<RegionEditor>,
    loss: Res<PendingLoss>,
    mut pending: ResMut<PendingRename>,
) {
    // If the edit that renames it is still waiting for the GM's answer, the renaming waits too.
    let finished = loss.0.is_none().then(|| finished_renaming(ui.ctx())).flatten();
    let begun =
        finished.map(|(old, new)| Renaming { mentions: editor.draft.texts_changed_by_rename(&old, &new), old, new });
    let Some(renaming) = begun.or(pending.0.take()) else { return };
    let Renaming { old, new, mentions } = &renaming;
    let mut paragraphs: Vec<_> = mentions.iter().take(MAX_QUOTED).map(|text| quotation(text, old)).collect();
    if mentions.len() > MAX_QUOTED {
        paragraphs.push(format!("and {}.", counted((mentions.len() - MAX_QUOTED) as u32, "more", "more")));
    }
    let ask =
        || confirm(&ui, &format!("Change “{old}” to “{new}” here too?"), &paragraphs, ["Change them", "Leave them"]);
    match if mentions.is_empty() { Some(Answer::Confirm) } else { ask() } {
        Some(Answer::Confirm) => editor.draft.rename_in_text(old, new),
        Some(Answer::Cancel) => editor.draft.rename_in_whole_fields(old, new),
        None => pending.0 = Some(renaming),
    }
}
