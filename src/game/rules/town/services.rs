//! What each service costs and why it might not be had, with the systems of the inn, the stables and the landing.

use bevy::ecs::prelude::*;

use super::{hiring, market::Market, provisions, smith, temple, training};
use crate::{
    content::{Gold, WayKind},
    game::{
        model::{
            ActorId, Clock, DAYS_A_WEEK, Health, Journey, Order, Refusal, Service, Side, Steps, StoryStep, Supplies,
            TownEvent, TownRecords, TownRefusal, TownStep, Trade,
        },
        rules::{
            common::{
                event_log::EventLog,
                game_state::GameState,
                plan::{Plan, require},
                roster::Actors,
            },
            items::stores::Stores,
            story::rumours,
        },
    },
};

const LONGEST_STAY: u16 = 364;

/// The party stays put for so many days.
pub fn days(service: &Service) -> u16 {
    match *service {
        Service::Stay(days) => days,
        Service::Train(..) => DAYS_A_WEEK,
        _ => 0,
    }
}

fn count_heads<'a>(actors: impl IntoIterator<Item = (&'a ActorId, &'a Health)>) -> u32 {
    actors.into_iter().filter(|(id, health)| id.side() == Side::Party && !health.is_gone()).count() as u32
}

pub fn has_a_landing(state: &GameState) -> bool {
    let GameState { scenario, map, journey, .. } = *state;
    let at = journey.at;
    scenario.region.ways.has(at, WayKind::River)
        || scenario.layout().within(at, 1).any(|hex| map.hex(hex).is_some() && scenario.terrain(hex).water)
}

/// Gives the price, whether or not the party has so much.
pub fn quote(state: &GameState, market: Market, service: &Service) -> Result<Gold, Refusal> {
    let GameState { content, journey, supplies, .. } = *state;
    let rules = &content.rules.towns;
    let heads = state.actors().living_party().count() as u32;
    let meals = |days: u16| content.rules.prices.ration * heads * days.into();
    Ok(match *service {
        Service::Restock(days) | Service::Stay(days) if !(1..=LONGEST_STAY).contains(&days) => {
            return Err(TownRefusal::TooLong(LONGEST_STAY).into());
        }
        Service::Restock(days) => provisions::quote(state, provisions::wanted_for(state, days))?.1,
        Service::Stay(days) => meals(days),
        Service::Round => {
            let has_more_talk = state.resource::<TownRecords>().this_week(journey.at, state.clock).rounds < market.size
                && rumours::has_more_to_tell(state.story, journey, state.map, state.scenario);
            require(has_more_talk, TownRefusal::NoMoreTalk)?;
            rules.round
        }
        Service::Mule => {
            market.check_has(Trade::Stables, content)?;
            market.charge(rules.mule)
        }
        Service::Mounts => {
            market.check_has(Trade::Stables, content)?;
            require(supplies.mounts < heads, TownRefusal::HasOne)?;
            market.charge(rules.mount * (heads - supplies.mounts))
        }
        Service::Boat => {
            require(has_a_landing(state), TownRefusal::NoLanding)?;
            require(journey.boat != Some(journey.at), TownRefusal::HasOne)?;
            market.charge(rules.boat)
        }
        Service::Pray(ref spell, who) => temple::quote(state, market, spell, who)?,
        Service::Silver(weapon) => smith::quote(state, market, weapon)?,
        Service::Train(who, skill) => training::quote(state, market, who, skill)?,
        Service::Guide => hiring::quote_guide(state)?,
        Service::Hire(number) => hiring::quote_retainer(state, market, number)?,
    })
}

pub fn check(state: &GameState, service: &Service) -> Result<Plan, Refusal> {
    let price = quote(state, Market::here(state)?, service)?;
    state.check_can_pay(price)?;
    let stay = match days(service) {
        0 => Plan::default(),
        days => Plan::order(Order::Rest { until: state.clock.after_hours(24 * u32::from(days)) }),
    };
    Ok(stay.then(match *service {
        Service::Restock(days) => {
            TownStep::BuyFood(provisions::quote(state, provisions::wanted_for(state, days))?.0, price)
        }
        // Meals are paid for at each dawn, so a stay that is cut short costs less.
        Service::Stay(_) => TownStep::Serve(service.clone(), Gold(0)),
        _ => TownStep::Serve(service.clone(), price),
    }))
}

pub fn pay(
    In((days, price)): In<(u16, Gold)>,
    clock: Res<Clock>,
    journey: Res<Journey>,
    mut stores: Stores,
    events: EventLog,
) {
    if days > 0 {
        events.push(TownEvent::Stayed { at: journey.at, from: *clock, days });
    }
    if price.0 > 0 {
        stores.pay(price);
    }
}

pub fn stand_a_round(
    clock: Res<Clock>,
    journey: Res<Journey>,
    mut records: ResMut<TownRecords>,
    mut steps: ResMut<Steps>,
) {
    records.this_week_mut(journey.at, *clock).rounds += 1;
    steps.push_next(StoryStep::HearRumour);
}

pub fn buy_mule(mut supplies: ResMut<Supplies>, events: EventLog) {
    supplies.mules = supplies.mules.saturating_add(1);
    events.push(TownEvent::BoughtMule);
}

pub fn buy_mounts(actors: Actors<&Health>, mut supplies: ResMut<Supplies>, events: EventLog) {
    supplies.mounts = count_heads(actors);
    events.push(TownEvent::BoughtMounts);
}

pub fn buy_boat(mut journey: ResMut<Journey>, events: EventLog) {
    journey.boat = Some(journey.at);
    events.push(TownEvent::BoughtBoat);
}
