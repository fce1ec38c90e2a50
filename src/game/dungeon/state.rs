//! What each dungeon remembers, and where the party is in one.

use std::{collections::BTreeMap, sync::Arc};

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::Fate;
use crate::{
    content::{Creature, DoorKind, Id},
    dice::{Check, Dice},
    game::{Ending, Setting},
    region::{Dungeon, Room, RoomNumber, SiteRef},
    worldgen::{Habitat, excavate},
};

#[derive(Resource, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Underworld {
    /// Those that the party has been into.
    pub dungeons: BTreeMap<SiteRef, Works>,
    pub fates: Vec<Fate>,
}

/// The party, while it is below.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Delve {
    pub site: SiteRef,
    pub room: RoomNumber,
    pub came_from: Option<RoomNumber>,
    pub turns: u32,
    /// Walked since the last whole turn of walking.
    #[serde(default)]
    pub feet: u32,
    /// The turns left in what is burning.
    pub flame: u8,
    pub doused: bool,
    /// Since the last roll for wanderers.
    pub noise: u8,
    pub meeting: Option<Engagement>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Engagement {
    /// They are the room's own, and not passing through.
    pub resident: bool,
    pub foes_ready: bool,
    pub dark: bool,
    pub ending: Option<Ending>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Works {
    /// Kept whole, so that a save outlasts changes to how dungeons are made.
    pub plan: Arc<Dungeon>,
    rooms: BTreeMap<RoomNumber, RoomState>,
    /// By the lower number and then the higher.
    doors: BTreeMap<(RoomNumber, RoomNumber), DoorState>,
    pub last_day: u32,
    /// Those who have been fetched, and are on their way.
    pub summoned: Option<RoomNumber>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Seen {
    #[default]
    No,
    InTheDark,
    Yes,
}

/// Of a trap, a hoard or a scene.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hidden {
    Yes,
    Found,
    #[default]
    Gone,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    pub seen: Seen,
    pub mapped: bool,
    /// The party is sure that nothing is left to find.
    pub searched: bool,
    #[serde(default)]
    pub searches: Searches,
    /// Whether anything was heard from next door, if anyone has listened well.
    pub heard: Option<bool>,
    pub dwellers: Option<Dwellers>,
    pub slain: Option<Id<Creature>>,
    pub trap: Hidden,
    pub hoard: Hidden,
    pub scene: Hidden,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Dwellers {
    pub creature: Id<Creature>,
    pub count: u8,
    /// Those of the site's lair, who never leave it.
    pub masters: bool,
    pub met: bool,
    /// They let the party come and go, for this visit.
    pub at_peace: bool,
    pub alerted: bool,
    /// How many of them have run from the party before, and earn it nothing more.
    #[serde(default)]
    pub beaten: u8,
}

/// Which of a search's three rolls have ever succeeded in a room.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Searches {
    pub doors_and_hoards: bool,
    pub traps: bool,
    pub tricks: bool,
}

impl Dwellers {
    pub fn new((creature, count): (Id<Creature>, u8)) -> Self {
        Self { creature, count, masters: false, met: false, at_peace: false, alerted: false, beaten: 0 }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct DoorState {
    /// Of a secret one.
    pub found: bool,
    /// Of one that is stuck or locked.
    pub freed: bool,
    pub wedge: Option<Wedge>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Wedge {
    Open,
    Shut,
}

impl Setting {
    pub(super) fn habitat(&self, site: &SiteRef) -> Option<Habitat<'_>> {
        Habitat::of(site.0, self.site(site)?, &self.region, &self.content)
    }
}

impl Works {
    /// `masters` are those of the site's lair, if it has yet to be cleared.
    pub fn open(dungeon: &Dungeon, habitat: Habitat, mut masters: Option<(Id<Creature>, u8)>, day: u32) -> Self {
        let plan = excavate(dungeon, habitat);
        let hidden = |present: bool| if present { Hidden::Yes } else { Hidden::Gone };
        let rooms = plan.rooms.iter().map(|(&number, room)| {
            let masters =
                masters.take_if(|_| room.heart).map(|group| Dwellers { masters: true, ..Dwellers::new(group) });
            let hoard = room
                .hoard
                .as_ref()
                .map_or(Hidden::Gone, |hoard| if hoard.hidden { Hidden::Yes } else { Hidden::Found });
            let dwellers = masters.or(room.dwellers.clone().map(Dwellers::new));
            (
                number,
                RoomState {
                    dwellers,
                    hoard,
                    trap: hidden(room.trap.is_some()),
                    scene: hidden(room.chamber.is_some()),
                    ..RoomState::default()
                },
            )
        });
        Self { rooms: rooms.collect(), plan: plan.into(), doors: BTreeMap::new(), last_day: day, summoned: None }
    }

    /// Truces lapse with any absence. With each week, doors that are not wedged swell shut again, and something may move into an empty room.
    pub fn age(&mut self, day: u32, habitat: Habitat, mut dice: Dice) {
        let weeks = day.saturating_sub(std::mem::replace(&mut self.last_day, day)) / 7;
        self.summoned = None;
        for (state, room) in self.rooms.values_mut().zip(self.plan.rooms.values()) {
            state.heard = None;
            if let Some(dwellers) = &mut state.dwellers {
                (dwellers.at_peace, dwellers.alerted) = (false, false);
            }
            let is_vacant = state.dwellers.is_none() && state.seen > Seen::No && !room.exit;
            if is_vacant
                && (0..weeks.min(52))
                    .any(|_| dice.test(Check::in_six(habitat.content.rules.dungeons.refills)).succeeded())
            {
                state.dwellers = Habitat { masters: None, ..habitat }
                    .group(room.level, &mut |sides| dice.die(sides))
                    .map(Dwellers::new);
            }
        }
        for (&(from, to), door) in
            self.doors.iter_mut().filter(|(_, door)| weeks > 0 && door.wedge != Some(Wedge::Open))
        {
            door.freed &= self.plan.rooms.get(&from).and_then(|room| room.doors.get(&to)) != Some(&DoorKind::Stuck);
        }
    }

    pub fn room(&self, number: RoomNumber) -> (&Room, &RoomState) {
        (&self.plan.rooms[&number], &self.rooms[&number])
    }

    pub fn state(&mut self, number: RoomNumber) -> &mut RoomState {
        self.rooms.entry(number).or_default()
    }

    pub fn rooms(&self) -> impl Iterator<Item = (RoomNumber, &Room, &RoomState)> {
        self.plan.rooms.iter().zip(self.rooms.values()).map(|((&number, room), state)| (number, room, state))
    }

    pub fn door(&self, from: RoomNumber, to: RoomNumber) -> DoorState {
        self.doors.get(&(from.min(to), from.max(to))).copied().unwrap_or_default()
    }

    pub fn door_mut(&mut self, from: RoomNumber, to: RoomNumber) -> &mut DoorState {
        self.doors.entry((from.min(to), from.max(to))).or_default()
    }

    /// All but the secret ones that have yet to be found.
    pub fn known_doors(&self, from: RoomNumber) -> impl Iterator<Item = (RoomNumber, DoorKind, DoorState)> {
        let all = self.plan.rooms[&from].doors.iter().map(move |(&to, &kind)| (to, kind, self.door(from, to)));
        all.filter(|&(_, kind, state)| kind != DoorKind::Secret || state.found)
    }

    pub fn is_passable(&self, from: RoomNumber, to: RoomNumber) -> bool {
        self.known_doors(from).any(|(beyond, kind, state)| {
            beyond == to && (state.freed || !matches!(kind, DoorKind::Stuck | DoorKind::Locked))
        })
    }

    /// By rooms that the party has been in, to the nearest that will do. `from` comes first.
    pub fn route(&self, from: RoomNumber, will_do: impl Fn(RoomNumber) -> bool) -> Option<Vec<RoomNumber>> {
        let reached = self.plan.spread(from, |at, to| self.rooms[&at].seen > Seen::No && self.is_passable(at, to));
        let before = |&room: &RoomNumber| reached.iter().find(|step| step.0 == room && room != from).map(|step| step.1);
        let mut route: Vec<_> =
            std::iter::successors(Some(reached.iter().find(|step| will_do(step.0))?.0), before).collect();
        route.reverse();
        Some(route)
    }
}

impl Underworld {
    pub fn works(&mut self, delve: &Delve) -> &mut Works {
        self.dungeons.get_mut(&delve.site).expect("a dungeon is opened as it is entered")
    }

    /// How many of those now met have been beaten before.
    pub fn beaten_before(&self, delve: &Delve) -> u8 {
        let residents = self.dungeons[&delve.site].room(delve.room).1.dwellers.as_ref();
        residents
            .filter(|_| delve.meeting.is_some_and(|meeting| meeting.resident))
            .map_or(0, |dwellers| dwellers.beaten)
    }

    /// For a save that may have been edited.
    pub fn fits(&self, delve: Option<&Delve>, setting: &Setting) -> bool {
        let content = &*setting.content;
        let is_sound = |(site, works): (&SiteRef, &Works)| {
            let mut creatures = works
                .rooms
                .values()
                .flat_map(|state| state.slain.iter().chain(state.dwellers.iter().map(|dwellers| &dwellers.creature)));
            setting.habitat(site).is_some()
                && works.plan.check(content).is_ok()
                && (*works.plan).clone().completed() == *works.plan
                && works.plan.rooms.keys().eq(works.rooms.keys())
                && creatures.all(|id| content.creatures.contains_key(id))
                && works.summoned.is_none_or(|room| works.rooms.contains_key(&room))
        };
        let has = |site, room| self.dungeons.get(site).is_some_and(|works| works.rooms.contains_key(&room));
        self.dungeons.iter().all(is_sound)
            && self.fates.iter().all(|fate| has(&fate.site, fate.room))
            && delve.is_none_or(|delve| {
                delve.feet <= u16::MAX.into()
                    && has(&delve.site, delve.room)
                    && delve.came_from.is_none_or(|room| has(&delve.site, room))
            })
    }
}
