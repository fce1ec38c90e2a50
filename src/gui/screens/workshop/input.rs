//! The input that belongs to no one panel of the workshop.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Key};

use super::{
    map_tab::lay_picture,
    tab::Tab,
    tools::{Tool, Toolbox},
};
use crate::gui::{
    frame::RootUi,
    requests::{RegionSource, ScreenRequest},
    session::region_editor::RegionEditor,
    widgets::input::bound_key_pressed,
};

/// One drag, or all that is typed into one field, is a single step to undo.
pub fn end_undo_step(ui: Res<RootUi>, mut editor: ResMut<RegionEditor>, mut last_focus: Local<Option<Id>>) {
    let focus = ui.memory(|memory| memory.focused());
    let is_clicking = ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
    let is_between_strokes = !is_clicking || ui.input(|input| input.pointer.any_pressed());
    if std::mem::replace(&mut *last_focus, focus) != focus || focus.is_none() && is_between_strokes {
        editor.draft.settle();
    }
    editor.draft.is_typing = ui.ctx().text_edit_focused() && !is_clicking;
}

pub fn drop_tool_on_escape(ui: Res<RootUi>, mut toolbox: ResMut<Toolbox>) {
    if bound_key_pressed(&ui, Key::Escape) {
        toolbox.tool = Tool::Select;
    }
}

/// The panels that were drawn before an edit need another frame to show it.
pub fn repaint_after_edit(ui: Res<RootUi>, editor: Res<RegionEditor>, mut revision: Local<u64>) {
    if std::mem::replace(&mut *revision, editor.draft.revision()) != editor.draft.revision() {
        ui.ctx().request_repaint();
    }
}

/// A picture is laid under the map, and any other file is opened in place of this region.
pub fn open_dropped_file(
    ui: Res<RootUi>,
    mut editor: ResMut<RegionEditor>,
    mut tab: ResMut<Tab>,
    mut toolbox: ResMut<Toolbox>,
    mut requests: MessageWriter<ScreenRequest>,
) {
    let Some(path) = ui.dropped_file() else { return };
    let is_picture = path
        .extension()
        .is_some_and(|ending| ["png", "jpg", "jpeg"].iter().any(|known| ending.eq_ignore_ascii_case(known)));
    if !is_picture {
        requests.write(ScreenRequest::EditRegion(RegionSource::File(path)));
    } else if lay_picture(&path, &mut editor, &mut toolbox) {
        *tab = Tab::Map;
    }
    ui.ctx().request_repaint();
}
