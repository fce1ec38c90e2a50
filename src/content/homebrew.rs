//! A creature in the few terms of a stat line, as a GM adds one to a region.

use serde::{Deserialize, Serialize};

use super::{Attack, Content, Creature, Icon, Id, Lines, Nature, Speed, Terrain};
use crate::{dice::DiceExpr, english::capitalised};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Homebrew {
    pub name: String,
    pub plural: String,
    pub icon: Icon,
    pub nature: Nature,
    pub hit_dice: DiceExpr,
    pub armour_class: u8,
    pub speed: Speed,
    pub morale: u8,
    /// In each round.
    pub attacks: u8,
    pub damage: DiceExpr,
    pub most: u8,
    #[serde(default)]
    pub speaks: bool,
    /// Where it wanders.
    #[serde(default)]
    pub terrains: Vec<Id<Terrain>>,
    #[serde(default)]
    pub about: String,
}

impl Homebrew {
    pub fn check(&self, content: &Content) -> Result<(), String> {
        content.terrains.check(&self.terrains).map_err(|unknown| unknown.to_string())?;
        let limits = [
            ((2..=12).contains(&self.morale), "its morale must be 2 to 12"),
            ((1..=8).contains(&self.attacks), "its attacks must number 1 to 8"),
            ((1..=26).contains(&self.most), "its largest group must be 1 to 26"),
        ];
        limits.into_iter().find(|limit| !limit.0).map_or(Ok(()), |limit| Err(limit.1.into()))
    }

    pub fn in_full(&self, content: &Content) -> Creature {
        let attack = Attack {
            name: "attack".into(),
            verb: "strikes".into(),
            damage: self.damage,
            ..content.rules.fights.unarmed.clone()
        };
        Creature {
            name: self.name.clone(),
            plural: self.plural.clone(),
            icon: self.icon.clone(),
            nature: self.nature,
            hit_dice: self.hit_dice,
            armour_class: self.armour_class,
            speed: self.speed,
            morale: self.morale,
            attacks: vec![attack; self.attacks.into()],
            most: self.most,
            terrains: self.terrains.clone(),
            weight: 4,
            about: self.about.clone(),
            sightings: Lines::only(if self.about.is_empty() {
                "The party has company.".into()
            } else {
                self.about.clone()
            }),
            signs: Lines::only(format!("{} have been this way.", capitalised(&self.plural))),
            sayings: self.speaks.then(|| "State your business.".into()).into_iter().collect(),
            dexterity: Default::default(),
            temper: Default::default(),
            hours: Default::default(),
            tactics: Default::default(),
            harmed_by: Default::default(),
            purse: None,
            carries: None,
            hoard: None,
            meat: None,
            follower: None,
            turned_as: None,
            bargains: false,
            trades: false,
            powers: Vec::new(),
            regenerates: 0,
            immune: Vec::new(),
        }
    }
}
