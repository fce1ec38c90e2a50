//! In the ten minutes after a fight, each wound from it can be bound once, with a use of the healer's kit.

use bevy::ecs::prelude::*;

use super::afflictions;
use crate::{
    content::Condition,
    dice::{DiceExpr, Modifier},
    game::{
        model::{
            ActorId, CombatEvent, CombatRefusal, CombatStep, Command, Encounter, Health, Mode, Name, Prompt, Refusal,
            RollPurpose, Side, Steps, Supplies, Until,
        },
        rules::{
            character::conditions::ConditionTimers,
            common::{
                actor_queries::{Actor, ActorData},
                dice_roller::DiceRoller,
                event_log::EventLog,
                game_state::GameState,
                plan::{Plan, Settles, require},
                roster::{ActorLookup, Actors, Roster},
            },
            magic::casting,
        },
    },
};

/// Paralysis and all else that lasts for the fight has worn off by now.
pub fn expire_conditions(mut timers: ConditionTimers) {
    let is_over = |until| !matches!(until, Until::Time(_));
    if timers.any_is_over(Some(Side::Party), is_over) {
        timers.expire(is_over);
    }
}

pub fn offer_care(actors: Query<ActorData>, supplies: Res<Supplies>, mut steps: ResMut<Steps>) {
    let party = Roster::of(&actors);
    let needs_care = |member: &Actor| member.health.needs_binding() || member.has_condition(Condition::Poisoned);
    if supplies.dressings > 0 && party.anyone_able() && party.party().any(needs_care) {
        steps.push_next(Prompt::Aftermath).then(CombatStep::OfferCare);
    }
}

pub fn check(state: &GameState, command: &Command) -> Result<Plan, Refusal> {
    let plan = match *command {
        Command::Done => return Ok(Plan::move_on()),
        Command::Cast(ref spell, target) => casting::check_outside_a_fight(state, spell, target),
        Command::Treat(who) => afflictions::check_treat(state, who),
        Command::Bind(who) => check_bind(state, who),
        _ => Err(Refusal::NotNow(Mode::Aftermath)),
    };
    Ok(plan?.settling(Settles::Prompt))
}

fn check_bind(state: &GameState, who: ActorId) -> Result<Plan, Refusal> {
    let party = state.carriers();
    let patient = party.target(who)?;
    require(state.supplies.dressings > 0, CombatRefusal::NoDressings)?;
    require(patient.health.needs_binding(), CombatRefusal::NothingToBind(patient.name.clone()))?;
    Ok(Plan::step(CombatStep::BindWounds(who)))
}

pub fn bind_wounds(
    In(who): In<ActorId>,
    mut patients: Actors<(&Name, &mut Health)>,
    mut supplies: ResMut<Supplies>,
    encounter: Option<ResMut<Encounter>>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let Some((name, mut health)) = patients.by_id_mut(who) else { return };
    supplies.dressings = supplies.dressings.saturating_sub(1);
    health.bloodied = false;
    if let Some(mut encounter) = encounter {
        encounter.lasts_a_turn = true;
    }
    events.push(CombatEvent::Bound { who: name.clone() });
    let amount = dice.total(RollPurpose::Healing, None, DiceExpr::new(1, 4), Modifier(1));
    steps.push_next(CombatStep::Heal(who, amount.cast_unsigned()));
}
