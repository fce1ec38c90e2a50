//! This module defines the monsters, animals and people in `creatures.ron`.

use serde::{Deserialize, Serialize};

use super::{Ability, Content, Element, Icon, Id, PercentRange, Power, Rules, Speed, Terrain, TextVariants, Treasure};
use crate::{
    dice::{DiceExpr, InSix, Modifier},
    english::indefinite,
};

/// A descending and an ascending armour class add up to this, as do THAC0 and an attack bonus.
pub const BOTH_SCALES: i32 = 19;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    /// The name is singular and in lower case, such as "wolf".
    pub name: String,
    pub plural: String,
    /// A GM's key or table may call it by any of these, each in the singular and the plural.
    #[serde(default)]
    pub also_called: Vec<(String, String)>,
    pub icon: Icon,
    pub nature: CreatureType,
    /// These dice are rolled for hit points. Each d8 is one hit die, and each smaller die counts as half of one.
    pub hit_dice: DiceExpr,
    /// This is its attack bonus, if that does not go by its hit dice.
    #[serde(default)]
    pub attack_bonus: Option<i8>,
    pub armour_class: u8,
    pub speed: Speed,
    /// This modifier applies to surprise and initiative.
    #[serde(default)]
    pub dexterity: Modifier,
    /// Morale breaks when a 2d6 roll is over this number. A creature with 12 never checks morale.
    pub morale: u8,
    /// This is added to the reaction roll, on top of any modifier for the creature's nature.
    #[serde(default)]
    pub temper: Modifier,
    /// In one round, the creature makes either all of its melee attacks or one missile attack.
    pub attacks: Vec<Attack>,
    /// This is the size of the largest group that can appear.
    pub most: u8,
    pub terrains: Vec<Id<Terrain>>,
    #[serde(default)]
    pub hours: Hours,
    /// This is how often the creature is chosen for an encounter, relative to the others of its terrain.
    pub weight: u8,
    /// Each creature carries this many gold pieces.
    #[serde(default)]
    pub purse: Option<DiceExpr>,
    /// A group carries this treasure in addition to its purses.
    #[serde(default)]
    pub carries: Option<Id<Treasure>>,
    /// This treasure is in the creature's lair, unless the lair is weak enough to be one of a party's first.
    #[serde(default)]
    pub hoard: Option<Id<Treasure>>,
    /// The creature demands a toll and keeps its word if it is paid. It also offers terms once blood has been shed.
    #[serde(default)]
    pub bargains: bool,
    /// Each one killed yields this many rations.
    #[serde(default)]
    pub meat: Option<DiceExpr>,
    /// The creature sells food to a party that it does not dislike.
    #[serde(default)]
    pub trades: bool,
    /// The encounter card shows this description.
    pub about: String,
    /// The GM made this creature for one region, so the players cannot look it up.
    #[serde(skip)]
    pub is_homebrew: bool,
    /// This is the GM's stat line, if it was made from one.
    #[serde(skip)]
    pub as_written: String,
    /// One of these lines is shown when the creature is first seen. Each must suit both a single creature and a group.
    pub sightings: TextVariants,
    /// These lines describe the creature's tracks and other traces.
    pub signs: TextVariants,
    /// The creature says one of these when talk goes well. If the list is empty, it cannot be talked to or bribed.
    #[serde(default)]
    pub sayings: Vec<String>,
    #[serde(default)]
    pub tactics: Tactics,
    /// If this is set, a group is one of this creature, leading as many followers as the danger of the place allows.
    #[serde(default)]
    pub follower: Option<Id<Creature>>,
    /// The creature uses a power in place of its attacks.
    #[serde(default)]
    pub powers: Vec<CreaturePower>,
    /// While it is standing, the creature regains this many hit points at the end of each round, unless fire or acid
    /// has hurt it.
    #[serde(default)]
    pub regenerates: u8,
    #[serde(default)]
    pub harmed_by: WeaponMaterial,
    /// These elements do the creature no damage.
    #[serde(default)]
    pub immune: Vec<Element>,
    /// This is the creature's column in the turning table, from 1 for a skeleton to 9 for a ghost. It defaults to the
    /// hit dice.
    #[serde(default)]
    pub turned_as: Option<u8>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub enum Tactics {
    /// The creature attacks the nearest enemy.
    #[default]
    Direct,
    /// The creature goes round the front line to attack whoever stands farthest from their allies.
    Pack,
    /// The creature shoots, and backs away to keep its distance.
    Skirmish,
    /// After coming three hexes to the attack, the creature has +2 to hit and enhanced damage.
    Charge,
    /// The creature has +2 to armour class while it stands beside one of its fellows.
    ShieldWall,
    /// The creature goes for whoever has the worst armour class.
    Hunt,
    /// The creature stays where it is until it can strike or is hurt.
    Lurk,
    /// The creature may spend a round on a great blow, which lands as the round ends on whoever has not moved.
    Smash,
}

