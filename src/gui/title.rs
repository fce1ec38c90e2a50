//! The screens before play: the title, opening a file, and setting up a campaign.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy_egui::egui::{CentralPanel, Frame, Key, Margin, Panel, ScrollArea, Ui, vec2};

use super::look::{
    fields::{Dialog, path_line},
    pictures,
    theme::{self, EMBER, FAINT, Face, GOLD, MUTED, PARCHMENT},
    widgets::{Button, heading, remark},
};
use super::{
    setup::Setup,
    workshop::{Lobby, Work},
};
use crate::{
    content::{Content, Options},
    files::{self, SavedCampaign},
    game::Recruit,
    region::Region,
    source::FileError,
};

const SAVES_LISTED: usize = 12;
const CREDITS: &str = "Icons from game-icons.net, by Lorc, Delapouite and its other artists, under CC BY 3.0. Set in IM Fell English and Alegreya.";

pub enum Page {
    Front(Option<SavedCampaign>),
    Open { saves: Vec<SavedCampaign>, typed: String },
    Setup(Box<Setup>),
    Workshop(Box<Lobby>),
}

/// Where the player asks to go.
pub enum Choice {
    Title,
    Page(Page),
    NewCampaign,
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
    pub fn front(saves: &Path) -> Self {
        Self::Front(files::saved_campaigns(saves).next())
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
            if matches!(page, Page::Front(_)) {
                ui.add_space((ui.available_height() - 580.0).max(0.0) / 2.0);
                ui.label(Face::Display.text("Sixmile", 84.0, GOLD));
                ui.label(Face::Italic.text("Six miles to the hex, and most of them unmapped.", 18.0, MUTED));
                ui.add_space(22.0);
            }
            if let Some(trouble) = trouble {
                ui.label(Face::SansBold.text(trouble.to_string(), 16.0, EMBER));
            }
            match page {
                Page::Front(latest) => front(ui, latest.as_ref(), saves),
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
    let brief = latest.map_or("No campaign has been played yet", |save| &save.summary);
    let resume = Button {
        brief,
        icon: Some("campfire"),
        key: Some(Key::C),
        disabled: latest.is_none(),
        lit: true,
        ..Button::new("Continue")
    };
    let new = Button {
        brief: "In one of three regions, or in a new one",
        icon: Some("compass"),
        key: Some(Key::N),
        lit: latest.is_none(),
        ..Button::new("New campaign")
    };
    let open = Button {
        brief: "A region, another tool's map, or an earlier game",
        icon: Some("direction-signs"),
        key: Some(Key::O),
        ..Button::new("Open a map or save")
    };
    let quit = Button { icon: Some("exit-door"), key: Some(Key::Q), ..Button::new("Quit") };
    let workshop = Button {
        brief: "Draw, key and print a region, or run it at the table",
        icon: Some("quill-ink"),
        key: Some(Key::W),
        ..Button::new("The GM's workshop")
    };
    let [resume, new, open, workshop, quit] = [resume, new, open, workshop, quit].map(|button| wide(ui, button));
    ui.add_space(18.0);
    ui.label(Face::Sans.text(CREDITS, 13.0, FAINT));
    let open = open.then(|| {
        Choice::Page(Page::Open {
            saves: files::saved_campaigns(saves).take(SAVES_LISTED).collect(),
            typed: String::new(),
        })
    });
    let resume = latest.filter(|_| resume).map(|save| Choice::Open(save.path.clone()));
    resume
        .or(open)
        .or(workshop.then(|| Choice::Page(Page::Workshop(Lobby::new(saves).into()))))
        .or(new.then_some(Choice::NewCampaign))
        .or(quit.then_some(Choice::Quit))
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
        if wide(ui, Button::new(&save.summary)) {
            chosen = Some(save.path.clone());
        }
    }
    chosen.map(Choice::Open).or(back)
}
