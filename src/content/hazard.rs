//! This module defines the obstacles to travel in `hazards.ron`.

use serde::Deserialize;

use super::{Ability, Difficulty, Icon, Id, SaveKind, Terrain, TextVariants};
use crate::dice::DiceExpr;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    /// The name is in lower case, so that it can follow "the". An example is "flooded ford".
    pub name: String,
    pub icon: Icon,
    pub grade: HazardGrade,
    /// The hazard may be placed at random in these terrains.
    pub terrains: Vec<Id<Terrain>>,
    pub harm: HazardHarm,
    /// One of these lines is shown when the party reaches the hazard.
    pub met: TextVariants,
    pub passed: TextVariants,
    /// One of these lines is shown when an attempt to pass fails. The harm is reported afterwards.
    pub failed: TextVariants,
}

/// The grade sets how many miles an attempt to pass the hazard costs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum HazardGrade {
    Easy,
    Rough,
    Severe,
}

/// This is the result of a failed attempt to pass a hazard.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum HazardHarm {
    /// The damage comes from a fall or a blow, so a shield can absorb it.
    Injury {
        victims: Victims,
        avoid: AvoidanceRoll,
        damage: DiceExpr,
    },
    /// The damage comes from fever, fumes, heat or cold, so nothing absorbs it.
    Sickness {
        victims: Victims,
        avoid: AvoidanceRoll,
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
pub enum AvoidanceRoll {
    Save(SaveKind),
    Check(Ability, Difficulty),
}

impl HazardHarm {
    /// Returns a phrase that is written to follow "A failure".
    pub fn in_words(&self) -> String {
        match self {
            Self::Injury { damage, .. } | Self::Sickness { damage, .. } => format!("risks {damage} damage"),
            Self::LoseFood(dice) => format!("loses {dice} rations"),
            Self::LoseGold(dice) => format!("loses {dice} gp"),
            Self::Exhaustion => "exhausts the party".into(),
        }
    }
}
