//! What spells, breaths and gazes do: a small set of effects, aimed in a few ways.

use serde::{Deserialize, Serialize};

use super::{Boon, Id, Nature, SaveKind, Skill, Weather};
use crate::dice::DiceExpr;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    pub aim: Aim,
    /// In battlefield hexes of five yards; 1 is touch.
    #[serde(default)]
    pub range: u8,
    /// Success halves damage, and turns aside all else.
    #[serde(default)]
    pub save: Option<SaveKind>,
    /// The natures that it can affect. With none listed, any.
    #[serde(default)]
    pub only: Vec<Nature>,
    /// It passes over anything with more hit dice than this.
    #[serde(default)]
    pub strongest: Option<u8>,
    /// It takes only so many hit dice in all, nearest the target first.
    #[serde(default)]
    pub hit_dice: Option<DiceExpr>,
    pub effects: Vec<Effect>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Aim {
    Caster,
    Friend,
    /// The caster's whole side.
    Friends,
    Foe,
    /// The foes within this many hexes of the target.
    Foes(u8),
    /// Everyone within this many hexes of the target, friends too.
    Burst(u8),
    /// Everyone in a straight line through the target, as far as the range.
    Line,
    /// Everyone in a widening spray toward the target, as far as the range.
    Cone,
}

#[derive(Debug, Clone, Deserialize)]
pub enum Effect {
    Damage(DiceExpr, Element),
    /// The dice are thrown once for each of the caster's levels, up to ten.
    DamageALevel(DiceExpr, Element),
    Heal(DiceExpr),
    /// So many hit points for each of the caster's levels.
    HealALevel(u8),
    Give(Condition, Lasting),
    Cure(Condition),
    Slay,
    /// Brings a dead friend back with 1 hit point.
    Raise,
    /// Gives back drained abilities and experience.
    Restore,
    /// Frees its target from the cursed things that they wear.
    LiftCurse,
    /// Makes plain all the writing in cipher that the party carries. On the trail only, as are those that follow.
    ReadMagic,
    Gain(Boon),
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
pub enum Lasting {
    /// To the end of so many more rounds.
    Rounds(u8),
    Fight,
    Hours(u16),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Condition {
    /// Helpless until wounded.
    Asleep,
    Paralysed,
    /// Helpless until treated.
    Poisoned,
    /// Helpless, and beyond harm or hunger.
    Petrified,
    /// A foe runs, and fights only if cornered. A character cowers.
    Fleeing,
    /// Attacks at a disadvantage, is attacked with advantage, and cannot shoot.
    Blinded,
    /// Its damage is impaired twice.
    Disarmed,
    /// Cannot move.
    Entangled,
    /// Moves at half speed, and its damage is impaired.
    Slowed,
    /// Moves at twice its speed, and makes its attacks twice.
    Hasted,
    /// Is attacked at a disadvantage and attacks with advantage, until it attacks.
    Invisible,
    /// So much is added to attack rolls and saves.
    #[strum(to_string = "blessed")]
    Blessed(u8),
    /// So much is taken from attack rolls and saves.
    #[strum(to_string = "cursed")]
    Cursed(u8),
    /// So much is added to armour class.
    #[strum(to_string = "warded")]
    Warded(u8),
    /// Its damage is enhanced, and counts as magical.
    Empowered,
    /// Its next hit with a weapon is poisoned.
    #[strum(to_string = "armed with venom")]
    Venomous,
    /// Takes half damage from an element.
    #[strum(to_string = "proof against {0}")]
    Resistant(Element),
    /// Armour class is 2 worse until its next action.
    Exposed,

    /// On any character, this and those that follow serve the whole party on the trail.
    /// The party crosses any hex, water and hazards too, for a plain's miles and with no lost check.
    Flying,
    /// No lost checks.
    Guided,
    /// No encounters while the party rests.
    Sheltered,
    /// Night hinders neither shooting nor the sleepers' rolls for surprise.
    Lit,
    /// Half as many miles again.
    Swift,
    /// Advantage on a skill.
    #[strum(to_string = "keen at {0}")]
    Keen(Skill),
    /// Advantage on reactions and talk.
    Charming,
    /// Advantage on hiding and evading.
    Veiled,
}

impl Condition {
    /// Its name, and what it does.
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
            Self::Invisible => "hard to hit, until the first attack".into(),
            Self::Blessed(by) => format!("+{by} to attack and save"),
            Self::Cursed(by) => format!("−{by} to attack and save"),
            Self::Warded(by) => format!("+{by} to armour class"),
            Self::Empowered => "damage enhanced and magical".into(),
            Self::Venomous => "the next hit is poisoned".into(),
            Self::Resistant(_) => "half damage".into(),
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

    pub fn is_for_the_trail(self) -> bool {
        matches!(
            self,
            Self::Flying | Self::Guided | Self::Sheltered | Self::Swift | Self::Keen(_) | Self::Charming | Self::Veiled
        )
    }
}

impl Aim {
    /// Other than its user.
    pub fn has_a_target(self) -> bool {
        !matches!(self, Self::Caster | Self::Friends)
    }

    pub fn is_hostile(self) -> bool {
        !matches!(self, Self::Caster | Self::Friend | Self::Friends)
    }
}

impl Power {
    pub fn heals(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Heal(_)))
    }

    pub fn works_in_a_fight(&self) -> bool {
        self.effects.iter().all(|effect| match effect {
            Effect::Gain(_) | Effect::Weather(_) | Effect::FindTheWay | Effect::Raise | Effect::ReadMagic => false,
            Effect::Give(condition, _) => !condition.is_for_the_trail(),
            _ => true,
        })
    }

    pub fn works_on_the_trail(&self) -> bool {
        let brief = |effect: &Effect| matches!(effect, Effect::Give(_, Lasting::Rounds(_) | Lasting::Fight));
        !self.aim.is_hostile() && !self.effects.iter().any(brief)
    }
}
