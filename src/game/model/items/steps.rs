//! What is done with items.

use super::instance::{EquipSlot, ItemId, Loot};
use crate::{
    content::{Gold, Id, Item},
    game::model::common::{ActorId, Name},
};

#[derive(Debug, Clone, PartialEq)]
pub enum ItemStep {
    /// Puts an item on, or with no slot puts it away.
    Equip(ItemId, Option<EquipSlot>),
    Give(ItemId, ActorId),
    Drop(ItemId),
    PickUp(ItemId, ActorId),
    SenseMagic(ItemId, ActorId),
    Read(ItemId, ActorId),
    /// Makes plain all the arcane writing that the party carries.
    ReadMagic,
    TakeLoot(Loot),
    /// The item is known, and goes to the foremost who can use it.
    Receive(Id<Item>),
    DropGold(Gold),
    Name(ItemId, Name),
}

/// What a command asks to be done with an item.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ItemAction {
    Equip,
    OffHand,
    Stow,
    Give(ActorId),
    Drop,
    Take,
    /// With no target it is used on its user. What is unknown, and is no potion, is only tried out.
    Use(Option<ActorId>),
    Sense,
    Read,
    Copy,
    Identify,
    Sell,
}
