//! Starting or resuming a game at the table.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use strum::VariantArray;

use super::{calendar, procedure, tab::Tab};
use crate::{
    cli::fresh_seed,
    files::{self, AT_THE_TABLE, Folders, Opened, Playthrough},
    game::Scenario,
    gui::{
        session::{region_editor::RegionEditor, table_game::TableGame},
        widgets::{
            button::Button,
            fields::{button, buttons},
            forms::{caption, choice_buttons},
            text::remark,
        },
    },
};

const MAX_SAVES_LISTED: usize = 8;

#[derive(Resource, Default)]
pub struct RunTab {
    /// Each save from the table has a summary and a path. The folder is read when the tab is first shown.
    saves: Option<Vec<(String, PathBuf)>>,
    topic: RunTopic,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::Display, VariantArray)]
enum RunTopic {
    #[default]
    Table,
    Procedure,
    Calendar,
}

pub enum TableChoice {
    Resume,
    Start(Box<TableGame>),
}

/// Bevy asks this on every screen, and the tabs exist only while a region is open.
pub fn shows_the_procedure(open: Option<Res<Tab>>, tab: Option<Res<RunTab>>) -> bool {
    open.zip(tab).is_some_and(|(open, tab)| *open == Tab::Run && tab.topic == RunTopic::Procedure)
}

fn table_saves(folders: &Folders) -> Vec<(String, PathBuf)> {
    files::saved_campaigns(&folders.saves)
        .filter_map(|save| Some((save.summary.strip_suffix(AT_THE_TABLE)?.to_owned(), save.path)))
        .take(MAX_SAVES_LISTED)
        .collect()
}

pub fn show(
    ui: &mut Ui,
    editor: &mut RegionEditor,
    tab: &mut RunTab,
    is_under_way: bool,
    folders: &Folders,
) -> Option<TableChoice> {
    choice_buttons(ui, 3, 30.0, &mut tab.topic, RunTopic::VARIANTS.iter().map(|&topic| (topic, topic.to_string())));
    match tab.topic {
        RunTopic::Table => return sit_down(ui, editor, tab, is_under_way, folders),
        RunTopic::Procedure => procedure::show_summary(ui, editor),
        RunTopic::Calendar => calendar::show(ui, editor),
    }
    None
}

fn sit_down(
    ui: &mut Ui,
    editor: &mut RegionEditor,
    tab: &mut RunTab,
    is_under_way: bool,
    folders: &Folders,
) -> Option<TableChoice> {
    remark(
        ui,
        "You run the wilderness for people with their own sheets and dice. Sixmile keeps the clock, the weather and the food by the procedure that you choose, and shows the players their map on their own screens.",
    );
    let back = is_under_way
        && buttons(
            ui,
            [Button {
                brief: "on the map as it now is",
                icon: Some("knight-banner"),
                highlighted: true,
                ..Button::new("Back to the table")
            }],
        )[0];
    let new = buttons(
        ui,
        [Button {
            brief: "from home; it can then be moved",
            icon: Some("dice-twenty-faces-twenty"),
            highlighted: !is_under_way,
            ..Button::new("A new party")
        }],
    )[0];
    remark(
        ui,
        if editor.files.region().is_some() {
            "The region is saved as you sit down."
        } else {
            "Save the region first, if you mean to edit it between games."
        },
    );

    let saves = tab.saves.get_or_insert_with(|| table_saves(folders));
    if !saves.is_empty() && !is_under_way {
        caption(ui, "Go on with a party, on this map");
    }
    let chosen = saves.iter().filter(|(summary, _)| !is_under_way && button(ui, summary)).last();
    let table = match chosen.map(|(_, path)| (files::open(path, editor.draft.base()), path)) {
        Some((Ok(Opened::Save(game)), path)) => {
            // Another region's party goes on in a save of its own, and its old one is left as it was.
            let is_same_region = game.campaign.scenario().region.name == editor.draft.region().name;
            TableGame::new(*game, folders, is_same_region.then_some(path))
        }
        Some((Err(error), _)) => {
            editor.notice = Some(error.to_string());
            return None;
        }
        _ if new => {
            let scenario = Scenario::new(editor.draft.region().clone(), editor.draft.base(), fresh_seed());
            TableGame::new(Playthrough::at_the_table(scenario), folders, None)
        }
        _ => return back.then_some(TableChoice::Resume),
    };
    Some(TableChoice::Start(table.into()))
}
