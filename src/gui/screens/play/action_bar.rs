//! The bar of command buttons under the map.

use crate::gui::widgets::fields::column_width;
use bevy_egui::egui::{Key, Ui, vec2};

use super::tray::Tray;
use crate::{
    game::{Command, Mode, View},
    gui::panels::commands::{
        DIGITS, PendingCommands, command_button, is_time_to_camp, walk_by_keys, wilderness_commands,
    },
};

/// A scene's card takes the number keys while it is up.
pub(super) fn show(ui: &mut Ui, view: &View, no_scene: bool, tray: Option<Tray>, pending: &mut PendingCommands) {
    let commands = if view.is_below() { Command::BELOW.into() } else { wilderness_commands() };
    ui.spacing_mut().item_spacing.x = 5.0;
    let size = vec2(column_width(ui, commands.len()), 50.0);
    ui.horizontal(|ui| {
        for (place, command) in commands.iter().enumerate() {
            let key = if *command == Command::Retreat { Some(Key::Num9) } else { DIGITS.get(place).copied() };
            let is_due = match *command {
                Command::Camp => is_time_to_camp(view),
                Command::Task(task) => {
                    view.mode() == Mode::Wilderness && view.is_task_called_for(task) && view.check(command).is_ok()
                }
                _ => false,
            };
            command_button(ui, view, command, (key.filter(|_| no_scene && tray.is_none()), is_due), size, pending);
        }
    });
    if tray.is_none() && !view.is_below() {
        walk_by_keys(ui, view, pending);
    }
}
