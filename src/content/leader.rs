//! The threats themselves and their lieutenants, from `leaders.ron`.

use serde::Deserialize;

use super::{
    catalog::{Icon, Id, TextVariants},
    creature::{Attack, Creature, CreaturePower, Tactics, WeaponMaterial},
};
use crate::dice::DiceExpr;

/// One of a kind. It is never met by chance.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leader {
    /// A lieutenant's name is written as it reads inside a sentence. A threat has its name from the region.
    #[serde(default)]
    pub name: String,
    /// It has this creature's nature, speed, immunities and treasure.
    pub like: Id<Creature>,
    #[serde(default)]
    pub icon: Option<Icon>,
    pub hit_dice: u8,
    pub hit_points: u16,
    pub armour_class: u8,
    pub attacks: Vec<Attack>,
    #[serde(default)]
    pub powers: Vec<CreaturePower>,
    #[serde(default)]
    pub harmed_by: WeaponMaterial,
    #[serde(default)]
    pub regenerates: u8,
    #[serde(default)]
    pub tactics: Tactics,
    pub about: String,
    /// This is told when the party comes upon it.
    pub entrance: String,
    pub last_words: String,
}

impl Leader {
    pub(super) fn as_a_creature(&self, like: &Creature) -> Creature {
        Creature {
            icon: self.icon.clone().unwrap_or_else(|| like.icon.clone()),
            hit_dice: DiceExpr::new(self.hit_dice.clamp(1, 30).into(), 8),
            armour_class: self.armour_class,
            attacks: self.attacks.clone(),
            powers: self.powers.clone(),
            harmed_by: self.harmed_by,
            regenerates: self.regenerates,
            about: self.about.clone(),
            sightings: TextVariants::only(self.entrance.clone()),
            tactics: self.tactics,
            turned_as: None,
            most: 1,
            weight: 0,
            terrains: Vec::new(),
            follower: None,
            bargains: false,
            ..like.clone()
        }
    }
}
