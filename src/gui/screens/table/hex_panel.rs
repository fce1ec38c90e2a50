//! The chosen hex at the table, and the plan of its dungeon.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Key, Modal, Panel, Ui, vec2};

use super::state::TablePanels;
use crate::{
    atlas::key::KeyWriter,
    english::capitalised,
    game::{Command, GmCommand},
    gui::{
        frame::RootUi,
        panels::{
            commands::{PendingCommands, command_button, move_command},
            dungeon_plan::dungeon_plan,
            hex_summary, journal,
        },
        session::{region_editor::RegionEditor, table_game::TableGame},
        theme,
        widgets::{
            button::Button,
            fields::buttons,
            forms::choice_buttons,
            layout::{docked, scrolled},
            markup,
            text::{heading, remark},
        },
    },
    region::{HexNumber, RoomNumber},
};

pub fn show_hex_panel(
    mut ui: ResMut<RootUi>,
    mut editor: ResMut<RegionEditor>,
    table: ResMut<TableGame>,
    mut panels: ResMut<TablePanels>,
    mut pending: ResMut<PendingCommands>,
) {
    let table = table.into_inner();
    if let Some(at) = markup::take_followed(ui.ctx()).and_then(|anchor| editor.draft.region().hex_linked_as(&anchor)) {
        editor.go_to(at);
    }
    let width = (ui.window_width() * 0.23).clamp(296.0, 460.0);
    docked(Panel::right("hex"), width).show(&mut ui, |ui| {
        choice_buttons(
            ui,
            2,
            30.0,
            &mut panels.shows_journal,
            [(false, "The hex".into()), (true, "The journal".into())],
        );
        if panels.shows_journal {
            journal::show_pages(ui, &table.game.journal, &mut table.journal_view);
        } else {
            scrolled(ui, editor.selected, |ui| hex(ui, editor.selected, table, &mut panels, &mut pending));
        }
    });
}

pub fn show_dungeon_plan(
    ui: Res<RootUi>,
    table: Res<TableGame>,
    mut panels: ResMut<TablePanels>,
    mut pending: ResMut<PendingCommands>,
) {
    plan(&ui, &table, &mut panels, &mut pending);
}

fn hex(ui: &mut Ui, at: HexNumber, table: &TableGame, panels: &mut TablePanels, pending: &mut PendingCommands) {
    let view = table.game.campaign.view();
    let scenario = table.game.campaign.scenario();
    hex_summary::title(ui, at, &scenario.region, &scenario.content);
    if at != view.at() {
        command_button(
            ui,
            &view,
            &move_command(&view, at),
            (Some(Key::Enter), true),
            vec2(ui.available_width(), 46.0),
            pending,
        );
        if buttons(ui, [Button::new("Put the party here")])[0] {
            pending.push(Command::Gm(GmCommand::SetPlace(at)));
        }
    }
    hex_summary::hex(ui, at, &scenario.region, &scenario.content);
    for (place, site) in scenario.region.sites(at).iter().enumerate() {
        let name = &scenario.content.features[&site.kind].name;
        let is_known = view.hex(at).is_some_and(|hex| hex.sites.iter().any(|known| *known.id == site.kind));
        if site.dungeon.is_some()
            && buttons(ui, [Button { icon: Some("stairs"), highlighted: true, ..Button::new("The dungeon's plan") }])[0]
        {
            panels.plan = Some((at, place, RoomNumber(1)));
        }
        if !is_known && at == view.at() && buttons(ui, [Button::new(&format!("They find the {name}"))])[0] {
            pending.push(Command::Gm(GmCommand::Find(site.reference(at))));
        }
    }
}

fn plan(ui: &Ui, table: &TableGame, panels: &mut TablePanels, pending: &mut PendingCommands) -> Option<()> {
    let (at, place, mut room) = panels.plan.take()?;
    let scenario = table.game.campaign.scenario();
    let gazette = KeyWriter { region: &scenario.region, content: &scenario.content, for_players: false };
    let site = scenario.region.sites(at).get(place)?;
    let whole = gazette.plan_of(at, site)?;
    let size = ui.ctx().viewport_rect().size() - vec2(420.0, 130.0);
    let modal = Modal::new(Id::new("plan")).frame(theme::card()).show(ui.ctx(), |ui| {
        heading(
            ui,
            &format!(
                "Under {}, at {}",
                scenario.region.site_display_name(at, site, &scenario.content),
                table.game.campaign.view().clock()
            ),
        );
        ui.horizontal_top(|ui| {
            dungeon_plan(ui, size, site, &whole, &mut room, &scenario.content);
            ui.vertical(|ui| {
                ui.set_width(320.0);
                ui.set_height(size.y);
                let [turn, done] = buttons(
                    ui,
                    [Button::new("Ten minutes pass"), Button { highlighted: true, ..Button::new("Close") }],
                );
                if turn {
                    pending.push(Command::Gm(GmCommand::PassTime(crate::game::Minutes::DUNGEON_TURN)));
                }
                scrolled(ui, room.0, |ui| {
                    remark(ui, whole.about.as_deref().filter(|_| Some(room) == whole.entrance()).unwrap_or_default());
                    heading(ui, &format!("{room}. {}", capitalised(&whole.rooms[&room].name)));
                    hex_summary::blocks(
                        ui,
                        gazette.room(at, site, &whole.rooms[&room]),
                        &scenario.region,
                        &scenario.content,
                    );
                });
                done
            })
            .inner
        })
        .inner
    });
    panels.plan = (!modal.inner && !modal.should_close()).then_some((at, place, room));
    Some(())
}
