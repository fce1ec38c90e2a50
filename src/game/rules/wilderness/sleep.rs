//! Two turns of rest together are a night's sleep. The day's first sleep heals, and restores spells.

use bevy::ecs::prelude::*;

use super::{miles, travel_context::TravelContext};
use crate::{
    content::{Abilities, Condition, Work},
    game::{
        model::{
            ActorId, Career, Clock, CombatStep, Conditions, Fatigue, GmTable, Goods, Health, Hunger, ItemEvent,
            Journey, Minutes, PartyMap, PartySkills, RollPurpose, Scenario, SpellSlots, Steps, Turn, TurnAction, Until,
            WildernessEvent, WildernessStep,
        },
        rules::{
            character::spell_slots,
            common::{
                dice_roller::DiceRoller,
                event_log::EventLog,
                roster,
                roster::{ActorLookup, Actors},
            },
        },
    },
};

const A_NIGHTS_SLEEP: Minutes = Minutes(8 * 60);
/// Sleep at a shrine blesses for so long.
pub const BLESSING_HOURS: u32 = 96;

/// Left to itself, the party neither walks at night nor goes without sleep.
pub fn is_needed(travel: &TravelContext) -> bool {
    miles::left_today(travel).0 == 0 || travel.is_dark() || travel.fatigue.exhausted
}

/// A fight between turns ends the rest before it, and does not spoil the one after.
pub fn forget_disturbance(mut fatigue: ResMut<Fatigue>) {
    fatigue.half_rested &= !std::mem::take(&mut fatigue.disturbed);
}

pub fn make_camp(
    turn: Res<Turn>,
    scenario: Res<Scenario>,
    journey: Res<Journey>,
    map: Res<PartyMap>,
    skills: Res<PartySkills>,
    table: Option<Res<GmTable>>,
    events: EventLog,
) {
    let at = GmTable::ground(table.as_deref(), journey.at);
    if turn.action == TurnAction::Rest {
        events.push(match skills.members.is_empty() {
            true => WildernessEvent::NobodyAwake,
            false => WildernessEvent::Camped {
                terrain: journey.ground(&scenario).clone(),
                lodged: at == journey.at && (map.is_settled(at, &scenario) || map.has_work(at, Work::Lodge)),
            },
        });
    }
}

/// The hungry do not heal. A lodge has a healer, who mends all that sleep does not.
pub fn take_rest(
    turn: Res<Turn>,
    mut sleepers: Actors<(&Health, &mut Conditions, &Hunger, &mut SpellSlots)>,
    (map, journey, scenario): (Res<PartyMap>, Res<Journey>, Res<Scenario>),
    (mut fatigue, mut clock): (ResMut<Fatigue>, ResMut<Clock>),
    table: Option<Res<GmTable>>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let procedure = scenario.procedure(table.is_some());
    // Small jobs put the turns out of step with the day. A spare turn of rest is cut short to put them back.
    if turn.action == TurnAction::Rest && fatigue.slept_today && !fatigue.half_rested {
        *clock = clock.start_of_watch(procedure);
    }
    let is_resting = !std::mem::take(&mut fatigue.disturbed) && turn.action == TurnAction::Rest;
    let has_slept = is_resting && (fatigue.half_rested || Minutes(procedure.minutes_a_watch()) >= A_NIGHTS_SLEEP);
    fatigue.half_rested = is_resting && !has_slept;
    if !has_slept || fatigue.slept_today && !fatigue.exhausted {
        return;
    }
    fatigue.exhausted = false;
    if sleepers.iter().any(|(_, (health, conditions, ..))| roster::is_able(health, conditions)) {
        events.push(WildernessEvent::Slept);
    }
    if std::mem::replace(&mut fatigue.slept_today, true) {
        return;
    }
    fatigue.has_fresh_food = false;
    let mut spells_return = false;
    for (id, (health, mut conditions, hunger, mut slots)) in sleepers.in_order_mut() {
        if health.is_hurt() && hunger.0 == 0 {
            match map.has_work(journey.at, Work::Lodge) {
                true => steps.push_last(CombatStep::Heal(id, health.hit_points.most.abs_diff(health.hit_points.now))),
                false => steps.push_last(WildernessStep::HealInSleep(id)),
            }
        }
        if map.has_work(journey.at, Work::Shrine) && !health.is_gone() {
            conditions.give(Condition::Blessed(1), Until::Time(clock.after_hours(BLESSING_HOURS)));
        }
        spells_return |= !health.is_gone() && spell_slots::restore(&mut slots);
    }
    if spells_return {
        events.push(ItemEvent::Gained(Goods::Spells));
    }
}

/// Sleep heals a hit die, with the modifier for constitution.
pub fn heal_in_sleep(
    In(who): In<ActorId>,
    sleepers: Actors<(&Career, &Abilities)>,
    scenario: Res<Scenario>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
) {
    let Some((career, abilities)) = sleepers.by_id(who) else { return };
    let constitution = scenario.content.rules.modifier(abilities.constitution);
    let amount = dice.total(RollPurpose::Healing, None, career.class(&scenario.content).hit_die, constitution);
    steps.push_next(CombatStep::Heal(who, amount.max(1).cast_unsigned()));
}
