//! A captive is ransomed from a settlement, or at the place where they are held. They come back with nothing.

use bevy::ecs::prelude::*;

use crate::{
    content::{Content, Gold},
    game::{
        model::{
            Absence, ActorId, Career, DungeonEvent, DungeonRefusal, DungeonStep, Dungeons, Health, LeftBelow, Life,
            Name, Refusal, Scenario,
        },
        rules::{
            common::{
                event_log::EventLog,
                game_state::GameState,
                plan::{Plan, require},
                roster::{ActorLookup, Actors},
            },
            items::stores::Stores,
        },
    },
};

pub fn price(captive: &Career, content: &Content) -> Gold {
    content.rules.dungeons.ransom_a_level * captive.level.into()
}

pub fn captives(dungeons: &Dungeons) -> impl Iterator<Item = &LeftBelow> {
    dungeons.left_below.iter().filter(|left| left.absence == Absence::Captive)
}

pub fn check(state: &GameState, who: ActorId) -> Result<Plan, Refusal> {
    let held = captives(state.resource()).find(|captive| captive.who == who).ok_or(Refusal::NoSuchTarget)?;
    let career = state.carriers().target(who)?.career;
    require(state.is_in_town() || state.journey.at == held.site.0, DungeonRefusal::NoRansomHere)?;
    state.check_can_pay(price(career, state.content))?;
    Ok(Plan::step(DungeonStep::PayRansom(who)))
}

pub fn pay(
    In(who): In<ActorId>,
    mut members: Actors<(&Name, &Career, &mut Health)>,
    scenario: Res<Scenario>,
    mut stores: Stores,
    events: EventLog,
) {
    let Some((name, career, mut health)) = members.by_id_mut(who) else { return };
    stores.pay(price(career, &scenario.content));
    events.push(DungeonEvent::Ransomed { who: name.clone() });
    health.life = Life::Up;
}
