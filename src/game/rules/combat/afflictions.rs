//! Paralysis, poison and stone: what a hit can do beside its damage, unless a save is made.

use bevy::ecs::prelude::*;

use crate::{
    content::{ClassAbility, Condition, Content, CreatureType, Element, HitEffect, SaveKind},
    dice::{DiceExpr, Modifier},
    game::{
        model::{
            ActorId, Affliction, Blow, CharacterEvent, Clock, CombatEvent, CombatRefusal, CombatStep, Conditions, Name,
            Refusal, RollPurpose, Scenario, StandingOrders, Steps, Supplies, Until,
        },
        rules::common::{
            actor_queries::{Fighter, FighterData},
            dice_roller::DiceRoller,
            edits::Edits,
            event_log::EventLog,
            game_state::GameState,
            plan::{Plan, require},
            roster::{ActorLookup, Actors, Roster},
        },
    },
};

const HOURS_AS_STONE: u32 = 7 * 24;
/// It is added to a save against an assassin's poison.
const POISONERS_SKILL: Modifier = Modifier(-2);

fn is_immune(victim: &Fighter, rider: HitEffect, content: &Content) -> bool {
    match rider {
        HitEffect::Paralysis => !victim.is_able() || victim.has_gift(ClassAbility::ProofAgainstParalysis, content),
        HitEffect::Poison | HitEffect::Venom(_) | HitEffect::DeadlyPoison => victim
            .kind(content)
            .is_some_and(|kind| kind.nature == CreatureType::Undead || kind.immune.contains(&Element::Poison)),
        HitEffect::Petrifaction | HitEffect::Drain(..) => false,
    }
}

pub fn afflict(
    In(Affliction { victim, rider, from }): In<Affliction>,
    (fighters, mut conditions): (Query<FighterData>, Edits<Conditions>),
    (scenario, clock): (Res<Scenario>, Res<Clock>),
    mut orders: ResMut<StandingOrders>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let content = &scenario.content;
    let fighters = Roster::of(&fighters);
    let Some(victim) = fighters.get(victim).filter(|victim| victim.is_up() && !is_immune(victim, rider, content))
    else {
        return;
    };
    let who = victim.name.clone();
    let against = if matches!(rider, HitEffect::Paralysis | HitEffect::Petrifaction) {
        SaveKind::Paralysis
    } else {
        SaveKind::Death
    };
    let poisoner = from
        .and_then(|from| fighters.get(from))
        .filter(|from| against == SaveKind::Death && from.has_gift(ClassAbility::Poisoner, content));
    let save = victim.save(against).plus(poisoner.map_or(Modifier(0), |_| POISONERS_SKILL));
    if dice.passes(RollPurpose::Save(against), Some(&who), save) {
        return events.push(CombatEvent::ShookOff { who, rider });
    }
    orders.interrupt();
    let (condition, until) = match rider {
        HitEffect::Paralysis => (Condition::Paralysed, Until::FightEnds),
        HitEffect::Petrifaction => (Condition::Petrified, Until::Time(clock.after_hours(HOURS_AS_STONE))),
        HitEffect::Poison => {
            (Condition::Poisoned, Until::Time(clock.after_hours(4 * dice.amount(RollPurpose::TurnsAway, DiceExpr::D6))))
        }
        HitEffect::Venom(venom) => {
            let damage = dice.amount(RollPurpose::Damage, venom);
            steps.push_next(CombatStep::Wound(Blow { element: Element::Poison, ..Blow::plain(victim.id(), damage) }));
            return events.push(CombatEvent::Envenomed { who, damage: Some(damage) });
        }
        HitEffect::DeadlyPoison => {
            steps.push_next(CombatStep::Wound(Blow::fatal(victim.id(), victim.health)));
            return events.push(CombatEvent::Envenomed { who, damage: None });
        }
        HitEffect::Drain(..) => unreachable!("a drain has a system of its own"),
    };
    if victim.conditions.shrug_off(condition) {
        return events.push(CombatEvent::ShookOff { who, rider });
    }
    conditions.give(victim, condition, until);
    events.push(CharacterEvent::ConditionGained { who: vec![who], condition });
}

/// One use of the healer's kit wakes the poisoned at once.
pub fn check_treat(state: &GameState, who: ActorId) -> Result<Plan, Refusal> {
    let party = state.carriers();
    let patient = party.target(who)?;
    require(patient.has_condition(Condition::Poisoned), Refusal::NoNeed(patient.name.clone()))?;
    require(state.supplies.dressings > 0, CombatRefusal::NoDressings)?;
    Ok(Plan::step(CombatStep::TreatPoison(who)))
}

pub fn treat_poison(
    In(who): In<ActorId>,
    mut patients: Actors<(&Name, &mut Conditions)>,
    mut supplies: ResMut<Supplies>,
    events: EventLog,
) {
    let Some((name, mut conditions)) = patients.by_id_mut(who) else { return };
    supplies.dressings = supplies.dressings.saturating_sub(1);
    conditions.cure(Condition::Poisoned);
    events.push(CombatEvent::Treated { who: name.clone() });
}
