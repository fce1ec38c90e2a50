//! What the narrator keeps in mind from one command to the next.

use std::collections::BTreeMap;

use super::entry::Line;
use crate::{
    content::{Id, Surroundings, Terrain, WeatherOverlay},
    game::{
        CharacterEvent, Clock, DungeonEvent, Event, PeopleEvent, Scenario, StoryEvent, TurnAction, WildernessEvent,
    },
    region::HexNumber,
};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct NarratorMemory {
    /// This counts how often each list of lines has been used, so that no line repeats before the others have been used.
    pub uses: BTreeMap<String, u32>,
    pub clock: Clock,
    pub at: Option<HexNumber>,
    pub is_wet: bool,
    pub is_resting: bool,
    /// These have been told of today.
    pub told_today: Vec<Routine>,
    /// The account last had the party on this ground.
    pub ground: Option<Id<Terrain>>,
    /// The party has met these, as in "three wolves", and the account has not said so.
    pub not_yet_told_of: Option<String>,
    pub room: Option<String>,
    pub open_scene: Option<Telling>,
    /// These are told once the open scene has been.
    pub held_back: Vec<Line>,
    /// These are the characters who are not retainers. The account is chiefly about them.
    pub principals: Vec<String>,
    /// The command that is being told made a choice in a scene.
    pub has_chosen: bool,
    pub fight: Option<FightNotes>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Telling {
    Told,
    /// The account has had this scene before, so its end is left out too.
    PassedOver,
}

/// Something that is told only so often in a day.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Routine {
    Travel,
    Scenery,
    Weather,
    Camp,
    Return,
    Task,
    Trouble,
    Gold,
    Dungeon,
    ComingOut,
    /// The account has run long of late, and today it keeps to what matters.
    Brevity,
    FindingTheWay,
    EasyFight,
    UntoldFight,
    Errand,
    Hiring,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct FightNotes {
    pub rounds: u32,
    /// It has whoever last struck or cast, and any spell.
    pub acting: Option<(String, Option<String>)>,
    pub felled: Vec<Felled>,
    pub fallen: Vec<String>,
    pub dead: Vec<String>,
    /// Each has who said them.
    pub last_words: Vec<(String, String)>,
    /// These tell how any leader of the foes ended.
    pub leaders_ends: Vec<String>,
    /// These are told once the fight has been.
    pub afterwards: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Felled {
    pub foe: String,
    pub by: String,
    pub spell: Option<String>,
}

impl NarratorMemory {
    /// Keeps up with the hour, the place and the weather.
    pub fn follow(&mut self, event: &Event, scenario: &Scenario) {
        match *event {
            Event::Wilderness(WildernessEvent::TurnBegan { clock, at, action }) => {
                (self.clock, self.at, self.is_resting) = (clock, Some(at), action == TurnAction::Rest);
            }
            Event::Wilderness(WildernessEvent::DayBegan(clock)) | Event::Story(StoryEvent::NewParty(clock)) => {
                self.clock = clock;
                self.told_today.clear();
            }
            Event::Wilderness(WildernessEvent::Moved { toward, .. }) => {
                self.at = self.at.and_then(|at| scenario.layout().neighbour(at, toward))
            }
            Event::Wilderness(WildernessEvent::WeatherChanged(ref id)) => {
                let veil = scenario.content.weathers[id].veil;
                self.is_wet =
                    matches!(veil, Some(WeatherOverlay::Rain | WeatherOverlay::Downpour | WeatherOverlay::Snow));
            }
            Event::Dungeon(DungeonEvent::RoomReached { clock, ref name, .. }) => {
                (self.clock, self.room) = (clock, name.clone().or(Some("dark".into())))
            }
            Event::Dungeon(DungeonEvent::CameOut(_) | DungeonEvent::Retreated { .. }) => self.room = None,
            Event::People(PeopleEvent::Introduced(ref person) | PeopleEvent::Changed { now: ref person, .. })
                if !person.was_a_retainer =>
            {
                self.note_a_principal(&person.name)
            }
            Event::Character(CharacterEvent::SeatFilled { ref who, .. }) => self.note_a_principal(who),
            _ => {}
        }
    }

    pub fn is_a_principal(&self, name: &str) -> bool {
        self.principals.iter().any(|principal| principal == name)
    }

    fn note_a_principal(&mut self, name: &str) {
        self.principals.extend((!self.is_a_principal(name)).then(|| name.into()));
    }

    pub fn surroundings(&self, scenario: &Scenario) -> Surroundings {
        Surroundings {
            is_dark: self.clock.watch().is_dark(),
            season: scenario.season(self.clock),
            climate: scenario.terrain(self.at.unwrap_or(scenario.region.start)).climate,
            is_wet: self.is_wet,
        }
    }

    /// Gives whether this has been told fewer than `most` times today, and counts it if so.
    pub fn may_tell(&mut self, routine: Routine, most: usize) -> bool {
        let is_fresh = self.told_today.iter().filter(|&&told| told == routine).count() < most;
        self.told_today.extend(is_fresh.then_some(routine));
        is_fresh
    }
}
