//! A turn under way, and how far through its four steps it has got.

use bevy::ecs::schedule::SystemSet;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Id, Miles, Skill, Weather},
    game::{Minutes, Name},
    region::HexNumber,
};

/// What a turn is spent on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Move(HexNumber),
    Task(Task),
    Cross,
    Raid,
    Rest,
    /// The end of a turn that has gone by in minutes, and those that run on into the next.
    Linger(Minutes),
}

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Task {
    Navigate,
    Scout,
    Search,
    Forage,
    Hunt,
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

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Phase {
    Decide,
    Roll,
    Describe,
    Record,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// The day's miles ran out first.
    Unfinished,
    Strayed,
    Failed,
    Done,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub action: Action,
    pub phase: Phase,
    pub miles: Miles,
    pub outcome: Outcome,
    /// Who saved the party from straying.
    pub pathfinder: Option<Name>,
    /// Who succeeded at the task.
    pub doers: Vec<Name>,
    pub encounters: u8,
    /// Sets in as the turn ends, so that the odds shown before the turn are the ones rolled.
    pub coming_weather: Option<Id<Weather>>,
}

impl Turn {
    pub fn new(action: Action) -> Self {
        Self {
            action,
            phase: Phase::Decide,
            miles: Miles(0),
            outcome: Outcome::Done,
            pathfinder: None,
            doers: Vec::new(),
            encounters: 0,
            coming_weather: None,
        }
    }

    pub fn is_interrupted(&self) -> bool {
        self.phase == Phase::Record
    }

    pub fn achieved(&self, action: Action) -> bool {
        self.action == action && self.outcome == Outcome::Done
    }
}
