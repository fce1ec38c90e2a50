//! The screens before play: the title, opening a file, and setting up a campaign.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use bevy_egui::egui::{CentralPanel, Frame, Key, Margin, Panel, ScrollArea, Ui, vec2};

use super::look::{
    fields::{Dialog, buttons, path_line},
    notes, pictures,
    theme::{self, EMBER, FAINT, Face, GOLD, MUTED, PARCHMENT},
    widgets::{Button, heading, remark},
};
use super::{
    setup::Setup,
    workshop::{Lobby, Work},
};
use crate::{
    content::{Content, Options},
    english::counted,
    files::{self, Folders, SavedCampaign, crash},
    game::Recruit,
    region::Region,
    source::FileError,
};

const CREDITS: &str = "Icons from game-icons.net, by Lorc, Delapouite and its other artists, under CC BY 3.0. Set in IM Fell English and Alegreya.";

pub enum Page {
    /// The newest save, and the report of a crash that has come since.
    Front(Option<SavedCampaign>, Option<PathBuf>),
    Open {
        saves: Vec<SavedCampaign>,
        typed: String,
    },
    Setup(Box<Setup>),
    Workshop(Box<Lobby>),
}

/// Where the player asks to go.
pub enum Choice {
    Title,
    Page(Page),
    NewCampaign,
    Guided,
    Rules,
    Settings,
    /// To another region, with the party of the campaign that has closed.
    MoveOn,
    Edit(Work),
    /// From the workshop, in this hex.
    Try(crate::region::HexNumber),
    Open(PathBuf),
    Begin {
        region: Arc<Region>,
        seed: u64,
        options: Options,
        party: Vec<Recruit>,
    },
    Quit,
}

impl Page {
    pub fn front(folders: &Folders) -> Self {
        let (latest, written) = (files::saved_campaigns(&folders.saves).next(), |path: &Path| {
            path.metadata().and_then(|file| file.modified()).ok()
        });
        let crash = crash::latest_report(&folders.crashes)
            .filter(|report| written(report) >= latest.as_ref().and_then(|save| written(&save.path)));
        Self::Front(latest, crash)
    }
}

pub fn show(
    ui: &mut Ui,
    page: &mut Page,
    trouble: Option<&FileError>,
    saves: &Path,
    content: &Arc<Content>,
) -> Option<Choice> {
    let side = Panel::left("title").exact_size(440.0).resizable(false).show_separator_line(false);
    let choice = side.frame(theme::panel().inner_margin(Margin::symmetric(36, 24))).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y =
                if matches!(page, Page::Setup(_) | Page::Workshop(_)) { 6.0 } else { 9.0 };
            if matches!(page, Page::Front(..)) {
                ui.add_space((ui.available_height() - 570.0).max(0.0) / 2.0);
                ui.label(Face::Display.text("Sixmile", 84.0, GOLD));
                ui.label(Face::Italic.text("Six miles to the hex, and most of them unmapped.", 18.0, MUTED));
                ui.add_space(8.0);
            }
            if let Some(trouble) = trouble {
                ui.label(Face::SansBold.text(trouble.to_string(), 16.0, EMBER));
            }
            if let Some(earlier) = trouble.and_then(FileError::earlier_save)
                && wide(
                    ui,
                    Button {
                        icon: Some("anticlockwise-rotation"),
                        lit: true,
                        ..Button::new("Open the save before it")
                    },
                )
            {
                return Some(Choice::Open(earlier.into()));
            }
            match page {
                Page::Front(latest, report) => {
                    for report in report.iter() {
                        _ = ui.label(Face::Sans.text(
                            format!(
                                "Sixmile crashed last time. The campaign is as it was last saved. {}",
                                crash::how_to_replay(report)
                            ),
                            15.0,
                            EMBER,
                        ));
                    }
                    notes::show(ui, &content.report);
                    front(ui, latest.as_ref(), saves)
                }
                Page::Open { saves, typed } => open(ui, saves, typed),
                Page::Setup(setup) => setup.controls(ui, content),
                Page::Workshop(lobby) => lobby.controls(ui, content),
            }
        })
    });
    match page {
        Page::Setup(setup) => setup.page(ui, content),
        Page::Workshop(lobby) if let Some(drafting) = &lobby.drafting => {
            on_paper(ui, |ui| drafting.preview(ui, content))
        }
        _ => on_paper(ui, |ui| pictures::frontispiece(ui.painter(), ui.max_rect().shrink(20.0))),
    }
    choice.inner.inner
}

