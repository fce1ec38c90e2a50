//! A campaign with its journal and its past: all that a save holds.

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use super::{
    history::{Dawn, Moment},
    packed::Packed,
    save::OwnSaves,
};
use crate::{
    atlas::Subject,
    content::{Content, Options},
    game::{Campaign, Command, Event, Overrule, Refusal, Sequel, Setting, Snapshot},
    guide::Lessons,
    journal::{Journal, LinesUsed, Told},
    region::{HexNumber, Region},
};

pub struct Playthrough {
    pub campaign: Campaign,
    pub journal: Journal,
    pub lessons: Lessons,
    /// For a party on paper: where the GM keeps the region, which may be edited between games.
    pub region_file: Option<PathBuf>,
    /// These three are for bug reports. A save never depends on replaying them.
    pub(super) opening: Packed<Snapshot>,
    pub(super) opening_lines: LinesUsed,
    pub(super) commands: Vec<Arc<str>>,
    pub(super) dawns: Vec<Dawn>,
    /// Before each of the last commands that can be taken back.
    pub(super) regrets: Vec<Moment>,
    /// Written once, since it never changes.
    pub(super) region_text: Arc<OnceLock<String>>,
    pub(super) own_saves: OwnSaves,
}

impl Playthrough {
    pub fn begin(setting: Setting, options: Options) -> (Self, Vec<Told>) {
        Self::opened(
            Campaign::begin(Setting::new(setting.region, &setting.content, setting.seed).stocked(), options),
            Lessons::default(),
        )
    }

    /// With the first expedition's goals still to meet.
    pub fn guided(setting: Setting, options: Options) -> Self {
        Self::opened(Campaign::begin(setting.stocked(), options), Lessons::all()).0
    }

    /// The same party, in another region and with a new journal.
    pub fn move_to(&self, region: Arc<Region>, seed: u64) -> (Self, Vec<Told>) {
        Self::opened(
            self.campaign.move_to(Setting::new(region, &self.base_content(), seed).stocked()),
            Lessons::default(),
        )
    }

    /// Without its region's own creatures.
    pub fn base_content(&self) -> Arc<Content> {
        let content = &self.campaign.setting().content;
        Content::with_custom(content.custom.clone()).unwrap_or_else(|_| content.clone())
    }

    /// All that the party knows, with its journal.
    pub fn players_edition(&self) -> Subject {
        Subject::known_to(&self.campaign.view(), &self.campaign.setting().content, self.journal.clone())
    }

    pub fn begin_in(at: HexNumber, setting: Setting, options: Options) -> Self {
        Self::opened(Campaign::begin_in(at, setting.stocked(), options), Lessons::default()).0
    }

    /// The region is played as it stands.
    pub fn at_the_table(setting: Setting) -> Self {
        Self::opened(Campaign::at_the_table(setting), Lessons::default()).0
    }

    /// A party on paper goes on in its region as that has been edited.
    pub fn reseat(&mut self, region: Arc<Region>, content: &Arc<Content>) {
        let (old, seed) = (self.campaign.setting().region.clone(), self.campaign.setting().seed);
        let shift = [
            region.ground.origin().column - old.ground.origin().column,
            region.ground.origin().row - old.ground.origin().row,
        ];
        let moved = |at: HexNumber| HexNumber::new(at.column + shift[0], at.row + shift[1]);
        let was_renumbered = region.ground.size() == old.ground.size() && region.start == moved(old.start);
        let setting = Setting::new(region, content, seed);
        let snapshot = self.campaign.snapshot().reseated(&setting, |at| if was_renumbered { moved(at) } else { at });
        (self.campaign, self.region_text) = (Campaign::resume(setting, snapshot), Arc::default());
        self.begin_a_new_record();
    }

    fn opened((campaign, events): (Campaign, Vec<Event>), lessons: Lessons) -> (Self, Vec<Told>) {
        let mut game = Self { lessons, ..Self::at(campaign) };
        let told = game.journal.record(&events, game.campaign.setting());
        game.opening_lines = game.journal.lines_used.clone();
        game.note_the_dawn();
        (game, told)
    }

    /// With no past.
    pub(super) fn at(campaign: Campaign) -> Self {
        Self {
            opening: campaign.snapshot().into(),
            opening_lines: LinesUsed::default(),
            campaign,
            journal: Journal::default(),
            lessons: Lessons::default(),
            region_file: None,
            commands: Vec::new(),
            dawns: Vec::new(),
            regrets: Vec::new(),
            region_text: Arc::default(),
            own_saves: OwnSaves::default(),
        }
    }

    /// After something that the commands alone would not bring about again.
    pub fn begin_a_new_record(&mut self) {
        self.opening = self.campaign.snapshot().into();
        self.opening_lines = self.journal.lines_used.clone();
        self.commands.clear();
    }

    pub fn submit(&mut self, command: &Command) -> Result<(Vec<Event>, Vec<Told>), Refusal> {
        self.submit_overruled(command, &[])
    }

    pub fn submit_overruled(
        &mut self,
        command: &Command,
        given: &[Overrule],
    ) -> Result<(Vec<Event>, Vec<Told>), Refusal> {
        let before = self.campaign.view().may_regret(command).then(|| self.moment());
        // First, so that a crash's report has the command that caused it.
        self.commands.push(command.to_string().into());
        let events = self.campaign.submit_overruled(command, given).inspect_err(|_| drop(self.commands.pop()))?;
        let (told, view) = (self.journal.record(&events, self.campaign.setting()), self.campaign.view());
        match before.filter(|_| view.has_revealed_nothing(&events)) {
            Some(moment) => self.regrets.push(moment),
            None => self.regrets.clear(),
        }
        self.lessons.tick_off(&events, &view);
        if *command == Command::Close(Sequel::NewParty) {
            // The saves so far are those of the campaign that has closed, and this one must not replace them.
            self.own_saves = OwnSaves::default();
        }
        if !given.is_empty() {
            self.begin_a_new_record();
        }
        self.note_the_dawn();
        Ok((events, told))
    }
}
