//! A playthrough is everything that a save holds: a campaign, its journal and its history.

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use super::{
    history::{Dawn, UndoPoint},
    packed::Packed,
    save::{OwnSaves, Progress},
};
use crate::{
    atlas::{Book, PlayersTable, Subject},
    content::{Content, Options},
    game::{Campaign, ClosingChoice, Command, Event, GivenRoll, Legacy, Refusal, Scenario, Snapshot},
    guide::Lessons,
    journal::{Journal, JournalForm, NarratedEvent, NarratorMemory},
    region::{HexNumber, Region},
};

pub struct Playthrough {
    pub campaign: Campaign,
    pub journal: Journal,
    pub lessons: Lessons,
    /// For a game at the GM's table, this is the path of the region, which the GM may edit between games.
    pub region_file: Option<PathBuf>,
    /// This field and the next three are for bug reports. Opening a save never depends on replaying them.
    pub(super) opening: Packed<Snapshot>,
    pub(super) opening_lines: NarratorMemory,
    pub(super) commands: Vec<Arc<str>>,
    pub(super) reached: Progress,
    pub(super) dawns: Vec<Dawn>,
    /// This holds the state before each recent command that can still be undone.
    pub(super) undo_stack: Vec<UndoPoint>,
    /// The region is serialised only once, because it does not change during play.
    pub(super) region_text: Arc<OnceLock<String>>,
    pub(super) own_saves: OwnSaves,
}

impl Playthrough {
    pub fn begin(scenario: Scenario, options: Options) -> (Self, Vec<NarratedEvent>) {
        Self::opened(
            Campaign::begin(Scenario::new(scenario.region, &scenario.content, scenario.seed).stocked(), options),
            Lessons::default(),
        )
    }

    /// Starts a game that has all the goals of the guided expedition still to meet.
    pub fn guided(scenario: Scenario, options: Options) -> Self {
        Self::opened(Campaign::begin(scenario.stocked(), options), Lessons::all()).0
    }

    /// Starts a game with the same party in another region, with a new journal.
    pub fn move_to(&self, region: Arc<Region>, seed: u64) -> (Self, Vec<NarratedEvent>) {
        Self::opened(
            self.campaign.move_to(Scenario::new(region, &self.base_content(), seed).stocked()),
            Lessons::default(),
        )
    }

    /// Returns the game data without the region's own creatures.
    pub fn base_content(&self) -> Arc<Content> {
        let content = &self.campaign.scenario().content;
        Content::with_custom(content.custom.clone()).unwrap_or_else(|_| content.clone())
    }

    /// Returns everything that the party knows, with its journal, for export.
    pub fn players_edition(&self) -> Subject {
        match self.campaign.view().gm_table() {
            Some(_) => PlayersTable::of(&self.campaign, &self.journal).map,
            None => Subject::known_to(&self.campaign.view(), &self.campaign.scenario().content, self.journal.clone()),
        }
    }

    /// Gives the work of listing what the players know just now, to be done on any thread.
    pub fn players_table(&self) -> impl FnOnce() -> PlayersTable + Send + use<> {
        let (scenario, snapshot, journal) =
            (self.campaign.scenario().clone(), self.campaign.snapshot(), self.journal.clone());
        move || PlayersTable::of(&Campaign::resume(scenario, snapshot), &journal)
    }

    pub fn begin_in(at: HexNumber, scenario: Scenario, options: Options) -> Self {
        Self::opened(Campaign::begin_in(at, scenario.stocked(), options), Lessons::default()).0
    }

    /// Starts a game at the GM's table. The region is not stocked first.
    pub fn at_the_table(scenario: Scenario) -> Self {
        Self::opened(Campaign::at_the_table(scenario), Lessons::default()).0
    }

