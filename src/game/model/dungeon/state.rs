//! What each dungeon remembers.

use std::{collections::BTreeMap, sync::Arc};

use bevy::ecs::prelude::*;

use crate::{
    content::{Creature, DoorKind, Id},
    game::model::{
        character::{Life, Remains},
        common::{ActorId, Clock},
    },
    region::{Dungeon, Heading, Room, RoomNumber, SiteRef},
};

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct Dungeons {
    /// The party has been into each of these.
    pub entered: BTreeMap<SiteRef, DungeonState>,
    pub left_below: Vec<LeftBelow>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct DungeonState {
    /// The plan is kept whole, so that a save outlasts changes to how dungeons are made.
    pub plan: Arc<Dungeon>,
    pub rooms: BTreeMap<RoomNumber, RoomState>,
    /// A door is listed by the lower number of its rooms, and then the higher.
    pub doors: BTreeMap<(RoomNumber, RoomNumber), DoorState>,
    pub last_visit_day: u32,
    /// The dwellers of this room have been fetched, and are on their way.
    pub summoned: Option<RoomNumber>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct RoomState {
    pub seen: Seen,
    pub mapped: bool,
    /// The party is sure that nothing is left to find.
    pub searched: bool,
    pub searches: Searches,
    /// If anyone has listened well from next door, it says whether anything was heard.
    pub heard: Option<bool>,
    pub dwellers: Option<Dwellers>,
    pub slain: Option<Id<Creature>>,
    pub trap: Discovery,
    pub hoard: Discovery,
    pub scene: Discovery,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seen {
    #[default]
    No,
    InTheDark,
    Yes,
}

/// How far the party has got with a room's trap, hoard or scene.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Discovery {
    Hidden,
    Found,
    /// It has been dealt with, or the room never had one.
    #[default]
    Gone,
}

/// It notes which of a search's three rolls have ever succeeded in a room.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Searches {
    pub doors_and_hoards: bool,
    pub traps: bool,
    pub tricks: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Dwellers {
    pub creature: Id<Creature>,
    pub count: u8,
    /// These are the masters of the site's lair, who never leave it.
    pub masters: bool,
    pub met: bool,
    /// They let the party come and go, for this visit.
    pub at_peace: bool,
    pub alerted: bool,
    /// So many of them have run from the party before, and earn it nothing more.
    pub beaten: u8,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct DoorState {
    /// A secret door has been found.
    pub found: bool,
    /// A stuck or locked door has been opened.
    pub freed: bool,
    pub wedge: Option<Wedge>,
}

/// How a door is spiked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
pub enum Wedge {
    #[strum(serialize = "open")]
    Open,
    #[strum(serialize = "shut")]
    Shut,
}

/// A character who did not come out of a retreat.
#[derive(Debug, Clone, PartialEq)]
pub struct LeftBelow {
    pub who: ActorId,
    pub absence: Absence,
    pub site: SiteRef,
    pub room: RoomNumber,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Absence {
    Dead,
    Captive,
    MissingUntil(Clock),
}

impl Absence {
    pub fn life(self) -> Life {
        match self {
            Self::Dead => Life::Dead(Remains::InDungeon),
            Self::Captive => Life::Captive,
            Self::MissingUntil(_) => Life::Missing,
        }
    }
}

impl Dwellers {
    pub fn new((creature, count): (Id<Creature>, u8)) -> Self {
        Self { creature, count, masters: false, met: false, at_peace: false, alerted: false, beaten: 0 }
    }
}

impl Dungeons {
    pub fn get_mut(&mut self, site: &SiteRef) -> &mut DungeonState {
        self.entered.get_mut(site).expect("a dungeon is listed as it is entered")
    }
}

impl DungeonState {
    pub fn room(&self, number: RoomNumber) -> &Room {
        &self.plan.rooms[&number]
    }

    pub fn state(&self, number: RoomNumber) -> &RoomState {
        &self.rooms[&number]
    }

    pub fn state_mut(&mut self, number: RoomNumber) -> &mut RoomState {
        self.rooms.entry(number).or_default()
    }

    pub fn all_rooms(&self) -> impl Iterator<Item = (RoomNumber, &Room, &RoomState)> {
        self.plan.rooms.iter().zip(self.rooms.values()).map(|((&number, room), state)| (number, room, state))
    }

    pub fn heading(&self, from: RoomNumber, to: RoomNumber) -> Heading {
        self.room(from).heading_to(self.room(to))
    }

    pub fn door(&self, from: RoomNumber, to: RoomNumber) -> DoorState {
        self.doors.get(&(from.min(to), from.max(to))).copied().unwrap_or_default()
    }

    pub fn door_mut(&mut self, from: RoomNumber, to: RoomNumber) -> &mut DoorState {
        self.doors.entry((from.min(to), from.max(to))).or_default()
    }

    /// Gives all of a room's doors but the secret ones that have yet to be found.
    pub fn known_doors(&self, from: RoomNumber) -> impl Iterator<Item = (RoomNumber, DoorKind, DoorState)> {
        let all = self.room(from).doors.iter().map(move |(&to, &kind)| (to, kind, self.door(from, to)));
        all.filter(|&(_, kind, state)| kind != DoorKind::Secret || state.found)
    }

    /// Gives the room beyond each secret door that has yet to be found.
    pub fn unfound_doors(&self, from: RoomNumber) -> impl Iterator<Item = RoomNumber> {
        let secret = self.room(from).doors.iter().filter(|&(_, &kind)| kind == DoorKind::Secret);
        secret.map(|(&to, _)| to).filter(move |&to| !self.door(from, to).found)
    }

    pub fn is_passable(&self, from: RoomNumber, to: RoomNumber) -> bool {
        match self.room(from).doors.get(&to) {
            None => false,
            Some(DoorKind::Secret) => self.door(from, to).found,
            Some(DoorKind::Stuck | DoorKind::Locked) => self.door(from, to).freed,
            Some(_) => true,
        }
    }
}
