//! Several parties share one region. One is in play, and the others wait with their own maps, stores and days.

use std::mem::replace;

use bevy::ecs::{prelude::*, system::SystemParam};

use crate::game::{
    model::{
        Clock, CurrentWeather, Fatigue, GmEvent, GmTable, Journey, PartyMap, PartyNumber, PartyRecord, Scenario,
        SiteKnowledge, Steps, Supplies, TableParty, WaitingParty, WildernessStep,
    },
    rules::common::event_log::EventLog,
};

#[derive(SystemParam)]
pub struct PartyInPlay<'w> {
    table: ResMut<'w, GmTable>,
    journey: ResMut<'w, Journey>,
    map: ResMut<'w, PartyMap>,
    supplies: ResMut<'w, Supplies>,
    fatigue: ResMut<'w, Fatigue>,
    clock: ResMut<'w, Clock>,
    weather: ResMut<'w, CurrentWeather>,
}

impl PartyInPlay<'_> {
    /// A lair that another party has cleared is empty for this one too.
    fn give_way_to(&mut self, next: WaitingParty, events: &EventLog) {
        let WaitingParty { party, record, journey, mut map, supplies, fatigue, clock, weather } = next;
        events.push(GmEvent::PartyChanged { number: record.number, name: record.called().into(), clock });
        map.pacified.extend(&self.map.pacified);
        for lair in &self.table.changes.cleared {
            if map.sites.get(lair) == Some(&SiteKnowledge::Found) {
                map.sites.insert(lair.clone(), SiteKnowledge::Cleared);
            }
        }
        let old = WaitingParty {
            party: replace(&mut self.table.party, party),
            record: replace(&mut self.table.record, record),
            journey: replace(&mut *self.journey, journey),
            map: replace(&mut *self.map, map),
            supplies: replace(&mut *self.supplies, supplies),
            fatigue: replace(&mut *self.fatigue, fatigue),
            clock: replace(&mut *self.clock, clock),
            weather: replace(&mut *self.weather, weather),
        };
        self.table.waiting.push(old);
        self.table.waiting.sort_by_key(|waiting| waiting.record.number);
    }
}

/// It sets out from home, at dawn of the day that the last party has reached.
pub fn add(
    In(name): In<String>,
    mut now: PartyInPlay,
    scenario: Res<Scenario>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let number = PartyNumber(now.table.waiting.len() as u8 + 1);
    let new = WaitingParty {
        party: TableParty::under(&scenario.region.procedure),
        record: PartyRecord { number, name, ..PartyRecord::default() },
        journey: Journey::starting_at(scenario.region.start),
        map: PartyMap::default(),
        supplies: Supplies::ready_made(&scenario.content.party),
        fatigue: Fatigue::default(),
        clock: now.clock.dawn_in(0),
        weather: now.weather.clone(),
    };
    now.give_way_to(new, &events);
    steps.push_next(WildernessStep::Arrive(scenario.region.start));
}

pub fn switch_to(In(number): In<PartyNumber>, mut now: PartyInPlay, events: EventLog) {
    let Some(place) = now.table.waiting.iter().position(|waiting| waiting.record.number == number) else { return };
    let next = now.table.waiting.remove(place);
    now.give_way_to(next, &events);
}
