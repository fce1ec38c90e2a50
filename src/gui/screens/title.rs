//! The title screen.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Key, ScrollArea, Ui},
};

use crate::{
    files::{self, SavedCampaign, companies::Roll, crash},
    gui::{
        config::{LaunchOptions, UserFolders},
        frame::FrameSystems,
        menu_panel::{MenuPanel, title_picture},
        requests::{OverlayRequest, ScreenRequest},
        screen::Screen,
        settings::Settings,
        theme::{ALERT, FAINT, Face, GOLD, MUTED, PARCHMENT},
        widgets::{
            button::{Button, wide_button},
            dialogs::dialog,
            fields::buttons,
            report,
            text::{remark, subheading},
        },
    },
};

const CREDITS: &str = "Icons from game-icons.net, by Lorc, Delapouite and its other artists, under CC BY 3.0. Set in IM Fell English and Alegreya.";

#[derive(Resource)]
struct LastVisit {
    newest_save: Option<SavedCampaign>,
    /// Only a crash that came after the newest save is reported.
    crash_report: Option<PathBuf>,
    roll: Roll,
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), find_last_visit);
    app.add_systems(EguiPrimaryContextPass, show.in_set(FrameSystems::Screen).run_if(in_state(Screen::Title)));
}

fn find_last_visit(folders: Res<UserFolders>, mut commands: Commands) {
    let modified = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    let newest_save = files::saved_campaigns(&folders.saves).next();
    let crash_report = crash::latest_report(&folders.crashes)
        .filter(|report| modified(report) >= newest_save.as_ref().and_then(|save| modified(&save.path)));
    commands.insert_resource(LastVisit { newest_save, crash_report, roll: Roll::read(&folders.companies) });
}

fn show(
    mut menu: MenuPanel,
    last_visit: Res<LastVisit>,
    launch: Res<LaunchOptions>,
    mut overlays: MessageWriter<OverlayRequest>,
    mut exit: MessageWriter<AppExit>,
    mut shows_the_roll: Local<bool>,
) {
    if *shows_the_roll {
        *shows_the_roll = !past_companies(&menu.ui, &last_visit.roll);
    }
    menu.show_under(banner, 9.0, |ui| {
        if let Some(path) = &last_visit.crash_report {
            let text = format!(
                "Sixmile crashed last time. The campaign is as it was last saved. {}",
                crash::how_to_replay(path)
            );
            ui.label(Face::Sans.text(text, 15.0, ALERT));
        }
        report::show(ui, &launch.content.report);
        let request = main_buttons(ui, last_visit.newest_save.as_ref());
        if !last_visit.roll.companies.is_empty() {
            *shows_the_roll |= buttons(ui, [Button { key: Some(Key::P), ..Button::new("Past companies") }])[0];
        }
        let small_buttons = [("The rules", Key::R), ("Settings", Key::S), ("Quit", Key::Q)]
            .map(|(title, key)| Button { key: Some(key), ..Button::new(title) });
        let [rules, settings, quit] = buttons(ui, small_buttons);
        overlays.write_batch(rules.then_some(OverlayRequest::Rules).or(settings.then_some(OverlayRequest::Settings)));
        exit.write_batch(quit.then_some(AppExit::Success));
        ui.add_space(6.0);
        ui.label(Face::Sans.text(CREDITS, 13.0, FAINT));
        request
    });
    title_picture(&mut menu.ui);
}

/// Returns whether it has been closed.
fn past_companies(ui: &Ui, roll: &Roll) -> bool {
    dialog(ui, "Past companies", |ui| {
        ScrollArea::vertical().max_height(420.0).show(ui, |ui| {
            for company in &roll.companies {
                subheading(ui, &company.title());
                ui.label(Face::Prose.text(company.in_words(), 16.0, PARCHMENT));
            }
            for error in &roll.unreadable {
                ui.label(Face::Sans.text(error.to_string(), 14.0, ALERT));
            }
        });
        remark(ui, "Their survivors may turn up in a campaign for which you give no seed.");
        buttons(ui, [Button { key: Some(Key::Escape), ..Button::new("Close") }])[0]
    })
}

fn banner(ui: &mut Ui) {
    ui.add_space((ui.available_height() - 570.0).max(0.0) / 2.0);
    ui.label(Face::Display.text("Sixmile", 84.0, GOLD));
    ui.label(Face::Italic.text("Six miles to the hex, and most of them unmapped.", 18.0, MUTED));
    ui.add_space(8.0);
}

fn main_buttons(ui: &mut Ui, newest_save: Option<&SavedCampaign>) -> Option<ScreenRequest> {
    let mut pressed = |title, brief, icon, key, highlighted| {
        wide_button(ui, Button { brief, icon: Some(icon), key: Some(key), highlighted, ..Button::new(title) })
    };
    let is_first_visit = newest_save.is_none();
    let requests = [
        newest_save
            .filter(|save| pressed("Continue", &save.summary, "campfire", Key::C, true))
            .map(|save| ScreenRequest::OpenFile(save.path.clone())),
        pressed("Learn to play", "A guided first expedition, in ten minutes", "walking-boot", Key::L, is_first_visit)
            .then_some(ScreenRequest::Tutorial),
        pressed("New campaign", "In one of three regions, or in a new one", "compass", Key::N, false)
            .then_some(ScreenRequest::NewCampaign),
        pressed(
            "Open a map or save",
            "A region, another tool's map, or an earlier game",
            "direction-signs",
            Key::O,
            false,
        )
        .then_some(ScreenRequest::ChooseFile),
        pressed(
            "The GM's workshop",
            "Draw, key and print a region, or run it at the table",
            "quill-ink",
            Key::W,
            false,
        )
        .then_some(ScreenRequest::ChooseRegionToEdit),
    ];
    let request = requests.into_iter().flatten().next();
    if matches!(request, Some(ScreenRequest::Tutorial)) {
        Settings::change(ui.ctx(), Settings::reset_hints);
    }
    request
}
