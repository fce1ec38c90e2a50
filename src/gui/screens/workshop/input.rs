//! The input that belongs to no one panel of the workshop.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Key};

use super::{
    dungeon::{DungeonEditor, open_dungeon},
    map_tab::lay_picture,
    tab::Tab,
    tools::{Tool, Toolbox},
    world::{WorldTab, WorldTopic},
};
use crate::{
    atlas::text::chapter_anchor,
    files::{key, one_page_dungeon},
    gui::{
        config::UserFolders,
        frame::RootUi,
        requests::{RegionSource, ScreenRequest},
        session::region_editor::RegionEditor,
        widgets::{input::bound_key_pressed, markup},
    },
    source::Source,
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

/// A key is read onto the map, a picture is laid under it, and a dungeon goes under the chosen hex. Any other file is
/// opened in place of this region.
pub fn open_dropped_files(
    ui: Res<RootUi>,
    (mut editor, folders): (ResMut<RegionEditor>, Res<UserFolders>),
    (mut tab, mut toolbox, mut dungeon): (ResMut<Tab>, ResMut<Toolbox>, ResMut<DungeonEditor>),
    (mut world, mut requests): (ResMut<WorldTab>, MessageWriter<ScreenRequest>),
) {
    for path in ui.dropped_files() {
        ui.ctx().request_repaint();
        let has_ending = |endings: &[&str]| {
            path.extension().is_some_and(|ending| endings.iter().any(|known| ending.eq_ignore_ascii_case(known)))
        };
        let is_picture = has_ending(&["png", "jpg", "jpeg"]);
        let plan = has_ending(&["json"]).then(|| Source::read(&path).ok().filter(one_page_dungeon::is_one)).flatten();
        if dungeon.is_open() {
            dungeon.take_file(&path, &mut editor);
        } else if (*tab, world.topic) == (Tab::World, WorldTopic::OwnKinds) && world.own_kinds.is_open() {
            world.own_kinds.dropped = Some(path);
        } else if let Some(source) = plan {
            let at = editor.selected;
            let outcome = editor
                .draft
                .lay_one_page_dungeon(at, &source)
                .map(|site| *dungeon = open_dungeon(&mut editor.draft, site));
            editor.needs_fonts = true;
            editor.report(outcome);
        } else if key::is_one(&path) {
            let outcome = editor.read_key_at(&path, &folders);
            editor.report(outcome);
            *tab = Tab::Import;
        } else if !is_picture {
            requests.write(ScreenRequest::EditRegion(RegionSource::File(path)));
        } else if lay_picture(&path, &mut editor, &mut toolbox) {
            *tab = Tab::Map;
        }
    }
}

pub fn follow_link(
    ui: Res<RootUi>,
    mut editor: ResMut<RegionEditor>,
    mut tab: ResMut<Tab>,
    mut world: ResMut<WorldTab>,
) {
    let Some(anchor) = markup::take_followed(ui.ctx()) else { return };
    let region = editor.draft.region();
    if let Some(place) = (0..region.chapters.len()).find(|&place| chapter_anchor(place) == anchor) {
        (*tab, world.topic, world.chapter) = (Tab::World, WorldTopic::Notes, Some(place));
    } else if let Some(at) = region.hex_linked_as(&anchor) {
        editor.go_to(at);
    }
}
