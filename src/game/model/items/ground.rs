//! The items that lie on the ground.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;

use super::{
    instance::{ItemId, ItemInstance, ItemState},
    supplies::Supplies,
};
use crate::{
    content::{Coins, Content, Gold, Id, Item},
    region::{HexNumber, RoomNumber, SiteRef},
};

/// A place where items can lie.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Location {
    Hex(HexNumber),
    Room(SiteRef, RoomNumber),
}

/// What the party leaves in a place stays there.
#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct GroundItems {
    pub piles: BTreeMap<Location, Vec<ItemInstance>>,
    /// This is the number of the last item that was made.
    pub items_made: u32,
}

impl GroundItems {
    pub fn new_item(&mut self, kind: &Id<Item>, state: ItemState) -> ItemInstance {
        self.items_made = self.items_made.wrapping_add(1);
        let id = ItemId(self.items_made);
        ItemInstance { id, kind: kind.clone(), state, slot: None, found: Gold(0), issued: false, name: None }
    }

    pub fn at(&self, location: &Location) -> &[ItemInstance] {
        self.piles.get(location).map_or(&[], Vec::as_slice)
    }

    pub fn leave(&mut self, location: Location, item: ItemInstance) {
        ItemInstance { slot: None, ..item }.add_to(self.piles.entry(location).or_default());
    }

    /// Takes the gold out of the purse, and puts it on the ground.
    pub fn leave_gold(&mut self, location: Location, gold: Gold, purse: &mut Supplies, content: &Content) {
        let heap = self.new_item(&content.rules.finds.gold, ItemState::Coins(Coins(gold.0)));
        self.leave(location, ItemInstance { found: purse.put_down(gold), ..heap });
    }

    /// Takes something that was left there, if it still is. Coins may have run together with others.
    pub fn reclaim(&mut self, location: &Location, left: &ItemInstance) -> Option<ItemInstance> {
        let coins = left.state.coins();
        let is_it = |item: &&ItemInstance| if coins.is_some() { item.kind == left.kind } else { item.id == left.id };
        let id = self.at(location).iter().find(is_it)?.id;
        self.take(location, id, coins.unwrap_or_default())
    }

    /// From a heap of coins it takes no more than `most`.
    pub fn take(&mut self, location: &Location, id: ItemId, most: Coins) -> Option<ItemInstance> {
        let pile = self.piles.get_mut(location)?;
        let index = pile.iter().position(|item| item.id == id)?;
        let item = &mut pile[index];
        if let Some(coins) = item.state.coins().filter(|&coins| coins > most) {
            let found = Gold((u64::from(item.found.0) * u64::from(most.0) / u64::from(coins.0)) as u32);
            item.state = ItemState::Coins(coins - most);
            item.found -= found;
            let kind = item.kind.clone();
            return Some(ItemInstance { found, ..self.new_item(&kind, ItemState::Coins(most)) });
        }
        let item = pile.remove(index);
        self.piles.retain(|_, pile| !pile.is_empty());
        Some(item)
    }
}
