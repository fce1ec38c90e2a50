//! The screens before play: the title, opening a file, and setting up a campaign.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy_egui::egui::{CentralPanel, Frame, Key, Panel, ScrollArea, TextEdit, Ui, vec2};

use super::look::{
    pictures,
    theme::{self, EMBER, FAINT, Face, GOLD, MUTED, PARCHMENT},
    widgets::{Button, heading, remark},
};
use super::muster::{Muster, Verdict};
use crate::{
    content::{Content, DrainOption, Gift, Options, PaceOption},
    english::{counted, listed},
    files::{self, Map, SavedCampaign},
    game::Recruit,
    region::Region,
    source::FileError,
};

const SAVES_LISTED: usize = 12;
const CREDITS: &str = "Icons from game-icons.net, by Lorc, Delapouite and its other artists, under CC BY 3.0. Set in IM Fell English and Alegreya.";

pub enum Page {
    Front(Option<SavedCampaign>),
    Open { saves: Vec<SavedCampaign>, typed: String },
    Setup(Setup),
}

pub struct Setup {
    pub map: Map,
    pub seed: String,
    pub options: Options,
    /// The player's own party, if any.
    pub party: Option<Muster>,
    pub mustering: bool,
}

/// Where the player asks to go.
pub enum Choice {
    Title,
    Page(Page),
    NewCampaign,
    Open(PathBuf),
    Begin { region: Arc<Region>, seed: u64, options: Options, party: Vec<Recruit> },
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
    content: &Content,
) -> Option<Choice> {
    let side = Panel::left("title").exact_size(440.0).resizable(false).show_separator_line(false);
    let choice = side.frame(theme::panel().inner_margin(36)).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = if matches!(page, Page::Setup(_)) { 5.0 } else { 9.0 };
            if matches!(page, Page::Front(_)) {
                ui.add_space((ui.available_height() - 520.0).max(0.0) / 2.0);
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
                Page::Setup(Setup { party, mustering: mustering @ true, .. }) => {
                    let verdict = party.as_mut().and_then(|party| party.roll_call(ui, content));
                    *mustering = verdict.is_none();
                    party.take_if(|_| matches!(verdict, Some(Verdict::Discard)));
                    None
                }
                Page::Setup(setup) => set_up(ui, setup, content),
            }
        })
    });
    if let Page::Setup(Setup { party: Some(party), mustering: true, .. }) = page {
        CentralPanel::no_frame()
            .frame(theme::panel().fill(theme::WELL).inner_margin(22))
            .show(ui, |ui| party.sheet(ui, content));
        return None;
    }
    CentralPanel::no_frame().frame(Frame::new().fill(PARCHMENT)).show(ui, |ui| {
        let area = ui.max_rect();
        pictures::frontispiece(ui.painter(), area.shrink(20.0));
        pictures::paper(ui.painter(), area, area.min, 1.0);
    });
    choice.inner.inner
}

fn wide(ui: &mut Ui, button: Button) -> bool {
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
        brief: "Four adventurers, in the Harrow Marches",
        icon: Some("compass"),
        key: Some(Key::N),
        lit: latest.is_none(),
        ..Button::new("New campaign")
    };
    let open = Button {
        brief: "A region, a Text Mapper map, or an earlier game",
        icon: Some("direction-signs"),
        key: Some(Key::O),
        ..Button::new("Open a map or save")
    };
    let quit = Button { icon: Some("exit-door"), key: Some(Key::Q), ..Button::new("Quit") };
    let [resume, new, open, quit] = [resume, new, open, quit].map(|button| wide(ui, button));
    ui.add_space(18.0);
    ui.label(Face::Sans.text(CREDITS, 13.0, FAINT));
    let open = open.then(|| {
        Choice::Page(Page::Open {
            saves: files::saved_campaigns(saves).take(SAVES_LISTED).collect(),
            typed: String::new(),
        })
    });
    let resume = latest.filter(|_| resume).map(|save| Choice::Open(save.path.clone()));
    resume.or(open).or(new.then_some(Choice::NewCampaign)).or(quit.then_some(Choice::Quit))
}

fn back(ui: &mut Ui) -> Option<Choice> {
    wide(ui, Button { key: Some(Key::Escape), ..Button::new("Back") }).then_some(Choice::Title)
}

