//! The systems that run before and after the table is drawn, and submit what the GM asked for.

use bevy::prelude::*;

use super::state::TableFrame;
use crate::gui::{
    frame::RootUi,
    panels::commands::PendingCommands,
    session::{region_editor::RegionEditor, table_game::TableGame},
};

pub fn enter_table(mut editor: ResMut<RegionEditor>, mut table: ResMut<TableGame>) {
    if editor.has_changes() && editor.files.region().is_some() {
        editor.save(false);
    }
    table.follow_edits(&editor);
    editor.selected = table.game.campaign.view().at();
    editor.is_framed = false;
}

/// Once the region is saved, the game can refer to its file.
pub fn follow_saves(editor: Res<RegionEditor>, mut table: ResMut<TableGame>, mut seen: Local<[u64; 2]>) {
    let now = [editor.files.times_saved, editor.keys.times_changed];
    if std::mem::replace(&mut *seen, now) != now {
        table.follow_edits(&editor);
    }
}

pub fn begin_frame(table: Res<TableGame>, mut commands: Commands) {
    let party_hex_before = table.game.campaign.view().at();
    commands.insert_resource(TableFrame { party_hex_before, revision_before: table.revision, undo_pressed: false });
}

pub fn undo_if_asked(frame: Res<TableFrame>, mut table: ResMut<TableGame>) {
    if frame.undo_pressed {
        table.undo();
    }
}

pub fn submit_command(
    ui: Res<RootUi>,
    mut table: ResMut<TableGame>,
    mut editor: ResMut<RegionEditor>,
    mut pending: ResMut<PendingCommands>,
) {
    // A number that was typed is sent in the same frame as the click that leaves its field.
    let Some(outcome) = pending.drain(..).map(|command| table.submit(&command)).last() else { return };
    editor.notice = outcome.err().map(|refusal| refusal.to_string());
    ui.ctx().request_repaint();
}

pub fn follow_party(ui: Res<RootUi>, frame: Res<TableFrame>, table: Res<TableGame>, mut editor: ResMut<RegionEditor>) {
    let at = table.game.campaign.view().at();
    if at != frame.party_hex_before {
        editor.selected = at;
        let camera = &mut editor.camera;
        if !camera.area.shrink(2.5 * camera.radius()).contains(camera.place(at)) {
            camera.look_at(at);
        }
    }
    if table.revision != frame.revision_before {
        ui.ctx().request_repaint();
    }
}
