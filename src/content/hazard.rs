//! Things that bar the way, from `hazards.ron`.

use serde::Deserialize;

use super::{Ability, Difficulty, Icon, Id, Lines, SaveKind, Terrain};
use crate::dice::DiceExpr;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    /// Lower case, to follow "the": "flooded ford".
    pub name: String,
    pub icon: Icon,
    pub grade: Grade,
    /// Where it may turn up by chance.
    pub terrains: Vec<Id<Terrain>>,
    pub harm: Harm,
    /// The party comes up against it.
    pub met: Lines,
    pub passed: Lines,
    /// An attempt goes wrong; the harm is told afterwards.
    pub failed: Lines,
}

/// Sets the miles that an attempt costs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Grade {
    Easy,
    Rough,
    Severe,
}

/// What a failed attempt brings.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Harm {
    /// Damage from a fall or a blow, which a shield may take.
    Injury {
        victims: Victims,
        avoid: Avoid,
        damage: DiceExpr,
    },
    /// Damage from fever, fumes, heat or cold, which nothing absorbs.
    Sickness {
        victims: Victims,
        avoid: Avoid,
        damage: DiceExpr,
    },
    LoseFood(DiceExpr),
    LoseGold(DiceExpr),
    /// The party is exhausted until it sleeps.
    Exhaustion,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Victims {
    One,
    All,
}

#[derive(Debug, Clone, Copy, Deserialize)]
pub enum Avoid {
    Save(SaveKind),
    Check(Ability, Difficulty),
}

impl Harm {
    /// To follow "A failure".
    pub fn in_words(&self) -> String {
        match self {
            Self::Injury { damage, .. } | Self::Sickness { damage, .. } => format!("risks {damage} damage"),
            Self::LoseFood(dice) => format!("loses {dice} rations"),
            Self::LoseGold(dice) => format!("loses {dice} gp"),
            Self::Exhaustion => "exhausts the party".into(),
        }
    }
}
