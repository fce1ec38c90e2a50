//! Commands as a grid of buttons, each with a number key.

use bevy_egui::egui::{Key, Ui, Vec2, vec2};

use crate::{
    game::{Command, View},
    gui::panels::commands::{PendingCommands, command_button},
};

pub const COLUMNS: usize = 3;

pub fn cell(ui: &Ui) -> Vec2 {
    vec2((ui.available_width() - 6.0 * COLUMNS as f32) / COLUMNS as f32, 46.0)
}

pub fn keyed_grid(
    ui: &mut Ui,
    view: &View,
    commands: &[Command],
    keys: &mut dyn Iterator<Item = Key>,
    pending: &mut PendingCommands,
) {
    let size = cell(ui);
    for row in commands.chunks(COLUMNS) {
        ui.horizontal(|ui| {
            for command in row {
                command_button(ui, view, command, (keys.next(), false), size, pending);
            }
        });
    }
}
