//! The left panel: a row of tabs, and the one that is open.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Panel, vec2};
use strum::VariantArray;

use super::{
    import::{self, ImportTab},
    map_tab::{self, MapTab},
    overlay::Overlay,
    playtest::{self, PlaytestTab},
    publish::{self, PublishTab},
    run_tab::{self, RunTab, TableChoice},
    tab::Tab,
    tools::{self, Tool, Toolbox},
    world::{self, WorldTab},
};
use crate::gui::{
    config::UserFolders,
    frame::RootUi,
    screen::Screen,
    session::{region_editor::RegionEditor, table_game::TableGame},
    widgets::{
        forms::choice_buttons,
        layout::{docked, scrolled},
    },
};

#[derive(SystemParam)]
pub struct Tabs<'w> {
    open: ResMut<'w, Tab>,
    toolbox: ResMut<'w, Toolbox>,
    overlay: ResMut<'w, Overlay>,
    world: ResMut<'w, WorldTab>,
    map: ResMut<'w, MapTab>,
    import: ResMut<'w, ImportTab>,
    publish: ResMut<'w, PublishTab>,
    playtest: ResMut<'w, PlaytestTab>,
    run: ResMut<'w, RunTab>,
}

pub fn show_tab_panel(
    mut ui: ResMut<RootUi>,
    mut editor: ResMut<RegionEditor>,
    mut tabs: Tabs,
    mut table: Option<ResMut<TableGame>>,
    folders: Res<UserFolders>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let editor = &mut *editor;
    let mut table_choice = None;
    let width = (ui.window_width() * 0.2).clamp(312.0, 380.0);
    docked(Panel::left("tools"), width).show(&mut ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        if choice_buttons(ui, 4, 30.0, &mut *tabs.open, Tab::VARIANTS.iter().map(|&tab| (tab, tab.to_string()))) {
            tabs.toolbox.tool = Tool::Select;
        }
        ui.separator();
        scrolled(ui, *tabs.open as u8, |ui| match *tabs.open {
            Tab::Draw => tools::show_draw_tab(
                ui,
                editor.draft.content(),
                &editor.draft.region().procedure,
                &mut tabs.toolbox,
                &mut tabs.overlay,
            ),
            Tab::Stock => tools::show_stock_tab(ui, editor, &mut tabs.toolbox),
            Tab::World => {
                if world::show(ui, editor, &mut tabs.world, &mut tabs.toolbox) {
                    *tabs.open = Tab::Draw;
                }
            }
            Tab::Map => map_tab::show(ui, editor, &mut tabs.map, &mut tabs.toolbox),
            Tab::Import => import::show(ui, editor, &mut tabs.import, &folders),
            Tab::Publish => publish::show(ui, editor, &mut tabs.publish, table.as_deref_mut(), &folders),
            Tab::Test => playtest::show(ui, editor, &mut tabs.playtest),
            Tab::Run => table_choice = run_tab::show(ui, editor, &mut tabs.run, table.is_some(), &folders),
        });
    });
    if let Some(choice) = table_choice {
        if let TableChoice::Start(table) = choice {
            commands.insert_resource(*table);
        }
        next_screen.set(Screen::Table);
    }
}