    /// Moves a game at the GM's table onto an edited version of its region.
    pub fn replace_campaign(&mut self, region: Arc<Region>, content: &Arc<Content>) {
        let old = self.campaign.scenario().region.clone();
        let seed = self.campaign.scenario().seed;
        let shift = [
            region.ground.origin().column - old.ground.origin().column,
            region.ground.origin().row - old.ground.origin().row,
        ];
        let moved = |at: HexNumber| HexNumber::new(at.column + shift[0], at.row + shift[1]);
        let was_renumbered = region.ground.size() == old.ground.size() && region.start == moved(old.start);
        let scenario = Scenario::new(region, content, seed);
        self.campaign = self.campaign.in_edited_region(scenario, |at| if was_renumbered { moved(at) } else { at });
        self.region_text = Arc::default();
        self.begin_a_new_record();
    }

    fn opened((campaign, events): (Campaign, Vec<Event>), lessons: Lessons) -> (Self, Vec<NarratedEvent>) {
        let mut game = Self { lessons, ..Self::at(campaign) };
        let told = game.record(&events);
        game.opening_lines = game.journal.memory.clone();
        game.record_dawn();
        (game, told)
    }

    fn record(&mut self, events: &[Event]) -> Vec<NarratedEvent> {
        let form = if self.campaign.view().gm_table().is_some() { JournalForm::Log } else { JournalForm::Account };
        self.journal.record(events, self.campaign.scenario(), form)
    }

    /// Lets a game that has just begun know of the player's earlier ones. Its save keeps that, so a replay still agrees.
    pub fn inherit(&mut self, legacy: Legacy) {
        self.campaign.inherit(legacy);
        self.begin_a_new_record();
        self.dawns.clear();
        self.record_dawn();
    }

    /// Returns the campaign as a book, for export.
    pub fn book(&self) -> Subject {
        Subject { book: Some(Book::of(&self.campaign.view(), &self.journal)), ..self.players_edition() }
    }

    /// Wraps a campaign with an empty journal and no history.
    pub(super) fn at(campaign: Campaign) -> Self {
        Self {
            reached: Progress { commands: 0, state: campaign.checkpoint() },
            opening: campaign.snapshot().into(),
            opening_lines: NarratorMemory::default(),
            campaign,
            journal: Journal::default(),
            lessons: Lessons::default(),
            region_file: None,
            commands: Vec::new(),
            dawns: Vec::new(),
            undo_stack: Vec::new(),
            region_text: Arc::default(),
            own_saves: OwnSaves::default(),
        }
    }

    /// Call this after any change that replaying the commands would not reproduce.
    pub fn begin_a_new_record(&mut self) {
        self.opening = self.campaign.snapshot().into();
        self.opening_lines = self.journal.memory.clone();
        self.commands.clear();
        self.note_progress();
    }

    pub(super) fn note_progress(&mut self) {
        self.reached = Progress { commands: self.commands.len(), state: self.campaign.checkpoint() };
    }

    pub fn has_reached(&self, progress: &Progress) -> bool {
        self.reached == *progress
    }

    pub fn submit(&mut self, command: &Command) -> Result<(Vec<Event>, Vec<NarratedEvent>), Refusal> {
        self.submit_with_rolls(command, &[])
    }

    pub fn submit_with_rolls(
        &mut self,
        command: &Command,
        given: &[GivenRoll],
    ) -> Result<(Vec<Event>, Vec<NarratedEvent>), Refusal> {
        let before = self.campaign.can_undo(command).then(|| self.moment());
        // The command is recorded before it runs, so that a crash report includes the command that caused the crash.
        self.commands.push(command.to_string().into());
        let events = self.campaign.submit_with_rolls(command, given).inspect_err(|_| drop(self.commands.pop()))?;
        self.note_progress();
        let told = self.record(&events);
        match before.filter(|_| self.campaign.has_revealed_nothing(&events)) {
            Some(moment) => self.undo_stack.push(moment),
            None => self.undo_stack.clear(),
        }
        self.lessons.tick_off(&events, &self.campaign.view());
        if *command == Command::Close(ClosingChoice::NewParty) {
            // The saves so far are those of the campaign that has closed, and this one must not replace them.
            self.own_saves = OwnSaves::default();
        }
        if !given.is_empty() {
            self.begin_a_new_record();
        }
        self.record_dawn();
        Ok((events, told))
    }
}
