//! Energy drain allows no save. It takes points of an ability, or under one option a level's worth of experience.
//! One who is drained to 0 rises as what drained them.

use bevy::ecs::prelude::*;

use crate::{
    content::{Abilities, Condition, DrainOption, HitEffect, Options},
    game::{
        model::{
            ActorId, Affliction, Career, CombatEvent, CombatState, Conditions, Drain, Health, Monster, Name, Remains,
            RollPurpose, Scenario, StandingOrders,
        },
        rules::{
            character::{combat_stats, experience},
            common::{
                dice_roller::DiceRoller,
                event_log::EventLog,
                roster::{ActorLookup, Actors},
            },
        },
    },
};

pub fn drain(
    In(Affliction { victim, rider, from }): In<Affliction>,
    mut victims: Actors<(&Name, &Career, &CombatState, &mut Health, &mut Conditions, &mut Abilities, &mut Drain)>,
    monsters: Actors<&Monster>,
    (scenario, options): (Res<Scenario>, Res<Options>),
    mut orders: ResMut<StandingOrders>,
    (mut dice, events): (DiceRoller, EventLog),
    mut commands: Commands,
) {
    let HitEffect::Drain(amount, ability) = rider else { return };
    let Some((name, career, state, mut health, mut conditions, mut abilities, mut drain)) = victims.by_id_mut(victim)
    else {
        return;
    };
    if !health.is_up() && (health.is_gone() || conditions.has(Condition::Petrified)) {
        return;
    }
    orders.interrupt();
    let who = name.clone();
    if options.drain == DrainOption::Experience {
        let lost = experience::level_span(career, &scenario.content);
        drain.deficit = drain.deficit.saturating_add(lost);
        return events.push(CombatEvent::Drained { who, ability: None, by: lost });
    }
    let lost = dice.amount(RollPurpose::Drain, amount).min(abilities.score(ability).into());
    let is_emptied = lost == u32::from(abilities.score(ability));
    drain.points.extend(std::iter::repeat_n(ability, lost as usize));
    *abilities = abilities.changed(ability, -lost.cast_signed());
    events.push(CombatEvent::Drained { who: who.clone(), ability: Some(ability), by: lost });
    if !is_emptied {
        return;
    }

    health.die(Remains::Lost);
    conditions.timed.clear();
    let Some(Monster { kind, .. }) = from.and_then(|from| monsters.by_id(from)) else { return };
    events.push(CombatEvent::Rose { who, creature: kind.clone() });
    if let Some(letter) = ('a'..='z').nth(monsters.iter().count()) {
        let name = format!("what was {name}").as_str().into();
        let risen = combat_stats::monster_bundle(
            ActorId::Foe(letter),
            name,
            Health::full(health.hit_points.most),
            Monster::of_kind(kind.clone()),
            &scenario.content,
        );
        commands.spawn(risen).insert(CombatState { position: state.position, ..CombatState::default() });
    }
}
