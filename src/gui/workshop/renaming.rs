//! The question before a new name is written into the GM's other words.

use bevy_egui::egui::Ui;

use super::Workshop;
use crate::{
    english::{counted, occurrences, shortened},
    gui::look::{
        fields::finished_renaming,
        question::{Answer, confirm},
    },
};

const MOST_QUOTED: usize = 6;
const LONGEST_QUOTATION: usize = 70;
const WORDS_BEFORE_THE_NAME: usize = 4;

pub(super) struct Renaming {
    old: String,
    new: String,
    mentions: Vec<String>,
}

/// From a few words before the name.
fn quotation(text: &str, name: &str) -> String {
    let at = occurrences(text, name).next().unwrap_or(0);
    let start = text[..at].rmatch_indices(' ').nth(WORDS_BEFORE_THE_NAME).map_or(0, |space| space.0 + 1);
    format!("“{}{}”", if start > 0 { "…" } else { "" }, shortened(&text[start..], LONGEST_QUOTATION))
}

pub(super) fn follow_or_ask(ui: &Ui, workshop: &mut Workshop) {
    // A renaming that waits on the GM's word is followed only if it goes ahead.
    let finished = workshop.held.is_none().then(|| finished_renaming(ui.ctx())).flatten();
    let begun =
        finished.map(|(old, new)| Renaming { mentions: workshop.draft.doubtful_mentions(&old, &new), old, new });
    let Some(renaming) = begun.or(workshop.renaming.take()) else { return };
    let Renaming { old, new, mentions } = &renaming;
    let mut paragraphs: Vec<_> = mentions.iter().take(MOST_QUOTED).map(|text| quotation(text, old)).collect();
    if mentions.len() > MOST_QUOTED {
        paragraphs.push(format!("and {}.", counted((mentions.len() - MOST_QUOTED) as u32, "more", "more")));
    }
    let ask =
        || confirm(ui, &format!("Change “{old}” to “{new}” here too?"), &paragraphs, ["Change them", "Leave them"]);
    match if mentions.is_empty() { Some(Answer::GoAhead) } else { ask() } {
        Some(Answer::GoAhead) => workshop.draft.follow_a_renaming(old, new),
        Some(Answer::Cancel) => workshop.draft.follow_a_renaming_in_whole_fields(old, new),
        None => workshop.renaming = Some(renaming),
    }
}
