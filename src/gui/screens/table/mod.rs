//! The GM's screen at the table.

mod controls;
mod dialogs;
mod encounter;
mod evening;
mod hex_panel;
mod map;
mod powers;
mod rolls;
mod sharing;
mod state;
mod task_bar;
mod top_bar;
mod update;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::gui::{frame::FrameSystems, panels::commands::PendingCommands, screen::Screen, session::linked_keys};

pub fn plugin(app: &mut App) {
    app.init_resource::<PendingCommands>();
    app.add_observer(state::reset_panels);
    app.add_systems(OnEnter(Screen::Table), update::enter_table);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            (
                update::begin_frame,
                top_bar::show_top_bar,
                controls::show_controls,
                hex_panel::show_hex_panel,
                task_bar::show_task_bar,
                map::show_map,
                hex_panel::show_dungeon_plan,
                dialogs::show_dialog,
                update::undo_if_asked,
                update::submit_command,
                update::follow_party,
            )
                .chain()
                .in_set(FrameSystems::Screen),
            (linked_keys::take_up_changes, update::follow_saves).chain().in_set(FrameSystems::Finish),
        )
            .run_if(in_state(Screen::Table)),
    );
}
