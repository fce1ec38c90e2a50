//! This module holds a game at the GM's table. It undoes moves, overrules dice, and tracks what the players have been
//! shown.

use std::{
    io,
    net::TcpListener,
    path::Path,
    sync::{Arc, LazyLock, OnceLock},
};

use bevy::{platform::cell::SyncCell, prelude::*};

use super::{crash_guard::GuardedGame, region_editor::RegionEditor};
use crate::{
    atlas::PlayersTable,
    files::{Autosaver, Folders, Playthrough, UndoPoint},
    game::{Command, Event, GivenRoll, GmCommand, Refusal},
    gui::{
        panels::{journal::JournalView, players_map::PlayersMap},
        screen::Screen,
        widgets::renders::WAKE_THE_WINDOW,
    },
    journal::NarratedEvent,
    share::Share,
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

impl Move {
    /// It only notes something, and has no outcome for the GM to read.
    fn is_bookkeeping(&self) -> bool {
        use GmCommand::*;
        let Command::Gm(command) = &self.command else { return false };
        !matches!(
            command,
            Meet(_)
                | RollOn(_)
                | Roll(_)
                | RollMorale
                | Retreat(_)
                | SetPlace(_)
                | SetTime(_)
                | PassTime(_)
                | Find(_)
                | Dismiss
                | RollWeather
                | Settle { .. }
                | AddParty(_)
                | SwitchTo(_)
                | EndEvening(_)
        )
    }
}

/// A moment that the players have been shown. What they know of it is listed when a screen first asks, on its thread.
pub struct Shown {
    pub revision: u64,
    table: Arc<LazyLock<Arc<PlayersTable>, Box<dyn FnOnce() -> Arc<PlayersTable> + Send>>>,
    map: OnceLock<PlayersMap>,
}

impl Shown {
    fn of(game: &Playthrough, revision: u64) -> Self {
        let list = game.players_table();
        Self { revision, table: Arc::new(LazyLock::new(Box::new(move || list().into()))), map: OnceLock::new() }
    }

    pub fn map(&self) -> &PlayersMap {
        self.map.get_or_init(|| PlayersMap::of(&self.table))
    }

    fn send_to(&self, share: &Share) {
        let table = self.table.clone();
        share.show(move || PlayersTable::clone(&table));
    }
}

#[derive(Resource)]
pub struct TableGame {
    pub game: GuardedGame,
    pub shown: Shown,
    pub has_players_window: bool,
    /// There is none until the GM asks.
    pub share: Option<Share>,
    pub revision: u64,
    moves: Vec<Move>,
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
            shown: Shown::of(&game, 0),
            journal_view: JournalView::of_a_log(game.journal.before_last_entry()),
            is_new: opened_from.is_none(),
            game: GuardedGame::new(game, folders),
            has_players_window: false,
            share: None,
            revision: 0,
            moves: Vec::new(),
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
        self.changed(!self.is_held());
    }

    pub fn uses_real_dice(&self) -> bool {
        self.game.campaign.view().gm_table().is_some_and(|table| table.uses_real_dice)
    }

    /// The players have not been shown the last move.
    pub fn is_held(&self) -> bool {
        self.shown.revision != self.revision
    }

    fn changed(&mut self, is_final: bool) {
        self.revision += 1;
        self.autosaver.get().save(&self.game);
        if is_final || !self.uses_real_dice() {
            self.show_to_players();
        }
    }

    pub fn show_to_players(&mut self) {
        self.shown = Shown::of(&self.game, self.revision);
        self.share.iter().for_each(|share| self.shown.send_to(share));
    }

    /// Each time it has a new token.
    pub fn start_sharing(&mut self, listener: TcpListener, folders: &Folders) -> io::Result<()> {
        let notes = folders.players_notes(self.game.campaign.scenario());
        let share = Share::start(listener, &notes, || _ = WAKE_THE_WINDOW.get().map(|wake| wake()))?;
        self.shown.send_to(&share);
        self.share = Some(share);
        Ok(())
    }

    /// The error is ignored, because an undo point that was never saved cannot be damaged.
    fn rewind(&mut self, moment: &UndoPoint) {
        _ = self.game.go_back_to(moment);
        self.game.begin_a_new_record();
    }

    fn play(&mut self, command: Command, given: Vec<GivenRoll>) -> Result<(), Refusal> {
        let (before, read_to) = (self.game.moment(), self.game.journal.bookmark());
        let (events, told) = self.game.submit_with_rolls(&command, &given)?;
        self.journal_view.turn_to(read_to);
        self.moves.push(Move { before, command, given, events, told });
        Ok(())
    }

    pub fn submit(&mut self, command: &Command) -> Result<(), Refusal> {
        // Consecutive changes of one thing are merged, so that dragging a number or typing a name counts as one move.
        let is_more = |last: &mut Move| {
            use GmCommand::*;
            matches!(
                (&last.command, command),
                (Command::Gm(SetParty(_)), Command::Gm(SetParty(_)))
                    | (Command::Gm(NameParty(_)), Command::Gm(NameParty(_)))
                    | (Command::Gm(SetSupplies(..)), Command::Gm(SetSupplies(..)))
            ) || matches!((&last.command, command), (Command::Gm(SetStore(last, _)), Command::Gm(SetStore(next, _))) if last == next)
        };
        self.game.campaign.view().check(command)?;
        if let Some(last) = self.moves.pop_if(is_more) {
            self.rewind(&last.before);
        }
        self.moves.drain(..self.moves.len().saturating_sub(MAX_UNDO_STEPS));
        self.play(command.clone(), Vec::new())?;
        let mut events = self.moves.last().into_iter().flat_map(|last| &last.events);
        let has_rolled = events.any(|event| matches!(event, Event::Roll { .. }));
        self.changed(!self.is_held() && !has_rolled);
        Ok(())
    }

    /// Gives the last move that had an outcome.
    pub fn last_move(&self) -> Option<&Move> {
        self.moves.iter().rfind(|each| !each.is_bookkeeping())
    }

    /// Plays that move again with one roll changed and the others as they fell, and then whatever was noted after it.
    pub fn overrule(&mut self, change: GivenRoll) {
        let Some(place) = self.moves.iter().rposition(|each| !each.is_bookkeeping()) else { return };
        let mut again = self.moves.split_off(place);
        self.rewind(&again[0].before);
        for each in &mut again {
            each.given.extend(GivenRoll::all_in(&each.events));
        }
        again[0].given.push(change);
        // A note on an encounter that no longer happens is refused, and goes with it.
        for Move { command, given, .. } in again {
            _ = self.play(command, given);
        }
        self.changed(false);
    }

    pub fn can_undo(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(last) = self.moves.pop() {
            self.rewind(&last.before);
        }
        self.changed(!self.is_held());
    }

    pub fn news(&mut self) -> Option<String> {
        self.autosaver.get().news()
    }

    pub fn failure(&mut self) -> Option<String> {
        let of_notes = self.share.as_ref().and_then(Share::failure);
        self.autosaver.get().failure().or(of_notes.map(|error| format!("The players' notes are not saved. {error}")))
    }
}
