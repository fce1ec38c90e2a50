//! The GM's side panel: the last turn, the party, setting the scene, and the retreat.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, DragValue, Panel, Sense, TextEdit, Ui, vec2};
use strum::VariantArray;

use super::{
    rolls,
    state::{Tab, TablePanels},
};
use crate::{
    content::Skill,
    dice::InSix,
    english::capitalised,
    game::{Clock, Command, GmCommand, LONGEST_NAME, Precaution, TableParty, Task, View},
    gui::{
        frame::RootUi,
        panels::commands::PendingCommands,
        session::table_game::TableGame,
        theme::{Face, MUTED},
        widgets::{
            button::Button,
            fields::{buttons, listings, number_field, search_menu, toggle},
            forms::{caption, choice_buttons},
            layout::{docked, scrolled},
            text::{paint_line, remark},
        },
    },
};

fn party(ui: &mut Ui, before: &TableParty) -> Option<GmCommand> {
    let mut party = before.clone();
    let skills = Task::VARIANTS.iter().map(|task| task.skill());
    number_field(ui, "Miles a day", &mut party.miles_a_day.0, 1..=200);
    let mut member_count = party.members.len();
    number_field(ui, "Members, who each eat", &mut member_count, 1..=TableParty::MOST);
    party.members = (0..member_count)
        .map(|place| party.members.get(place).cloned().unwrap_or_else(|| TableParty::unskilled(place)))
        .collect();
    remark(ui, "Each one's chance in 6. Drag a number, or click it and type.");
    let width = (ui.available_width() - 24.0) / 8.8;
    ui.horizontal(|ui| {
        ui.add_space(2.8 * width + 4.0);
        for skill in skills.clone() {
            let (cell, _) = ui.allocate_exact_size(vec2(width, 14.0), Sense::hover());
            paint_line(
                ui.painter(),
                cell.center(),
                Align2::CENTER_CENTER,
                &skill.to_string()[..3],
                (Face::Sans, 13.0, MUTED),
                width + 4.0,
            );
        }
    });
    for (name, odds) in &mut party.members {
        ui.horizontal(|ui| {
            ui.spacing_mut().interact_size.x = width;
            let mut typed = name.to_string();
            if ui
                .add_sized(vec2(2.8 * width, 26.0), TextEdit::singleline(&mut typed).char_limit(LONGEST_NAME))
                .changed()
            {
                *name = typed.as_str().into();
            }
            skills.clone().for_each(|skill: Skill| {
                _ = ui
                    .add_sized(vec2(width, 26.0), DragValue::new(&mut odds[skill as usize].0).range(1..=5).speed(0.04))
            });
        });
    }
    remark(ui, "Navigating, scouting, searching, foraging, hunting and tracking.");
    (party != *before).then_some(GmCommand::SetParty(party))
}

fn scene(ui: &mut Ui, view: &View, days: &mut u32) -> Option<GmCommand> {
    let now = view.clock();
    let mut supplies = *view.supplies;
    let mut lost = view.is_lost();
    let mut day = now.day();
    let mut hour = now.hour();
    let time = (number_field(ui, "Day", &mut day, 1..=Clock::LAST_DAY) | number_field(ui, "Hour", &mut hour, 0..=23))
        .then(|| GmCommand::SetTime(Clock::at(day, hour)));
    remark(
        ui,
        &format!("A day runs from dawn, at 6. A season is {} days.", view.content().rules.wilderness.days_a_season),
    );
    let weather = search_menu(
        ui,
        Button { icon: Some(&view.weather().icon), ..Button::new(&capitalised(&view.weather().name)) },
        listings(&view.content().weathers),
    )
    .map(GmCommand::SetWeather);
    let stores = (number_field(ui, "Rations", &mut supplies.food.0, 0..=99_999)
        | number_field(ui, "Gold", &mut supplies.gold.0, 0..=9_999_999))
    .then_some(GmCommand::SetSupplies(supplies.food, supplies.gold));
    let astray = toggle(ui, "The party is lost", &mut lost, ui.available_width()).then_some(GmCommand::SetLost(lost));
    caption(ui, "Time in town, or between games");
    number_field(ui, "Days", days, 1..=3650);
    let skip = buttons(ui, [Button { brief: "to dawn; nothing is eaten", ..Button::new("Skip them") }])[0]
        .then(|| GmCommand::SetTime(Clock::at(now.day() + *days, 6)));
    remark(ui, "To move the party, click a hex, and put it there from the right.");
    time.or(weather).or(stores).or(astray).or(skip)
}

fn retreat(ui: &mut Ui, held: &mut [bool; 6]) -> Option<GmCommand> {
    remark(ui, "Tick what holds of the way out of the dungeon.");
    for (precaution, holds) in Precaution::VARIANTS.iter().zip(&mut *held) {
        toggle(ui, &precaution.to_string(), holds, ui.available_width());
    }
    let count = held.iter().filter(|&&holds| holds).count() as u8;
    let roll = buttons(
        ui,
        [Button {
            brief: &InSix(1).adjusted(count.into()).to_string(),
            icon: Some("run"),
            highlighted: true,
            ..Button::new("Roll the retreat")
        }],
    )[0];
    remark(ui, "Roll again, by typing another face, for any fate that cannot apply.");
    roll.then_some(GmCommand::Retreat(count))
}

pub fn show_controls(
    mut ui: ResMut<RootUi>,
    mut table: ResMut<TableGame>,
    mut panels: ResMut<TablePanels>,
    mut pending: ResMut<PendingCommands>,
) {
    let width = (ui.window_width() * 0.2).clamp(288.0, 380.0);
    docked(Panel::left("controls"), width).show(&mut ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        choice_buttons(ui, 4, 30.0, &mut panels.tab, Tab::VARIANTS.iter().map(|&tab| (tab, tab.to_string())));
        scrolled(ui, panels.tab as u8, |ui| {
            let view = table.game.campaign.view();
            let fiat = match panels.tab {
                Tab::Turn => return rolls::show(ui, &mut table),
                Tab::Party => view.gm_table().and_then(|paper| party(ui, &paper.party)),
                Tab::Set => scene(ui, &view, &mut panels.days_to_skip),
                Tab::Retreat => retreat(ui, &mut panels.precautions),
            };
            pending.extend(fiat.map(Command::Gm));
        });
    });
}
