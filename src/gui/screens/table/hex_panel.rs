//! The chosen hex at the table, and the plan of its dungeon.

use bevy::prelude::*;
use bevy_egui::egui::{Frame, Id, Label, Modal, Panel, Ui, vec2};

use super::state::TablePanels;
use crate::{
    atlas::key::KeyWriter,
    english::capitalised,
    game::{Command, GmCommand, TurnAction},
    gui::{
        frame::RootUi,
        panels::{
            commands::{PendingCommands, command_button, move_command},
            dungeon_plan::dungeon_plan,
            hex_summary, journal,
        },
        screen::Screen,
        session::{region_editor::RegionEditor, table_game::TableGame},
        theme::{self, Face, GOLD, GREEN},
        widgets::{
            button::Button,
            fields::{buttons, column_width},
            forms::{caption, choice_buttons, text_with_button},
            layout::{docked, scrolled},
            markup,
            text::{heading, remark},
        },
    },
    region::{HexNumber, Orientation, RoomNumber},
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
            let is_flat = editor.draft.region().layout.orientation == Orientation::Flat;
            let ways = docked(Panel::bottom("neighbours"), if is_flat { 184.0 } else { 140.0 }).frame(Frame::NONE);
            ways.show(ui, |ui| neighbours(ui, table, &mut pending));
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
        command_button(ui, &view, &move_command(&view, at), (None, true), vec2(ui.available_width(), 46.0), pending);
        if buttons(ui, [Button::new("Put the party here")])[0] {
            pending.push(Command::Gm(GmCommand::SetPlace(at)));
        }
    }
    changes(ui, at, table, pending);
    hex_summary::hex(ui, at, &scenario.region, &scenario.content, Screen::Table);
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
    if view.known_terrain(at).is_none() && buttons(ui, [Button::new("Reveal this hex")])[0] {
        pending.push(Command::Gm(GmCommand::Reveal(vec![at])));
    }
    pending.extend(note_a_change(ui, at, &mut panels.hex_note).map(Command::Gm));
}

/// Gives a button for each way out of the party's hex, which names what is there.
fn neighbours(ui: &mut Ui, table: &TableGame, pending: &mut PendingCommands) {
    let (view, scenario) = (table.game.campaign.view(), table.game.campaign.scenario());
    let layout = view.layout();
    let [first, second, third, fourth, fifth, sixth] = layout.neighbours(view.at());
    let rows = match layout.orientation {
        Orientation::Flat => vec![vec![second], vec![first, third], vec![sixth, fourth], vec![fifth]],
        Orientation::Pointy => vec![vec![second, third], vec![first, fourth], vec![sixth, fifth]],
    };
    ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
    ui.add_space(4.0);
    let size = vec2(column_width(ui, 2), 42.0);
    for row in rows {
        ui.horizontal(|ui| {
            ui.add_space(if row.len() == 1 { size.x / 2.0 } else { 0.0 });
            for meant in row {
                let to = view.hex_reached(meant);
                let way = scenario.region.ways.joining(view.at(), to);
                let terrain = scenario.terrain(to);
                let toward = layout.bearing(view.at(), meant).short().to_uppercase();
                let key = scenario.key(to);
                let site = key.and_then(|key| Some(&*scenario.content.features[&key.sites.first()?.kind].name));
                let name = key.and_then(|key| key.any_name()).or(site).unwrap_or(&terrain.name);
                let cost = view.true_cost_of_move(to);
                let ground = match to == meant {
                    true => way.map_or(terrain.name.clone(), |way| way.to_string()),
                    false => format!("veers {}", layout.bearing(view.at(), to).short().to_uppercase()),
                };
                let paid =
                    view.unfinished().filter(|&(action, _)| action == TurnAction::Move(meant)).map(|(_, paid)| paid);
                let unit = view.procedure().travel.unit.short();
                let brief = paid.map_or(format!("{} {unit} · {ground}", cost.0), |paid| {
                    format!("{} of {} {unit} to go", (cost - paid).0.max(1), cost.0.max(paid.0 + 1))
                });
                let (title, brief) = match view.is_on_map(meant) {
                    true => (format!("{toward} {}", capitalised(name)), brief),
                    false => (toward, "off the map".into()),
                };
                let command = move_command(&view, meant);
                let button = Button {
                    brief: &brief,
                    highlighted: paid.is_some(),
                    disabled: view.check(&command).is_err(),
                    ..Button::new(&title)
                };
                if button.show(ui, size).clicked() {
                    pending.push(command);
                }
            }
        });
    }
}

/// Lists what has changed in the hex, and the players' notes on it.
fn changes(ui: &mut Ui, at: HexNumber, table: &TableGame, pending: &mut PendingCommands) {
    let view = table.game.campaign.view();
    let Some(paper) = view.gm_table() else { return };
    let mut row = |text: String, colour| {
        let row = ui.horizontal(|ui| {
            let is_removed = Button::new("×").pressed(ui, vec2(28.0, 24.0));
            ui.add(Label::new(Face::Prose.text(text, 16.0, colour)).wrap());
            is_removed
        });
        row.inner
    };
    for (place, (day, text)) in paper.changes.notes.get(&at).into_iter().flatten().enumerate() {
        if row(format!("{}: {text}", view.name_of_day(*day)), GOLD) {
            pending.push(Command::Gm(GmCommand::ForgetChange(at, place)));
        }
    }
    let Some(share) = &table.share else { return };
    for note in share.marks().notes_of(paper.record.number).filter(|note| note.hex(&paper.record.corrections) == at) {
        if row(format!("{}: {}", if note.who.is_empty() { "A player" } else { &note.who }, note.text), GREEN) {
            share.remove_note(note.id);
        }
    }
}

fn note_a_change(ui: &mut Ui, at: HexNumber, typed: &mut String) -> Option<GmCommand> {
    caption(ui, "What has changed here");
    let words = ["Cleared", "Burnt", "Befriended"];
    let pressed = buttons(ui, words.map(Button::new));
    let button = Button { disabled: typed.trim().is_empty(), ..Button::new("Note it") };
    if text_with_button(ui, typed, "Anything else", button) {
        return Some(GmCommand::NoteChange(at, std::mem::take(typed)));
    }
    match pressed.iter().position(|&is_pressed| is_pressed)? {
        0 => Some(GmCommand::Clear(at)),
        place => Some(GmCommand::NoteChange(at, format!("{}.", words[place]))),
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
                        gazette.room(at, site, &whole.rooms[&room], None),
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
