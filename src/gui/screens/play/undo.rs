//! Going back to before the last command, or to a dawn.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    state::{MapViews, OpenPanels, PlayFrame},
    tray::Tray,
};
use crate::gui::{
    panels::{commands::PendingCommands, journal::JournalView},
    session::solo_game::SoloGame,
};

#[derive(SystemParam)]
pub struct Undo<'w> {
    pub solo: ResMut<'w, SoloGame>,
    pub panels: ResMut<'w, OpenPanels>,
    maps: ResMut<'w, MapViews>,
    journal_view: ResMut<'w, JournalView>,
}

impl Undo<'_> {
    pub fn last_command(&mut self) {
        let outcome = self.solo.game.undo();
        self.finish(outcome.map(|()| "Taken back.".into()));
    }

    pub fn back_to_dawn(&mut self, day: u32) {
        let outcome = self.solo.game.go_back_to_dawn(day);
        self.finish(outcome.map(|()| format!("It is day {day} again.")));
    }

    fn finish(&mut self, outcome: Result<String, impl ToString>) {
        self.solo.notice = Some(outcome.unwrap_or_else(|cause| cause.to_string()));
        self.maps.fight = default();
        self.maps.party_movement = default();
        self.maps.pinned = None;
        self.panels.menu = None;
        self.panels.dismissed_scene = None;
        let is_in_town = self.solo.game.campaign.view().is_in_town();
        self.panels.tray.take_if(|tray| !matches!(tray, Tray::Town(_) | Tray::Character(..)) || !is_in_town);
        self.journal_view.turn_to(self.solo.game.journal.before_last_paragraph());
        self.solo.record_change();
    }
}

pub fn undo_if_asked(frame: Res<PlayFrame>, mut undo: Undo, mut pending: ResMut<PendingCommands>) {
    if frame.undo_pressed {
        undo.last_command();
        pending.clear();
    }
}
