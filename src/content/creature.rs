//! Whatever can be met, from `creatures.ron`.

use serde::{Deserialize, Serialize};

use super::{Icon, Id, Lines, Speed, Terrain};
use crate::dice::{DiceExpr, Modifier};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    /// Lower case and singular: "wolf".
    pub name: String,
    pub plural: String,
    pub icon: Icon,
    pub nature: Nature,
    /// Rolled for hit points. Each d8 is a hit die; a smaller die counts as half of one.
    pub hit_dice: DiceExpr,
    pub armour_class: u8,
    pub speed: Speed,
    /// Applies to surprise and initiative.
    #[serde(default)]
    pub dexterity: Modifier,
    /// It breaks when 2d6 is over this; 12 never tests.
    pub morale: u8,
    /// Added to its reaction roll, beside what its nature adds.
    #[serde(default)]
    pub temper: Modifier,
    /// It makes all of its melee attacks in a round, or else one missile attack.
    pub attacks: Vec<Attack>,
    /// The largest group.
    pub most: u8,
    pub terrains: Vec<Id<Terrain>>,
    #[serde(default)]
    pub hours: Hours,
    /// How often it is drawn, against the others of its terrain.
    pub weight: u8,
    /// Gold pieces that each one carries.
    #[serde(default)]
    pub purse: Option<DiceExpr>,
    /// Rations that each one yields.
    #[serde(default)]
    pub meat: Option<DiceExpr>,
    /// Sells food to a party it does not dislike.
    #[serde(default)]
    pub trades: bool,
    /// What kind of thing it is, for the encounter card.
    pub about: String,
    /// First sight of it. The lines hold for one or for many.
    pub sightings: Lines,
    /// Tracks and leavings.
    pub signs: Lines,
    /// What it says when talk goes well. One with nothing to say cannot be talked to or bribed.
    #[serde(default)]
    pub sayings: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Nature {
    /// Rob the fallen rather than kill them, and may surrender.
    People,
    /// Fights when provoked, and leaves the fallen alone.
    Beast,
    /// Reacts worse, and keeps at a victim it has felled.
    Predator,
    /// As a predator, and never sleeps or eats.
    Undead,
    /// Never starts a fight, and bolts from one.
    Harmless,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub enum Hours {
    #[default]
    Any,
    Day,
    Night,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// "bite", "short bow".
    pub name: String,
    /// Goes between attacker and target: "bites", "puts an arrow in".
    pub verb: String,
    pub damage: DiceExpr,
    /// In battlefield hexes of five yards. A melee attack has none.
    #[serde(default)]
    pub range: Option<u8>,
    /// A hit calls for a save against paralysis.
    #[serde(default)]
    pub paralyses: bool,
}

impl Creature {
    /// Hit dice in halves, so that the smallest creatures count too.
    pub fn half_hit_dice(&self) -> u32 {
        let halves_a_die = if self.hit_dice.sides() < 8 { 1 } else { 2 };
        (self.hit_dice.count() * halves_a_die).max(1)
    }

    /// Whole hit dice, at least one.
    pub fn level(&self) -> u32 {
        self.half_hit_dice().div_ceil(2)
    }

    /// What one of these weighs in a group, in half hit dice.
    pub fn threat(&self) -> u32 {
        let paralyses = self.attacks.iter().any(|attack| attack.paralyses);
        self.half_hit_dice() * if paralyses { 2 } else { 1 }
    }

    pub fn attack_bonus(&self) -> Modifier {
        Modifier(match self.level() as i32 {
            level @ ..=7 => level - 1,
            8 | 9 => 7,
            level => 7 + (level - 8) / 2,
        })
    }

    pub fn speaks(&self) -> bool {
        !self.sayings.is_empty()
    }

    pub fn kills_the_fallen(&self) -> bool {
        matches!(self.nature, Nature::Predator | Nature::Undead)
    }

    pub fn eats(&self) -> bool {
        matches!(self.nature, Nature::Predator | Nature::Beast)
    }
}
