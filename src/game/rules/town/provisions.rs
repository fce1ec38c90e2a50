//! Food for sale. Each seller can spare only so much in a week, and less in winter or a scarcity.

use bevy::ecs::prelude::*;

use super::market::Market;
use crate::{
    content::{Gold, Rations, Season, Work},
    game::{
        model::{Clock, Goods, Journey, Refusal, TownRecords, TownRefusal},
        rules::{
            common::{game_state::GameState, plan::require},
            country::outposts,
            items::stores::Stores,
        },
    },
};

/// A base's store has as much as a settlement of this size, and traders on the road as much as the smallest.
const SIZE_OF_A_STORE: u8 = 2;

/// Gives what is left to buy in this hex until the week is out.
pub fn for_sale(state: &GameState) -> Rations {
    let size = match Market::here(state) {
        Ok(market) => market.size,
        Err(_) if has_a_store(state) => SIZE_OF_A_STORE,
        Err(_) => 1,
    };
    let is_lean = state.scenario.season(state.clock) == Season::Winter || outposts::is_scarce(state.map);
    let stock = state.content.campaign.food_for_sale[usize::from(size) - 1];
    let sold = state.resource::<TownRecords>().this_week(state.journey.at, state.clock).food_sold;
    Rations(if is_lean { stock.0 / 2 } else { stock.0 }) - sold
}

/// Gives as much of what is wanted as there is, and its price.
pub fn quote(state: &GameState, wanted: Rations) -> Result<(Rations, Gold), Refusal> {
    require(wanted.0 > 0, TownRefusal::Stocked)?;
    let food = wanted.min(for_sale(state));
    require(food.0 > 0, TownRefusal::NoFoodToSpare)?;
    let usual = state.content.rules.prices.ration * food.0;
    Ok((food, Market::here(state).map_or(usual, |market| market.charge(usual))))
}

/// Gives what "buy food" asks for.
pub fn usual_purchase(state: &GameState) -> Rations {
    state.content.rules.prices.food_a_head * state.actors().living_party().count() as u32
}

/// Gives the food that would bring the party's store up to so many days' worth.
pub fn wanted_for(state: &GameState, days: u16) -> Rations {
    Rations(state.actors().living_party().count() as u32 * u32::from(days)) - state.supplies.food
}

pub fn buy(
    In((food, price)): In<(Rations, Gold)>,
    (clock, journey): (Res<Clock>, Res<Journey>),
    mut records: ResMut<TownRecords>,
    mut stores: Stores,
) {
    records.this_week_mut(journey.at, *clock).food_sold += food;
    stores.pay(price);
    stores.gain(Goods::Food(food));
}

/// The party is at a store of its own.
pub fn has_a_store(state: &GameState) -> bool {
    state.prompt().is_none() && state.journey.below.is_none() && state.map.has_work(state.journey.at, Work::Store)
}
