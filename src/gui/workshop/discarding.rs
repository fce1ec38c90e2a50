//! The question before any edit that would throw away what the GM has written.

use bevy_egui::egui::Ui;

use super::Workshop;
use crate::{
    english::{counted, shortened},
    gui::look::{
        fields::finished_renaming,
        question::{Answer, confirm},
    },
};

const MOST_QUOTED: usize = 5;
const LONGEST_QUOTATION: usize = 60;

pub(super) fn show(ui: &Ui, workshop: &mut Workshop) {
    let newly_held = workshop.draft.hold_back_a_loss();
    let Some(held) = newly_held.or(workshop.held.take()).filter(|held| workshop.draft.still_holds(held)) else {
        return;
    };
    let quoted = held.losses.iter().take(MOST_QUOTED);
    let mut paragraphs: Vec<_> = quoted.map(|words| format!("“{}”", shortened(words, LONGEST_QUOTATION))).collect();
    if held.losses.len() > MOST_QUOTED {
        paragraphs.push(format!("and {}.", counted((held.losses.len() - MOST_QUOTED) as u32, "more", "more")));
    }
    let title = if held.loses_rooms { "Throw away these rooms and words?" } else { "Throw away what is written?" };
    match confirm(ui, title, &paragraphs, ["Throw it away", "Keep it"]) {
        Some(Answer::GoAhead) => workshop.draft.go_ahead(held),
        Some(Answer::Cancel) => {
            workshop.draft.give_up(held);
            _ = finished_renaming(ui.ctx());
        }
        None => workshop.held = Some(held),
    }
}
