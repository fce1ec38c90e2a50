//! What the party holds in common.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Actors, Hunger};
use crate::{
    content::{Gold, Rations, ReadyParty},
    game::{Event, Goods, table::Table},
};

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Supplies {
    pub food: Rations,
    pub gold: Gold,
    /// How much of the gold is treasure that has yet to earn its experience.
    pub found: Gold,
    /// Uses of a healer's kit.
    pub dressings: u32,

    pub arrows: u32,
    pub torches: u32,
    /// Flasks.
    pub oil: u32,
    pub spikes: u32,
    pub mules: u32,
    pub mounts: u32,
}

impl Supplies {
    pub fn ready_made(party: &ReadyParty) -> Self {
        Self {
            food: party.food,
            gold: party.gold,
            dressings: party.dressings,
            arrows: party.arrows,
            torches: party.torches,
            oil: 0,
            spikes: party.spikes,
            found: Gold(0),
            mules: 0,
            mounts: 0,
        }
    }

    pub fn gain(&mut self, goods: Goods, table: &mut Table) {
        match goods {
            Goods::Food(Rations(0)) | Goods::Gold(Gold(0)) | Goods::Dressings(0) | Goods::Hexes(0) => return,
            Goods::Food(food) => self.food += food,
            Goods::Gold(gold) => (self.gold, self.found) = (self.gold + gold, self.found + gold),
            Goods::Dressings(uses) => self.dressings = self.dressings.saturating_add(uses),

            Goods::Arrows(arrows) => self.arrows = self.arrows.saturating_add(arrows),
            Goods::Torches(more) => self.torches = self.torches.saturating_add(more),
            Goods::Oil(more) => self.oil = self.oil.saturating_add(more),
            Goods::Spikes(more) => self.spikes = self.spikes.saturating_add(more),
            Goods::Beasts(_) | Goods::Miles(_) | Goods::Bearings | Goods::Hexes(_) | Goods::Spells => {}
        }
        table.tell(Event::Gained(goods));
    }

    /// Old money goes first. Gives how much of it was found treasure.
    pub fn spend(&mut self, gold: Gold) -> Gold {
        self.gold -= gold;
        let found = self.found - self.gold;
        self.found -= found;
        found
    }

    pub fn pay(&mut self, price: Gold, table: &mut Table) {
        self.spend(price);
        table.tell(Event::Paid(price));
    }

    pub fn lose_food(&mut self, most: Rations, table: &mut Table) {
        let lost = most.min(self.food);
        self.food -= lost;
        if lost.0 > 0 {
            table.tell(Event::Lost(Goods::Food(lost)));
        }
    }

    pub fn lose_gold(&mut self, most: Gold, table: &mut Table) {
        let lost = most.min(self.gold);
        self.spend(lost);
        if lost.0 > 0 {
            table.tell(Event::Lost(Goods::Gold(lost)));
        }
    }
}

/// Those who went without at dawn eat as soon as there is food.
pub fn feed_the_hungry(actors: Actors, mut supplies: Single<&mut Supplies>, mut commands: Commands) {
    for actor in actors.company().living_party() {
        if supplies.food.0 > 0 && actor.sheet.is_some_and(|sheet| sheet.hunger.0 > 0) {
            supplies.food -= Rations(1);
            commands.entity(actor.entity).insert(Hunger(0));
        }
    }
}
