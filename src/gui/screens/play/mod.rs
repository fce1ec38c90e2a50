//! The play screen. Its panels are functions from a `View` to a command.

mod action_bar;
mod book_page;
mod command_grid;
mod context_buttons;
mod dungeon_map;
mod ending;
mod fight;
mod gear;
mod illustrated;
mod journal_panel;
mod layout;
mod leads;
mod lore;
mod map_pointer;
mod menu;
mod party;
mod persona_page;
mod prompt_cards;
mod repeated_key;
mod retreat;
mod scene;
mod sheet;
mod standing_orders;
mod state;
mod story_tools;
mod succession;
mod targeting;
mod threat_strip;
mod top_bar;
mod town;
mod town_plan;
mod tray;
mod tray_panel;
mod tutorial;
mod undo;
mod update;
mod world_map;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use state::PlayFrame;

use crate::gui::{frame::FrameSystems, panels::commands::PendingCommands, screen::Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<PendingCommands>().init_resource::<PlayFrame>();
    app.add_systems(OnEnter(Screen::Play), update::reset_screen);
    app.add_observer(update::animate_command).add_observer(update::update_panels);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            update::begin_frame,
            layout::show_top_bar,
            layout::show_party,
            layout::show_journal,
            layout::show_action_bar,
            layout::show_map,
            update::dismiss_notice_if_tray_changed,
            menu::show_menu,
            update::handle_escape,
            undo::undo_if_asked,
            update::submit_command,
            update::end_frame,
        )
            .chain()
            .in_set(FrameSystems::Screen)
            .run_if(in_state(Screen::Play)),
    );
}
