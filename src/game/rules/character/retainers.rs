//! Retainers: how many will follow, their loyalty, their wages and their going.

use bevy::ecs::prelude::*;

use crate::{
    content::{Ability, Content},
    dice::{Check, DiceExpr, Goal},
    game::{
        model::{
            ActorId, Career, CharacterEvent, CharacterRefusal, CharacterStep, Equipment, GroundItems, Health, Hunger,
            Journey, Life, Location, Loyalty, Refusal, Remains, RollPurpose, Scenario, Steps, Supplies,
        },
        rules::common::{
            actor_queries::{ActorData, Adventurer, Carrier, CarrierData},
            dice_roller::DiceRoller,
            event_log::EventLog,
            game_state::GameState,
            plan::{Plan, require},
            roster::{Actors, Roster},
        },
    },
};

const GREATEST_LOYALTY: u8 = 10;

pub fn loyalty_check(loyalty: Loyalty) -> Check {
    Check::new(DiceExpr::TWO_D6, Goal::AtMost(loyalty.score.into()))
}

/// Whoever has the best charisma does the hiring.
fn leadership(party: &Roster<Adventurer>, content: &Content) -> i32 {
    let living = party.seats().filter(|seat| !seat.health.is_gone());
    living.map(|seat| seat.modifier(Ability::Charisma, content).0).max().unwrap_or(-3)
}

pub fn most_retainers(party: &Roster<Adventurer>, content: &Content) -> usize {
    (4 + leadership(party, content)) as usize
}

pub fn first_loyalty(party: &Roster<Adventurer>, content: &Content) -> Loyalty {
    Loyalty { score: (7 + leadership(party, content)) as u8, shaken: false }
}

/// A retainer who is unpaid, hungry or shaken may go. One who is none of these grows more loyal.
pub fn pay_wages(
    actors: Query<ActorData>,
    mut careers: Query<(&Hunger, &mut Career)>,
    scenario: Res<Scenario>,
    mut supplies: ResMut<Supplies>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let party = Roster::of(&actors);
    let wages = scenario.content.rules.towns.wage * party.retainers().count() as u32;
    if wages.0 == 0 || party.seats().all(|seat| seat.health.is_gone()) {
        return;
    }
    let paid = supplies.gold >= wages;
    if paid {
        supplies.spend(wages);
    }
    events.push(CharacterEvent::Payday { wages, paid });
    for retainer in party.retainers().filter(|retainer| retainer.is_able()) {
        let Ok((hunger, mut career)) = careers.get_mut(retainer.entity) else { continue };
        let Some(loyalty) = &mut career.loyalty else { continue };
        if paid && !loyalty.shaken && hunger.0 == 0 {
            loyalty.score = loyalty.score.saturating_add(1).min(GREATEST_LOYALTY);
        } else if dice.passes(RollPurpose::Morale, Some(retainer.name), loyalty_check(*loyalty)) {
            *loyalty = Loyalty { score: loyalty.score.saturating_sub(1), shaken: false };
        } else {
            steps.push_next(CharacterStep::Dismiss { who: retainer.id(), willingly: false });
        }
    }
}

pub fn check_dismiss(state: &GameState, who: ActorId) -> Result<Plan, Refusal> {
    let party = state.actors();
    require(party.retainers().any(|retainer| retainer.id() == who), Refusal::NoSuchTarget)?;
    require(party.able_party().any(|member| member.id() != who), CharacterRefusal::LastStanding)?;
    Ok(Plan::step(CharacterStep::Dismiss { who, willingly: true }))
}

/// The living keep the kit that they came with, and all else is left on the ground.
pub fn leave_the_party(retainer: &Carrier, location: &Location, ground: &mut GroundItems, commands: &mut Commands) {
    for item in retainer.items().iter().filter(|item| retainer.health.is_gone() || !item.issued) {
        ground.leave(location.clone(), item.clone());
    }
    commands.entity(retainer.entity).despawn();
}

pub fn dismiss(
    In((who, willingly)): In<(ActorId, bool)>,
    carriers: Query<CarrierData>,
    (scenario, journey): (Res<Scenario>, Res<Journey>),
    mut ground: ResMut<GroundItems>,
    mut commands: Commands,
    events: EventLog,
) {
    let party = Roster::of(&carriers);
    let Some(retainer) = party.get(who) else { return };
    let who = retainer.name.clone();
    match retainer.health.is_gone() {
        true if retainer.health.life == Life::Dead(Remains::Lost) => {}
        true => events.push(CharacterEvent::Buried { who }),
        false if willingly => events.push(CharacterEvent::Dismissed { who }),
        false => events.push(CharacterEvent::Deserted { who }),
    }
    leave_the_party(retainer, &journey.location(), &mut ground, &mut commands);
    // What is enchanted or precious is not left on a grave.
    let bearer = party
        .seats()
        .find(|member| member.health.is_up())
        .filter(|_| retainer.health.life == Life::Dead(Remains::Carried));
    if let Some(bearer) = bearer {
        let heirlooms = retainer.items().iter().filter(|item| item.is_an_heirloom(&scenario.content));
        let kept: Vec<_> = heirlooms.filter_map(|item| ground.reclaim(&journey.location(), item)).collect();
        commands
            .entity(bearer.entity)
            .entry::<Equipment>()
            .and_modify(|mut equipment| kept.into_iter().for_each(|item| equipment.add(item)));
    }
}

pub fn bury_dead_retainers(members: Actors<&Health>, mut steps: ResMut<Steps>) {
    let dead = members.iter().filter(|(id, health)| id.is_retainer() && health.is_gone());
    if let Some(who) = dead.map(|(&id, _)| id).min() {
        steps.push_last(CharacterStep::Dismiss { who, willingly: true });
    }
}
