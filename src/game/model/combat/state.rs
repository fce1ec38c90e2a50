//! A fight, and each actor's part in it.

use bevy::ecs::prelude::*;

use super::field::Field;
use crate::{
    content::{Gold, Id, Spell},
    game::model::common::ActorId,
    region::HexNumber,
};

/// The resource exists only while there is a fight.
#[derive(Resource, Debug, Clone, PartialEq)]
pub struct Fight {
    pub round: u32,
    /// It counts the rounds in a row that have begun with nobody in the party ready to act.
    pub idle_rounds: u32,
    pub field: Field,
    pub foe_morale: MoraleTests,
    pub retainer_morale: MoraleTests,
    pub poor_sight: Option<PoorSight>,
    /// These have failed to turn undead, which bars them for longer than any fight.
    pub turning_barred: Vec<ActorId>,
    /// These began this round able to act.
    pub began_ready: Vec<ActorId>,
    /// The foes would take this much to stop.
    pub terms: Option<Gold>,
    /// The party has gone after foes who were all running.
    pub is_a_chase: bool,
    pub start: FightStart,
    pub stake: Option<Stake>,
    /// These land as the round ends.
    pub wind_ups: Vec<WindUp>,
}

/// How the meeting has left the two sides standing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FightStart {
    FaceToFace,
    /// The party saw them first, and places itself.
    Ambush,
    Surrounded,
    InCamp,
    /// Talk has broken down, at a few paces.
    AfterTalk,
    /// The party was running, so its last are nearest.
    Overtaken,
}

/// Something that a fight is about, beside killing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stake {
    pub kind: StakeKind,
    pub at: HexNumber,
    pub state: StakeState,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StakeKind {
    /// This foe makes for a horn, and may sound it from the end of that round on.
    Runner {
        who: ActorId,
        due: u32,
    },
    /// These count the rounds that have ended with each side on the crossing.
    Crossing {
        ours: u8,
        theirs: u8,
    },
    /// These two are carried off at the end of that round.
    Captive {
        due: u32,
    },
    Chest {
        due: u32,
    },
    Idol,
    Packs,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum StakeState {
    Open,
    Won,
    Lost,
}

impl StakeKind {
    /// A character beside it can settle it with an action.
    pub fn can_be_seized(self) -> bool {
        matches!(self, Self::Captive { .. } | Self::Chest { .. } | Self::Idol)
    }
}

/// What a foe has shown that it will do as the round ends, in place of its action.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct WindUp {
    pub who: ActorId,
    pub kind: WindUpKind,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum WindUpKind {
    /// It has the power's place among those of the creature.
    Power(usize),
    Smash([HexNumber; 2]),
}

impl Fight {
    pub fn open_stake(&self) -> Option<Stake> {
        self.stake.filter(|stake| stake.state == StakeState::Open)
    }
}

/// It notes which of the two tests a side has made. After both there are no more.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct MoraleTests {
    pub at_first_loss: bool,
    pub at_half: bool,
}

/// What spoils a shot.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PoorSight {
    Night,
    Weather,
    /// Having no light below ground hinders all of the party's attacks, and none of the dwellers'.
    Dark,
}

/// Every actor has this. Outside an encounter it is the default.
#[derive(Component, Debug, Clone, Default, PartialEq)]
pub struct CombatState {
    /// Those who were dead before the fight began are off the field.
    pub position: Option<HexNumber>,
    /// An actor has this until it has acted in the round.
    pub readiness: Option<Readiness>,
    /// This spell is declared for the round.
    pub casting: Option<Id<Spell>>,
    pub last_felled: Option<ActorId>,
    /// The surprised cannot move or act in the first round.
    pub surprised: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Readiness {
    /// It may still move so many hexes.
    pub steps: u32,
    pub moved: bool,
    /// It has stepped out of melee, and cannot shoot this round.
    pub disengaged: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FightEnding {
    Victory,
    Routed,
    Surrendered,
    Fled,
    BoughtOff,
    Defeat,
    /// The party is beaten by people, who stop the bleeding and take the gold.
    Robbed,
}

impl FightEnding {
    pub fn is_won(self) -> bool {
        matches!(self, Self::Victory | Self::Routed | Self::Surrendered)
    }
}
