//! What settlements offer, and what they remember of the party.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;
use strum::VariantArray;

use crate::{
    content::{Id, Item, Rations, Skill, Spell},
    game::model::{
        common::{ActorId, Clock},
        items::{ItemId, ItemInstance},
    },
    region::HexNumber,
};

pub const DAYS_A_WEEK: u16 = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Trade {
    Temple,
    Sage,
    Smith,
    Stables,
    Trainer,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Wares {
    Food,
    Kit,
    Arrows,
    Torches,
    Oil,
    Spikes,
    Item(Id<Item>),
}

impl Wares {
    pub const SUPPLIES: [Self; 6] = [Self::Food, Self::Kit, Self::Arrows, Self::Torches, Self::Oil, Self::Spikes];
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Service {
    /// Buys food, up to so many days' worth.
    Restock(u16),
    /// Stands a round of drinks, for a rumour.
    Round,
    /// Stays for so many days, with meals.
    Stay(u16),
    Pray(Id<Spell>, ActorId),
    Silver(ItemId),
    Train(ActorId, Skill),
    Guide,
    Mule,
    /// Buys a mount for each who has none.
    Mounts,
    Boat,
    /// This week's applicants are numbered from 1.
    Hire(u8),
}

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct TownRecords {
    pub visits: BTreeMap<HexNumber, WeekInTown>,
    pub at_the_smith: Vec<SmithWork>,
}

/// What the party has had from one settlement in one week.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct WeekInTown {
    pub week: u32,
    pub rounds: u8,
    pub hired: Vec<u8>,
    pub food_sold: Rations,
}

/// A weapon that is with a smith.
#[derive(Debug, Clone, PartialEq)]
pub struct SmithWork {
    pub at: HexNumber,
    pub weapon: ItemInstance,
    pub owner: ActorId,
    pub ready: Clock,
}

impl TownRecords {
    pub fn this_week(&self, at: HexNumber, clock: Clock) -> WeekInTown {
        let current = self.visits.get(&at).filter(|visit| visit.week == clock.week());
        current.cloned().unwrap_or(WeekInTown { week: clock.week(), ..WeekInTown::default() })
    }

    pub fn this_week_mut(&mut self, at: HexNumber, clock: Clock) -> &mut WeekInTown {
        let current = self.this_week(at, clock);
        self.visits.entry(at).insert_entry(current).into_mut()
    }
}
