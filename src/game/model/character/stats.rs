//! The numbers that are derived from a sheet or from a creature's data. None of them is saved.

use bevy::ecs::prelude::*;
use strum::VariantArray;

use crate::{
    content::{Attack, Condition, Miles, Saves, Skill, Speed},
    dice::{InSix, Modifier},
    game::model::common::{GroupCheck, Name},
};

#[derive(Component, Debug, Clone)]
pub struct CombatStats {
    /// For a monster this is its hit dice.
    pub level: u32,
    /// The mighty deed die succeeds on this or more.
    pub deeds_from: Option<i32>,
    pub off_hand: Option<Attack>,
    pub attack_bonus: Modifier,
    /// It is added to hit and to damage in melee.
    pub strength: Modifier,
    /// It is added to hit with missiles.
    pub aim: Modifier,
    /// It is added to surprise and initiative.
    pub dexterity: Modifier,
    /// It leaves out any shield.
    pub armour_class: i32,
    pub saves: Saves,
    /// All of the melee attacks are made in a round, or else one missile attack.
    pub attacks: Vec<Attack>,
    pub bears_a_curse: bool,
}

impl CombatStats {
    /// Gives how many hexes away it can strike in melee.
    pub fn reach(&self) -> u32 {
        1 + u32::from(self.attacks.iter().filter(|attack| attack.range.is_none()).all(|attack| attack.reach))
    }

    pub fn missile(&self) -> Option<&Attack> {
        self.attacks.iter().find(|attack| attack.range.is_some())
    }
}

/// An actor's own speed, as it counts in a fight.
#[derive(Component, Debug, Clone, Copy, PartialEq)]
pub struct Movement(pub Speed);

/// The party goes at the pace of its slowest member, with the fallen carried by the fastest.
#[derive(Resource, Debug, Clone, Default)]
pub struct Pace {
    pub speed: Speed,
    pub miles: Miles,
    pub slowest: Option<Name>,
    /// The slowest carries treasure or a companion.
    pub laden: bool,
    pub mounted: bool,
    /// More have fallen than can be carried.
    pub stranded: bool,
}

/// One character's odds at each skill, in the order of `Skill::VARIANTS`.
pub type SkillOdds = [InSix; Skill::VARIANTS.len()];

/// The skills of those who are able. The wilderness turn reads this, so it runs alike for a party on paper.
#[derive(Resource, Debug, Clone, Default)]
pub struct PartySkills {
    pub members: Vec<(Name, SkillOdds)>,
    pub has_missile: bool,
    pub climbers: GroupCheck,
    pub rope_walkers: GroupCheck,
    /// These conditions serve the whole party on the trail.
    pub conditions: Vec<Condition>,
}
