//! The solo player's own storytelling: writing, notes, dice, the oracle, and rulings.

use strum::VariantArray;

use crate::{
    content::{Happening, Id, Item},
    dice::{DiceExpr, InSix},
    game::model::{common::ActorId, people::PersonaChange},
    region::HexNumber,
};

/// A piece of writing has at most this many characters.
pub const LONGEST_WRITING: usize = 4000;
pub const LARGEST_RULING: i32 = 1_000_000;

/// Each is its own step.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SoloTool {
    Write(String),
    /// With no text, the note is taken down.
    Note(HexNumber, String),
    /// Opens the secret part of the key, for the hex where the party is.
    Peek,
    Roll(DiceExpr),
    Oracle(Likelihood, String),
    Rule(Ruling),
    /// Opens a scene at once, so that its author can try it.
    Scene(Id<Happening>),
    Describe(ActorId, PersonaChange),
}

/// Each has the number of faces of a d6 that mean yes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum Likelihood {
    #[strum(serialize = "remote")]
    Remote = 1,
    #[strum(serialize = "unlikely")]
    Unlikely,
    #[strum(serialize = "even")]
    Even,
    #[strum(serialize = "likely")]
    Likely,
    #[strum(serialize = "sure")]
    Sure,
}

impl Likelihood {
    pub fn odds(self) -> InSix {
        InSix(self as u8)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Twist {
    But,
    Plain,
    And,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ruling {
    HitPoints(ActorId, i32),
    MostHitPoints(ActorId, i32),
    Experience(ActorId, i32),
    Gear(ActorId, Id<Item>),
    Gold(i32),
    Food(i32),
}

impl Ruling {
    pub fn subject(&self) -> Option<ActorId> {
        match *self {
            Self::HitPoints(who, _) | Self::MostHitPoints(who, _) | Self::Experience(who, _) | Self::Gear(who, _) => {
                Some(who)
            }
            Self::Gold(_) | Self::Food(_) => None,
        }
    }

    pub fn amount(&self) -> Option<i32> {
        match *self {
            Self::HitPoints(_, by)
            | Self::MostHitPoints(_, by)
            | Self::Experience(_, by)
            | Self::Gold(by)
            | Self::Food(by) => Some(by),
            Self::Gear(..) => None,
        }
    }
}
