//! The order of a round: spells are declared, initiative is rolled, each side acts in turn, whatever was wound up
//! lands, and the dying bleed.

use bevy::ecs::prelude::*;

use super::{battle::Battlefield, movement, tactics};
use crate::{
    content::Condition,
    dice::{DiceExpr, Modifier},
    game::{
        model::{
            CombatEvent, CombatState, CombatStats, CombatStep, Conditions, Encounter, Fight, Health, Monster, Movement,
            Name, Prompt, Readiness, RollPurpose, Scenario, Side, Step, Steps, Until,
        },
        rules::{
            character::conditions::ConditionTimers,
            common::{
                actor_queries::Fighter,
                dice_roller::DiceRoller,
                event_log::EventLog,
                roster,
                roster::{ActorLookup, Actors},
            },
        },
    },
};

/// The surprised lose the round, and so does a retainer who is running.
pub fn begin_round(
    mut actors: Actors<(&Health, &Conditions, &Movement, &mut CombatState)>,
    mut fight: If<ResMut<Fight>>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    fight.round += 1;
    fight.began_ready.clear();
    events.push(CombatEvent::RoundBegan(fight.round));
    for (id, (health, conditions, movement, mut state)) in actors.in_order_mut() {
        let is_running = id.side() == Side::Party && conditions.has(Condition::Fleeing);
        if roster::is_able(health, conditions) && !state.surprised && !is_running {
            fight.began_ready.push(id);
            let steps = movement::hexes_a_round(movement.0, conditions);
            state.readiness = Some(Readiness { steps, moved: false, disengaged: false });
        }
    }
    let is_idle = fight.began_ready.iter().all(|id| id.side() == Side::Foes);
    fight.idle_rounds = if is_idle { fight.idle_rounds.saturating_add(1) } else { 0 };
    steps
        .push_next(CombatStep::OfferSpells)
        .then(CombatStep::RollInitiative)
        .then(CombatStep::Release)
        .then(CombatStep::AdvanceStake)
        .then(CombatStep::EndRound)
        .then(CombatStep::BeginRound);
}

/// Each side rolls a d6 with its average dexterity. A tie goes to the party.
pub fn roll_initiative(
    actors: Actors<(&Health, &Conditions, &CombatStats)>,
    scenario: Res<Scenario>,
    encounter: If<Res<Encounter>>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let them = encounter.them(&scenario.content);
    let mut roll = |side, who: &Name| {
        let able = actors
            .iter()
            .filter(|(id, (health, conditions, _))| id.side() == side && roster::is_able(health, conditions));
        let dexterity = Modifier::average(able.map(|(_, (.., stats))| stats.dexterity));
        dice.total(RollPurpose::Initiative, Some(who), DiceExpr::D6, dexterity)
    };
    let first =
        if roll(Side::Party, &"the party".into()) >= roll(Side::Foes, &them) { Side::Party } else { Side::Foes };
    events.push(CombatEvent::Initiative { first: (first == Side::Foes).then_some(them) });
    steps.push_next(CombatStep::FirstActs(first)).then(CombatStep::NextActs(first.other()));
}

/// Whoever has moved finishes first. The player is asked for a character's action, and a foe chooses its own.
pub fn call_next_actor(In(side): In<Side>, battlefield: Battlefield, mut steps: ResMut<Steps>) {
    let battle = battlefield.battle();
    let is_unmoved = |fighter: &&Fighter| fighter.state.readiness.is_some_and(|readiness| !readiness.moved);
    let Some(actor) = battle.fighters.side(side).filter(|fighter| fighter.is_ready()).min_by_key(is_unmoved) else {
        return;
    };
    let next: Step = if side == Side::Party {
        Prompt::Act(actor.id()).into()
    } else {
        CombatStep::Act(actor.id(), tactics::choose_action(&battle, actor)).into()
    };
    steps.push_next(next).then(CombatStep::NextActs(side));
}

pub fn expire_conditions(fight: If<Res<Fight>>, mut timers: ConditionTimers) {
    timers.expire(|until| matches!(until, Until::Round(last) if last <= fight.round));
}

/// A monster that regenerates does so now, unless fire or acid has hurt it.
pub fn end_round(
    mut actors: Actors<(&Health, Option<&Monster>, &mut CombatState)>,
    scenario: Res<Scenario>,
    mut steps: ResMut<Steps>,
) {
    for (id, (health, monster, mut state)) in actors.in_order_mut() {
        state.readiness = None;
        state.casting = None;
        state.surprised = false;
        let mending = monster.filter(|monster| health.is_up() && health.is_hurt() && !monster.seared);
        let points =
            mending.map(|monster| monster.creature(&scenario.content).regenerates).filter(|&points| points > 0);
        steps.push_all_next(points.map(|points| CombatStep::Heal(id, points.into())));
    }
}
