//! The party's situation in the wilderness, and what it allows.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::{Action, Chart, Fatigue, Journey, Lore, Sight, Sky, Task};
use crate::{
    content::{Condition, Content, Hazard, Id, Miles, WayKind, Weather},
    game::{
        Clock, Refusal, Setting,
        character::{Pace, PartySkills},
    },
    region::{HexNumber, Site},
};

/// Read alike by the systems that roll and by the view that shows the odds.
#[derive(Clone, Copy)]
pub struct Survey<'a> {
    pub setting: &'a Setting,
    pub clock: Clock,
    pub weather: &'a Weather,
    pub chart: &'a Chart,
    pub journey: &'a Journey,
    pub fatigue: &'a Fatigue,
    pub pace: &'a Pace,
    pub skills: &'a PartySkills,
}

type Traveller = (&'static Journey, &'static Fatigue, &'static Pace, &'static PartySkills);

#[derive(SystemParam)]
pub struct Surveyor<'w, 's> {
    setting: Res<'w, Setting>,
    clock: Res<'w, Clock>,
    sky: Res<'w, Sky>,
    chart: Res<'w, Chart>,
    party: Single<'w, 's, Traveller>,
}

impl Surveyor<'_, '_> {
    pub fn survey(&self) -> Survey<'_> {
        Survey::new(&self.setting, *self.clock, &self.sky, &self.chart, *self.party)
    }
}

impl<'a> Survey<'a> {
    fn new(
        setting: &'a Setting,
        clock: Clock,
        sky: &Sky,
        chart: &'a Chart,
        party: (&'a Journey, &'a Fatigue, &'a Pace, &'a PartySkills),
    ) -> Self {
        let (journey, fatigue, pace, skills) = party;
        Self { setting, clock, weather: &setting.content.weathers[&sky.0], chart, journey, fatigue, pace, skills }
    }

    pub fn of(world: &'a World, party: Entity) -> Self {
        Self::new(
            world.resource(),
            *world.resource(),
            world.resource(),
            world.resource(),
            world.entity(party).components::<Traveller>(),
        )
    }

    pub fn content(&self) -> &'a Content {
        &self.setting.content
    }

    pub fn enjoys(&self, charm: Condition) -> bool {
        self.skills.charms.contains(&charm)
    }

    pub fn miles_left(&self) -> Miles {
        self.journey.allowance(self.pace.miles) - self.journey.miles_today
    }

    /// In a settlement, as far as the party knows.
    pub fn is_sheltered(&self, at: HexNumber) -> bool {
        self.setting.region.sites(at).iter().any(|site| match self.chart.lore(at, site) {
            None => false,
            // From afar, one that has been overrun looks like any other.
            Some(Lore::Sighted) => self.content().features[&site.kind].settlement && !site.is_hidden(self.content()),
            Some(Lore::Found | Lore::Cleared) => site.is_settlement(self.content()),
        })
    }

    /// The hazard that the party has met in a hex, and not yet passed.
    pub fn hazard(&self, at: HexNumber) -> Option<&'a Id<Hazard>> {
        let met = || self.chart.sight(at) == Some(Sight::Visited) && !self.chart.hazards_passed.contains(&at);
        self.setting.key(at)?.hazard.as_ref().filter(|_| met())
    }

    /// A lair in the open in this hex, which the party has found, and not yet cleared.
    pub fn lair(&self) -> Option<&'a Site> {
        let at = self.journey.at;
        self.setting.region.sites(at).iter().find(|site| {
            site.lair.is_some() && site.dungeon.is_none() && self.chart.lore(at, site) == Some(Lore::Found)
        })
    }

    /// The best way between two neighbours that the party knows of.
    pub fn way(&self, from: HexNumber, to: HexNumber) -> Option<WayKind> {
        self.setting.region.ways.joining(from, to).filter(|_| self.chart.knows_way(from, to))
    }

    pub fn is_known_water(&self, at: HexNumber) -> bool {
        self.setting.terrain(at).water && self.chart.sight(at).is_some()
    }

    /// Whether the ground allows a step, as far as the party knows. Roads and trails bridge water.
    pub fn check_ground(&self, from: HexNumber, to: HexNumber) -> Result<(), Refusal> {
        self.setting.region.ground.get(to).ok_or(Refusal::OffTheMap)?;
        if !self.is_known_water(to) {
            return Ok(());
        }
        // A party set down on open water by the end of a flight makes for any shore.
        let adrift = self.setting.terrain(self.journey.at).water
            && self.is_known_water(from)
            && self.setting.region.ways.leaving(self.journey.at).iter().all(|link| link.1 == WayKind::River);
        // A route that is planned over water will have the boat with it.
        let afloat =
            self.journey.boat.is_some_and(|boat| boat == from || from != self.journey.at && self.is_known_water(from));
        let bridged = self.way(from, to) >= Some(WayKind::Trail) || self.enjoys(Condition::Flying) || adrift || afloat;
        bridged.then_some(()).ok_or(Refusal::Water)
    }

    /// Whether the party could move there, given the miles.
    pub fn check_step(&self, to: HexNumber) -> Result<(), Refusal> {
        self.check_ground(self.journey.at, to)?;
        match self.hazard(self.journey.at).filter(|_| !self.enjoys(Condition::Flying)) {
            _ if self.journey.lost => Err(Refusal::Lost),
            _ if self.pace.stranded => Err(Refusal::TooFewBearers),
            Some(hazard) if self.journey.came_from != Some(to) => {
                Err(Refusal::Barred(self.content().hazards[hazard].name.clone()))
            }
            _ => Ok(()),
        }
    }

    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        let Journey { at, lost, .. } = *self.journey;
        let all_known = || {
            let mut around = self.setting.region.layout.neighbours(at).into_iter();
            around.all(|hex| self.chart.sight(hex).is_some() || self.setting.region.ground.get(hex).is_none())
        };
        match action {
            Action::Rest | Action::Linger(_) => return Ok(()),
            Action::Move(to) => self.check_step(to),
            Action::Cross if self.hazard(at).is_none() => Err(Refusal::NoHazard),
            Action::Raid if self.lair().is_none() => Err(Refusal::NoLair),
            Action::Task(Task::Track) if self.journey.tracks.is_none() => Err(Refusal::NoTracks),
            Action::Cross | Action::Raid | Action::Task(Task::Scout | Task::Search | Task::Track) if lost => {
                Err(Refusal::Lost)
            }
            Action::Raid if !self.journey.is_recovering() => return Ok(()),
            Action::Task(Task::Navigate) if !lost && self.journey.bearings => Err(Refusal::HasBearings),
            Action::Task(Task::Scout) if all_known() => Err(Refusal::NothingToScout),
            Action::Task(Task::Search) if self.chart.searched.contains(&at) => Err(Refusal::SearchedOut),
            Action::Task(Task::Hunt) if !self.skills.has_missile => Err(Refusal::NoHunter),
            Action::Cross | Action::Raid | Action::Task(_) => Ok(()),
        }?;
        if self.miles_left().0 == 0 { Err(Refusal::NoMiles) } else { Ok(()) }
    }
}
