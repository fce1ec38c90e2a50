//! How those who were left below come back without a ransom.

use bevy::ecs::prelude::*;

use crate::game::{
    model::{
        Absence, Clock, CombatEvent, DungeonEvent, Dungeons, Health, Journey, Life, Location, Name, Order, Remains,
        StandingOrders,
    },
    rules::common::{
        event_log::EventLog,
        roster::{ActorLookup, Actors},
    },
};

pub fn anyone_left_below(dungeons: Res<Dungeons>) -> bool {
    !dungeons.left_below.is_empty()
}

/// A body or a captive is recovered by standing in its room, once nothing else does. The missing turn up above ground.
pub fn recover_those_left_below(
    mut members: Actors<(&Name, &mut Health)>,
    clock: Res<Clock>,
    journey: Res<Journey>,
    mut dungeons: ResMut<Dungeons>,
    mut orders: ResMut<StandingOrders>,
    events: EventLog,
) {
    let Dungeons { entered, left_below } = &mut *dungeons;
    left_below.retain(|left| {
        let member = members.by_id_mut(left.who).filter(|(_, health)| health.life == left.absence.life());
        let Some((name, mut health)) = member else { return false };
        let is_reached = journey.location() == Location::Room(left.site.clone(), left.room)
            && entered[&left.site].state(left.room).dwellers.is_none();
        let who = name.clone();
        events.push(match left.absence {
            Absence::MissingUntil(due) if due <= *clock && journey.below.is_none() => DungeonEvent::TurnedUp { who },
            Absence::Captive if is_reached => DungeonEvent::Rescued { who },
            Absence::Dead if is_reached => DungeonEvent::BodyFound { who },
            _ => return true,
        });
        health.life = if left.absence == Absence::Dead { Life::Dead(Remains::Carried) } else { Life::Up };
        orders.order.take_if(|order| !matches!(order, Order::Rest { .. }));
        false
    });
}

/// With nobody else left, the days pass until the first of the missing finds the way out.
pub fn wait_for_the_missing(
    mut members: Actors<(&Name, &mut Health)>,
    dungeons: Res<Dungeons>,
    mut clock: ResMut<Clock>,
    mut journey: ResMut<Journey>,
    events: EventLog,
) {
    let is_missing = |who| members.by_id(who).is_some_and(|(_, health)| health.life == Life::Missing);
    let missing = dungeons.left_below.iter().filter_map(|left| match left.absence {
        Absence::MissingUntil(due) if is_missing(left.who) => Some((due, left.who)),
        _ => None,
    });
    let first = missing.min_by_key(|&(due, _)| due);
    let Some((due, (name, mut health))) = first.and_then(|(due, who)| Some((due, members.by_id_mut(who)?))) else {
        return events.push(CombatEvent::PartyLost);
    };
    *clock = due.max(*clock);
    journey.below = None;
    health.life = Life::Up;
    events.push(DungeonEvent::TurnedUp { who: name.clone() });
}
