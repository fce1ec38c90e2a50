//! The party while it is below ground, and what it can do there.

use super::state::Wedge;
use crate::{
    game::model::combat::FightEnding,
    region::{RoomNumber, SiteRef},
};

#[derive(Debug, Clone, PartialEq)]
pub struct DungeonVisit {
    pub site: SiteRef,
    pub room: RoomNumber,
    pub came_from: Option<RoomNumber>,
    pub turns: u32,
    /// The party has walked so far since its last whole turn of walking.
    pub feet: u32,
    /// What is burning has so many turns left.
    pub flame: u8,
    pub doused: bool,
    /// The party has made this much noise since the last roll for wandering monsters.
    pub noise: u8,
    pub encounter: Option<RoomEncounter>,
}

/// What a dungeon adds to the encounter that is under way.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RoomEncounter {
    /// They are the room's own dwellers, and are not passing through.
    pub resident: bool,
    pub foes_ready: bool,
    pub dark: bool,
    pub ending: Option<FightEnding>,
}

/// What a ten-minute turn is spent on. A door is known by the room beyond it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DungeonAction {
    Enter,
    Exit,
    Go(RoomNumber),
    Search,
    Listen,
    Force(RoomNumber),
    Pick(RoomNumber),
    Wedge(RoomNumber, Wedge),
    /// Spikes the way back open, and each other door shut.
    WedgeAll,
    Disarm,
    Loot,
    Map,
    Rest,
    /// Lighting, attacking and retreating take no turn of their own.
    Light(bool),
    Attack,
    Retreat,
}
