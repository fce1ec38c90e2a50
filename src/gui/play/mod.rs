//! The play screen. Its panels are functions from a `View` to a command.

pub mod actions;
pub mod cards;
mod closing;
mod desk;
mod field;
mod gear;
mod guidance;
mod icons;
pub mod journal;
mod leads;
mod lore;
mod menu;
mod occasional;
mod party;
mod plan;
mod replay;
mod retreat;
mod scene;
mod sheet;
mod spent_key;
mod succession;
mod targeting;
mod tokens;
mod top_bar;
mod town;
mod tray;

use std::path::{Path, PathBuf};

use bevy_egui::egui::{CentralPanel, Id, Key, Margin, Modifiers, Panel, Ui, UiBuilder};

use super::{
    look::{input::pressed, theme, widgets::Button},
    map::{self, camera::MapCamera, march::March},
    title::Choice,
};
use crate::{
    files::{Autosaver, Playthrough},
    game::{Command, Prompt, Stage},
    gui::look::panels::{docked, footer},
    journal::{Bookmark, Role},
    region::HexNumber,
};

pub struct Play {
    pub game: Playthrough,
    pub camera: MapCamera,
    /// Counts the commands taken, so that the tiles know when to change.
    pub revision: u64,
    /// A word for the player, until the next command.
    pub notice: Option<String>,
    saves: PathBuf,
    autosaver: Autosaver,
    pinned: Option<HexNumber>,
    viewing: plan::Viewing,
    replay: replay::Replay,
    reader: journal::Reader,
    march: March,
    menu: Option<menu::Menu>,
    tray: Option<tray::Tray>,
    forms: tray::Forms,
    spent_key: spent_key::SpentKey,
    /// The scene whose card the player has put away.
    set_aside: Option<Stage>,
    /// It was begun from the workshop, and goes back there.
    pub is_a_trial: bool,
}

/// What the player has asked for in this frame.
#[derive(Default)]
pub struct Orders(pub Vec<Command>);

impl Orders {
    pub fn give(&mut self, command: Command) {
        self.0.push(command);
    }
}

impl Play {
    pub fn new(game: Playthrough, saves: &Path, opened_from: Option<&Path>) -> Self {
        let region = &game.campaign.setting().region;
        let autosaver = Autosaver::start(saves, opened_from, &region.name);
        if opened_from.is_none() {
            autosaver.save(&game);
        }
        Self {
            camera: MapCamera::new(region),
            reader: if opened_from.is_none() {
                journal::Reader::at_the_start()
            } else {
                journal::Reader::new(Bookmark::default())
            },
            game,
            revision: 0,
            notice: None,
            saves: saves.into(),
            autosaver,
            pinned: None,
            viewing: plan::Viewing::default(),
            replay: replay::Replay::default(),
            march: March::default(),
            menu: None,
            tray: None,
            forms: tray::Forms::default(),
            spent_key: spent_key::SpentKey::default(),
            set_aside: None,
            is_a_trial: false,
        }
    }

    fn have_gone_back(&mut self, outcome: Result<String, impl ToString>) {
        self.notice = Some(outcome.unwrap_or_else(|cause| cause.to_string()));
        (self.replay, self.march, self.pinned, self.menu, self.set_aside) = Default::default();
        self.tray.take_if(|tray| {
            !matches!(tray, tray::Tray::Town(_) | tray::Tray::Character(..)) || !self.game.campaign.view().is_in_town()
        });
        self.reader.turn_to(self.game.journal.before_last_entry());
        self.revision += 1;
        self.autosaver.save(&self.game);
    }

    fn submit(&mut self, command: &Command) {
        let (read_to, from) = (self.game.journal.bookmark(), self.game.campaign.view().at());
        match self.game.submit(command) {
            Ok((events, told)) => {
                // The field is gone at once, so the outcome is put where the player is looking.
                let outcome = told.iter().skip_while(|told| told.role != Role::Ending);
                let outcome: Vec<_> = outcome
                    .filter(|told| matches!(told.role, Role::Ending | Role::Outcome))
                    .map(|told| told.text.as_str())
                    .collect();
                (self.replay, self.notice, self.pinned) =
                    (replay::Replay::of(&events), (!outcome.is_empty()).then(|| outcome.join("\n")), None);
                self.reader.turn_to(read_to);
                if let Command::Succeed(..) = command {
                    self.forms.newcomer = Default::default();
                }
                self.march = March::of(&events, from, self.game.campaign.view().layout());
                self.tray = self.tray.and_then(|tray| tray.after(command, &self.game.campaign.view()));
                self.revision += 1;
                self.autosaver.save(&self.game);
            }
            Err(refusal) => self.notice = Some(refusal.to_string()),
        }
    }
}