/// This is a creature's special attack, such as a breath, a gaze or a spell.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CreaturePower {
    /// The name is a phrase in lower case, such as "fiery breath".
    pub name: String,
    /// The verb goes between the user and the target, such as "breathes fire at".
    pub verb: String,
    /// This is the chance in each round that the creature chooses to use the power.
    pub chance: InSix,
    /// The power can be used this many times in one fight.
    pub uses: u8,
    pub power: Power,
}

/// This is what a weapon is made of, or the weakest kind of weapon that can harm a creature. Spells harm any creature.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum WeaponMaterial {
    #[default]
    Ordinary,
    Silver,
    Magic,
}

/// A rider is an effect that a hit has in addition to its damage.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum HitEffect {
    /// The target saves against paralysis or is helpless until the fight ends.
    Paralysis,
    /// The target saves against death or is unconscious until treated.
    Poison,
    /// The target saves against death or takes this much poison damage.
    Venom(DiceExpr),
    /// The poison is exceptionally strong, so the target saves against death or dies.
    DeadlyPoison,
    /// The target saves against paralysis or turns to stone for a week.
    Petrifaction,
    /// Energy drain allows no save. A campaign option decides whether it takes ability points or experience.
    Drain(DiceExpr, Ability),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
pub enum CreatureType {
    /// People rob fallen characters instead of killing them, and may surrender.
    People,
    /// A beast fights when provoked, and leaves fallen characters alone.
    Beast,
    /// A predator has worse reactions, and keeps attacking a victim that has fallen.
    Predator,
    /// The undead behave like predators, and never sleep or eat.
    Undead,
    /// A harmless creature never starts a fight, and runs from one.
    Harmless,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, Deserialize)]
pub enum Hours {
    #[default]
    Any,
    Day,
    Night,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// The name is in lower case, such as "bite" or "short bow".
    pub name: String,
    /// The verb goes between the attacker and the target, such as "bites" or "puts an arrow in".
    pub verb: String,
    pub damage: DiceExpr,
    /// The range is in battlefield hexes of five yards. It is `None` for a melee attack.
    #[serde(default)]
    pub range: Option<u8>,
    #[serde(default)]
    pub rider: Option<HitEffect>,
    #[serde(default)]
    pub make: WeaponMaterial,
    /// Each shot spends one of the party's arrows.
    #[serde(default)]
    pub arrows: bool,
    /// This melee attack can hit a target two hexes away.
    #[serde(default)]
    pub reach: bool,
    /// This bonus applies to both the attack roll and the damage.
    #[serde(default)]
    pub plus: Modifier,
    /// The damage is enhanced twice against creatures of this nature.
    #[serde(default)]
    pub bane: Option<CreatureType>,
}

impl CreatureType {
    pub fn plural(self) -> &'static str {
        match self {
            Self::People => "people",
            Self::Beast => "beasts",
            Self::Predator => "predators",
            Self::Undead => "the undead",
            Self::Harmless => "harmless things",
        }
    }
}

impl Creature {
    /// Hit dice are counted in halves so that the smallest creatures do not count as zero.
    pub fn half_hit_dice(&self) -> u32 {
        let halves_a_die = if self.hit_dice.sides() < 8 { 1 } else { 2 };
        (self.hit_dice.count() * halves_a_die).max(1)
    }

    /// Returns the hit dice rounded up to a whole number, which is at least one.
    pub fn level(&self) -> u32 {
        self.half_hit_dice().div_ceil(2)
    }

    /// Returns how much one creature counts toward the strength of a group, in half hit dice. A dangerous special
    /// ability doubles it.
    pub fn threat(&self) -> u32 {
        let disabling = |attack: &Attack| !matches!(attack.rider, None | Some(HitEffect::Venom(_)));
        let dire = self.attacks.iter().any(disabling)
            || self.regenerates > 0
            || !self.powers.is_empty()
            || self.harmed_by > WeaponMaterial::Ordinary;
        self.half_hit_dice() * if dire { 2 } else { 1 }
    }

    /// Returns whether a single one of these is stronger than the most that the range allows for a whole group.
    pub fn is_too_strong(&self, PercentRange(_, most): PercentRange, rules: &Rules) -> bool {
        self.nature != CreatureType::Harmless && self.threat() > rules.half_hit_dice(most.into())
    }

    /// Returns the total `threat` of the creature's largest group, in half hit dice.
    pub fn max_group_threat(&self, content: &Content) -> u32 {
        let rank_and_file = self.follower.as_ref().map_or(self, |follower| &content.creatures[follower]);
        self.threat() + rank_and_file.threat() * u32::from(rank_and_file.most - u8::from(self.follower.is_none()))
    }

