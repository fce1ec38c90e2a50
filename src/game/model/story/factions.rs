//! What the factions hold and remember, and the people whom the party knows by name.

use bevy::ecs::prelude::*;

use crate::{
    content::{Creature, Id},
    game::model::common::FactionId,
    region::HexNumber,
};

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct Factions {
    /// These are in the order of the region's factions.
    pub states: Vec<FactionState>,
    /// This will be told in the next settlement.
    pub news: Vec<News>,
    /// The factions last acted in this week.
    pub week: u32,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct FactionState {
    pub holdings: Vec<HexNumber>,
    pub dealings: Vec<Dealing>,
    /// The party has met it, or has had news of it.
    pub is_heard_of: bool,
    /// These were its holdings when the party last had news in a settlement.
    pub holdings_heard_of: Vec<HexNumber>,
}

/// Something that the party has done, as a faction sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dealing {
    pub kind: DealingKind,
    pub at: HexNumber,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DealingKind {
    Served,
    Pleased,
    Offended,
    Fought,
    Sacked,
    HarmedRival,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Regard {
    #[strum(to_string = "sworn enemies")]
    Sworn,
    #[strum(to_string = "hostile")]
    Enemy,
    #[strum(to_string = "cool")]
    Cool,
    #[strum(to_string = "indifferent")]
    Indifferent,
    #[strum(to_string = "well disposed")]
    Warm,
    #[strum(to_string = "friendly")]
    Friend,
    #[strum(to_string = "firm allies")]
    Ally,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum News {
    Gain(FactionId, HexNumber),
    Seizure(FactionId, HexNumber),
    /// It has the omen's place among those of the threat.
    Omen(usize),
}

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct Acquaintances(pub Vec<Acquaintance>);

#[derive(Debug, Clone, PartialEq)]
pub struct Acquaintance {
    pub name: String,
    pub met_at: HexNumber,
    /// One who was met on the road goes about with these. Any other is among the region's people.
    pub among: Option<Id<Creature>>,
    pub talks: u32,
}
