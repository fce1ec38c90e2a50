//! The campaign on the play screen.

use crate::gui::map::land_layer::LandLayer;
use std::path::{Path, PathBuf};

use bevy::{platform::cell::SyncCell, prelude::*};

use super::crash_guard::GuardedGame;
use crate::{
    files::{Autosaver, Folders, Playthrough, companies},
    gui::map::camera::MapCamera,
};

#[derive(Resource)]
pub struct SoloGame {
    pub game: GuardedGame,
    pub camera: MapCamera,
    pub land: LandLayer,
    /// This counts the changes to the game, so that the land knows when to update.
    pub revision: u64,
    /// This is shown over the map until the next command.
    pub notice: Option<String>,
    /// The game has just begun, and was not read from a save.
    pub is_new: bool,
    /// The game was started from the workshop, and goes back there.
    pub is_trial: bool,
    pub save_folder: PathBuf,
    companies_folder: PathBuf,
    pub autosaver: SyncCell<Autosaver>,
}

impl SoloGame {
    pub fn new(game: Playthrough, folders: &Folders, opened_from: Option<&Path>) -> Self {
        let region = &game.campaign.scenario().region;
        let autosaver = Autosaver::start(&folders.saves, opened_from, &region.name);
        if opened_from.is_none() {
            autosaver.save(&game);
        }
        Self {
            camera: MapCamera::new(region),
            land: LandLayer::default(),
            game: GuardedGame::new(game, folders),
            revision: 0,
            notice: None,
            is_new: opened_from.is_none(),
            is_trial: false,
            companies_folder: folders.companies.clone(),
            save_folder: folders.saves.clone(),
            autosaver: SyncCell::new(autosaver),
        }
    }

    /// A trial is saved in a folder of its own, so that the title screen does not offer it.
    pub fn trial(game: Playthrough, folders: &Folders) -> Self {
        let folders = Folders { saves: folders.saves.join("trials"), ..folders.clone() };
        Self { is_trial: true, ..Self::new(game, &folders, None) }
    }

    pub fn record_change(&mut self) {
        self.revision += 1;
        if !self.is_trial
            && let Err(error) = companies::enter_on_the_roll(&self.game, &self.companies_folder)
        {
            self.notice = Some(error.to_string());
        }
        self.autosaver.get().save(&self.game);
    }
}
