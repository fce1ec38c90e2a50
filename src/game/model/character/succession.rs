//! Who can take a dead character's seat, and what they inherit.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;

use crate::{
    content::{Abilities, Class, Id},
    game::model::{
        common::ActorId,
        items::{ItemInstance, Location},
    },
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Successor {
    Heir(Newcomer),
    Stranger(Newcomer),
    /// A retainer who steps up is also the heir.
    Retainer(ActorId),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Newcomer {
    /// Candidates are numbered from 1. The first is of the dead character's class.
    Rolled(u8),
    Typed {
        name: String,
        class: Id<Class>,
        abilities: Abilities,
    },
}

/// What one seat's heir can claim from the place where a whole party was lost.
#[derive(Debug, Clone, PartialEq)]
pub struct Inheritance {
    pub grave: Location,
    pub heirlooms: Vec<ItemInstance>,
    /// This is the seat's share of the purse.
    pub share: ItemInstance,
}

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct SuccessionRecord {
    pub seats_filled: u32,
    /// A seat's character must pass this level before the seat has a stranger's treasure again.
    pub windfall_levels: BTreeMap<ActorId, u8>,
}
