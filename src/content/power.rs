//! This module defines what spells, breaths and gazes do. Each combines one way of aiming with effects from a small
//! set.

use serde::{Deserialize, Serialize};

use super::{Benefit, CreatureType, Id, SaveKind, Skill, Weather};
use crate::dice::DiceExpr;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    pub aim: Aim,
    /// The range is in battlefield hexes of five yards. A range of 1 is touch.
    #[serde(default)]
    pub range: u8,
    /// A successful save halves damage and prevents every other effect.
    #[serde(default)]
    pub save: Option<SaveKind>,
    /// The power affects only creatures of these natures. If the list is empty, it affects any.
    #[serde(default)]
    pub only: Vec<CreatureType>,
    /// The power does not affect a creature with more hit dice than this.
    #[serde(default)]
    pub strongest: Option<u8>,
    /// The power affects only this many hit dice in total, starting with the creatures nearest the target.
    #[serde(default)]
    pub hit_dice: Option<DiceExpr>,
    pub effects: Vec<Effect>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Aim {
    Caster,
    Friend,
    /// The power affects the caster's whole side.
    Friends,
    Foe,
    /// The power affects the foes within this many hexes of the target.
    Foes(u8),
    /// The power affects everyone within this many hexes of the target, including allies.
    Burst(u8),
    /// The power affects everyone in a straight line through the target, out to its range.
    Line,
    /// The power affects everyone in a cone toward the target, out to its range.
    Cone,
}

