//! Factions: where they reach, and what they think of the party.

use bevy::ecs::prelude::*;

use crate::{
    content::{Creature, Id},
    dice::Modifier,
    game::{
        model::{
            Dealing, DealingKind, Encounter, FactionId, FactionState, Factions, Journey, Regard, Scenario, StoryEvent,
        },
        rules::common::event_log::EventLog,
    },
    region::HexNumber,
};

/// Patrols go so many hexes from a seat or a holding.
const PATROLLED: u32 = 2;
/// A faction hears of what is done within so many hexes of a seat or a holding.
pub const HEARS_WITHIN: u32 = 8;

pub fn regard(faction: &FactionState) -> Regard {
    let each = faction.dealings.iter().map(|dealing| match dealing.kind {
        DealingKind::Served | DealingKind::Pleased | DealingKind::HarmedRival => 1,
        DealingKind::Offended => -1,
        DealingKind::Fought => -2,
        DealingKind::Sacked => -6,
    });
    match each.sum::<i64>() {
        ..=-5 => Regard::Sworn,
        -4..=-2 => Regard::Enemy,
        -1 => Regard::Cool,
        0 => Regard::Indifferent,
        1 => Regard::Warm,
        2..=4 => Regard::Friend,
        _ => Regard::Ally,
    }
}

/// It is added to reaction rolls.
pub fn regard_modifier(regard: Regard) -> Modifier {
    Modifier(regard as i32 - Regard::Indifferent as i32)
}

/// A faction whose seat has fallen does no more.
pub fn is_broken(faction: &FactionState) -> bool {
    faction.dealings.iter().any(|dealing| dealing.kind == DealingKind::Sacked)
}

pub fn rival_of(faction: FactionId, scenario: &Scenario) -> Option<FactionId> {
    scenario.region.factions.iter().position(|other| other.name == scenario.faction(faction).rival).map(FactionId)
}

/// Gives each unbroken faction, with how far its nearest place is.
fn distances<'a>(
    factions: &'a Factions,
    at: HexNumber,
    scenario: &'a Scenario,
) -> impl Iterator<Item = (FactionId, u32)> + 'a {
    let unbroken = factions.states.iter().enumerate().filter(|(_, faction)| !is_broken(faction));
    unbroken.filter_map(move |(index, faction)| {
        let places = faction.holdings.iter().chain([&scenario.region.factions[index].seat]);
        Some((FactionId(index), places.map(|&place| scenario.layout().distance(place, at)).min()?))
    })
}

pub fn holder_of(factions: &Factions, at: HexNumber, scenario: &Scenario) -> Option<FactionId> {
    distances(factions, at, scenario).find(|&(_, distance)| distance == 0).map(|(faction, _)| faction)
}

/// Gives each faction whose patrols come here, with the creature that they are.
pub fn patrols<'a>(
    factions: &'a Factions,
    at: HexNumber,
    scenario: &'a Scenario,
) -> impl Iterator<Item = (FactionId, &'a Id<Creature>)> {
    let near = distances(factions, at, scenario).filter(|&(_, distance)| distance <= PATROLLED);
    near.map(|(faction, _)| (faction, &scenario.content.factions[&scenario.faction(faction).kind].creature))
}

/// A blow against a faction also pleases its rival.
pub fn record_dealing(
    factions: &mut Factions,
    faction: FactionId,
    dealing: Dealing,
    scenario: &Scenario,
    events: &EventLog,
) {
    let state = &mut factions.states[faction.0];
    let before = regard(state);
    state.dealings.push(dealing);
    if regard(state) != before {
        state.is_heard_of = true;
        events.push(StoryEvent::RegardChanged { faction, regard: regard(state) });
    }
    if let (DealingKind::Fought | DealingKind::Sacked, Some(rival)) = (dealing.kind, rival_of(faction, scenario)) {
        record_dealing(factions, rival, Dealing { kind: DealingKind::HarmedRival, ..dealing }, scenario, events);
    }
}

pub fn nearest_in_hearing(factions: &Factions, at: HexNumber, scenario: &Scenario) -> Option<FactionId> {
    let within_hearing = distances(factions, at, scenario).filter(|&(_, distance)| distance <= HEARS_WITHIN);
    within_hearing.min_by_key(|&(_, distance)| distance).map(|(faction, _)| faction)
}

/// The nearest faction that is within hearing remembers it.
pub fn tell_the_nearest(factions: &mut Factions, dealing: Dealing, scenario: &Scenario, events: &EventLog) {
    if let Some(faction) = nearest_in_hearing(factions, dealing.at, scenario) {
        record_dealing(factions, faction, dealing, scenario, events);
    }
}

/// This runs when the party has won a fight.
pub fn remember_a_defeat(
    encounter: If<Res<Encounter>>,
    scenario: Res<Scenario>,
    journey: Res<Journey>,
    mut factions: ResMut<Factions>,
    events: EventLog,
) {
    let Some(faction) = encounter.faction else { return };
    let is_sacked = encounter.lair.is_some() && scenario.faction(faction).seat == journey.at;
    if is_sacked {
        factions.states[faction.0].holdings.clear();
        factions.states[faction.0].holdings_heard_of.clear();
    }
    let kind = if is_sacked { DealingKind::Sacked } else { DealingKind::Fought };
    record_dealing(&mut factions, faction, Dealing { kind, at: journey.at }, &scenario, &events);
}
