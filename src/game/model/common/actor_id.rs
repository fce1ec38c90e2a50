//! Who an actor is: a seat or a letter, a side, and a name.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{str::FromStr, sync::Arc};

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

/// A character's or an item's name has at most this many letters.
pub const LONGEST_NAME: usize = 24;

/// Characters are numbered from 1, retainers from 7, and foes are lettered from a.
#[derive(
    Component,
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    derive_more::Display,
    SerializeDisplay,
    DeserializeFromStr,
)]
pub enum ActorId {
    Seat(u8),
    Foe(char),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Party,
    Foes,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Party => Self::Foes,
            Self::Foes => Self::Party,
        }
    }
}

impl ActorId {
    pub const FIRST_RETAINER: u8 = 7;

    pub fn side(self) -> Side {
        match self {
            Self::Seat(_) => Side::Party,
            Self::Foe(_) => Side::Foes,
        }
    }

    pub fn is_retainer(self) -> bool {
        matches!(self, Self::Seat(Self::FIRST_RETAINER..))
    }
}

impl FromStr for ActorId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match *text.as_bytes() {
            [digit @ b'1'..=b'9'] => Ok(Self::Seat(digit - b'0')),
            [b'1', digit @ b'0'..=b'9'] => Ok(Self::Seat(10 + digit - b'0')),
            [letter @ b'a'..=b'z'] => Ok(Self::Foe(letter.into())),
            _ => Err("expected a seat's number or a foe's letter"),
        }
    }
}

/// A name is written as it reads inside a sentence: "Wren", "Wolf B", "the bear".
#[derive(Component, Debug, Clone, PartialEq, Eq, Serialize, Deserialize, derive_more::Display, derive_more::Deref)]
#[serde(transparent)]
#[deref(forward)]
pub struct Name(Arc<str>);

impl From<&str> for Name {
    fn from(name: &str) -> Self {
        Self(name.into())
    }
}
