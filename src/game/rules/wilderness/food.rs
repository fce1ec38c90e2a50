//! Food: each character eats a ration at dawn, and one who goes without for long enough starves.

use bevy::ecs::prelude::*;

use crate::{
    content::{Condition, Rations},
    game::{
        model::{
            Blow, CombatStep, Conditions, GmTable, Health, Hunger, Journey, Name, Order, PartyMap, Scenario,
            StandingOrders, Steps, Supplies, WildernessEvent,
        },
        rules::common::{
            event_log::EventLog,
            roster::{ActorLookup, Actors},
        },
    },
};

/// In a settlement the party buys the day's meals if it can, and keeps its rations for the road.
pub fn buy_meals(
    members: Query<(&Health, &Conditions), With<Hunger>>,
    (scenario, map, journey): (Res<Scenario>, Res<PartyMap>, Res<Journey>),
    mut supplies: ResMut<Supplies>,
    events: EventLog,
) {
    let mouths =
        members.iter().filter(|(health, conditions)| !health.is_gone() && !conditions.has(Condition::Petrified));
    let meals = Rations(mouths.count() as u32);
    let price = scenario.content.rules.prices.ration * meals.0;
    if meals.0 > 0 && journey.below.is_none() && map.is_settled(journey.at, &scenario) && price <= supplies.gold {
        supplies.spend(price);
        supplies.food += meals;
        events.push(WildernessEvent::BoughtMeals(price));
    }
}

/// When food is short, the hungriest eat first, and then the hurt.
pub fn eat(
    mut members: Actors<(&Name, &Health, &Conditions, &mut Hunger)>,
    scenario: Res<Scenario>,
    mut supplies: ResMut<Supplies>,
    mut orders: ResMut<StandingOrders>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let mut mouths = members.in_order_mut();
    mouths.retain(|(_, (_, health, ..))| !health.is_gone());
    let anyone_living = !mouths.is_empty();
    mouths.retain(|(_, (_, _, conditions, _))| !conditions.has(Condition::Petrified));
    mouths.sort_by_key(|(_, (_, health, _, hunger))| (u8::MAX - hunger.0, !health.is_hurt()));
    if (supplies.food.0 as usize) < mouths.len() {
        events.push(WildernessEvent::Hungry);
        orders.order.take_if(|order| matches!(order, Order::Travel(_)));
    }
    for (id, (name, _, _, mut hunger)) in mouths {
        hunger.0 = if supplies.food.0 > 0 { 0 } else { hunger.0.saturating_add(1) };
        supplies.food -= Rations(1);
        if hunger.0 > 0 && hunger.0 >= scenario.content.rules.wilderness.starving_from_day {
            events.push(WildernessEvent::Starving { who: name.clone() });
            steps.push_last(CombatStep::Wound(Blow::plain(id, 1)));
        }
    }
    if anyone_living {
        steps.push_last(CombatStep::TendTheDying);
    }
}

/// At the GM's table the food is counted, and what hunger does is left to the players.
pub fn eat_on_paper(
    table: If<Res<GmTable>>,
    scenario: Res<Scenario>,
    mut supplies: ResMut<Supplies>,
    events: EventLog,
) {
    let meal = Rations(table.party.members.len() as u32) * scenario.region.procedure.rations_a_day.into();
    if supplies.food < meal {
        events.push(WildernessEvent::Hungry);
    }
    supplies.food -= meal;
}

/// Those who went without at dawn eat as soon as there is food.
pub fn feed_the_hungry(mut members: Actors<(&Health, &mut Hunger)>, mut supplies: ResMut<Supplies>) {
    for (_, (health, mut hunger)) in members.in_order_mut() {
        if supplies.food.0 > 0 && hunger.0 > 0 && !health.is_gone() {
            supplies.food -= Rations(1);
            hunger.0 = 0;
        }
    }
}
