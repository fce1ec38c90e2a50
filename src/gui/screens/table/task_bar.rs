//! The wilderness tasks and the camp, under the map.

use bevy::prelude::*;
use bevy_egui::egui::{Margin, Panel, vec2};

use crate::{
    game::Command,
    gui::{
        frame::RootUi,
        panels::commands::{
            DIGITS, PendingCommands, command_button, is_time_to_camp, walk_by_keys, wilderness_commands,
        },
        session::table_game::TableGame,
        theme,
        widgets::layout::docked,
    },
};

const GAP: f32 = 5.0;

pub fn show_task_bar(mut ui: ResMut<RootUi>, table: Res<TableGame>, mut pending: ResMut<PendingCommands>) {
    let view = table.game.campaign.view();
    let commands = wilderness_commands();
    let has_keys = !view.is_over() && view.question().is_none();
    let bar = docked(Panel::bottom("actions"), 68.0).frame(theme::panel().inner_margin(Margin::symmetric(0, 9)));
    bar.show(&mut ui, |ui| {
        let width = (ui.available_width() - GAP * (commands.len() - 1) as f32) / commands.len() as f32;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for (command, key) in commands.iter().zip(DIGITS) {
                let highlighted = *command == Command::Camp && is_time_to_camp(&view);
                command_button(
                    ui,
                    &view,
                    command,
                    (has_keys.then_some(key), highlighted),
                    vec2(width, 50.0),
                    &mut pending,
                );
            }
        });
        if view.question().is_none() {
            walk_by_keys(ui, &view, &mut pending);
        }
    });
}
