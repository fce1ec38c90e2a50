//! The party's situation below ground. The systems that roll and the odds that are shown read the same one.

use bevy::ecs::{prelude::*, system::SystemParam};

use crate::{
    content::{Content, DoorKind, Speed},
    game::{
        model::{
            DoorState, DungeonState, DungeonVisit, Dungeons, Fatigue, Journey, Pace, RoomState, Scenario, Seen,
            Supplies,
        },
        rules::common::{
            actor_queries::{Carrier, CarrierData},
            game_state::GameState,
            roster::Roster,
        },
    },
    region::{Room, RoomNumber, SiteRef},
    worldgen::Habitat,
};

pub struct DungeonContext<'a> {
    pub scenario: &'a Scenario,
    pub content: &'a Content,
    pub visit: &'a DungeonVisit,
    pub dungeon: &'a DungeonState,
    pub party: Roster<Carrier<'a>>,
    pub supplies: &'a Supplies,
    pub fatigue: &'a Fatigue,
    pub speed: Speed,
}

/// The dungeon that the party is in, and its place there.
#[derive(SystemParam)]
pub struct CurrentDungeon<'w> {
    pub journey: ResMut<'w, Journey>,
    pub dungeons: ResMut<'w, Dungeons>,
}

impl CurrentDungeon<'_> {
    pub fn get_mut(&mut self) -> Option<(&mut DungeonVisit, &mut DungeonState)> {
        let visit = self.journey.below.as_mut()?;
        let dungeon = self.dungeons.get_mut(&visit.site);
        Some((visit, dungeon))
    }
}

/// A system that needs the light or the party's gear takes this. It reads the context first, and then makes its changes.
#[derive(SystemParam)]
pub struct Underground<'w, 's> {
    pub current: CurrentDungeon<'w>,
    pub supplies: ResMut<'w, Supplies>,
    scenario: Res<'w, Scenario>,
    fatigue: Res<'w, Fatigue>,
    pace: Res<'w, Pace>,
    carriers: Query<'w, 's, CarrierData>,
}

impl Underground<'_, '_> {
    pub fn context(&self) -> Option<DungeonContext<'_>> {
        let visit = self.current.journey.below.as_ref()?;
        Some(DungeonContext {
            scenario: &self.scenario,
            content: &self.scenario.content,
            visit,
            dungeon: &self.current.dungeons.entered[&visit.site],
            party: Roster::of(&self.carriers),
            supplies: &self.supplies,
            fatigue: &self.fatigue,
            speed: self.pace.speed,
        })
    }
}

impl<'a> DungeonContext<'a> {
    pub fn of(state: &GameState<'a>) -> Option<Self> {
        let visit = state.journey.below.as_ref()?;
        Some(Self {
            scenario: state.scenario,
            content: state.content,
            visit,
            dungeon: &state.resource::<Dungeons>().entered[&visit.site],
            party: state.carriers(),
            supplies: state.supplies,
            fatigue: state.fatigue,
            speed: state.resource::<Pace>().speed,
        })
    }

    pub fn room(&self) -> &'a Room {
        self.dungeon.room(self.visit.room)
    }

    pub fn room_state(&self) -> &'a RoomState {
        self.dungeon.state(self.visit.room)
    }

    pub fn doors(&self) -> impl Iterator<Item = (RoomNumber, DoorKind, DoorState)> + use<'a> {
        self.dungeon.known_doors(self.visit.room)
    }

    /// A tool is known by the id of its kind.
    pub fn carries(&self, tool: &str) -> bool {
        self.party.items().any(|item| item.kind.as_str() == tool)
    }

    pub fn route(&self, will_do: impl Fn(RoomNumber) -> bool) -> Option<Vec<RoomNumber>> {
        route(self.dungeon, self.visit.room, will_do)
    }

    /// Gives the rooms on the way to the nearest known exit, the party's own first.
    pub fn way_out(&self) -> Vec<RoomNumber> {
        let is_a_way_out = |number| self.dungeon.room(number).exit && self.dungeon.state(number).seen > Seen::No;
        self.route(is_a_way_out).unwrap_or_else(|| vec![self.visit.room])
    }
}

/// Gives the way to the nearest room that will do, through rooms that the party has been in. `from` comes first.
pub fn route(
    dungeon: &DungeonState,
    from: RoomNumber,
    will_do: impl Fn(RoomNumber) -> bool,
) -> Option<Vec<RoomNumber>> {
    let onward = |&at: &RoomNumber| {
        let doors = dungeon.room(at).doors.keys().copied();
        doors.filter(move |&to| dungeon.state(at).seen > Seen::No && dungeon.is_passable(at, to))
    };
    pathfinding::prelude::bfs(&from, onward, |&room| will_do(room))
}

pub fn habitat<'s>(scenario: &'s Scenario, site: &SiteRef) -> Option<Habitat<'s>> {
    Habitat::of(site.0, scenario.site(site)?, &scenario.region, &scenario.content)
}
