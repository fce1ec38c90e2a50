//! The screen for opening a map or a save.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use crate::{
    english::counted,
    files::{self, SavedCampaign},
    gui::{
        config::UserFolders,
        frame::FrameSystems,
        menu_panel::{MenuPanel, title_picture},
        requests::ScreenRequest,
        screen::Screen,
        widgets::{
            button::{Button, back_button, wide_button},
            file_paths::{FileDialogKind, path_line},
            text::{heading, remark},
        },
    },
};

#[derive(Resource)]
struct FileChooser {
    saves: Vec<SavedCampaign>,
    typed_path: String,
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::OpenFile), list_saves);
    app.add_systems(EguiPrimaryContextPass, show.in_set(FrameSystems::Screen).run_if(in_state(Screen::OpenFile)));
}

fn list_saves(folders: Res<UserFolders>, mut commands: Commands) {
    let saves = files::saved_campaigns(&folders.saves).collect();
    commands.insert_resource(FileChooser { saves, typed_path: String::new() });
}

fn show(mut menu: MenuPanel, chooser: ResMut<FileChooser>) {
    let FileChooser { saves, typed_path } = chooser.into_inner();
    menu.show(9.0, |ui| choices(ui, saves, typed_path));
    title_picture(&mut menu.ui);
}

fn choices(ui: &mut Ui, saves: &[SavedCampaign], typed: &mut String) -> Option<ScreenRequest> {
    heading(ui, "Open a map or save");
    remark(
        ui,
        "A region, a save, a sheet with a column of terrain, or a map from Text Mapper, Worldographer, Hexfriend or Perilous Shores. It can also be dropped on this window.",
    );
    let mut chosen = path_line(ui, typed, "Where the file is", "Open", FileDialogKind::Open);
    let back = back_button(ui).then_some(ScreenRequest::Leave);
    if !saves.is_empty() {
        ui.add_space(10.0);
        heading(ui, "Your campaigns");
    }
    for save in saves {
        let when = save.age.map(|age| format!("Saved {}", describe_age(age)));
        if wide_button(ui, Button { brief: when.as_deref().unwrap_or_default(), ..Button::new(&save.summary) }) {
            chosen = Some(save.path.clone());
        }
    }
    chosen.map(ScreenRequest::OpenFile).or(back)
}

fn describe_age(age: Duration) -> String {
    let minutes = (age.as_secs() / 60) as u32;
    match (minutes / (24 * 60), minutes / 60, minutes) {
        (0, 0, 0) => "just now".into(),
        (0, 0, minutes) => format!("{} ago", counted(minutes, "minute", "minutes")),
        (0, hours, _) => format!("{} ago", counted(hours, "hour", "hours")),
        (days, ..) => format!("{} ago", counted(days, "day", "days")),
    }
}
