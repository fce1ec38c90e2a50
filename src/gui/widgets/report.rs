//! This module shows a file reader's report, in the same way on every screen.

use bevy_egui::egui::Ui;

use crate::{
    gui::theme::{ALERT, Face, MUTED},
    report::Report,
};

pub fn show(ui: &mut Ui, report: &Report) {
    if !report.is_complete() {
        ui.label(Face::SansBold.text("Not read:", 15.0, ALERT));
    }
    for omission in report.omissions() {
        ui.label(Face::Sans.text(format!("• {omission}"), 15.0, ALERT));
    }
    for guess in report.guesses() {
        ui.label(Face::Sans.text(guess, 15.0, MUTED));
    }
}
