//! Building. Gold buys a base and what goes in it, and trails, bridges, caches and garrisons.

use bevy::ecs::prelude::*;

use crate::{
    content::{Gold, Work},
    game::{
        model::{
            BuildRefusal, Clock, Goods, HexKnowledge, Journey, PartyMap, PartySkills, Refusal, Scenario,
            StandingOrders, ThreatState, TownEvent, TownRecords, TownStep,
        },
        rules::{
            common::{
                event_log::EventLog,
                game_state::GameState,
                plan::{Plan, require},
            },
            country::{areas, lairs},
            items::stores::Stores,
            wilderness::{hazards, travel_context::TravelContext},
        },
    },
};

/// A watchtower shows so many hexes round about.
pub const TOWER_SEES: u32 = 3;
/// A cache is opened when the party is at it with less food than this, in days.
const CACHE_OPENED_UNDER: u32 = 3;

/// Gives the price, whether or not the party has so much.
pub fn quote(state: &GameState, work: Work) -> Result<Gold, Refusal> {
    let GameState { scenario, content, map, journey, .. } = *state;
    let travel = TravelContext::of(state);
    let at = journey.at;
    require(journey.below.is_none(), state.not_now())?;
    require(!map.outposts.contains_key(&at), BuildRefusal::Held)?;
    require(work == Work::Trail || !map.has_work(at, work), BuildRefusal::Built)?;
    let is_on_land = !scenario.terrain(at).water;
    match work {
        Work::Base => {
            let has_a_place = scenario
                .sites(at)
                .iter()
                .any(|site| map.has_found(at, site) && (site.lair.is_some() || site.is_notable(content)));
            let is_occupied = scenario.sites(at).iter().any(|site| map.has_found(at, site) && site.lair.is_some())
                && lairs::is_occupied(scenario, map, at);
            require(has_a_place && !is_occupied && !state.is_in_town(), BuildRefusal::NothingToClaim)?;
        }
        Work::Store | Work::Lodge | Work::Watchtower | Work::Shrine | Work::Palisade => {
            require(map.has_work(at, Work::Base), BuildRefusal::NoBase)?
        }
        Work::Trail => {
            let is_pathless = |&from: &_| {
                scenario.layout().distance(from, at) == 1
                    && travel.known_way(from, at).is_none()
                    && !scenario.terrain(from).water
            };
            require(
                is_on_land && !journey.lost && journey.came_from.as_ref().is_some_and(is_pathless),
                BuildRefusal::NoTrailToCut,
            )?;
        }
        Work::Bridge => {
            require(hazards::barring(&travel, at).is_some() && !journey.lost, BuildRefusal::NothingToBridge)?
        }
        Work::Cache => require(is_on_land && !state.is_in_town(), BuildRefusal::NoPlaceForACache)?,
        Work::Garrison => {
            let next = state.resource::<ThreatState>().next_stage.as_ref();
            let is_in_danger = next.is_some_and(|next| next.at == at || at == scenario.region.start);
            require(state.is_in_town() && is_in_danger, BuildRefusal::NothingToGarrison)?;
        }
    }
    let times = 1 + match work {
        Work::Garrison => state.resource::<ThreatState>().garrisons_raised.into(),
        Work::Base => map.works.values().filter(|works| works.contains(&Work::Base)).count() as u32,
        _ => 0,
    };
    Ok(content.campaign.works[&work].gold * times)
}

/// The party rests while the work is done.
pub fn check(state: &GameState, work: Work) -> Result<Plan, Refusal> {
    let price = quote(state, work)?;
    state.check_can_pay(price)?;
    Ok(Plan::step(TownStep::Build(work, price)))
}

pub fn build(
    In((work, price)): In<(Work, Gold)>,
    (scenario, journey, clock): (Res<Scenario>, Res<Journey>, Res<Clock>),
    mut map: ResMut<PartyMap>,
    (mut threat, mut orders, mut records): (ResMut<ThreatState>, ResMut<StandingOrders>, ResMut<TownRecords>),
    mut stores: Stores,
    events: EventLog,
) {
    let at = journey.at;
    stores.pay(price);
    let start = orders.building_until.unwrap_or(*clock).max(*clock);
    orders.building_until = Some(start.after_hours(scenario.content.campaign.works[&work].hours.into()));
    events.push(TownEvent::Built { work, at });
    map.works.entry(at).or_default().insert(work);
    match work {
        Work::Trail => map.trails.extend(journey.came_from.map(|from| [from.min(at), from.max(at)])),
        Work::Bridge => drop(map.hazards_passed.insert(at)),
        Work::Garrison => threat.garrisons_raised = threat.garrisons_raised.saturating_add(1),
        Work::Watchtower => {
            let in_sight = || scenario.layout().within(at, TOWER_SEES);
            stores.gain(Goods::Hexes(
                in_sight().filter(|&hex| map.reveal(hex, HexKnowledge::Scouted, &scenario)).count(),
            ));
            map.pacified.extend(in_sight());
            areas::survey(in_sight(), at, &mut map, &events);
        }
        Work::Cache => records.this_week_mut(at, *clock).food_sold += scenario.content.campaign.cache_holds,
        Work::Base | Work::Store | Work::Lodge | Work::Shrine | Work::Palisade => {}
    }
}

/// Carriers take until the next week to fill a cache.
pub fn is_at_a_cache(journey: Res<Journey>, map: Res<PartyMap>, records: Res<TownRecords>, clock: Res<Clock>) -> bool {
    journey.below.is_none()
        && map.has_work(journey.at, Work::Cache)
        && records.this_week(journey.at, *clock).food_sold.0 == 0
}

pub fn open_cache(
    scenario: Res<Scenario>,
    journey: Res<Journey>,
    party: Res<PartySkills>,
    mut map: ResMut<PartyMap>,
    mut stores: Stores,
) {
    if stores.food.0 < CACHE_OPENED_UNDER * party.members.len() as u32 && map.demolish(journey.at, Work::Cache) {
        stores.gain(Goods::Food(scenario.content.campaign.cache_holds));
    }
}
