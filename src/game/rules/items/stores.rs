//! Gaining, paying and losing what the party holds in common.

use bevy::ecs::{prelude::*, system::SystemParam};

use crate::{
    content::{Gold, Rations},
    game::{
        model::{Goods, ItemEvent, Supplies},
        rules::common::event_log::EventLog,
    },
};

/// The party's supplies, with ways to change them that also log the change.
#[derive(SystemParam, derive_more::Deref, derive_more::DerefMut)]
pub struct Stores<'w> {
    #[deref(forward)]
    #[deref_mut(forward)]
    supplies: ResMut<'w, Supplies>,
    events: EventLog<'w>,
}

impl Stores<'_> {
    /// Gold that is gained counts as found treasure.
    pub fn gain(&mut self, goods: Goods) {
        let supplies = &mut *self.supplies;
        let add = |stock: &mut u32, more| *stock = stock.saturating_add(more);
        match goods {
            Goods::Food(Rations(0)) | Goods::Gold(Gold(0)) | Goods::Dressings(0) | Goods::Hexes(0) => return,
            Goods::Food(food) => supplies.food += food,
            Goods::Gold(gold) => {
                supplies.gold += gold;
                supplies.found += gold;
            }
            Goods::Dressings(more) => add(&mut supplies.dressings, more),
            Goods::Arrows(more) => add(&mut supplies.arrows, more),
            Goods::Torches(more) => add(&mut supplies.torches, more),
            Goods::Oil(more) => add(&mut supplies.oil, more),
            Goods::Spikes(more) => add(&mut supplies.spikes, more),
            Goods::Beasts(_) | Goods::Miles(_) | Goods::Bearings | Goods::Hexes(_) | Goods::Spells => {}
        }
        self.events.push(ItemEvent::Gained(goods));
    }

    pub fn pay(&mut self, price: Gold) {
        self.supplies.spend(price);
        self.events.push(ItemEvent::Paid(price));
    }

    pub fn lose_food(&mut self, most: Rations) {
        let lost = most.min(self.supplies.food);
        self.supplies.food -= lost;
        if lost.0 > 0 {
            self.events.push(ItemEvent::Lost(Goods::Food(lost)));
        }
    }

    pub fn lose_gold(&mut self, most: Gold) {
        let lost = most.min(self.supplies.gold);
        self.supplies.spend(lost);
        if lost.0 > 0 {
            self.events.push(ItemEvent::Lost(Goods::Gold(lost)));
        }
    }
}
