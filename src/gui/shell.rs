//! Which screen is up, and going from one to another.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy_egui::egui::{Context, Event, Ui};

use super::{
    look::{asking, fonts::Fonts, input, settings::Settings, theme},
    map::tilemap::Scenery,
    overlays::Overlays,
    play::{self, Play},
    setup::Setup,
    title::{self, Choice, Page},
    workshop::{self, Lobby, Work, Workshop},
};
use crate::{
    content::{Content, Options},
    english::listed,
    files::{self, Folders, Map, Opened, Playthrough},
    game::Setting,
    source::FileError,
};
use std::{cell::RefCell, rc::Rc};

pub struct Shell {
    content: Arc<Content>,
    folders: Folders,
    seed: Option<u64>,
    options: Options,
    fonts: Fonts,
    overlays: Overlays,
    screen: Screen,
    /// The closed campaign whose party is choosing another region.
    veterans: Option<Playthrough>,
    /// It waits while its region is tried.
    parked: Option<Box<Workshop>>,
    /// Why the last file could not be opened.
    trouble: Option<FileError>,
}

/// Bevy drops nothing when it unwinds, so the shell is also held from outside it.
pub type SharedShell = Rc<RefCell<Shell>>;

enum Screen {
    Title(Page),
    Play(Box<Play>),
    Workshop(Box<Workshop>),
    Quit,
}

impl Shell {
    pub fn new(content: Arc<Content>, folders: Folders, seed: Option<u64>, options: Options) -> Self {
        let (screen, (overlays, trouble)) =
            (Screen::Title(Page::front(&folders)), Overlays::new(folders.settings.clone()));
        Self {
            content,
            folders,
            overlays,
            seed,
            options,
            fonts: Fonts::default(),
            screen,
            veterans: None,
            parked: None,
            trouble,
        }
    }

    pub fn workshop(&mut self) -> Option<&mut Workshop> {
        if let Screen::Workshop(workshop) = &mut self.screen { Some(workshop) } else { None }
    }

