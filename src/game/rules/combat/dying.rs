//! Wounds and dying. At 0 hit points or less a creature falls. From the next round it loses 1 a round until it is
//! given aid or healed, and at −10 it is dead. `first_aid.rs` has the giving of aid.

use bevy::ecs::prelude::*;

use crate::{
    content::{Condition, CreatureType, Element, HitEffect},
    game::{
        model::{
            ActorId, Affliction, Blow, CombatEvent, CombatState, CombatStep, Conditions, DEATH, Dying, Fight, Health,
            HitPoints, Life, MagicEvent, Monster, Name, Remains, Scenario, Side, SpellSlots, StandingOrders, Steps,
            WindUp, WindUpKind,
        },
        rules::common::{
            event_log::EventLog,
            roster::{ActorLookup, Actors},
        },
    },
};

/// A wound wakes a sleeper, and spoils a spell that is being cast, by a character or by a foe who is a person but no leader.
pub fn take_wound(
    In(blow): In<Blow>,
    mut actors: Actors<(
        &Name,
        &mut Health,
        &mut Conditions,
        &mut CombatState,
        Option<&mut Monster>,
        Option<&mut SpellSlots>,
    )>,
    scenario: Res<Scenario>,
    fight: Option<ResMut<Fight>>,
    mut orders: ResMut<StandingOrders>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let Some((name, mut health, mut conditions, mut state, monster, slots)) = actors.by_id_mut(blow.target) else {
        return;
    };
    if health.is_gone() || conditions.has(Condition::Petrified) {
        return;
    }
    let side = blow.target.side();
    let was_up = health.is_up();
    let left = health.hit_points.less(blow.damage);
    events.push(CombatEvent::Wounded {
        from: blow.from,
        target: blow.target,
        damage: blow.damage,
        falls: was_up && left.now <= 0,
    });
    health.hit_points = left;
    health.bloodied |= fight.is_some();
    if conditions.has(Condition::Asleep) {
        conditions.cure(Condition::Asleep);
    }
    if let Some(mut monster) = monster {
        monster.seared |= matches!(blow.element, Element::Fire | Element::Acid);
        let can_be_spoiled = monster.creature(&scenario.content).nature == CreatureType::People
            && !conditions.has(Condition::Unshakable);
        let is_its_spell =
            |wind_up: &WindUp| wind_up.who == blow.target && matches!(wind_up.kind, WindUpKind::Power(_));
        if let Some(mut fight) = fight.filter(|_| can_be_spoiled && left.now > 0)
            && let Some(place) = fight.wind_ups.iter().position(is_its_spell)
        {
            fight.wind_ups.remove(place);
            events.push(CombatEvent::WindUpSpoiled { who: name.clone() });
        }
    }
    if let Some((mut slots, spell)) = slots.zip(state.casting.take()) {
        slots.spend(&spell);
        events.push(MagicEvent::SpellLost { who: name.clone(), spell });
    }
    if side == Side::Party && left.now * 100 <= left.most * i32::from(scenario.content.rules.fights.danger_percent) {
        orders.interrupt();
    }
    // Of all that a blow can carry, only a drain matters to the fallen.
    let rider = blow.rider.filter(|rider| left.now > 0 || left.now > DEATH && matches!(rider, HitEffect::Drain(..)));
    steps.push_all_next(
        rider.map(|rider| CombatStep::Afflict(Affliction { victim: blow.target, rider, from: blow.from })),
    );
    if left.now > 0 {
        return;
    }

    let has_just_fallen = was_up || health.life == Life::Dying(Dying::JustFell);
    health.life = Life::Dying(if has_just_fallen { Dying::JustFell } else { Dying::Bleeding });
    match side {
        Side::Party if was_up && left.now > DEATH => events.push(CombatEvent::Fell { who: name.clone() }),
        Side::Foes if was_up => events.push(CombatEvent::FoeFell { who: name.clone() }),
        _ => {}
    }
    if left.now == DEATH {
        die(blow.target, name, &mut health, &mut conditions, &events);
    }
    if let Some((_, _, _, mut attacker, ..)) = blow.from.and_then(|attacker| actors.by_id_mut(attacker)) {
        attacker.last_felled = Some(blow.target);
    }
}

fn die(id: ActorId, name: &Name, health: &mut Health, conditions: &mut Conditions, events: &EventLog) {
    health.die(Remains::Carried);
    conditions.timed.clear();
    if id.side() == Side::Party {
        events.push(CombatEvent::Died { who: name.clone() });
    }
}

/// A round ends for the dying. The round of the fall costs nothing.
pub fn bleed(mut actors: Actors<(&Name, &mut Health, &mut Conditions)>, fight: Option<Res<Fight>>, events: EventLog) {
    for (id, (name, mut health, mut conditions)) in actors.in_order_mut() {
        match health.life {
            Life::Dying(Dying::JustFell) => health.life = Life::Dying(Dying::Bleeding),
            Life::Dying(Dying::Bleeding) => {
                health.hit_points = health.hit_points.less(1);
                if health.hit_points.now == DEATH {
                    die(id, name, &mut health, &mut conditions, &events);
                } else if id.side() == Side::Party && fight.is_some() {
                    events.push(CombatEvent::Bled { who: name.clone(), hit_points: health.hit_points.now });
                }
            }
            _ => {}
        }
    }
}

/// Any healing stops the bleeding, but it takes 1 hit point to wake the fallen.
pub fn heal(
    In((who, amount)): In<(ActorId, u32)>,
    mut actors: Actors<(&Name, &Conditions, &mut Health)>,
    events: EventLog,
) {
    let Some((name, conditions, mut health)) = actors.by_id_mut(who).filter(|(.., health)| health.is_hurt()) else {
        return;
    };
    let HitPoints { now: before, most } = health.hit_points;
    let now = before.saturating_add_unsigned(amount).min(most);
    events.push(CombatEvent::Healed { who: name.clone(), by: now.abs_diff(before) });
    let wakes = now > 0 && health.is_dying();
    health.hit_points.now = now;
    health.life = if now > 0 { Life::Up } else { Life::Dying(Dying::Stable) };
    if wakes && conditions.helpless().is_none() {
        events.push(CombatEvent::Woke { who: name.clone() });
    }
}
