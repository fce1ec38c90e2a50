//! This module defines abilities, skills, saving throws, and the ready-made party in `party.ron`.

use std::cmp::Reverse;

use bevy::ecs::component::Component;
use serde::{Deserialize, Serialize};

use super::{Class, ClassSkill, Gold, Icon, Id, Item, Rations, Spell};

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
#[strum(ascii_case_insensitive)]
pub enum Ability {
    Strength,
    Intelligence,
    Wisdom,
    Dexterity,
    Constitution,
    Charisma,
}

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Abilities {
    pub strength: u8,
    pub intelligence: u8,
    pub wisdom: u8,
    pub dexterity: u8,
    pub constitution: u8,
    pub charisma: u8,
}

impl Abilities {
    pub fn score(&self, ability: Ability) -> u8 {
        match ability {
            Ability::Strength => self.strength,
            Ability::Intelligence => self.intelligence,
            Ability::Wisdom => self.wisdom,
            Ability::Dexterity => self.dexterity,
            Ability::Constitution => self.constitution,
            Ability::Charisma => self.charisma,
        }
    }

    /// Returns whether every score is one that 3d6 could give.
    pub fn are_rollable(&self) -> bool {
        <Ability as strum::VariantArray>::VARIANTS.iter().all(|&ability| (3..=18).contains(&self.score(ability)))
    }

    pub fn changed(mut self, ability: Ability, by: i32) -> Self {
        let score = match ability {
            Ability::Strength => &mut self.strength,
            Ability::Intelligence => &mut self.intelligence,
            Ability::Wisdom => &mut self.wisdom,
            Ability::Dexterity => &mut self.dexterity,
            Ability::Constitution => &mut self.constitution,
            Ability::Charisma => &mut self.charisma,
        };
        *score = (i32::from(*score) + by).clamp(0, u8::MAX.into()) as u8;
        self
    }
}

/// A difficulty sets the target number of an ability check.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, strum::Display)]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
    Extreme,
}

impl Difficulty {
    pub fn class(self) -> i32 {
        match self {
            Self::Easy => 8,
            Self::Normal => 11,
            Self::Hard => 14,
            Self::Extreme => 17,
        }
    }
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display, strum::VariantArray,
)]
#[strum(serialize_all = "title_case")]
pub enum Skill {
    ConstructionTricks,
    SecretDoors,
    RoomTraps,
    StuckDoors,
    Listening,
    Navigating,
    Searching,
    Scouting,
    Foraging,
    Hunting,
    Tracking,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum SaveKind {
    Death,
    Wands,
    Paralysis,
    Breath,
    Spells,
}

impl SaveKind {
    /// A magic shield's bonus applies to these saves.
    pub fn is_against_magic(self) -> bool {
        matches!(self, Self::Wands | Self::Breath | Self::Spells)
    }
}

/// These are the lowest d20 results that pass each save, in the order of `SaveKind`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Saves([u8; 5]);

impl Saves {
    pub fn target(self, kind: SaveKind) -> i32 {
        self.0[kind as usize].into()
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PremadeParty {
    pub members: Vec<PremadeCharacter>,
    pub food: Rations,
    pub gold: Gold,
    /// This is the number of uses left in the healer's kit.
    pub dressings: u32,
    pub arrows: u32,
    #[serde(default)]
    pub torches: u32,
    #[serde(default)]
    pub spikes: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PremadeCharacter {
    pub name: String,
    /// Without `looks`, a face is made up from the name, with a hat or a head that suits this icon.
    pub portrait: Icon,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub looks: Option<super::Looks>,
    pub class: Id<Class>,
    pub xp: u32,
    pub abilities: Abilities,
    /// These are the hit die results for levels 2 to 9. Any that are left out are rolled.
    pub hit_die_rolls: Vec<u8>,
    /// When the character starts above its written level, these abilities are raised first. After them comes the prime
    /// requisite, and then the highest score.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub raises: Vec<Ability>,
    /// A skill is listed once for each point in it.
    pub skills: Vec<Skill>,
    /// A class skill is listed once for each point in it. Points that are not listed are spread evenly.
    #[serde(default)]
    pub class_skills: Vec<ClassSkill>,
    /// Each item starts worn or wielded if it is identified and the character has a free place for it.
    pub gear: Vec<Id<Item>>,
    /// These are an arcane caster's spell book, or a divine caster's preferred spells. Slots are filled from them in
    /// order.
    #[serde(default)]
    pub spells: Vec<Id<Spell>>,
}

impl PremadeCharacter {
    /// Returns a sort key for choosing which ability to raise. The ability with the lowest key is raised first.
    pub fn raise_priority(&self, ability: Ability, class: &Class) -> impl Ord + use<> {
        let chosen = self.raises.iter().position(|&wanted| wanted == ability).unwrap_or(usize::MAX);
        (chosen, ability != class.prime, Reverse(self.abilities.score(ability)))
    }
}
