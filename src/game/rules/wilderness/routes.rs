//! The best way to a far hex, from what the party knows.

use super::{hazards, moving, travel_context::TravelContext};
use crate::{
    content::Miles,
    game::{
        model::{Order, OrderEvent, Refusal, WildernessRefusal},
        rules::common::plan::{Plan, require},
    },
    region::HexNumber,
};

const LONGEST_JOURNEY: u32 = 60;
/// A route may swing so many hexes out: first for a better way, and then for any way at all.
const DETOURS: [u32; 2] = [2, 12];
/// This is dearer than any known ground, so that a route takes to the unknown only where it must.
const UNKNOWN_GROUND: Miles = Miles(30);
const HAZARD_DELAY: Miles = Miles(18);

/// The hex could be entered from some side.
pub fn could_enter(travel: &TravelContext, to: HexNumber) -> bool {
    travel.scenario.layout().neighbours(to).into_iter().any(|beside| moving::check_ground(travel, beside, to).is_ok())
}

fn cost_of_step(travel: &TravelContext, from: HexNumber, to: HexNumber) -> Option<u32> {
    moving::check_ground(travel, from, to).ok()?;
    let way = travel.known_way(from, to);
    let (miles, delay) = match travel.map.hex(to) {
        None if way.is_none() => (UNKNOWN_GROUND, Miles(0)),
        None => (Miles(UNKNOWN_GROUND.0 / 3), Miles(0)),
        Some(_) => (
            moving::miles_to_enter(travel, to, travel.scenario.terrain(to), way),
            hazards::barring(travel, to).map_or(Miles(0), |_| HAZARD_DELAY),
        ),
    };
    // Off a way, some turns go on being lost.
    let straying = if way.is_some() { 0 } else { miles.0 / 4 };
    Some(miles.0 + straying + delay.0)
}

/// Gives the hexes to go through, the party's own first.
pub fn route(travel: &TravelContext, to: HexNumber) -> Result<Vec<HexNumber>, Refusal> {
    let layout = travel.scenario.layout();
    let from = travel.journey.at;
    require(travel.scenario.is_on_map(to), WildernessRefusal::OffTheMap)?;
    let distance = layout.distance(from, to);
    match distance {
        0 => return Err(Refusal::AlreadyThere),
        1 => return Ok(vec![from, to]),
        2..=LONGEST_JOURNEY => {}
        _ => return Err(WildernessRefusal::TooFar(LONGEST_JOURNEY).into()),
    }
    require(could_enter(travel, to), WildernessRefusal::Water)?;
    let onward = DETOURS.into_iter().find_map(|detour| {
        let is_within = |hex| layout.distance(from, hex) + layout.distance(hex, to) <= distance + 2 * detour;
        layout.route(from, to, |a, b| is_within(b).then(|| cost_of_step(travel, a, b))?)
    });
    Ok([from].into_iter().chain(onward.ok_or(WildernessRefusal::NoRoute)?).collect())
}

pub fn check_journey(travel: &TravelContext, to: HexNumber) -> Result<Plan, Refusal> {
    let route = route(travel, to)?;
    moving::check(travel, route[1])?;
    Ok(Plan::order(Order::Travel(route)).telling(OrderEvent::JourneyBegan { to }))
}
