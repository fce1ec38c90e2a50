//! The GM's workshop: tools to the left, the map, and the chosen hex to the right.

mod calendar;
mod canvas;
mod confirm_loss;
mod confirm_rename;
mod creatures;
mod dungeon;
mod encounter_tables;
mod entry;
mod hex_panel;
mod import;
mod input;
mod keys;
mod map_tab;
mod overlay;
mod own_kinds;
mod playtest;
mod preview;
mod procedure;
mod publish;
mod resources;
mod run_tab;
mod search;
mod survival_chart;
mod tab;
mod tab_panel;
mod threat;
mod tools;
mod top_bar;
mod world;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::gui::{
    frame::FrameSystems,
    screen::{Screen, region_is_shown},
    session::linked_keys,
};

pub fn plugin(app: &mut App) {
    app.add_observer(resources::insert_resources).add_observer(resources::finish_background_work);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            input::follow_link,
            linked_keys::take_up_changes,
            top_bar::show_top_bar,
            tools::forget_what_is_gone,
            tab_panel::show_tab_panel,
            (hex_panel::show_hex_panel, tools::forget_what_is_gone, canvas::show_canvas)
                .chain()
                .run_if(not(run_tab::shows_the_procedure)),
            procedure::show_form.run_if(run_tab::shows_the_procedure),
            dungeon::show_dungeon_editor,
            confirm_loss::confirm_loss,
            publish::follow_export,
            input::drop_tool_on_escape,
            input::repaint_after_edit,
        )
            .chain()
            .in_set(FrameSystems::Screen)
            .run_if(in_state(Screen::Workshop)),
    );
    // These also run at the table, since the click that goes there can be the one that ends an edit.
    app.add_systems(
        EguiPrimaryContextPass,
        (
            (confirm_rename::confirm_rename, input::end_undo_step).chain().in_set(FrameSystems::BeforeScreen),
            input::open_dropped_files.in_set(FrameSystems::AfterScreen),
        )
            .run_if(region_is_shown),
    );
}
