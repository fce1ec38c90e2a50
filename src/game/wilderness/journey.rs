//! Where the party is, how far it has come today, and how tired it is.

use bevy::ecs::component::Component;
use serde::{Deserialize, Serialize};

use super::Action;
use crate::{
    content::{Creature, Id, Miles, Terrain, WayKind},
    dice::Edge,
    game::{Clock, Name, Setting, dungeon::Delve, gear::Spot},
    region::{HexNumber, SiteRef},
};

#[derive(Component, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Journey {
    pub at: HexNumber,
    /// The way back, which no hazard bars.
    pub came_from: Option<HexNumber>,
    pub lost: bool,
    /// The next move needs no lost check.
    pub bearings: bool,
    pub miles_today: Miles,
    pub march: March,
    /// The miles paid toward an unfinished action.
    pub progress: Option<(Action, Miles)>,
    pub tracks: Option<Tracks>,
    pub guide: Option<Guide>,
    /// Where the party's boat is.
    pub boat: Option<HexNumber>,
    pub below: Option<Delve>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Guide {
    pub name: Name,
    pub home: HexNumber,
    pub until: Clock,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum March {
    Ordinary,
    Forced,
    /// The day after a forced march.
    Recovering,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Tracks {
    pub creature: Id<Creature>,
    pub count: u8,
    /// When they were found. They last through the next day.
    pub day: u32,
    pub lair: Option<SiteRef>,
}

impl Journey {
    pub fn from_home(at: HexNumber) -> Self {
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

    pub fn spot(&self) -> Spot {
        self.below.as_ref().map_or(Spot::Hex(self.at), |delve| Spot::Room(delve.site.clone(), delve.room))
    }

    /// What it is like underfoot: water that is crossed with no boat is as its shore, and a dungeon has the cover of hills.
    pub fn ground<'s>(&self, setting: &'s Setting) -> &'s Id<Terrain> {
        if self.below.is_some() {
            &setting.content.generation.uplands
        } else if setting.terrain(self.at).water && self.boat != Some(self.at) {
            &setting.content.generation.shore
        } else {
            setting.terrain_id(self.at)
        }
    }

    /// From a forced march.
    pub fn is_recovering(&self) -> bool {
        self.march == March::Recovering
    }

    pub fn may_force_march(&self) -> bool {
        self.march == March::Ordinary
    }

    /// The day's miles, at a given pace.
    pub fn allowance(&self, pace: Miles) -> Miles {
        match self.march {
            March::Ordinary => pace,
            March::Forced => pace + Miles(pace.0 / 2),
            March::Recovering => Miles(0),
        }
    }

    pub fn paid_toward(&self, action: Action) -> Miles {
        self.progress.filter(|progress| progress.0 == action).map_or(Miles(0), |progress| progress.1)
    }

    /// The boat comes along over water and by river, and otherwise waits.
    pub fn step_to(&mut self, hex: HexNumber, setting: &Setting) {
        let by_river = setting.region.ways.leaving(self.at).contains(&(hex, WayKind::River));
        if self.boat == Some(self.at) && (by_river || setting.terrain(self.at).water || setting.terrain(hex).water) {
            self.boat = Some(hex);
        }
        self.came_from = Some(self.at);
        self.at = hex;
        self.bearings = false;
    }
}

#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Fatigue {
    /// The last turn was spent at rest, so one more makes eight hours.
    pub half_rested: bool,
    /// A fight or a flight has spoilt this turn's rest.
    pub disturbed: bool,
    pub slept_today: bool,
    pub exhausted: bool,
}

impl Fatigue {
    /// On checks and attacks.
    pub fn edge(&self) -> Edge {
        Edge::DISADVANTAGE.when(self.exhausted)
    }
}
