//! What the party holds in common.

use bevy::ecs::prelude::*;

use crate::content::{Gold, Miles, PremadeParty, Rations};

#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
pub struct Supplies {
    pub food: Rations,
    pub gold: Gold,
    /// So much of the gold is treasure that has yet to earn its experience.
    pub found: Gold,
    /// The healer's kit has so many uses left.
    pub dressings: u32,
    pub arrows: u32,
    pub torches: u32,
    /// Oil is counted in flasks.
    pub oil: u32,
    pub spikes: u32,
    pub mules: u32,
    pub mounts: u32,
}

impl Supplies {
    pub fn ready_made(party: &PremadeParty) -> Self {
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

    /// Old money goes first. Gives how much of what was spent was found treasure.
    pub fn spend(&mut self, gold: Gold) -> Gold {
        self.gold -= gold;
        let found = self.found - self.gold;
        self.found -= found;
        found
    }

    /// Treasure is all coin until it has reached a settlement or a base. Savings beyond a small float are in notes and
    /// stones, which weigh nothing.
    pub fn gold_in_coin(&self) -> Gold {
        const FLOAT: Gold = Gold(2000);
        self.gold.min(self.found.max(FLOAT))
    }

    /// This is like `spend`, but takes what has weight first.
    pub fn put_down(&mut self, gold: Gold) -> Gold {
        let treasure = if self.gold_in_coin() < self.gold { gold.min(self.found) } else { Gold(0) };
        self.found -= treasure;
        treasure + self.spend(gold)
    }
}

/// Something that the party gains or loses, other than an item.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goods {
    Food(Rations),
    Gold(Gold),
    Dressings(u32),
    Arrows(u32),
    Torches(u32),
    Oil(u32),
    Spikes(u32),
    /// Mules and mounts are counted together.
    Beasts(u32),
    Miles(Miles),
    Bearings,
    /// So many hexes are newly mapped.
    Hexes(usize),
    Spells,
}
