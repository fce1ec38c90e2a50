//! Burying the dead.

use crate::game::model::Company;
use crate::game::model::Equipment;
use crate::game::model::GroundItems;
use crate::game::model::Health;
use crate::game::model::Journey;
use crate::game::model::Life;
use crate::game::model::PeopleEvent;
use crate::game::model::PersonId;
use crate::game::model::Remains;
use crate::game::model::Scenario;
use crate::game::rules::common::event_log::EventLog;
use crate::game::rules::common::roster::ActorLookup;
use crate::game::rules::common::roster::Actors;
use bevy::ecs::prelude::*;

/// The body can no longer be raised. What an heir would have is kept for the heir, and the rest is left on the ground.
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
    if let Some((mut health, mut equipment)) = body.filter(|(health, _)| health.life == Life::Dead(Remains::Carried)) {
        health.life = Life::Dead(Remains::Lost);
        for item in equipment.items.extract_if(.., |item| !item.is_an_heirloom(&scenario.content)) {
            ground.leave(journey.location(), item);
        }
    }
}