fn open(ui: &mut Ui, saves: &[SavedCampaign], typed: &mut String) -> Option<Choice> {
    heading(ui, "Open a map or save");
    let mut chosen = None;
    if wide(
        ui,
        Button {
            brief: "A region (.ron), a Text Mapper map (.txt, .md) or a save",
            lit: true,
            ..Button::new("Choose a file…")
        },
    ) {
        chosen = rfd::FileDialog::new().set_title("Open a map or save").pick_file();
    }
    remark(ui, "Or drop a file on this window, or type where it is.");
    ui.horizontal(|ui| {
        let field = ui.add(TextEdit::singleline(typed).margin(8).desired_width(ui.available_width() - 76.0));
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let path = typed.trim().trim_matches(['"', '“', '”']);
        if (Button { disabled: path.is_empty(), ..Button::new("Open") }).pressed(ui, vec2(ui.available_width(), 37.0))
            || entered && !path.is_empty()
        {
            chosen = Some(path.into());
        }
    });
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

fn either<T: PartialEq>(ui: &mut Ui, name: &str, value: &mut T, alternatives: [(T, &str, &str); 2]) {
    ui.label(Face::SansBold.text(name, 15.0, MUTED));
    let size = vec2((ui.available_width() - 6.0) / 2.0, 46.0);
    ui.horizontal(|ui| {
        for (alternative, title, brief) in alternatives {
            let lit = *value == alternative;
            if (Button { brief, lit, icon: lit.then_some("check-mark"), ..Button::new(title) }).pressed(ui, size) {
                *value = alternative;
            }
        }
    });
}

fn set_up(
    ui: &mut Ui,
    Setup { map, seed, options, party, mustering }: &mut Setup,
    content: &Content,
) -> Option<Choice> {
    let region = &map.region;
    ui.label(Face::Display.text(&region.name, 34.0, GOLD));
    let (columns, rows) = region.ground.size();
    let keyed = counted(region.keys.len() as u32, "keyed hex", "keyed hexes");
    ui.label(Face::Sans.text(
        format!("{columns} × {rows} hexes, {keyed}, beginning in {}", region.season),
        15.0,
        MUTED,
    ));
    if !region.about.is_empty() {
        ui.label(Face::Prose.text(&region.about, 17.0, PARCHMENT));
    }
    if !map.report.is_empty() {
        ui.label(Face::Prose.text(map.report.join(" "), 15.0, PARCHMENT));
    }
    let names: Vec<_> = match &*party {
        Some(party) => party.recruits.iter().map(|recruit| &recruit.character.name).collect(),
        None => content.party.members.iter().map(|member| &member.name).collect(),
    };
    let members = format!("Now: {}", listed(&names));
    let title = if party.is_some() { "Change the party" } else { "Make your own party" };
    if wide(ui, Button { brief: &members, icon: Some("knight-banner"), key: Some(Key::P), ..Button::new(title) }) {
        party.get_or_insert_with(|| Muster::new(crate::cli::fresh_seed(), content));
        *mustering = true;
    }
    if party
        .iter()
        .flat_map(|party| &party.recruits)
        .any(|recruit| content.classes[&recruit.character.class].has(Gift::LesserTurning))
    {
        either(
            ui,
            "A paladin turns undead",
            &mut options.lesser_paladins,
            [(false, "As a cleric", "of the same level"), (true, "Less well", "two levels lower")],
        );
    }
    either(
        ui,
        "Pace",
        &mut options.pace,
        [(PaceOption::Brisk, "Brisk", "more miles a day"), (PaceOption::Classic, "Classic", "fewer miles a day")],
    );
    either(
        ui,
        "First aid",
        &mut options.hard_first_aid,
        [(false, "Sure", "always stops bleeding"), (true, "Hard", "needs 14 on a d20")],
    );
    either(
        ui,
        "Energy drain",
        &mut options.drain,
        [
            (DrainOption::Ability, "Ability", "heals a point a day"),
            (DrainOption::Experience, "Experience", "must be earned back"),
        ],
    );
    ui.label(Face::SansBold.text("Starting level", 15.0, MUTED));
    let size = vec2((ui.available_width() - 5.0 * 6.0 - 96.0) / 5.0, 34.0);
    ui.horizontal(|ui| {
        for level in [None, Some(1), Some(3), Some(5), Some(9), Some(14)] {
            let title = level.map_or("As made".into(), |level| level.to_string());
            if (Button { lit: options.level == level, ..Button::new(&title) })
                .pressed(ui, if level.is_some() { size } else { vec2(96.0, size.y) })
            {
                options.level = level;
            }
        }
    });
    ui.label(Face::SansBold.text("Seed", 15.0, MUTED));
    ui.horizontal(|ui| {
        ui.add(TextEdit::singleline(seed).margin(6).char_limit(20).desired_width(130.0));
        remark(ui, "The same seed, the same dice.");
    });
    let seed = seed.trim().parse().ok();
    let brief = if seed.is_some() { "" } else { "The seed must be a whole number" };
    let begin = wide(
        ui,
        Button {
            brief,
            icon: Some("walking-boot"),
            key: Some(Key::Enter),
            disabled: seed.is_none(),
            lit: true,
            ..Button::new("Set out")
        },
    );
    let back = back(ui);
    seed.filter(|_| begin)
        .map(|seed| Choice::Begin {
            region: region.clone(),
            seed,
            options: *options,
            party: party.iter().flat_map(|party| party.recruits.clone()).collect(),
        })
        .or(back)
}
