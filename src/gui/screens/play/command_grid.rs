//! Commands as a grid of buttons, each with a number key.

use bevy_egui::egui::{Key, Ui, Vec2, vec2};

use crate::{
    game::{Command, View},
    gui::panels::commands::{PendingCommands, command_button},
};

pub const ACROSS: usize = 3;

pub fn cell(ui: &Ui) -> Vec2 {
    vec2((ui.available_width() - 6.0 * ACROSS as f32) / ACROSS as f32, 46.0)
}

pub fn keyed_grid(
    ui: &mut Ui,
    view: &View,
    commands: &[Command],
    keys: &mut dyn Iterator<Item = Key>,
    orders: &mut PendingCommands,
) {
    let size = cell(ui);
    for row in commands.chunks(ACROSS) {
        ui.horizontal(|ui| {
            for command in row {
                command_button(ui, view, command, (keys.next(), false), size, orders);
            }
        });
    }
}
