//! Leaving a fight before it is decided: by fleeing, by paying the foes off, or by letting the turned go.

use bevy::ecs::prelude::*;

use super::{
    battle,
    battle::{Battle, Battlefield},
};
use crate::{
    dice::Check,
    game::{
        model::{
            CombatEvent, CombatRefusal, CombatState, CombatStep, Encounter, EncounterEvent, Fight, FightEnding, Pace,
            Refusal, RollPurpose, StakeKind, StakeState, Steps,
        },
        rules::{
            common::{
                actor_queries::Fighter,
                dice_roller::DiceRoller,
                edits::Edits,
                event_log::EventLog,
                game_state::GameState,
                plan::{Plan, require},
            },
            encounter::evasion,
            items::stores::Stores,
        },
    },
};

/// A party that has seized the chest may get out with it after acting, and with no roll.
pub fn has_the_chest(battle: &Battle) -> bool {
    battle
        .fight
        .stake
        .is_some_and(|stake| matches!(stake.kind, StakeKind::Chest { .. }) && stake.state == StakeState::Won)
}

/// The party flees together, before any of it has acted in the round.
pub fn check_flee(battle: &Battle) -> Result<Plan, Refusal> {
    let has_acted = |member: &Fighter| !member.is_ready() && battle.fight.began_ready.contains(&member.id());
    require(has_the_chest(battle) || !battle.fighters.able_party().any(has_acted), CombatRefusal::AlreadyActed)?;
    require(!battle.fighters.able_party().any(|member| member.state.surprised), CombatRefusal::Surprised)?;
    Ok(Plan::answer(CombatStep::Flee))
}

pub fn odds(battle: &Battle, pace: &Pace) -> Check {
    evasion::odds(&battle.fighters, pace, battle.content.terrains[&battle.field().terrain].cover, battle.content)
}

/// A failure costs the party its round.
pub fn flee(
    battlefield: Battlefield,
    encounter: If<Res<Encounter>>,
    pace: Res<Pace>,
    mut states: Edits<CombatState>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let battle = battlefield.battle();
    if has_the_chest(&battle) || dice.passes(RollPurpose::Evasion, None, odds(&battle, &pace)) {
        battle::end_fight(&mut steps, FightEnding::Fled);
        return;
    }
    events.push(EncounterEvent::Evaded { them: encounter.them(battle.content), escaped: false });
    for member in battle.fighters.party() {
        states.change(member, |state| {
            state.readiness = None;
            state.casting = None;
        });
    }
}

pub fn check_terms(state: &GameState, battle: &Battle) -> Result<Plan, Refusal> {
    state.check_can_pay(battle.fight.terms.ok_or(CombatRefusal::NoTerms)?)?;
    Ok(Plan::answer(CombatStep::AcceptTerms))
}

pub fn accept_terms(fight: If<Res<Fight>>, mut stores: Stores, mut steps: ResMut<Steps>) {
    stores.lose_gold(fight.terms.unwrap_or_default());
    battle::end_fight(&mut steps, FightEnding::BoughtOff);
}

pub fn give_chase(mut fight: If<ResMut<Fight>>, events: EventLog) {
    fight.is_a_chase = true;
    events.push(CombatEvent::GaveChase);
}

pub fn let_go(mut steps: ResMut<Steps>) {
    battle::end_fight(&mut steps, FightEnding::Routed);
}
