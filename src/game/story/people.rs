//! Those whom the party knows by name.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Saga;
use crate::{
    content::{Creature, Id, Nature},
    game::{
        Clock, Event, Setting,
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::Journey,
    },
    region::HexNumber,
    worldgen::person_name,
};

/// In hexes from where they were first met.
const FRIENDS_ROAM: u32 = 8;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Acquaintance {
    pub name: String,
    pub met_at: HexNumber,
    /// For one who was met on the road. Any other is among the region's people.
    pub among: Option<Id<Creature>>,
    talks: u32,
}

impl Saga {
    /// A settlement's people take turns. Gives the name, and how a sentence should put it: in full at first.
    pub(super) fn next_speaker(&mut self, at: HexNumber, setting: &Setting) -> Option<(String, String)> {
        let talks = |name: &str| self.people.iter().find(|known| known.name == name).map_or(0, |known| known.talks);
        let person = setting.region.people.get(&at)?.iter().min_by_key(|person| talks(&person.name))?;
        let styled = match self.people.iter_mut().find(|known| known.name == person.name) {
            Some(known) => {
                known.talks = known.talks.saturating_add(1);
                person.name.clone()
            }
            None => {
                self.people.push(Acquaintance { name: person.name.clone(), met_at: at, among: None, talks: 1 });
                person.styled()
            }
        };
        Some((person.name.clone(), styled))
    }

    pub fn friend_among(&self, creature: &Id<Creature>, at: HexNumber, setting: &Setting) -> Option<&Acquaintance> {
        self.people.iter().find(|known| {
            known.among.as_ref() == Some(creature) && setting.region.layout.distance(known.met_at, at) <= FRIENDS_ROAM
        })
    }
}

pub fn befriend(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, clock): (Res<Setting>, Res<Clock>),
    mut saga: ResMut<Saga>,
    journey: Single<&Journey>,
) {
    take_step!(steps, Step::Befriend(creature));
    if setting.content.creatures[&creature].nature == Nature::People
        && saga.friend_among(&creature, journey.at, &setting).is_none()
    {
        let name = person_name(&setting.content, &mut setting.dice_of(journey.at, clock.day() * 24 + clock.hour()));
        table.tell(Event::Introduced { who: name.clone() });
        saga.people.push(Acquaintance { name, met_at: journey.at, among: Some(creature), talks: 1 });
    }
}
