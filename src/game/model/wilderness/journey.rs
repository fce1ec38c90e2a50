//! Where the party is, how far it has come today, how tired it is, and what the weather is doing.

use bevy::ecs::prelude::*;

use super::turn::TurnAction;
use crate::{
    content::{Creature, Id, Miles, Terrain, Weather},
    dice::Advantage,
    game::model::{
        common::{Clock, Name, Scenario},
        dungeon::DungeonVisit,
        items::Location,
    },
    region::{HexNumber, SiteRef},
};

#[derive(Resource, Debug, Clone, PartialEq)]
pub struct Journey {
    pub at: HexNumber,
    /// No hazard bars the way back to this hex.
    pub came_from: Option<HexNumber>,
    pub lost: bool,
    /// The party cannot get lost, until the weather turns foul.
    pub bearings: bool,
    pub miles_today: Miles,
    pub march: March,
    /// These miles have been paid toward an unfinished action.
    pub progress: Option<(TurnAction, Miles)>,
    pub tracks: Option<Tracks>,
    pub guide: Option<Guide>,
    /// The party's boat is in this hex.
    pub boat: Option<HexNumber>,
    pub below: Option<DungeonVisit>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Guide {
    pub name: Name,
    pub home: HexNumber,
    pub until: Clock,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum March {
    Ordinary,
    Forced,
    /// This is the day after a forced march.
    Recovering,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Tracks {
    pub creature: Id<Creature>,
    pub count: u8,
    /// They were found on this day, and last through the next.
    pub day: u32,
    pub lair: Option<SiteRef>,
}

impl Journey {
    pub fn starting_at(at: HexNumber) -> Self {
        Self {
            at,
            came_from: None,
            lost: false,
            bearings: false,
            miles_today: Miles(0),
            march: March::Ordinary,
            progress: None,
            tracks: None,
            guide: None,
            boat: None,
            below: None,
        }
    }

    pub fn location(&self) -> Location {
        self.below.as_ref().map_or(Location::Hex(self.at), |visit| Location::Room(visit.site.clone(), visit.room))
    }

    /// Water that is crossed with no boat counts as its shore, and a dungeon has the cover of hills.
    pub fn ground<'s>(&self, scenario: &'s Scenario) -> &'s Id<Terrain> {
        if self.below.is_some() {
            &scenario.content.generation.uplands
        } else if scenario.terrain(self.at).water && self.boat != Some(self.at) {
            &scenario.content.generation.shore
        } else {
            scenario.terrain_id(self.at)
        }
    }

    pub fn paid_toward(&self, action: TurnAction) -> Miles {
        self.progress.filter(|progress| progress.0 == action).map_or(Miles(0), |progress| progress.1)
    }
}

#[derive(Resource, Debug, Clone, Copy, Default, PartialEq)]
pub struct Fatigue {
    /// The last turn was spent at rest, so one more makes eight hours.
    pub half_rested: bool,
    /// A fight or a flight has spoilt this turn's rest.
    pub disturbed: bool,
    pub slept_today: bool,
    /// The party has foraged or hunted since it last slept.
    pub has_fresh_food: bool,
    pub exhausted: bool,
}

impl Fatigue {
    /// The exhausted make their checks and attacks at a disadvantage.
    pub fn edge(&self) -> Advantage {
        Advantage::DISADVANTAGE.when(self.exhausted)
    }
}

#[derive(Resource, Debug, Clone, PartialEq)]
pub struct CurrentWeather(pub Id<Weather>);
