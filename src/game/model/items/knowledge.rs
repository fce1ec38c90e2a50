//! What the party has found out about items.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;

use super::instance::ItemId;
use crate::content::{Id, Item};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Identification {
    Unknown,
    /// The party knows whether it is magical, and no more.
    Sensed,
    Known,
}

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct ItemKnowledge {
    pub kinds: BTreeMap<Id<Item>, Identification>,
    /// An item whose kind looks just like another kind is known only singly.
    pub items: BTreeMap<ItemId, Identification>,
}
