//! This module holds a game at the GM's table. It undoes moves, overrules dice, and tracks what the players have been
//! shown.

use std::path::Path;

use bevy::{platform::cell::SyncCell, prelude::*};

use super::{crash_guard::GuardedGame, region_editor::RegionEditor};
use crate::{
    files::{Autosaver, Folders, Playthrough, UndoPoint},
    game::{Command, Event, GivenRoll, GmCommand, Refusal},
    gui::{
        panels::{journal::JournalView, players_map::PlayersMap},
        screen::Screen,
    },
    journal::NarratedEvent,
};

const MAX_UNDO_STEPS: usize = 100;

/// This holds all that is needed to play a command again with other dice.
pub struct Move {
    before: UndoPoint,
    command: Command,
    given: Vec<GivenRoll>,
    pub events: Vec<Event>,
    pub told: Vec<NarratedEvent>,
}

#[derive(Resource)]
pub struct TableGame {
    pub game: GuardedGame,
    pub shown: PlayersMap,
    pub has_players_window: bool,
    pub revision: u64,
    pub moves: Vec<Move>,
    /// The players are shown nothing until the GM has typed in the dice.
    pub uses_real_dice: bool,
    /// The party has just been made, and was not read from a save.
    pub is_new: bool,
    pub journal_view: JournalView,
    autosaver: SyncCell<Autosaver>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, mark_whether_in_use.run_if(resource_exists::<TableGame>));
}

fn mark_whether_in_use(screen: Res<State<Screen>>, mut table: ResMut<TableGame>) {
    table.game.is_in_use = screen.shows_edited_region();
}

impl TableGame {
    pub fn new(game: Playthrough, folders: &Folders, opened_from: Option<&Path>) -> Self {
        Self {
            autosaver: SyncCell::new(Autosaver::start(
                &folders.saves,
                opened_from,
                &game.campaign.scenario().region.name,
            )),
            shown: PlayersMap::of(&game, 0),
            journal_view: JournalView::of_a_log(game.journal.before_last_entry()),
            is_new: opened_from.is_none(),
            game: GuardedGame::new(game, folders),
            has_players_window: false,
            revision: 0,
            moves: Vec::new(),
            uses_real_dice: false,
        }
    }

    /// Moves the party onto the region as it is now.
    pub fn follow_edits(&mut self, editor: &RegionEditor) {
        if self.game.campaign.scenario().region != *editor.draft.region() {
            self.game.replace_campaign(editor.draft.region().clone(), editor.draft.base());
            self.moves.clear();
        }
        // The save refers to the region's file only while there are no unsaved edits.
        self.game.region_file = editor.files.region().filter(|_| !editor.has_changes()).map(Path::to_owned);
        self.changed(true);
    }

    fn changed(&mut self, is_final: bool) {
        self.revision += 1;
        self.autosaver.get().save(&self.game);
        if is_final || !self.uses_real_dice {
            self.show_to_players();
        }
    }

    pub fn show_to_players(&mut self) {
        self.shown = PlayersMap::of(&self.game, self.revision);
    }

    /// The error is ignored, because an undo point that was never saved cannot be damaged.
    fn rewind(&mut self, moment: &UndoPoint) {
        _ = self.game.go_back_to(moment);
        self.game.begin_a_new_record();
    }

    fn play(&mut self, before: UndoPoint, command: Command, given: Vec<GivenRoll>) -> Result<(), Refusal> {
        let read_to = self.game.journal.bookmark();
        let (events, told) = self.game.submit_with_rolls(&command, &given)?;
        self.journal_view.turn_to(read_to);
        self.changed(
            self.shown.revision == self.revision && events.iter().all(|event| !matches!(event, Event::Roll { .. })),
        );
        self.moves.push(Move { before, command, given, events, told });
        Ok(())
    }

    pub fn submit(&mut self, command: &Command) -> Result<(), Refusal> {
        // Consecutive changes to the party are merged, so that dragging a number counts as one move.
        let is_more = |last: &mut Move| {
            matches!(
                (&last.command, command),
                (Command::Gm(GmCommand::SetParty(_)), Command::Gm(GmCommand::SetParty(_)))
            )
        };
        self.game.campaign.view().check(command)?;
        if let Some(last) = self.moves.pop_if(is_more) {
            self.rewind(&last.before);
        }
        self.moves.drain(..self.moves.len().saturating_sub(MAX_UNDO_STEPS));
        self.play(self.game.moment(), command.clone(), Vec::new())
    }

    pub fn overrule(&mut self, faces: GivenRoll) {
        let Some(Move { before, command, mut given, .. }) = self.moves.pop() else { return };
        self.rewind(&before);
        given.push(faces);
        // The command was accepted from this same moment, so it cannot be refused.
        _ = self.play(before, command, given);
    }

    pub fn can_undo(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(last) = self.moves.pop() {
            self.rewind(&last.before);
        }
        self.changed(true);
    }

    pub fn news(&mut self) -> Option<String> {
        self.autosaver.get().news()
    }

    pub fn failure(&mut self) -> Option<String> {
        self.autosaver.get().failure()
    }
}
