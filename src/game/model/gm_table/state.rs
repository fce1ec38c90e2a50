//! A party whose characters are on paper. The world then has no actors.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    content::{Creature, Id, Miles, Skill},
    dice::InSix,
    game::model::{character::SkillOdds, common::Name, encounter::Mood},
    region::SiteRef,
};

/// The resource exists only at the GM's table.
#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct GmTable {
    pub party: TableParty,
    /// An encounter stays here until the GM has settled it.
    pub encounter: Option<TableEncounter>,
}

/// The names here are part of how a GM's command is written.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableParty {
    #[serde(rename = "miles")]
    pub miles_a_day: Miles,
    /// Each member eats, and rolls every skill.
    #[serde(rename = "members")]
    pub members: Vec<(Name, SkillOdds)>,
}

impl TableParty {
    pub const MOST: usize = 12;

    pub fn unskilled(place: usize) -> (Name, SkillOdds) {
        (format!("Player {}", place + 1).as_str().into(), [InSix(1); Skill::VARIANTS.len()])
    }

    pub fn is_possible(&self) -> bool {
        (1..=200).contains(&self.miles_a_day.0)
            && (1..=Self::MOST).contains(&self.members.len())
            && self.members.iter().flat_map(|member| member.1).all(|odds| (1..=5).contains(&odds.0))
    }
}

impl Default for TableParty {
    fn default() -> Self {
        Self { miles_a_day: Miles(24), members: (0..4).map(Self::unskilled).collect() }
    }
}

/// An encounter that has been rolled up for the GM to run.
#[derive(Debug, Clone, PartialEq)]
pub struct TableEncounter {
    pub creature: Id<Creature>,
    /// It has the hit points of each, a leader first, and whether that one is surprised.
    pub hit_points: Vec<(u32, bool)>,
    pub yards: u32,
    /// The party's charisma has not been added.
    pub reaction: i32,
    pub mood: Mood,
    pub treasure: Vec<String>,
    pub lair: Option<SiteRef>,
}
