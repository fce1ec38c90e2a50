//! The four-hour turn that is under way, and how far through its four steps it has got.

use bevy::ecs::prelude::*;
use strum::VariantArray;

use crate::{
    content::{Id, Miles, Skill, Weather},
    game::model::common::{Minutes, Name},
    region::HexNumber,
};

/// What a turn is spent on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TurnAction {
    Move(HexNumber),
    Task(Task),
    CrossHazard,
    Raid,
    Rest,
    /// The turn has gone by in small jobs, and these minutes run on into the next.
    SmallJobs(Minutes),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr, VariantArray)]
pub enum Task {
    #[strum(serialize = "navigate")]
    Navigate,
    #[strum(serialize = "scout")]
    Scout,
    #[strum(serialize = "search")]
    Search,
    #[strum(serialize = "forage")]
    Forage,
    #[strum(serialize = "hunt")]
    Hunt,
    #[strum(serialize = "track")]
    Track,
}

impl Task {
    pub fn skill(self) -> Skill {
        match self {
            Self::Navigate => Skill::Navigating,
            Self::Scout => Skill::Scouting,
            Self::Search => Skill::Searching,
            Self::Forage => Skill::Foraging,
            Self::Hunt => Skill::Hunting,
            Self::Track => Skill::Tracking,
        }
    }
}

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum TurnPhase {
    Decide,
    Roll,
    Describe,
    Record,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TurnStage {
    New,
    /// Only recording is left, once whatever has interrupted the turn is over.
    Described,
    Over,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TurnOutcome {
    /// The day's miles ran out first.
    Unfinished,
    Strayed,
    Failed,
    Done,
}

#[derive(Resource, Debug, Clone, PartialEq)]
pub struct Turn {
    pub action: TurnAction,
    pub stage: TurnStage,
    pub miles: Miles,
    pub outcome: TurnOutcome,
    /// This character saved the party from straying.
    pub pathfinder: Option<Name>,
    /// These characters succeeded at the task.
    pub doers: Vec<Name>,
    pub encounters: u8,
    /// It sets in as the turn ends, so that the odds shown before the turn are the ones rolled.
    pub coming_weather: Option<Id<Weather>>,
}

impl Turn {
    pub fn new(action: TurnAction) -> Self {
        Self { action, stage: TurnStage::New, ..Self::default() }
    }

    pub fn achieved(&self, action: TurnAction) -> bool {
        self.action == action && self.outcome == TurnOutcome::Done
    }

    pub fn enters_a_hex(&self) -> bool {
        matches!(self.action, TurnAction::Move(_)) && self.outcome == TurnOutcome::Done
    }

    pub fn is_resting(&self) -> bool {
        self.stage != TurnStage::Over && self.action == TurnAction::Rest
    }
}

/// By default no turn is under way.
impl Default for Turn {
    fn default() -> Self {
        Self {
            action: TurnAction::Rest,
            stage: TurnStage::Over,
            miles: Miles(0),
            outcome: TurnOutcome::Done,
            pathfinder: None,
            doers: Vec::new(),
            encounters: 0,
            coming_weather: None,
        }
    }
}
