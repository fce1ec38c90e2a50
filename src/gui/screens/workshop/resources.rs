//! The workshop's resources last while the region is open, so they outlive a trial game or a visit to the table.

use bevy::prelude::*;

use super::{
    confirm_loss::PendingLoss, confirm_rename::PendingRename, dungeon::DungeonEditor, hex_panel::Inspector,
    import::ImportTab, map_tab::MapTab, overlay::Overlay, playtest::PlaytestTab, publish::PublishTab, run_tab::RunTab,
    tab::Tab, tools::Toolbox, world::WorldTab,
};
use crate::gui::session::region_editor::RegionEditor;

pub fn insert_resources(_: On<Insert, RegionEditor>, editor: Res<RegionEditor>, mut commands: Commands) {
    commands.insert_resource(if editor.import_report.is_empty() && editor.keys.by_path.is_empty() {
        Tab::Draw
    } else {
        Tab::Import
    });
    commands.insert_resource(Toolbox::new(editor.draft.content()));
    commands.insert_resource(Overlay::default());
    commands.insert_resource(Inspector::default());
    commands.insert_resource(DungeonEditor::default());
    commands.insert_resource(WorldTab::default());
    commands.insert_resource(MapTab::default());
    commands.insert_resource(ImportTab::default());
    commands.insert_resource(PublishTab::default());
    commands.insert_resource(PlaytestTab::default());
    commands.insert_resource(RunTab::default());
    commands.insert_resource(PendingLoss::default());
    commands.insert_resource(PendingRename::default());
}

/// Dropping these waits for an export and stops a play-test.
pub fn finish_background_work(_: On<Remove, RegionEditor>, mut commands: Commands) {
    commands.remove_resource::<PublishTab>();
    commands.remove_resource::<PlaytestTab>();
}
