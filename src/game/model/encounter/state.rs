//! An encounter, from first sight until the two sides have parted.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::prelude::*;
use strum::VariantArray;

use crate::{
    content::{Content, Creature, Id, Leader},
    dice::Modifier,
    game::model::common::{ActorId, FactionId, Name},
    region::SiteRef,
};

/// The resource exists only while there is an encounter.
#[derive(Resource, Debug, Clone, PartialEq)]
pub struct Encounter {
    pub creature: Id<Creature>,
    pub count: u8,
    /// It is in yards, or in feet below ground.
    pub distance: u32,
    /// There is no mood while the party is unnoticed.
    pub mood: Option<Mood>,
    pub tried: Vec<Approach>,
    /// This lair is being raided.
    pub lair: Option<SiteRef>,
    pub faction: Option<FactionId>,
    /// It is added to reaction rolls, for what they know of the party.
    pub regard: Modifier,
    /// Tolls and bribes are multiplied by this.
    pub riches: u8,
    pub leader: Option<EncounterLeader>,
    /// The party lay in wait, and places itself.
    pub is_an_ambush: bool,
    /// Wounds were bound or a turning failed, so ten minutes pass before the party goes on.
    pub lasts_a_turn: bool,
}

/// The threat itself or one of its lieutenants, at the head of those who are met.
#[derive(Debug, Clone, PartialEq)]
pub struct EncounterLeader {
    pub id: ActorId,
    pub name: Name,
    pub is_the_threat: bool,
    /// It names them all, as in "the King, Cook and 8 skeletons".
    pub whole_group: String,
}

impl Encounter {
    pub fn kind<'c>(&self, content: &'c Content) -> &'c Creature {
        &content.creatures[&self.creature]
    }

    pub fn them(&self, content: &Content) -> Name {
        let of_its_kind = || self.kind(content).called_as_a_group(self.count).as_str().into();
        self.leader.as_ref().map_or_else(of_its_kind, |leader| leader.name.clone())
    }
}

/// Those who are about to be met.
#[derive(Debug, Clone, PartialEq)]
pub struct Meeting {
    pub creature: Id<Creature>,
    pub count: u8,
    pub lair: Option<SiteRef>,
    /// The party came looking, and does not roll for surprise.
    pub party_aware: bool,
}

impl Meeting {
    pub fn by_chance(creature: Id<Creature>, count: u8) -> Self {
        Self { creature, count, lair: None, party_aware: false }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display, VariantArray)]
pub enum Mood {
    #[strum(to_string = "attacking")]
    Attacking,
    #[strum(to_string = "hostile")]
    Hostile,
    #[strum(to_string = "unsure")]
    Unsure,
    #[strum(to_string = "at ease")]
    Willing,
    #[strum(to_string = "friendly")]
    Friendly,
}

/// What the party may try in place of a fight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr, VariantArray)]
pub enum Approach {
    #[strum(serialize = "leave")]
    Leave,
    #[strum(serialize = "talk")]
    Talk,
    #[strum(serialize = "bribe")]
    Bribe,
    #[strum(serialize = "hide")]
    Hide,
    #[strum(serialize = "drop food")]
    DropFood,
    #[strum(serialize = "drop coin")]
    DropCoin,
    #[strum(serialize = "evade")]
    Evade,
    #[strum(serialize = "steal")]
    Steal,
}

#[derive(Component, Debug, Clone, PartialEq)]
pub struct Monster {
    pub kind: Id<Creature>,
    pub leader: Option<Id<Leader>>,
    /// There is one entry for each use of a power in this fight.
    pub powers_used: Vec<usize>,
    /// Fire or acid has hurt it, so it cannot regenerate.
    pub seared: bool,
}

impl Monster {
    pub fn of_kind(kind: Id<Creature>) -> Self {
        Self { kind, leader: None, powers_used: Vec::new(), seared: false }
    }

    /// A leader has numbers of its own.
    pub fn creature<'c>(&self, content: &'c Content) -> &'c Creature {
        match &self.leader {
            Some(leader) => &content.leaders_as_creatures[&leader.reused()],
            None => &content.creatures[&self.kind],
        }
    }
}

/// What the party has learnt about kinds of creature.
#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct CreatureKnowledge {
    /// These are too strong for the party, and it has seen their signs.
    pub warned_of: BTreeSet<Id<Creature>>,
    /// The party has tried to turn these, and so knows their place in the turning table.
    pub turning_tried: BTreeSet<Id<Creature>>,
}

/// It counts those who are left in each lair that has been fought. The party does not know these numbers.
#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct LairSurvivors(pub BTreeMap<SiteRef, u8>);
