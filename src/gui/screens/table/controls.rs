//! The GM's side panel: the stores, the dice at hand, what the powers mean to do, and the last move.

use bevy::prelude::*;
use bevy_egui::egui::{Label, Panel, Ui, vec2};

use super::{
    powers, rolls,
    state::{Dialog, TablePanels},
};
use crate::{
    dice::DiceExpr,
    game::{Command, GmCommand, TurnAction, View},
    gui::{
        frame::RootUi,
        panels::commands::PendingCommands,
        session::table_game::TableGame,
        theme::{ALERT, Face, GOLD, MUTED},
        widgets::{
            button::Button,
            fields::{buttons, column_width, field_row, listings, search_menu},
            forms::{number, text_with_button},
            layout::{docked, scrolled},
        },
    },
};

/// The calendar's events are shown from so many days before.
const DAYS_AHEAD: u32 = 7;

fn stores(ui: &mut Ui, view: &View) -> Option<GmCommand> {
    let mut supplies = *view.supplies;
    let is_changed = field_row(ui, |ui| {
        ui.label(Face::SansBold.text("Rations", 15.0, MUTED));
        let food = number(ui, &mut supplies.food.0, 0..=99_999, 62.0);
        ui.add_space(8.0);
        ui.label(Face::SansBold.text("Gold", 15.0, MUTED));
        food | number(ui, &mut supplies.gold.0, 0..=9_999_999, ui.available_width())
    });
    let mut command = is_changed.then_some(GmCommand::SetSupplies(supplies.food, supplies.gold));
    for pair in view.own_stores().collect::<Vec<_>>().chunks(2) {
        let half = column_width(ui, 2);
        field_row(ui, |ui| {
            for &(name, mut held) in pair {
                ui.add_sized(vec2(half - 62.0, 24.0), Label::new(Face::SansBold.text(name, 15.0, MUTED)).truncate());
                if ui.push_id(name, |ui| number(ui, &mut held, 0..=99_999, 56.0)).inner {
                    command = Some(GmCommand::SetStore(name.into(), held));
                }
            }
        });
    }
    command
}

fn dice_at_hand(ui: &mut Ui, table: &TableGame, typed: &mut String) -> Option<GmCommand> {
    let scenario = table.game.campaign.scenario();
    let size = vec2(column_width(ui, 2), 30.0);
    let menus = ui.horizontal(|ui| {
        let creatures = listings(&scenario.content.creatures).map(|(id, name, icon)| (Some(id), name, icon));
        let choices = [(None, "Roll one for this hex", Some("rolling-dices"))].into_iter().chain(creatures);
        let met = ui.allocate_ui(size, |ui| search_menu(ui, Button::new("Encounter…"), choices)).inner;
        let tables = &scenario.region.tables;
        let choices = tables.iter().enumerate().map(|(place, own)| (Some(place), own.name.as_str(), None));
        let choices = choices.chain(tables.is_empty().then_some((None, "None yet: see World, Tables", None)));
        let rolled = ui.allocate_ui(size, |ui| search_menu(ui, Button::new("Roll on a table…"), choices)).inner;
        met.map(GmCommand::Meet).or(rolled.flatten().map(GmCommand::RollOn))
    });
    let dice = typed.trim().parse::<DiceExpr>().ok();
    let is_rolled =
        text_with_button(ui, typed, "Any dice, as 2d6+1", Button { disabled: dice.is_none(), ..Button::new("Roll") });
    menus.inner.or(dice.filter(|_| is_rolled).map(GmCommand::Roll))
}

fn notices(ui: &mut Ui, table: &TableGame, view: &View) {
    let region = &table.game.campaign.scenario().region;
    let today = view.clock().day();
    for day in today..=today + DAYS_AHEAD {
        for text in region.calendar.events_on(day) {
            let when = if day == today { "Today".into() } else { view.name_of_day(day) };
            ui.label(Face::Sans.text(format!("{when}: {text}"), 15.0, if day == today { GOLD } else { MUTED }));
        }
    }
    if view.is_in_town() {
        ui.label(Face::Sans.text("They are in a settlement. Type in what they buy, above.", 15.0, GOLD));
    }
    if let Some((action, paid)) = view.unfinished() {
        let what = match action {
            TurnAction::Move(to) => {
                format!("On the way {}, to {}", view.layout().bearing(view.at(), to), region.numbering.show(to))
            }
            TurnAction::Task(task) => format!("Partway through {}", task.skill().to_string().to_lowercase()),
            _ => "Partway across".into(),
        };
        ui.label(Face::SansBold.text(
            format!("{what}: {} paid. Press it again to go on.", view.in_travel_units(paid)),
            15.0,
            GOLD,
        ));
    }
    if let Some(astray) = view.astray().filter(|astray| astray.thinks_at != view.at() || astray.veer.is_some()) {
        let veer = astray.veer.map(|veer| format!(" They veer {veer} of the way that you choose.")).unwrap_or_default();
        let text = format!("Astray: they think that they are in {}.{veer}", region.numbering.show(astray.thinks_at));
        ui.label(Face::SansBold.text(text, 15.0, ALERT));
    }
}

pub fn show_controls(
    mut ui: ResMut<RootUi>,
    mut table: ResMut<TableGame>,
    mut panels: ResMut<TablePanels>,
    mut pending: ResMut<PendingCommands>,
) {
    let width = (ui.window_width() * 0.2).clamp(296.0, 380.0);
    docked(Panel::left("controls"), width).show(&mut ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let view = table.game.campaign.view();
        pending.extend(stores(ui, &view).map(Command::Gm));
        let dialogs = [Dialog::Party, Dialog::Time, Dialog::Retreat];
        let pressed = buttons(ui, ["Party…", "Time…", "Retreat…"].map(Button::new));
        panels.dialog = dialogs.into_iter().zip(pressed).find(|each| each.1).map(|each| each.0).or(panels.dialog);
        pending.extend(dice_at_hand(ui, &table, &mut panels.dice).map(Command::Gm));
        let add = Button { disabled: panels.story_line.trim().is_empty(), ..Button::new("Add") };
        if text_with_button(ui, &mut panels.story_line, "A line for their story", add) {
            pending.push(Command::Gm(GmCommand::Tell(std::mem::take(&mut panels.story_line).trim().into())));
        }
        ui.separator();
        scrolled(ui, "turn", |ui| {
            notices(ui, &table, &table.game.campaign.view());
            pending.extend(powers::show(ui, &table, &mut panels.proposals).map(Command::Gm));
            rolls::show(ui, &mut table, &mut pending);
        });
    });
}
