//! The threat's clock. Each stage is announced, comes on its day, and leaves an outpost. The last is the fall of home.

use bevy::ecs::prelude::*;

use crate::{
    content::{Options, ThreatAct, Work},
    game::{
        model::{
            Ally, CharacterStep, Clock, Closing, Feat, HexKnowledge, Journey, NextStage, Outpost, PartyMap, Scenario,
            StandingOrders, Steps, StoryEvent, StoryState, ThreatState, XpSource,
        },
        rules::{common::event_log::EventLog, country::outposts},
    },
    region::HexNumber,
};

/// The party is warned so many days before a stage.
const WARNING_DAYS: u32 = 5;
/// An outpost or a fallen settlement is within so many steps of home.
const FARTHEST_OUTPOST: u32 = 12;
/// Each stage raids what the party has built within so many hexes of it.
const RAIDED_WITHIN: u32 = 5;

pub fn setback(next: &NextStage, scenario: &Scenario) -> u32 {
    next.days_between.saturating_mul(scenario.content.campaign.clock.setback_percent.into()) / 100
}

/// An outpost lies between home and the lair, and each is farther out than the last.
fn place_for(act: ThreatAct, number: u8, state: &ThreatState, map: &PartyMap, scenario: &Scenario) -> HexNumber {
    let region = &scenario.region;
    let Some(threat) = region.threat.as_ref().filter(|_| act != ThreatAct::TakeHome) else { return region.start };
    let is_free = |at| {
        at != region.start
            && !map.outposts.contains_key(&at)
            && !threat.trail().contains(&at)
            && state.ally != Ally::WaitingAt(at)
    };
    let unsuitability = |&(at, steps): &(HexNumber, u32)| {
        let is_wrong_kind = match act {
            ThreatAct::TakeSettlement => !scenario.is_settled(at),
            ThreatAct::WatchRoads => !region.ways.has_road_or_trail(at),
            _ => false,
        };
        let is_taken = act != ThreatAct::TakeSettlement && scenario.is_settled(at);
        let is_crowded = act != ThreatAct::TakeSettlement
            && scenario.key(at).is_some_and(|key| !key.sites.is_empty() || key.hazard.is_some());
        let distance = 2 * steps.abs_diff(3 + u32::from(number)) + region.layout.distance(at, threat.lair);
        (is_taken, is_wrong_kind, is_crowded, distance)
    };
    let country = region.walk(region.start, FARTHEST_OUTPOST, false, &scenario.content).into_iter();
    country
        .filter(|&(at, _)| is_free(at) && !scenario.terrain(at).water)
        .min_by_key(unsuitability)
        .map_or(threat.lair, |(at, _)| at)
}

fn plan(
    number: u8,
    day: u32,
    days_between: u32,
    state: &ThreatState,
    map: &PartyMap,
    scenario: &Scenario,
) -> Option<NextStage> {
    let at = place_for(scenario.stages().get(usize::from(number))?.act, number, state, map, scenario);
    let home = scenario.region.start;
    let place = if scenario.is_settled(at) || at == home {
        scenario.called(at)
    } else {
        format!(
            "the edge of the {} {} of {}",
            scenario.terrain(at).name,
            scenario.layout().bearing(home, at),
            scenario.called(home)
        )
    };
    Some(NextStage { number, at, place, day, days_between, is_warned_of: false })
}

/// This runs once, when the threat has been announced.
pub fn start(
    scenario: Res<Scenario>,
    options: Res<Options>,
    clock: Res<Clock>,
    map: Res<PartyMap>,
    mut state: ResMut<ThreatState>,
    events: EventLog,
) {
    if !options.sandbox {
        let days_between = scenario.days_between_stages(*options);
        let days = scenario.days_to_the_first_stage(*options);
        state.next_stage = plan(0, clock.day() + days, days_between, &state, &map, &scenario);
        state.next_stage.iter().for_each(|next| events.push(StoryEvent::StageForetold { stage: next.clone(), days }));
    }
}

pub fn is_due(state: Res<ThreatState>, clock: Res<Clock>) -> bool {
    state
        .next_stage
        .as_ref()
        .is_some_and(|next| clock.day() + if next.is_warned_of { 0 } else { WARNING_DAYS } >= next.day)
}

pub fn advance(
    (scenario, clock): (Res<Scenario>, Res<Clock>),
    (mut state, mut map, mut story): (ResMut<ThreatState>, ResMut<PartyMap>, ResMut<StoryState>),
    mut orders: ResMut<StandingOrders>,
    events: EventLog,
) {
    let Some(next) = &mut state.next_stage else { return };
    orders.interrupt();
    if clock.day() < next.day {
        next.is_warned_of = true;
        return events.push(StoryEvent::StageForetold { stage: next.clone(), days: next.day - clock.day() });
    }
    if map.demolish(next.at, Work::Garrison) {
        events.push(StoryEvent::StageRepelled { place: next.place.clone() });
        return put_back(setback(next, &scenario), next, &events);
    }
    let NextStage { number, at, place, days_between, .. } = next.clone();
    let act = scenario.stages()[usize::from(number)].act;
    let garrison = outposts::garrison(number, &scenario);
    map.reveal(at, HexKnowledge::Scouted, &scenario);
    map.outposts.insert(at, Outpost { stage: number, act, place: place.clone(), garrison });
    events.push(StoryEvent::StageCame { number, at, place });
    raid_works(at, &mut map, &scenario, &events);
    state.next_stage = plan(number + 1, clock.day() + days_between, days_between, &state, &map, &scenario);
    match &state.next_stage {
        Some(next) => events.push(StoryEvent::StageForetold { stage: next.clone(), days: days_between }),
        None => story.closed = Some(Closing::Fallen),
    }
}

/// The nearest of the party's works loses one thing, and a palisade goes before anything that it shelters.
fn raid_works(outpost: HexNumber, map: &mut PartyMap, scenario: &Scenario, events: &EventLog) {
    let last_built =
        map.works.iter().filter_map(|(&at, works)| Some((scenario.layout().distance(outpost, at), at, *works.last()?)));
    if let Some((_, at, work)) = last_built.filter(|&(distance, ..)| distance <= RAIDED_WITHIN).min() {
        map.demolish(at, work);
        events.push(StoryEvent::WorkDestroyed { work, at });
    }
}

fn put_back(days: u32, next: &mut NextStage, events: &EventLog) {
    next.day = next.day.saturating_add(days);
    next.is_warned_of = false;
    events.push(StoryEvent::ThreatDelayed { days, until: next.day });
}

pub fn delay(In(days): In<u8>, mut state: ResMut<ThreatState>, events: EventLog) {
    if let Some(next) = &mut state.next_stage {
        put_back(days.into(), next, &events);
    }
}

pub fn take_outpost(
    scenario: Res<Scenario>,
    journey: Res<Journey>,
    mut map: ResMut<PartyMap>,
    mut state: ResMut<ThreatState>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let Some(Outpost { place, .. }) = map.outposts.remove(&journey.at) else { return };
    events.push(StoryEvent::OutpostTaken { place });
    if let Some(next) = &mut state.next_stage {
        put_back(setback(next, &scenario), next, &events);
    }
    steps.push_next(CharacterStep::Earn(XpSource::Feat(Feat::Outpost)));
}
