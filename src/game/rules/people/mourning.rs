//! Burying the dead.

use bevy::ecs::prelude::*;

use crate::game::{
    model::{
        Company, Equipment, GroundItems, Health, ItemInstance, Journey, Life, PeopleEvent, PersonId, Remains, Scenario,
    },
    rules::common::{
        event_log::EventLog,
        roster::{ActorLookup, Actors},
    },
};

/// The body can no longer be raised. A companion takes what is enchanted, precious or named, and the rest is left on the ground.
pub fn bury(
    In(who): In<PersonId>,
    mut members: Actors<(&mut Health, &mut Equipment)>,
    (scenario, journey): (Res<Scenario>, Res<Journey>),
    (mut company, mut ground): (ResMut<Company>, ResMut<GroundItems>),
    events: EventLog,
) {
    let Some(person) = company.people.iter_mut().find(|person| person.id == who) else { return };
    let Some(death) = person.death.as_mut().filter(|death| death.cairn.is_none()) else { return };
    (death.cairn, death.is_carried) = (Some(journey.at), false);
    events.push(PeopleEvent::CairnRaised { who: person.name.clone(), at: journey.at });
    let body = person.seat.and_then(|seat| members.by_id_mut(seat));
    let Some((mut health, mut equipment)) = body.filter(|(health, _)| health.life == Life::Dead(Remains::Carried))
    else {
        return;
    };
    health.life = Life::Dead(Remains::Lost);
    let belongings = std::mem::take(&mut equipment.items);
    let mut companions = members.in_order_mut();
    let mut keeper = companions.iter_mut().find(|(_, (health, _))| health.is_up());
    for item in belongings {
        match keeper.as_mut().filter(|_| item.is_an_heirloom(&scenario.content)) {
            Some((_, (_, pack))) => pack.add(ItemInstance { slot: None, ..item }),
            None => ground.leave(journey.location(), item),
        }
    }
}
