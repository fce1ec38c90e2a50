//! One swing, bite or shot.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Battlefield;
use crate::{
    dice::Modifier,
    game::{
        ActorId, Event, Purpose, Side,
        character::{Actors, Blow},
        steps::{Step, Steps, take_step},
        table::Table,
    },
};

const CRITICAL: u32 = 20;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Strike {
    pub attacker: ActorId,
    /// Its place among the attacker's attacks.
    pub attack: usize,
    pub target: ActorId,
}

pub fn strike(mut steps: ResMut<Steps>, mut table: Table, actors: Actors, battlefield: Battlefield) {
    take_step!(steps, Step::Strike(strike));
    let company = actors.company();
    let (Some(battle), Some(attacker), Some(target)) =
        (battlefield.battle(&company), company.get(strike.attacker), company.get(strike.target))
    else {
        return;
    };
    let merciless = attacker.id.side() == Side::Foes && battle.kind().kills_the_fallen();
    let Some(attack) =
        attacker.prowess.attacks.get(strike.attack).filter(|_| target.is_up() || merciless && !target.dead)
    else {
        return;
    };
    let odds = battle.odds(attacker, attack, target);
    let (who, whom) = (attacker.name.clone(), target.name.clone());
    let roll = table.test(Purpose::Attack, None, odds.to_hit);
    if !roll.succeeded() {
        return table.tell(Event::Missed { who, whom, helpless: !target.is_able(), shot: attack.range.is_some() });
    }
    let critical = roll.natural() == CRITICAL;
    let mut damage = table.total(Purpose::Damage, None, odds.damage, odds.damage_bonus, odds.damage_edge);
    if critical {
        damage += table.total(Purpose::Damage, None, odds.damage, Modifier(0), odds.damage_edge);
    }
    let damage = damage.max(1).cast_unsigned();
    table.tell(Event::Hit { who, whom, verb: attack.verb.clone(), critical, damage });
    steps.push(Step::Threaten(Blow {
        target: target.id,
        damage,
        from: Some(attacker.id),
        paralyses: attack.paralyses,
    }));
}
