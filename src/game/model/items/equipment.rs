//! What one character carries, and which of it is worn or in hand.

use bevy::ecs::prelude::*;

use super::instance::{EquipSlot, ItemId, ItemInstance};

#[derive(Component, Debug, Clone, Default, PartialEq)]
pub struct Equipment {
    pub items: Vec<ItemInstance>,
    /// Its bearer takes up a spare shield when there is one.
    pub shield_splintered: bool,
}

impl Equipment {
    pub fn in_slot(&self, slot: EquipSlot) -> Option<&ItemInstance> {
        self.items.iter().find(|item| item.slot == Some(slot))
    }

    pub fn worn(&self) -> impl Iterator<Item = &ItemInstance> {
        self.items.iter().filter(|item| item.slot.is_some())
    }

    pub fn change(&mut self, id: ItemId, change: impl FnOnce(&mut ItemInstance)) {
        if let Some(item) = self.items.iter_mut().find(|item| item.id == id) {
            change(item);
        }
    }

    pub fn add(&mut self, item: ItemInstance) {
        item.add_to(&mut self.items);
    }

    pub fn remove(&mut self, id: ItemId) {
        if let Some(index) = self.items.iter().position(|item| item.id == id) {
            self.items.remove(index);
        }
    }
}
