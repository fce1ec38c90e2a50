//! Food: each character eats a ration at dawn, and one who goes without for long enough starves.

use bevy::ecs::prelude::*;

use crate::{
    content::{Condition, Rations},
    game::{
        model::{
            Blow, CombatStep, Conditions, GmEvent, GmTable, Health, Hunger, Journey, Name, Order, PartyMap,
            PartyRecord, Scenario, StandingOrders, Steps, Supplies, WildernessEvent,
        },
        rules::common::{
            event_log::EventLog,
            roster::{ActorLookup, Actors},
        },
    },
    region::OwnStore,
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

/// At the GM's table the food and the GM's own stores are counted, and what a lack does is left to the players.
pub fn eat_on_paper(
    mut table: If<ResMut<GmTable>>,
    scenario: Res<Scenario>,
    mut supplies: ResMut<Supplies>,
    events: EventLog,
) {
    let procedure = &scenario.region.procedure;
    let heads = table.party.members.len() as u32;
    let PartyRecord { stores, days_short, .. } = &mut table.record;
    let mut use_up = |name: &str, held: &mut u32, wanted: u32| {
        let days = days_short.remove(name).unwrap_or(0).saturating_add(1);
        let is_short = *held < wanted;
        *held = held.saturating_sub(wanted);
        days_short.extend(is_short.then(|| (name.to_owned(), days)));
        is_short.then(|| (GmEvent::WentShort { store: name.to_lowercase(), days }, days))
    };
    if let Some((short, days)) = use_up("food", &mut supplies.food.0, heads * u32::from(procedure.rations_a_day)) {
        events.push(WildernessEvent::Hungry);
        if days > 1 {
            events.push(short);
        }
    }
    for OwnStore { name, a_head, for_all } in &procedure.stores {
        let wanted = heads * u32::from(*a_head) + u32::from(*for_all);
        if let Some((short, _)) = use_up(name, stores.entry(name.clone()).or_default(), wanted) {
            events.push(short);
        }
    }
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