    pub fn experience(&self) -> u32 {
        /// Each row starts at a number of hit dice. It gives the base XP and the bonus for each special ability, and
        /// then the same two numbers for hit dice with a plus.
        const TABLE: [(u32, [u32; 4]); 13] = [
            (1, [10, 3, 15, 4]),
            (2, [20, 5, 25, 10]),
            (3, [35, 15, 50, 25]),
            (4, [75, 50, 125, 75]),
            (5, [175, 125, 225, 175]),
            (6, [275, 225, 350, 300]),
            (7, [450, 400, 450, 400]),
            (8, [650, 550, 650, 550]),
            (9, [900, 700, 900, 700]),
            (11, [1100, 800, 1100, 800]),
            (13, [1350, 950, 1350, 950]),
            (17, [2000, 1150, 2000, 1150]),
            (21, [2500, 2000, 2500, 2000]),
        ];
        let row = TABLE.iter().rfind(|row| row.0 * 2 <= self.half_hit_dice()).map_or([5, 1, 5, 1], |row| row.1);
        let plus = usize::from(self.hit_dice.has_a_plus()) * 2;
        let gifts = [
            self.attacks.iter().any(|attack| attack.rider.is_some()),
            self.regenerates > 0,
            self.harmed_by > WeaponMaterial::Ordinary,
        ];
        let specials = gifts.into_iter().filter(|&has| has).count() + self.powers.len();
        row[plus] + row[plus + 1] * specials as u32
    }

    pub fn attack_bonus(&self) -> Modifier {
        Modifier(match self.level() as i32 {
            _ if let Some(written) = self.attack_bonus => written.into(),
            level @ ..=7 => level - 1,
            8 | 9 => 7,
            level => 7 + (level - 8) / 2,
        })
    }

    /// Describes a group with its followers, such as "a bear", "3 wolves" or "a wight and 2 zombies".
    pub fn group_of(&self, count: u8, content: &Content) -> String {
        match &self.follower {
            Some(follower) if count > 1 => {
                format!("{} and {}", self.counted(1), content.creatures[follower].counted(count - 1))
            }
            _ => self.counted(count),
        }
    }

    /// Returns a phrase such as "an ogre" or "3 wolves".
    pub fn counted(&self, count: u8) -> String {
        if count == 1 { indefinite(&self.name) } else { format!("{count} {}", self.plural) }
    }

    pub fn group_size(
        &self,
        PercentRange(least, most): PercentRange,
        content: &Content,
        die: impl FnOnce(u32) -> u32,
    ) -> u8 {
        let percent = u32::from(least) + die(u32::from(most.saturating_sub(least)) + 1) - 1;
        let budget = content.rules.half_hit_dice(percent);
        match self.follower.as_ref().map(|follower| &content.creatures[follower]) {
            Some(follower) => {
                1 + (budget.saturating_sub(self.threat()) / follower.threat()).min(follower.most.min(25).into()) as u8
            }
            // A budget that would always buy the most is spread over the upper half of its numbers.
            None if budget / self.threat() > self.most.into() => {
                self.most - (percent % (u32::from(self.most) / 2 + 1)) as u8
            }
            None => (budget / self.threat()).max(1) as u8,
        }
    }

    /// Describes each of the creature's attacks, and then each of its special abilities.
    pub fn arms(&self) -> impl Iterator<Item = String> {
        let attacks = self.attacks.chunk_by(|a, b| (&a.name, a.damage) == (&b.name, b.damage)).map(|alike| {
            let times = if alike.len() > 1 { format!("{} × ", alike.len()) } else { String::new() };
            let Attack { name, damage, rider, .. } = &alike[0];
            let rider = match rider {
                None => "",
                Some(HitEffect::Paralysis) => " and paralysis",
                Some(HitEffect::Petrifaction) => " and stone",
                Some(HitEffect::Drain(..)) => " and energy drain",
                Some(HitEffect::DeadlyPoison) => " and deadly poison",
                Some(HitEffect::Poison | HitEffect::Venom(_)) => " and poison",
            };
            format!("{times}{name} {damage}{rider}")
        });
        let gifts = self
            .powers
            .iter()
            .map(|power| power.name.as_str())
            .chain(self.harmed_by.needed())
            .chain((self.regenerates > 0).then_some("regenerates"));
        attacks.chain(gifts.map(String::from))
    }

    pub fn stat_line(&self) -> String {
        let Self { hit_dice, armour_class, speed, morale, .. } = self;
        format!(
            "HP {hit_dice}, AC {armour_class}, speed {}, morale {morale}, attack {}: {}. {} XP.",
            speed.0,
            self.attack_bonus(),
            self.arms().collect::<Vec<_>>().join(", "),
            self.experience()
        )
    }

    /// Gives a name for a group of them, such as "the wolves" or "the bear".
    pub fn called_as_a_group(&self, count: u8) -> String {
        match count {
            1 => format!("the {}", self.name),
            _ if self.follower.is_some() => format!("the {}'s band", self.name),
            _ => format!("the {}", self.plural),
        }
    }

    pub fn speaks(&self) -> bool {
        !self.sayings.is_empty()
    }

    pub fn kills_the_fallen(&self) -> bool {
        matches!(self.nature, CreatureType::Predator | CreatureType::Undead)
    }

    pub fn eats(&self) -> bool {
        matches!(self.nature, CreatureType::Predator | CreatureType::Beast)
    }
}

impl WeaponMaterial {
    /// Describes the weapons needed to harm a creature. It returns `None` if ordinary weapons will do.
    pub fn needed(self) -> Option<&'static str> {
        match self {
            Self::Ordinary => None,
            Self::Silver => Some("harmed only by silver or magic"),
            Self::Magic => Some("harmed only by magic"),
        }
    }
}
