//! Modal dialogs, which block all other input until they are answered.

use bevy_egui::egui::{Id, Key, Modal, Ui};

use super::{button::Button, fields::buttons, text::heading};
use crate::gui::theme::{self, Face, PARCHMENT};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Confirm,
    Cancel,
}

pub fn dialog<R>(ui: &Ui, title: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let modal = Modal::new(Id::new(title)).frame(theme::card().inner_margin(18)).show(ui.ctx(), |ui| {
        ui.set_width(520.0);
        heading(ui, title);
        contents(ui)
    });
    modal.inner
}

/// Asks before something is lost or moved. The harmless answer is highlighted, and Esc gives it.
pub fn confirm(ui: &Ui, title: &str, paragraphs: &[String], [go_ahead, cancel]: [&str; 2]) -> Option<Answer> {
    dialog(ui, title, |ui| {
        for paragraph in paragraphs {
            ui.label(Face::Prose.text(paragraph, 17.0, PARCHMENT));
        }
        ui.add_space(8.0);
        match buttons(
            ui,
            [Button::new(go_ahead), Button { highlighted: true, key: Some(Key::Escape), ..Button::new(cancel) }],
        ) {
            [true, _] => Some(Answer::Confirm),
            [_, true] => Some(Answer::Cancel),
            _ => None,
        }
    })
}

/// Asks before one of the user's files is moved aside for a new one.
pub fn confirm_moving_file_aside(ui: &Ui, path: &std::path::Path, why: &str) -> Option<Answer> {
    let name = path.file_name().unwrap_or_default().display();
    let paragraphs = [
        format!("“{name}” {why}."),
        "If you go on, that file is kept in the same folder, with “kept” and the time added to its name.".into(),
    ];
    confirm(ui, "A file has that name", &paragraphs, ["Keep it, and write the new one", "Write nothing"])
}
