//! What has changed in the region: the GM's notes on hexes, and the moves of the threat and the factions.

use bevy::ecs::prelude::*;

use crate::{
    game::{
        model::{Agenda, Clock, GmTable, PartyMap, Power, Scenario, SiteKnowledge},
        rules::{common::event_log::EventLog, country::lairs},
    },
    region::{HexNumber, SiteRef},
};

pub fn note(In((at, text)): In<(HexNumber, String)>, clock: Res<Clock>, mut table: ResMut<GmTable>) {
    table.changes.notes.entry(at).or_default().push((clock.day(), text));
}

pub fn forget(In((at, place)): In<(HexNumber, usize)>, mut table: ResMut<GmTable>) {
    let notes = &mut table.changes.notes;
    notes.entry(at).and_modify(|notes| drop(notes.remove(place)));
    notes.retain(|_, notes| !notes.is_empty());
}

/// The party's map shows it only if the party has found the place.
pub fn clear_lair(lair: SiteRef, scenario: &Scenario, table: &mut GmTable, map: &mut PartyMap, events: &EventLog) {
    if map.sites.get(&lair) == Some(&SiteKnowledge::Found) {
        lairs::clear(&lair, scenario, map, events);
    }
    table.changes.cleared.insert(lair);
}

pub fn clear(
    In(at): In<HexNumber>,
    (scenario, clock): (Res<Scenario>, Res<Clock>),
    mut table: ResMut<GmTable>,
    mut map: ResMut<PartyMap>,
    events: EventLog,
) {
    for site in scenario.sites(at).iter().filter(|site| site.lair.is_some()) {
        clear_lair(site.reference(at), &scenario, &mut table, &mut map, &events);
    }
    table.changes.notes.entry(at).or_default().push((clock.day(), "Cleared.".into()));
}

pub fn advance(In(power): In<Power>, mut table: ResMut<GmTable>) {
    let agenda = table.changes.agenda(power);
    table.changes.set(Agenda { moves_made: agenda.moves_made.saturating_add(1), ..agenda });
}

pub fn postpone(In((power, days)): In<(Power, u16)>, mut table: ResMut<GmTable>) {
    let agenda = table.changes.agenda(power);
    table.changes.set(Agenda { days_late: agenda.days_late.saturating_add(days.into()), ..agenda });
}
