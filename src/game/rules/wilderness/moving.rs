//! Moving to the next hex: what it costs, and what bars it.

use bevy::ecs::prelude::*;

use super::{hazards, travel_context::TravelContext};
use crate::{
    content::{Condition, Miles, Terrain, WayKind},
    game::{
        model::{
            GmTable, Journey, Refusal, Scenario, Steps, Turn, TurnAction, TurnOutcome, WildernessEvent,
            WildernessRefusal, WildernessStep,
        },
        rules::common::{event_log::EventLog, plan::require},
    },
    region::HexNumber,
};

/// No hex costs more than this to a party that flies.
const FLIGHT: Miles = Miles(6);

/// The terrain and the way may be what the party supposes them to be.
pub fn miles_to_enter(travel: &TravelContext, to: HexNumber, terrain: &Terrain, way: Option<WayKind>) -> Miles {
    let miles = match travel.has_condition(Condition::Flying) {
        true => FLIGHT.min(terrain.miles),
        false => travel.procedure().cost_to_enter(terrain, way, travel.content),
    };
    let river_cost = travel.procedure().travel.river_cost;
    let must_ford = river_cost > 0 && way.is_none() && travel.scenario.region.ways.has(to, WayKind::River);
    miles + travel.delay_by_weather() + Miles(if must_ford { river_cost.into() } else { 0 })
}

pub fn is_known_water(travel: &TravelContext, at: HexNumber) -> bool {
    travel.scenario.terrain(at).water && travel.map.hex(at).is_some()
}

/// Checks that the ground allows a step, as far as the party knows. Roads and trails bridge water.
pub fn check_ground(travel: &TravelContext, from: HexNumber, to: HexNumber) -> Result<(), WildernessRefusal> {
    if !travel.scenario.is_on_map(to) {
        return Err(WildernessRefusal::OffTheMap);
    }
    if !is_known_water(travel, to) {
        return Ok(());
    }
    let journey = travel.journey;
    // A party that is set down on open water by the end of a flight makes for any shore.
    let is_adrift = travel.terrain().water
        && is_known_water(travel, from)
        && travel.scenario.region.ways.leaving(journey.at).iter().all(|link| link.1 == WayKind::River);
    // A route that is planned over water will have the boat with it.
    let is_afloat = journey.boat.is_some_and(|boat| boat == from || from != journey.at && is_known_water(travel, from));
    let is_bridged = travel.known_way(from, to) >= Some(WayKind::Trail);
    if is_bridged || is_adrift || is_afloat || travel.has_condition(Condition::Flying) {
        Ok(())
    } else {
        Err(WildernessRefusal::Water)
    }
}

/// Checks that the party could move there, given the miles.
pub fn check(travel: &TravelContext, to: HexNumber) -> Result<(), Refusal> {
    check_ground(travel, travel.journey.at, to)?;
    travel.check_not_lost()?;
    require(!travel.pace.stranded, WildernessRefusal::TooFewBearers)?;
    match hazards::barring(travel, travel.journey.at) {
        Some(hazard) if travel.journey.came_from != Some(to) && !travel.has_condition(Condition::Flying) => {
            Err(WildernessRefusal::Barred(travel.content.hazards[hazard].name.clone()).into())
        }
        _ => Ok(()),
    }
}

/// The boat comes along over water and by river, and otherwise waits where it is.
pub fn step_to(journey: &mut Journey, to: HexNumber, scenario: &Scenario) {
    let from = journey.at;
    let by_river = || scenario.region.ways.leaving(from).contains(&(to, WayKind::River));
    if journey.boat == Some(from) && (by_river() || scenario.terrain(from).water || scenario.terrain(to).water) {
        journey.boat = Some(to);
    }
    journey.came_from = Some(from);
    journey.at = to;
}

pub fn move_party(
    turn: Res<Turn>,
    scenario: Res<Scenario>,
    table: Option<Res<GmTable>>,
    mut journey: ResMut<Journey>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let (TurnAction::Move(to), TurnOutcome::Done) = (turn.action, turn.outcome) else { return };
    let toward = scenario.layout().bearing(journey.at, to);
    events.push(match table.as_ref().and_then(|table| table.record.astray.as_ref()) {
        Some(astray) => WildernessEvent::Moved { toward: astray.heading, by: None },
        None => WildernessEvent::Moved { toward, by: scenario.region.ways.joining(journey.at, to) },
    });
    step_to(&mut journey, to, &scenario);
    journey.tracks = None;
    journey.progress = None;
    steps.push_last(WildernessStep::Arrive(to));
}
