//! What the GM sets once in an evening, or less: the party, the time, and a retreat.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, DragValue, Key, ScrollArea, Sense, TextEdit, Ui, vec2};
use strum::VariantArray;

use super::{
    evening, sharing,
    state::{Dialog, TablePanels},
};
use crate::{
    content::Skill,
    dice::InSix,
    english::capitalised,
    game::{Clock, Command, GmCommand, GmTable, LONGEST_NAME, Precaution, TableParty, Task, View},
    gui::{
        config::UserFolders,
        frame::RootUi,
        panels::commands::PendingCommands,
        session::{region_editor::RegionEditor, table_game::TableGame},
        theme::{Face, MUTED},
        widgets::{
            button::Button,
            dialogs::dialog,
            fields::{button, buttons, listings, number_field, search_menu, text_line, toggle},
            forms::caption,
            text::{paint_line, remark},
        },
    },
    region::TravelUnit,
};

fn members(ui: &mut Ui, before: &TableParty, unit: TravelUnit) -> Option<GmCommand> {
    let mut party = before.clone();
    let skills = Task::VARIANTS.iter().map(|task| task.skill());
    number_field(ui, &format!("{unit} a day"), &mut party.miles_a_day.0, 1..=200);
    let mut member_count = party.members.len();
    number_field(ui, "Members, who each eat", &mut member_count, 1..=TableParty::MOST);
    party.members = (0..member_count)
        .map(|place| party.members.get(place).cloned().unwrap_or_else(|| TableParty::unskilled(place)))
        .collect();
    remark(ui, "Each one's chance in 6. Drag a number, or click it and type.");
    let width = (ui.available_width() - 24.0) / 7.8;
    ui.horizontal(|ui| {
        ui.add_space(1.8 * width + 4.0);
        for skill in skills.clone() {
            let (cell, _) = ui.allocate_exact_size(vec2(width, 14.0), Sense::hover());
            paint_line(
                ui.painter(),
                cell.center(),
                Align2::CENTER_CENTER,
                &skill.to_string(),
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
                .add_sized(vec2(1.8 * width, 26.0), TextEdit::singleline(&mut typed).char_limit(LONGEST_NAME))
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
    (party != *before).then_some(GmCommand::SetParty(party))
}

fn party(ui: &mut Ui, view: &View) -> Option<GmCommand> {
    let GmTable { party, record, waiting, .. } = view.gm_table()?;
    let mut name = record.name.clone();
    let named = text_line(ui, &mut name, "The party's name").changed().then_some(GmCommand::NameParty(name));
    let mut command = named.or(members(ui, party, view.procedure().travel.unit));
    caption(ui, "Other parties in this region, each with its own map");
    for other in waiting {
        let title = format!("Play {}, on {}", other.record.called(), view.name_of_day(other.clock.day()));
        command = command.or(button(ui, &title).then_some(GmCommand::SwitchTo(other.record.number)));
    }
    command.or(button(ui, "Start another party from home")
        .then(|| GmCommand::AddParty(format!("Party {}", waiting.len() + 2))))
}

fn time(ui: &mut Ui, view: &View, days: &mut u32) -> Option<GmCommand> {
    let now = view.clock();
    let (mut day, mut hour, mut lost) = (now.day(), now.hour(), view.is_lost() || view.astray().is_some());
    let time = (number_field(ui, "Day of play", &mut day, 1..=Clock::LAST_DAY)
        | number_field(ui, "Hour", &mut hour, 0..=23))
    .then(|| GmCommand::SetTime(Clock::at(day, hour)));
    remark(ui, &format!("It is {}. A day runs from dawn, at 6.", view.name_of_day(day)));
    let weather = search_menu(
        ui,
        Button { icon: Some(&view.weather().icon), ..Button::new(&capitalised(&view.weather().name)) },
        listings(&view.content().weathers),
    )
    .map(GmCommand::SetWeather)
    .or(button(ui, "Roll new weather").then_some(GmCommand::RollWeather));
    let astray = toggle(ui, "The party is lost", &mut lost, ui.available_width()).then_some(GmCommand::SetLost(lost));
    caption(ui, "Time in town, or between games");
    number_field(ui, "Days", days, 1..=3650);
    let skip = buttons(ui, [Button { brief: "to dawn; nothing is eaten", ..Button::new("Skip them") }])[0]
        .then(|| GmCommand::SetTime(Clock::at(now.day() + *days, 6)));
    time.or(weather).or(astray).or(skip)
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

pub fn show_dialog(
    ui: Res<RootUi>,
    editor: Res<RegionEditor>,
    mut table: ResMut<TableGame>,
    panels: ResMut<TablePanels>,
    mut pending: ResMut<PendingCommands>,
    folders: Res<UserFolders>,
) {
    let panels = panels.into_inner();
    let Some(open) = panels.dialog else { return };
    let height = ui.ctx().viewport_rect().height() - 170.0;
    let mut contents = |ui: &mut Ui| match open {
        Dialog::Party => party(ui, &table.game.campaign.view()),
        Dialog::Time => time(ui, &table.game.campaign.view(), &mut panels.days_to_skip),
        Dialog::Retreat => retreat(ui, &mut panels.precautions),
        Dialog::Handouts => sharing::handouts(ui, &table.game.campaign.view(), &mut panels.handout),
        Dialog::Sharing => {
            sharing::show(ui, &mut table, &mut panels.sharing, &folders);
            None
        }
        Dialog::Evening => {
            let beside = editor.files.suggested_path(&editor.draft.region().name);
            evening::show(ui, &mut table, &mut panels.evening, beside.parent().unwrap_or(&beside));
            None
        }
    };
    let (command, is_closed) = dialog(&ui, &open.to_string(), |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let command =
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, &mut contents).inner;
        ui.add_space(6.0);
        (command, buttons(ui, [Button { key: Some(Key::Escape), ..Button::new("Close") }])[0])
    });
    if is_closed || matches!(command, Some(GmCommand::Retreat(_) | GmCommand::SwitchTo(_))) {
        panels.dialog = None;
    }
    pending.extend(command.map(Command::Gm));
}