    pub fn scenery(&self) -> Option<Scenery<'_>> {
        match &self.screen {
            Screen::Play(play) => Some(Scenery::known(&play.game.campaign, &play.camera, play.revision)),
            Screen::Workshop(workshop) => Some(workshop.scenery()),
            _ => None,
        }
    }

    /// With no file, the choice of what to work on.
    pub fn edit(&mut self, file: Option<PathBuf>) -> Result<(), FileError> {
        match file {
            Some(file) => self.open_the_workshop(Work::File(file))?,
            None => self.screen = Screen::Title(Page::Workshop(Lobby::new(&self.folders.saves).into())),
        }
        Ok(())
    }

    fn open_the_workshop(&mut self, work: Work) -> Result<(), FileError> {
        Workshop::open(work, &self.content, &self.folders).map(|workshop| self.work_in(workshop))
    }

    fn work_in(&mut self, workshop: Workshop) {
        self.fonts.cover(workshop.draft.region().words());
        self.screen = Screen::Workshop(workshop.into());
    }

    #[cfg(test)]
    pub fn play(&self) -> Option<&Play> {
        match &self.screen {
            Screen::Play(play) => Some(play),
            _ => None,
        }
    }

    pub fn wants_the_full_screen(&self) -> bool {
        self.overlays.settings.full_screen
    }

    fn game(&self) -> Option<&Playthrough> {
        match &self.screen {
            Screen::Play(play) => Some(&play.game),
            Screen::Workshop(workshop) => workshop.sitting.as_ref().map(|sitting| &sitting.game),
            _ => None,
        }
    }

    /// Dropping a screen waits for all that it has yet to write.
    pub fn close(&mut self) {
        self.screen = Screen::Quit;
        self.parked = None;
    }

    pub fn close_after_a_crash(&mut self) {
        if let Some(game) = self.game() {
            files::crash::leave_a_report(game, &self.folders.crashes);
        }
        self.close();
    }

    pub fn wants_to_quit(&self) -> bool {
        matches!(self.screen, Screen::Quit)
    }

    pub fn open(&mut self, path: &Path) -> Result<(), FileError> {
        match files::open(path, self.content())? {
            Opened::Map(map) => self.set_up(vec![map]),
            Opened::Save(game) if game.campaign.view().paper().is_some() => {
                self.work_in(Workshop::at_the_table(*game, path, &self.folders))
            }
            Opened::Save(game) => self.take_up(*game, Some(path)),
        }
        Ok(())
    }

    /// A party brings its campaign's own data with it.
    fn content(&self) -> &Arc<Content> {
        self.veterans.as_ref().map_or(&self.content, |game| &game.campaign.setting().content)
    }

    fn set_up(&mut self, maps: Vec<Map>) {
        for map in &maps {
            self.fonts.cover(map.region.words().chain(map.report.notes().iter().map(String::as_str)));
        }
        let names = self.veterans.as_ref().map(|game| {
            listed(&game.campaign.view().company.living_party().map(|actor| actor.name).collect::<Vec<_>>())
        });
        let setup = Setup::new(maps, self.seed.unwrap_or_else(crate::cli::fresh_seed), self.options, names);
        self.screen = Screen::Title(Page::Setup(setup.into()));
    }

    fn take_up(&mut self, game: Playthrough, opened_from: Option<&Path>) {
        let Setting { region, content, .. } = game.campaign.setting();
        self.fonts.cover(region.words().chain(content.custom.iter().map(|source| source.text.as_str())));
        self.fonts.cover(game.journal.entries().iter().flat_map(|entry| &entry.lines).map(|line| line.text()));
        self.veterans = None;
        self.screen = Screen::Play(Box::new(Play::new(game, &self.folders.saves, opened_from)));
    }

    fn go_to_title(&mut self) {
        if let Some(workshop) = self.parked.take() {
            return self.screen = Screen::Workshop(workshop);
        }
        // Dropping the campaign first lets its last autosave land before the folder is read.
        (self.screen, self.veterans) = (Screen::Quit, None);
        self.screen = Screen::Title(Page::front(&self.folders));
    }

    pub fn show(&mut self, ui: &mut Ui) {
        // New fonts take effect from the next frame.
        if self.fonts.install(ui.ctx()) {
            theme::install(ui.ctx());
            return ui.ctx().request_repaint();
        }
        ui.input(|input| {
            self.fonts.cover(input.events.iter().filter_map(|event| {
                if let Event::Text(typed) | Event::Paste(typed) = event { Some(&**typed) } else { None }
            }))
        });
        let content = self.content().clone();
        let in_use = self.game().map_or(&content, |game| &game.campaign.setting().content).clone();
        input::use_the_players_keys(ui.ctx(), matches!(self.screen, Screen::Play(_)));
        self.overlays.before_the_screen(ui.ctx(), &in_use);
        let choice = match &mut self.screen {
            Screen::Title(page) => title::show(ui, page, self.trouble.as_ref(), &self.folders.saves, &content),
            Screen::Play(play) => play::show(ui, play),
            Screen::Workshop(workshop) => workshop::show(ui, workshop),
            Screen::Quit => None,
        };
        let dropped = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        if let Screen::Workshop(workshop) = &mut self.screen
            && std::mem::take(&mut workshop.has_new_words)
        {
            self.fonts.cover(workshop.draft.region().words());
        }
        let unkept = self.overlays.after_the_screen(ui.ctx()).err().map(Err);
        if let Some(outcome) =
            choice.or(dropped.map(Choice::Open)).map(|choice| self.follow(ui.ctx(), choice)).or(unkept)
        {
            self.trouble = outcome.err();
            if let Some(trouble) = &self.trouble {
                self.fonts.cover([trouble.to_string().as_str()].into_iter());
                match &mut self.screen {
                    Screen::Play(play) => play.notice = Some(trouble.to_string()),
                    Screen::Workshop(workshop) => workshop.notice = Some(trouble.to_string()),
                    _ => {}
                }
            }
            ui.ctx().request_repaint();
        }
    }

    fn follow(&mut self, ctx: &Context, choice: Choice) -> Result<(), FileError> {
        match choice {
            Choice::Title => self.go_to_title(),
            Choice::Rules => asking::ask(ctx, ""),
            Choice::Settings => self.overlays.open_the_settings(),
            Choice::Guided => {
                Settings::change(ctx, Settings::give_every_hint_again);
                self.take_up(files::first_expedition()?, None);
            }
            Choice::Page(page) => self.screen = Screen::Title(page),
            Choice::NewCampaign => self.set_up(files::shipped_maps(&self.content)?),
            Choice::MoveOn => {
                if let Screen::Play(play) = std::mem::replace(&mut self.screen, Screen::Title(Page::Front(None, None)))
                {
                    self.veterans = Some(play.game);
                }
                self.set_up(files::shipped_maps(self.content())?);
            }
            Choice::Edit(work) => self.open_the_workshop(work)?,
            Choice::Try(at) => {
                if let Screen::Workshop(workshop) = std::mem::replace(&mut self.screen, Screen::Quit) {
                    let setting = Setting::new(
                        workshop.draft.region().clone(),
                        workshop.draft.base(),
                        self.seed.unwrap_or_else(crate::cli::fresh_seed),
                    );
                    let mut trial = Play::new(
                        Playthrough::begin_in(at, setting, self.options),
                        &self.folders.saves.join("trials"),
                        None,
                    );
                    trial.is_a_trial = true;
                    (self.screen, self.parked) = (Screen::Play(trial.into()), Some(workshop));
                }
            }
            Choice::Open(path) if let Some(workshop) = self.workshop() => match workshop.take_a_picture(&path) {
                true => {}
                false => self.edit(Some(path))?,
            },
            Choice::Begin { region, seed, .. } if let Some(veterans) = &self.veterans => {
                self.take_up(veterans.move_to(region, seed).0, None)
            }
            Choice::Open(path) => self.open(&path)?,
            Choice::Begin { region, seed, options, party } => {
                let content = if party.is_empty() { self.content.clone() } else { self.content.with_party(&party)? };
                self.take_up(Playthrough::begin(Setting { region, content, seed }, options).0, None);
            }
            Choice::Quit => self.close(),
        }
        Ok(())
    }
}
