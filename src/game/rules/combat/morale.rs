//! Whether the fight goes on. Morale is 2d6 at or under a score, tested at a side's first loss and when half are down.

use bevy::ecs::prelude::*;

use super::{battle, battle::FightStatus};
use crate::{
    content::{Condition, Content, Creature, CreatureType},
    dice::{Check, DiceExpr, Goal},
    game::{
        model::{
            Career, CharacterEvent, CombatEvent, CombatState, CombatStep, Conditions, Encounter, EncounterEvent, Field,
            Fight, FightEnding, MoraleTests, Prompt, RollPurpose, Scenario, Side, StandingOrders, Steps, Until,
        },
        rules::{
            character::retainers,
            common::{
                actor_queries::{Actor, ActorData, Fighter, FighterData},
                dice_roller::DiceRoller,
                edits::Edits,
                event_log::EventLog,
                roster::Roster,
            },
            encounter::reaction,
        },
    },
};

/// Foes that cannot get at the fallen give up after so many rounds with nobody to oppose them.
const MOST_IDLE_ROUNDS: u32 = 30;
const FEARLESS: u8 = 12;

/// Notes which tests are now made, and gives how many are due.
fn tests_due(tests: &mut MoraleTests, any_fell: bool, half_down: bool) -> usize {
    usize::from(any_fell && !std::mem::replace(&mut tests.at_first_loss, true))
        + usize::from(half_down && !std::mem::replace(&mut tests.at_half, true))
}

/// Gives the ending if either side has nobody left to fight.
fn outright_ending(fighters: &Roster<Fighter>, content: &Content) -> Option<FightEnding> {
    let mut foes = fighters.able(Side::Foes).peekable();
    if foes.peek().is_none() {
        return Some(FightEnding::Victory);
    }
    if foes.clone().all(|foe| foe.has_condition(Condition::Fleeing)) {
        return Some(FightEnding::Routed);
    }
    if fighters.anyone_able() {
        return None;
    }
    let are_killers = foes.any(|foe| foe.kind(content).is_some_and(Creature::kills_the_fallen));
    let has_prey_left = are_killers && fighters.party().any(|member| member.can_be_hurt());
    (!has_prey_left).then_some(FightEnding::Defeat)
}

pub fn check_the_foes(
    In(due): In<CombatStep>,
    fighters: Query<FighterData>,
    (scenario, encounter, mut fight): (Res<Scenario>, If<Res<Encounter>>, If<ResMut<Fight>>),
    mut orders: ResMut<StandingOrders>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) -> FightStatus {
    let content = &scenario.content;
    let kind = encounter.kind(content);
    let fighters = Roster::of(&fighters);
    // When the threat itself falls, its servants scatter.
    let threat =
        encounter.leader.as_ref().filter(|leader| leader.is_the_threat).and_then(|leader| fighters.get(leader.id));
    if threat.is_some_and(|threat| !threat.is_up()) {
        return battle::end_fight(&mut steps, FightEnding::Victory);
    }
    // The party may go after the turned. Under "fight on" it lets them go.
    let may_chase = kind.nature == CreatureType::Undead && fighters.anyone_able();
    match outright_ending(&fighters, content) {
        Some(FightEnding::Routed) if may_chase && fight.is_a_chase => return FightStatus::GoesOn,
        Some(FightEnding::Routed) if may_chase && orders.order.is_none() => {
            steps.push_next(Prompt::Chase).then(due);
            return FightStatus::Stops;
        }
        Some(ending) => return battle::end_fight(&mut steps, ending),
        None if fight.idle_rounds > MOST_IDLE_ROUNDS => {
            return battle::end_fight(
                &mut steps,
                if fighters.anyone_able() { FightEnding::Fled } else { FightEnding::Defeat },
            );
        }
        None => {}
    }
    if kind.bargains
        && fight.terms.is_none()
        && fighters.party().any(|member| member.health.is_dying() && member.health.bloodied)
    {
        let price = reaction::toll(&encounter, content) * content.rules.fights.tolls_for_terms;
        fight.terms = Some(price);
        orders.interrupt();
        events.push(EncounterEvent::Terms { them: encounter.them(content), price, in_a_fight: true });
    }
    let foes = || fighters.side(Side::Foes);
    if kind.nature == CreatureType::Harmless {
        let bolts = due == CombatStep::NextActs(Side::Foes) && foes().any(|foe| foe.is_ready());
        return if bolts { battle::end_fight(&mut steps, FightEnding::Routed) } else { FightStatus::GoesOn };
    }
    let half_down = fighters.able(Side::Foes).count() * 2 <= foes().count();
    let tests = tests_due(&mut fight.foe_morale, foes().any(|foe| !foe.is_up()), half_down);
    if tests == 0
        || kind.morale >= FEARLESS
        || fighters.able(Side::Foes).any(|foe| foe.has_condition(Condition::Unshakable))
    {
        return FightStatus::GoesOn;
    }
    let morale = Check::new(DiceExpr::TWO_D6, Goal::AtMost(kind.morale.into()));
    if (0..tests).all(|_| dice.passes(RollPurpose::Morale, None, morale)) {
        events.push(CombatEvent::HeldFirm { them: encounter.them(content) });
        return FightStatus::GoesOn;
    }
    let is_cornered = |foe: &Fighter| fighters.able_party().any(|member| Field::distance(member.at(), foe.at()) == 1);
    let surrender = kind.nature == CreatureType::People && fighters.able(Side::Foes).all(is_cornered);
    battle::end_fight(&mut steps, if surrender { FightEnding::Surrendered } else { FightEnding::Routed })
}

/// Retainers test their loyalty when monsters would test morale. One who fails runs for the rest of the fight.
pub fn check_the_retainers(
    actors: Query<ActorData>,
    (mut retainers, mut conditions): (Query<(&mut Career, &mut CombatState)>, Edits<Conditions>),
    mut fight: If<ResMut<Fight>>,
    mut orders: ResMut<StandingOrders>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) -> FightStatus {
    if !actors.iter().any(|actor| actor.id().is_retainer() && actor.is_able()) {
        return FightStatus::GoesOn;
    }
    let party = Roster::of(&actors);
    let is_running = |member: &Actor| member.id().is_retainer() && member.has_condition(Condition::Fleeing);
    if party.able_party().all(is_running) {
        return battle::end_fight(&mut steps, FightEnding::Fled);
    }
    let on_the_field =
        party.party().filter(|member| retainers.get(member.entity).is_ok_and(|(_, state)| state.position.is_some()));
    let any_fell = on_the_field.clone().any(|member| member.health.bloodied && !member.is_up());
    let half_down = any_fell && party.able_party().count() * 2 <= on_the_field.count();
    let tests = tests_due(&mut fight.retainer_morale, any_fell, half_down);
    for retainer in party.retainers().filter(|retainer| tests > 0 && retainer.is_able() && !is_running(retainer)) {
        let Ok((mut career, mut state)) = retainers.get_mut(retainer.entity) else { continue };
        let Some(loyalty) = &mut career.loyalty else { continue };
        if !(0..tests)
            .all(|_| dice.passes(RollPurpose::Morale, Some(retainer.name), retainers::loyalty_check(*loyalty)))
        {
            loyalty.shaken = true;
            state.readiness = None;
            state.casting = None;
            conditions.give(retainer, Condition::Fleeing, Until::FightEnds);
            orders.interrupt();
            events.push(CharacterEvent::ConditionGained {
                who: vec![retainer.name.clone()],
                condition: Condition::Fleeing,
            });
        }
    }
    FightStatus::GoesOn
}