#[derive(Debug, Clone, Deserialize)]
pub enum Effect {
    Damage(DiceExpr, Element),
    /// The dice are rolled once for each of the caster's levels, up to ten.
    DamageALevel(DiceExpr, Element),
    Heal(DiceExpr),
    /// This heals the given number of hit points for each of the caster's levels.
    HealALevel(u8),
    Give(Condition, ConditionDuration),
    Cure(Condition),
    Slay,
    /// This brings a dead ally back to life with 1 hit point.
    Raise,
    /// This restores drained ability points and experience.
    Restore,
    /// This frees the target from any cursed items that they wear.
    LiftCurse,
    /// This deciphers all the writing in cipher that the party carries. It and the effects below it cannot be used in a
    /// fight.
    ReadMagic,
    Gain(Benefit),
    Weather(Id<Weather>),
    FindTheWay,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Element {
    Force,
    Fire,
    Cold,
    Lightning,
    Acid,
    Poison,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum ConditionDuration {
    /// The condition lasts until the end of this many more rounds.
    Rounds(u8),
    Fight,
    Hours(u16),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Condition {
    /// The target is helpless until wounded.
    Asleep,
    Paralysed,
    /// The target is helpless until treated.
    Poisoned,
    /// The target is helpless, and cannot be harmed or go hungry.
    Petrified,
    /// A fleeing foe runs, and fights only if cornered. A fleeing character cowers.
    Fleeing,
    /// The target attacks at a disadvantage, is attacked with advantage, and cannot shoot.
    Blinded,
    /// The target's damage is impaired twice.
    Disarmed,
    /// The target cannot move.
    Entangled,
    /// The target moves at half speed, and its damage is impaired.
    Slowed,
    /// The target moves at twice its speed, and makes its attacks twice.
    Hasted,
    /// The target is attacked at a disadvantage and attacks with advantage. The condition ends when it attacks.
    Invisible,
    /// The number is added to attack rolls and saves.
    #[strum(to_string = "blessed")]
    Blessed(u8),
    /// The number is subtracted from attack rolls and saves.
    #[strum(to_string = "cursed")]
    Cursed(u8),
    /// The number is added to armour class.
    #[strum(to_string = "warded")]
    Warded(u8),
    /// The target's damage is enhanced, and counts as magical.
    Empowered,
    /// The target's next hit with a weapon is poisoned.
    #[strum(to_string = "armed with venom")]
    Venomous,
    /// The target takes half damage from this element.
    #[strum(to_string = "proof against {0}")]
    Resistant(Element),
    /// The target's armour class is 2 worse until its next action.
    Exposed,
    /// The target cannot be frightened or made helpless, and its side makes no test of morale.
    Unshakable,

    /// The party crosses any hex, including water and hazards, at the mile cost of plains and with no check for getting
    /// lost.
    ///
    /// This condition and those below it apply to the whole travelling party if any one character has them.
    Flying,
    /// The party makes no checks for getting lost.
    Guided,
    /// The party has no encounters while it rests.
    Sheltered,
    /// Night gives no penalty to shooting, or to the surprise rolls of sleeping characters.
    Lit,
    /// The party travels 50% more miles.
    Swift,
    /// The party has advantage on this skill.
    #[strum(to_string = "keen at {0}")]
    Keen(Skill),
    /// The party has advantage on reaction rolls and on talking.
    Charming,
    /// The party has advantage on hiding and evading.
    Veiled,
}

impl Condition {
    /// Returns the condition's name, followed by its effect in brackets.
    pub fn in_full(self) -> String {
        let does: String = match self {
            Self::Asleep => "helpless until wounded".into(),
            Self::Paralysed | Self::Petrified => "helpless".into(),
            Self::Poisoned => "helpless until treated".into(),
            Self::Fleeing => "cannot fight".into(),
            Self::Blinded => "attacks at a disadvantage, and cannot shoot".into(),
            Self::Disarmed => "damage impaired twice".into(),
            Self::Entangled => "cannot move".into(),
            Self::Slowed => "half speed in a fight, and impaired damage".into(),
            Self::Hasted => "twice the speed and the attacks".into(),
            Self::Invisible => "attacked at a disadvantage, until its own first attack".into(),
            Self::Blessed(by) => format!("+{by} to attack and save"),
            Self::Cursed(by) => format!("−{by} to attack and save"),
            Self::Warded(by) => format!("+{by} to armour class"),
            Self::Empowered => "damage is one die larger, and magical".into(),
            Self::Venomous => "whatever is hit next saves against death or is helpless".into(),
            Self::Resistant(_) => "half damage".into(),
            Self::Unshakable => "cannot be frightened or made helpless".into(),
            Self::Exposed => "−2 to armour class".into(),
            Self::Flying => "the party crosses anything as it would a plain".into(),
            Self::Guided => "the party cannot be lost".into(),
            Self::Sheltered => "nothing finds the party's camp".into(),
            Self::Lit => "night does not hinder the party".into(),
            Self::Swift => "the party makes half as many miles again".into(),
            Self::Keen(_) => "advantage for the party".into(),
            Self::Charming => "advantage on reactions and talk".into(),
            Self::Veiled => "advantage on hiding and evading".into(),
        };
        format!("{self} ({does})")
    }

    pub fn is_helpless(self) -> bool {
        matches!(self, Self::Asleep | Self::Paralysed | Self::Poisoned | Self::Petrified)
    }

    pub fn is_travel_only(self) -> bool {
        matches!(
            self,
            Self::Flying | Self::Guided | Self::Sheltered | Self::Swift | Self::Keen(_) | Self::Charming | Self::Veiled
        )
    }
}

impl Aim {
    /// Returns whether the user has to choose a target.
    pub fn has_a_target(self) -> bool {
        !matches!(self, Self::Caster | Self::Friends)
    }

    pub fn is_hostile(self) -> bool {
        !matches!(self, Self::Caster | Self::Friend | Self::Friends)
    }
}

impl Power {
    pub fn heals(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Heal(_) | Effect::HealALevel(_)))
    }

    pub fn works_in_combat(&self) -> bool {
        self.effects.iter().all(|effect| match effect {
            Effect::Gain(_) | Effect::Weather(_) | Effect::FindTheWay | Effect::Raise | Effect::ReadMagic => false,
            Effect::Give(condition, _) => !condition.is_travel_only(),
            _ => true,
        })
    }

    pub fn works_outside_combat(&self) -> bool {
        let brief = |effect: &Effect| {
            matches!(effect, Effect::Give(_, ConditionDuration::Rounds(_) | ConditionDuration::Fight))
        };
        !self.aim.is_hostile() && !self.effects.iter().any(brief)
    }
}