pub fn on_paper(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    CentralPanel::no_frame().frame(Frame::new().fill(PARCHMENT)).show(ui, |ui| {
        let area = ui.max_rect();
        contents(ui);
        pictures::paper(ui.painter(), area, area.min, 1.0);
    });
}

pub fn wide(ui: &mut Ui, button: Button) -> bool {
    button.pressed(ui, vec2(ui.available_width(), if button.brief.is_empty() { 42.0 } else { 52.0 }))
}

fn front(ui: &mut Ui, latest: Option<&SavedCampaign>, saves: &Path) -> Option<Choice> {
    let mut door = |title, brief, icon, key, lit| {
        wide(ui, Button { brief, icon: Some(icon), key: Some(key), lit, ..Button::new(title) })
    };
    let choices = [
        latest
            .filter(|save| door("Continue", &save.summary, "campfire", Key::C, true))
            .map(|save| Choice::Open(save.path.clone())),
        door("Learn to play", "A guided first expedition, in ten minutes", "walking-boot", Key::L, latest.is_none())
            .then_some(Choice::Guided),
        door("New campaign", "In one of three regions, or in a new one", "compass", Key::N, false)
            .then_some(Choice::NewCampaign),
        door(
            "Open a map or save",
            "A region, another tool's map, or an earlier game",
            "direction-signs",
            Key::O,
            false,
        )
        .then(|| Choice::Page(Page::Open { saves: files::saved_campaigns(saves).collect(), typed: String::new() })),
        door("The GM's workshop", "Draw, key and print a region, or run it at the table", "quill-ink", Key::W, false)
            .then(|| Choice::Page(Page::Workshop(Lobby::new(saves).into()))),
    ];
    let lesser = buttons(
        ui,
        [("The rules", Key::R), ("Settings", Key::S), ("Quit", Key::Q)]
            .map(|(title, key)| Button { key: Some(key), ..Button::new(title) }),
    );
    ui.add_space(6.0);
    ui.label(Face::Sans.text(CREDITS, 13.0, FAINT));
    let lesser = lesser
        .into_iter()
        .zip([Choice::Rules, Choice::Settings, Choice::Quit])
        .map(|(pressed, choice)| pressed.then_some(choice));
    choices.into_iter().chain(lesser).flatten().next()
}

pub fn back(ui: &mut Ui) -> Option<Choice> {
    wide(ui, Button { key: Some(Key::Escape), ..Button::new("Back") }).then_some(Choice::Title)
}

fn open(ui: &mut Ui, saves: &[SavedCampaign], typed: &mut String) -> Option<Choice> {
    heading(ui, "Open a map or save");

    remark(
        ui,
        "A region (.ron), a Text Mapper map (.txt, .md), a Worldographer map (.wxx) or a save. It can also be dropped on this window.",
    );
    let mut chosen = path_line(ui, typed, "Where the file is", "Open", Dialog::Open);
    let back = back(ui);
    if !saves.is_empty() {
        ui.add_space(10.0);
        heading(ui, "Your campaigns");
    }
    for save in saves {
        let when = save.age.map(|age| format!("Saved {}", ago(age)));
        if wide(ui, Button { brief: when.as_deref().unwrap_or_default(), ..Button::new(&save.summary) }) {
            chosen = Some(save.path.clone());
        }
    }
    chosen.map(Choice::Open).or(back)
}

fn ago(age: Duration) -> String {
    let minutes = (age.as_secs() / 60) as u32;
    match (minutes / (24 * 60), minutes / 60, minutes) {
        (0, 0, 0) => "just now".into(),
        (0, 0, minutes) => format!("{} ago", counted(minutes, "minute", "minutes")),
        (0, hours, _) => format!("{} ago", counted(hours, "hour", "hours")),
        (days, ..) => format!("{} ago", counted(days, "day", "days")),
    }
}
