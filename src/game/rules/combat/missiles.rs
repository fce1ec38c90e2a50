//! A shot takes a missile weapon, range and a line of sight, and cannot be made from melee.

use bevy::ecs::prelude::*;

use super::{battle::Battle, weapons, weapons::Range};
use crate::{
    content::{Attack, Condition},
    game::{
        model::{ActorId, CombatRefusal, CombatStats, Field, Refusal, Side, Strike, Supplies},
        rules::common::{
            actor_queries::Fighter,
            plan::require,
            roster::{ActorLookup, Actors},
        },
    },
};

pub fn check_line(battle: &Battle, from: &Fighter, target: &Fighter, range: u8) -> Result<(), Refusal> {
    require(Field::distance(from.at(), target.at()) <= range.into(), CombatRefusal::OutOfRange)?;
    require(
        !from.has_condition(Condition::Blinded) && battle.field().has_sight(from.at(), target.at()),
        CombatRefusal::NoSight,
    )
}

pub fn check_shot(battle: &Battle, archer: &Fighter, target: ActorId) -> Result<(), Refusal> {
    let Some(&Attack { range: Some(range), arrows, .. }) = archer.stats.missile() else {
        return Err(CombatRefusal::NoMissile(archer.name.clone()).into());
    };
    if battle.is_engaged(archer, archer.at()) || archer.state.readiness.is_some_and(|readiness| readiness.disengaged) {
        return Err(CombatRefusal::InMelee(archer.name.clone()).into());
    }
    require(!arrows || battle.arrows > 0 || archer.side() == Side::Foes, CombatRefusal::NoArrows)?;
    let target = battle.target_on(archer.side().other(), target)?;
    weapons::check_can_harm(archer, target, Range::Missile, battle.content)?;
    check_line(battle, archer, target, range)
}

/// An aimed shot allows no move that round.
pub fn check_aimed_shot(battle: &Battle, archer: &Fighter, target: ActorId) -> Result<(), Refusal> {
    require(!archer.state.readiness.is_some_and(|readiness| readiness.moved), CombatRefusal::HasMoved)?;
    check_shot(battle, archer, target)
}

/// Only the party counts its arrows.
pub fn spend_arrow(In(strike): In<Strike>, archers: Actors<&CombatStats>, mut supplies: ResMut<Supplies>) {
    if strike.attacker.side() == Side::Party
        && archers
            .by_id(strike.attacker)
            .and_then(|stats| stats.attacks.get(strike.attack))
            .is_some_and(|attack| attack.arrows)
    {
        supplies.arrows = supplies.arrows.saturating_sub(1);
    }
}
