//! Cards that stop everything until they are answered.

use bevy_egui::egui::{Id, Key, Modal, Ui};

use super::{button::Button, fields::buttons, text::heading};
use crate::gui::theme::{self, Face, PARCHMENT};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    GoAhead,
    Cancel,
}

pub fn card<R>(ui: &Ui, title: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let modal = Modal::new(Id::new(title)).frame(theme::card().inner_margin(18)).show(ui.ctx(), |ui| {
        ui.set_width(520.0);
        heading(ui, title);
        contents(ui)
    });
    modal.inner
}

/// Before something is lost or moved. The harmless answer is the one that is lit, and Esc gives it.
pub fn confirm(ui: &Ui, title: &str, paragraphs: &[String], [go_ahead, cancel]: [&str; 2]) -> Option<Answer> {
    card(ui, title, |ui| {
        for paragraph in paragraphs {
            ui.label(Face::Prose.text(paragraph, 17.0, PARCHMENT));
        }
        ui.add_space(8.0);
        match buttons(ui, [Button::new(go_ahead), Button { lit: true, key: Some(Key::Escape), ..Button::new(cancel) }])
        {
            [true, _] => Some(Answer::GoAhead),
            [_, true] => Some(Answer::Cancel),
            _ => None,
        }
    })
}

/// Before a file of the user's gives up its name.
pub fn confirm_taking_the_name(ui: &Ui, path: &std::path::Path, why: &str) -> Option<Answer> {
    let name = path.file_name().unwrap_or_default().display();
    let paragraphs = [
        format!("“{name}” {why}."),
        "If you go on, that file is kept in the same folder, with “kept” and the time added to its name.".into(),
    ];
    confirm(ui, "A file has that name", &paragraphs, ["Keep it, and write the new one", "Write nothing"])
}