pub fn show(window: &mut Ui, play: &mut Play) -> Option<Choice> {
    play.spent_key.filter(window.ctx());
    let mut orders = Orders::default();
    let (mut choice, escape, mut hint, mut regrets) = (None, pressed(window, Key::Escape), None, false);
    let revision = play.revision;
    let (width, tray_before) = (window.available_width(), play.tray);
    window.scope(|ui| {
        let view = play.game.campaign.view();
        let scene = view
            .scene()
            .filter(|open| !view.is_over() && (open.pressing || play.set_aside.as_ref() != Some(&open.stage)));
        let wants_the_menu = docked(Panel::top("top"), 52.0)
            .frame(theme::panel().inner_margin(9))
            .show(ui, |ui| top_bar::show(ui, &view))
            .inner;
        play.menu = play.menu.or(wants_the_menu.then_some(menu::Menu::Front));
        docked(Panel::left("party"), (width * 0.17).clamp(232.0, 290.0))
            .show(ui, |ui| party::show(ui, &view, &mut play.camera, &mut play.pinned, &mut play.tray, &mut orders));
        docked(Panel::right("journal"), (width * 0.225).clamp(280.0, 440.0)).show(ui, |ui| {
            regrets = play.game.can_take_back() && take_back(ui);
            choice = guidance::goal(ui, &play.game.lessons).then_some(Choice::NewCampaign);
            hint = guidance::hint(ui, &view);
            ui.scope_builder(UiBuilder::new().id(Id::new("journal pages")), |ui| {
                journal::show(ui, &play.game.journal, &mut play.reader, &mut play.tray)
            });
        });
        docked(Panel::bottom("actions"), 68.0)
            .frame(theme::panel().inner_margin(Margin::symmetric(0, 9)))
            .show(ui, |ui| actions::bar(ui, &view, scene.is_none(), &mut play.tray, &mut orders));
        CentralPanel::no_frame().show(ui, |ui| {
            let area = ui.max_rect();
            match view.battle() {
                Some(battle) => field::show(ui, &view, &battle, play.replay.now(ui.ctx()), &mut orders),
                None if let Some(depths) = view.depths() => {
                    plan::show(ui, &view, &depths, &mut play.viewing, play.tray.is_some(), &mut orders);
                    if !view.is_over() && view.prompt().is_none() {
                        retreat::show(ui, area, &depths);
                    }
                }
                None => {
                    if let Some(at) = map::show(
                        ui,
                        &view,
                        (&mut play.camera, &mut play.march),
                        play.tray.is_some(),
                        &mut play.pinned,
                        &mut orders,
                    ) {
                        play.forms.desk.turn_to(at, &view);
                        play.tray = Some(tray::Tray::Desk);
                    }
                }
            }
            if play.tray.is_some() {
                tray::show(ui, area, (&view, &play.game.journal), &mut play.forms, &mut play.tray, &mut orders);
            } else if let Some(&Prompt::Successor(seat, _)) = view.prompt() {
                let choosing = &mut Some(tray::Tray::Succession(seat));
                tray::show(ui, area, (&view, &play.game.journal), &mut play.forms, choosing, &mut orders);
            } else if view.is_over() {
                choice = closing::show(ui, area, &view, &play.game.journal, &mut orders).or(choice.take());
            } else if let Some(open) = &scene {
                if scene::show(ui, area, &view, open, &mut orders) {
                    play.set_aside = Some(open.stage.clone());
                }
            } else {
                if occasional::on_the_map(ui, area, &view, play.pinned, &mut play.tray, &mut orders) {
                    play.set_aside = None;
                }
                occasional::in_a_fight(ui, area, &view, &mut play.tray, &mut orders);
                cards::show(ui, area, &view, &mut play.tray, &mut orders);
            }
            let failure = play.autosaver.failure();
            let beside_the_retreat = if view.mode() == crate::game::Mode::Dungeon {
                area.with_max_x(area.right() - retreat::WIDTH)
            } else {
                area
            };
            // Over a card there is room for the headline alone.
            let notice = play.notice.as_deref().filter(|_| !view.is_over());
            let notice = if view.prompt().is_some() { notice.and_then(|text| text.lines().next()) } else { notice };
            cards::notice(ui, beside_the_retreat, failure.as_deref().or(notice));
        });
    });
    play.notice.take_if(|_| play.tray != tray_before);
    choice = menu::show(window, play, &mut orders).or(choice);
    if escape && play.tray.take().is_none() && !play.reader.close_search() && play.pinned.take().is_none() {
        play.menu = Some(menu::Menu::Front);
    }
    if regrets {
        let outcome = play.game.take_back();
        play.have_gone_back(outcome.map(|()| "Taken back.".into()));
    } else if let Some(command) = orders.0.first() {
        let before = play.game.campaign.view().mode();
        play.submit(command);
        play.spent_key.follow(window.ctx(), before, play.game.campaign.view().mode());
        window.ctx().request_repaint();
    }
    if play.revision != revision {
        if let Some(hint) = hint {
            guidance::have_seen(window.ctx(), hint);
        }
        // To hear how the autosave went.
        window.ctx().request_repaint_after_secs(0.5);
    }
    play.notice = play.autosaver.news().or(play.notice.take());
    choice
}

fn take_back(ui: &mut Ui) -> bool {
    let button =
        Button { icon: Some("anticlockwise-rotation"), key: Some(Key::Backspace), ..Button::new("Take that back") };
    footer(ui, "take back", |ui| button.pressed(ui, ui.available_size()))
        || ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z))
}
