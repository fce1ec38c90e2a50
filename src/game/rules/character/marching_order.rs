//! The marching order: who walks in front, and who keeps watch.

use bevy::ecs::prelude::*;

use crate::game::{
    model::{ActorId, CharacterEvent, CharacterStep, Clock, Health, MarchingPlace, Name, Refusal},
    rules::common::{
        actor_queries::Adventurer,
        event_log::EventLog,
        game_state::GameState,
        plan::Plan,
        roster::{ActorLookup, Actors, Roster},
    },
};

/// Watches go round in marching order, two to a night.
pub fn on_watch<'r, 'a>(party: &'r Roster<Adventurer<'a>>, clock: Clock) -> Option<&'r Adventurer<'a>> {
    let mut rota = party.in_marching_order();
    rota.retain(|member| member.is_able() && member.place.keeps_watch);
    rota.get((clock.day() as usize * 2 + clock.watch() as usize) % rota.len().max(1)).copied()
}

pub fn check_change(state: &GameState, who: ActorId, change: impl FnOnce(&mut MarchingPlace)) -> Result<Plan, Refusal> {
    let party = state.adventurers();
    let mut file = party.in_marching_order().into_iter().zip(0..);
    let (member, rank) = file.find(|(member, _)| member.id() == who).ok_or(Refusal::NoSuchTarget)?;
    let mut place = MarchingPlace { rank, ..*member.place };
    change(&mut place);
    Ok(Plan::step(CharacterStep::TakePlace(who, place)))
}

pub fn take_place(
    In((who, wanted)): In<(ActorId, MarchingPlace)>,
    mut members: Actors<(&Name, &Health, &mut MarchingPlace)>,
    events: EventLog,
) {
    let mut file = members.in_order_mut();
    file.retain(|(_, (_, health, _))| !health.is_gone());
    file.sort_by_key(|(_, (.., place))| place.rank);
    let Some(mover) = file.iter().position(|&(id, _)| id == who).map(|index| file.remove(index)) else { return };
    file.insert(usize::from(wanted.rank).min(file.len()), mover);
    let mut order = Vec::new();
    for ((id, (name, _, mut place)), rank) in file.into_iter().zip(0..) {
        *place = MarchingPlace { rank, ..if id == who { wanted } else { *place } };
        order.push((name.clone(), place.keeps_watch));
    }
    events.push(CharacterEvent::MarchingOrderSet(order));
}
