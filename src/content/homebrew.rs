//! This module defines the short form of a creature that a GM adds to a region. It has only the fields of a stat line.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{Ability, Attack, Content, Creature, CreatureType, HitEffect, Icon, Id, Speed, Terrain, TextVariants};
use crate::{dice::DiceExpr, english::capitalised};

const MOST_ATTACKS: u8 = 8;

/// This parses hit dice as a stat line writes them: `3+1` is 3d8+1, and `½` is 1d4. Asterisks for special abilities are
/// ignored.
#[derive(Debug, Clone, Copy, PartialEq, derive_more::Display)]
pub struct HitDice(pub DiceExpr);

impl FromStr for HitDice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let bare = text.to_lowercase().replace("hd", "").replace(['−', '–'], "-").replace([' ', '*'], "");
        let (count, bonus) = bare.split_at(bare.find(['+', '-']).unwrap_or(bare.len()));
        let dice = match count {
            "½" | "1/2" | "0.5" => format!("1d4{bonus}"),
            _ if count.contains('d') => bare.clone(),
            _ if count.is_empty() => String::new(),
            _ => format!("{count}d8{bonus}"),
        };
        dice.parse().map(Self).map_err(|_| format!("“{text}” is not hit dice such as 2, 3+1, ½ or 2d6"))
    }
}

/// This lists the damage of each attack in turn, as in `1d4/1d4/1d8`. Any further attacks use the last entry.
#[derive(Debug, Clone, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct Damage(Vec<DiceExpr>);

impl Damage {
    /// With no dice given, it is a d6.
    pub fn of_each(dice: Vec<DiceExpr>) -> Self {
        if dice.is_empty() { DiceExpr::D6.into() } else { Self(dice) }
    }

    pub fn attacks(&self) -> u8 {
        self.0.len() as u8
    }

    fn of_attack(&self, number: u8) -> DiceExpr {
        self.0[usize::from(number).min(self.0.len() - 1)]
    }
}

impl From<DiceExpr> for Damage {
    fn from(dice: DiceExpr) -> Self {
        Self(vec![dice])
    }
}

impl FromStr for Damage {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let each = text
            .split(['/', ','])
            .map(|part| DiceExpr::from_range(part.trim()).map_or_else(|| part.trim().parse(), Ok));
        let all: Vec<_> = each.collect::<Result<_, _>>().map_err(|cause| cause.to_string())?;
        if all.len() > MOST_ATTACKS.into() {
            return Err(format!("a creature has {MOST_ATTACKS} attacks at most"));
        }
        Ok(Self(all))
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(ToString::to_string).collect::<Vec<_>>().join("/"))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Sting {
    Poison,
    Paralysis,
    Drain,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct HomebrewBlow {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sting: Option<Sting>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Homebrew {
    pub name: String,
    pub plural: String,
    pub icon: Icon,
    pub nature: CreatureType,
    pub hit_dice: DiceExpr,
    pub armour_class: u8,
    pub speed: Speed,
    pub morale: u8,
    /// This is the number of attacks in each round.
    pub attacks: u8,
    pub damage: Damage,
    /// Without one, it goes by the hit dice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attack_bonus: Option<i8>,
    pub most: u8,
    #[serde(default)]
    pub speaks: bool,
    /// The creature is a wandering monster in these terrains.
    #[serde(default)]
    pub terrains: Vec<Id<Terrain>>,
    #[serde(default)]
    pub about: String,
    /// These are its attacks in order, as far as more is known of them than their damage.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub blows: Vec<HomebrewBlow>,
    /// The rules cannot run these powers, so they are only shown to the GM.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unrun: Vec<String>,
    /// This is the stat line that it was read from.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub as_written: String,
}

impl Homebrew {
    pub fn check(&self, content: &Content) -> Result<(), String> {
        content.terrains.check(&self.terrains).map_err(|unknown| unknown.to_string())?;
        let limits = [
            ((2..=12).contains(&self.morale), "its morale must be 2 to 12"),
            ((1..=MOST_ATTACKS).contains(&self.attacks), "its attacks must number 1 to 8"),
            (self.damage.attacks() <= self.attacks, "its damage is given for more attacks than it has"),
            ((1..=26).contains(&self.most), "its largest group must be 1 to 26"),
        ];
        limits.into_iter().find(|limit| !limit.0).map_or(Ok(()), |limit| Err(limit.1.into()))
    }

    pub fn in_full(&self, content: &Content) -> Creature {
        // The house rules give the turning and the drain of an undead by its kind.
        let namesake = content.creatures.values().find(|kind| !kind.is_homebrew && kind.name == self.name);
        let mut riders = namesake.iter().flat_map(|kind| &kind.attacks).filter_map(|attack| attack.rider);
        let drain = riders.find(|rider| matches!(rider, HitEffect::Drain(..)));
        let blow = |number: u8| self.blows.get(usize::from(number));
        let attack = |number| Attack {
            name: blow(number).map(|blow| blow.name.clone()).filter(|name| !name.is_empty()).unwrap_or("attack".into()),
            rider: blow(number).and_then(|blow| blow.sting).map(|sting| match sting {
                Sting::Poison => HitEffect::Poison,
                Sting::Paralysis => HitEffect::Paralysis,
                Sting::Drain => drain.unwrap_or(HitEffect::Drain(DiceExpr::D6, Ability::Constitution)),
            }),
            verb: "strikes".into(),
            damage: self.damage.of_attack(number),
            ..content.rules.fights.unarmed.clone()
        };
        Creature {
            name: self.name.clone(),
            plural: self.plural.clone(),
            also_called: Vec::new(),
            icon: self.icon.clone(),
            nature: self.nature,
            hit_dice: self.hit_dice,
            armour_class: self.armour_class,
            speed: self.speed,
            morale: self.morale,
            attacks: (0..self.attacks).map(attack).collect(),
            attack_bonus: self.attack_bonus,
            most: self.most,
            terrains: self.terrains.clone(),
            weight: 4,
            about: self.about.clone(),
            is_homebrew: true,
            as_written: self.as_written.clone(),
            sightings: TextVariants::only(if self.about.is_empty() {
                "The party has company.".into()
            } else {
                self.about.clone()
            }),
            signs: TextVariants::only(format!("{} have been this way.", capitalised(&self.plural))),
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
            turned_as: namesake.and_then(|kind| kind.turned_as),
            bargains: false,
            trades: false,
            powers: Vec::new(),
            regenerates: 0,
            immune: Vec::new(),
        }
    }
}
