//! A party whose characters are on paper. The world then has no actors.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::parties::{PartyRecord, TableParty, WaitingParty};
use crate::{
    content::{Creature, Id},
    game::model::{common::FactionId, encounter::Mood},
    region::{HexNumber, SiteRef},
};

/// The resource exists only at the GM's table.
#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct GmTable {
    pub party: TableParty,
    /// An encounter stays here until the GM has settled it.
    pub encounter: Option<TableEncounter>,
    /// It waits in the same way, and never together with one.
    pub unlisted: Option<UnlistedEncounter>,
    pub record: PartyRecord,
    pub waiting: Vec<WaitingParty>,
    pub changes: RegionChanges,
    /// The players are shown nothing that was rolled until the GM has typed in the dice.
    pub uses_real_dice: bool,
    /// The next creature that is drawn leaves only its signs.
    pub wants_signs: bool,
}

impl GmTable {
    pub const MOST_PARTIES: usize = 12;

    /// Gives the hex whose encounters the party has, when it is in the hex `at`.
    pub fn ground(table: Option<&Self>, at: HexNumber) -> HexNumber {
        table.and_then(|table| table.record.partway_into).unwrap_or(at)
    }

    pub fn has_cleared(table: Option<&Self>, lair: &SiteRef) -> bool {
        table.is_some_and(|table| table.changes.cleared.contains(lair))
    }
}

/// What has happened to the region, which holds for every party.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct RegionChanges {
    /// Each note has its day.
    pub notes: BTreeMap<HexNumber, Vec<(u32, String)>>,
    pub cleared: BTreeSet<SiteRef>,
    pub agendas: Vec<Agenda>,
}

/// The names here are part of how a GM's command is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Power {
    #[serde(rename = "Threat")]
    Threat,
    #[serde(rename = "Faction")]
    Faction(FactionId),
}

/// How far a power has got with its moves.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Agenda {
    pub power: Power,
    pub moves_made: u32,
    pub days_late: u32,
}

impl RegionChanges {
    pub fn agenda(&self, power: Power) -> Agenda {
        let known = self.agendas.iter().find(|agenda| agenda.power == power);
        known.copied().unwrap_or(Agenda { power, moves_made: 0, days_late: 0 })
    }

    pub fn set(&mut self, agenda: Agenda) {
        self.agendas.retain(|old| old.power != agenda.power);
        self.agendas.push(agenda);
    }
}

/// An encounter that has been rolled up for the GM to run.
#[derive(Debug, Clone, PartialEq)]
pub struct TableEncounter {
    pub creature: Id<Creature>,
    /// It has the hit points of each, a leader first, and whether that one is surprised.
    pub hit_points: Vec<(u32, bool)>,
    /// It has the damage that each has taken, by its place in `hit_points`.
    pub damage: BTreeMap<u8, u32>,
    pub yards: u32,
    /// The party's charisma has not been added.
    pub reaction: i32,
    pub mood: Mood,
    pub treasure: Vec<String>,
    pub lair: Option<SiteRef>,
}

/// A row of the GM's table that names no creature which the game has.
#[derive(Debug, Clone, PartialEq)]
pub struct UnlistedEncounter {
    /// Its dice have been rolled.
    pub text: String,
    pub yards: u32,
    pub reaction: i32,
    pub mood: Mood,
}
