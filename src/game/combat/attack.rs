//! One swing, bite or shot.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Battlefield, odds::MIGHTY};
use crate::{
    content::{ClassSkill, Condition, Nature, Rider, SaveKind},
    dice::Modifier,
    game::{
        ActorId, Event, Purpose,
        character::{Actors, Affect, Blow},
        steps::{Step, Steps, take_step},
        table::Table,
    },
};

const CRITICAL: u32 = 20;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Strike {
    pub attacker: ActorId,
    /// Its place among the attacker's attacks.
    pub attack: usize,
    pub target: ActorId,
    pub aimed: bool,
    pub tumbling: bool,
}

pub fn strike(
    mut steps: ResMut<Steps>,
    mut table: Table,
    actors: Actors,
    battlefield: Battlefield,
    mut commands: Commands,
) {
    take_step!(steps, Step::Strike(strike));
    let company = actors.company();
    let (Some(battle), Some(attacker), Some(target)) =
        (battlefield.battle(&company), company.get(strike.attacker), company.get(strike.target))
    else {
        return;
    };
    let merciless = attacker.kind(battle.content).is_some_and(|kind| kind.kills_the_fallen());
    let worthwhile = attacker.is_able() && target.is_flesh() && (target.is_up() || merciless);
    let Some(attack) = attacker.prowess.attacks.get(strike.attack).filter(|_| worthwhile) else { return };
    let odds = battle.odds(attacker, attack, target, strike.aimed);
    let (who, whom) = (attacker.name.clone(), target.name.clone());
    commands.entity(attacker.entity).cure(Condition::Invisible);
    let mighty = odds.deed_die.is_some_and(|die| table.passes(Purpose::Deed, None, die));
    let roll = table.test(Purpose::Attack, None, odds.to_hit(mighty));
    if !roll.succeeded() {
        return table.tell(Event::Missed {
            attacker: attacker.id,
            who,
            whom,
            target: target.id,
            helpless: !target.is_able(),
            shot: attack.range.is_some(),
        });
    }
    let critical = roll.natural() == CRITICAL;
    let mut throw =
        |bonus| odds.damage.iter().map(|&(dice, edge)| table.total(Purpose::Damage, None, dice, bonus, edge)).max();
    let Some(mut damage) = throw(odds.damage_bonus + if mighty { MIGHTY } else { Modifier(0) }) else {
        return table.tell(Event::Missed {
            attacker: attacker.id,
            who,
            whom,
            target: target.id,
            helpless: true,
            shot: false,
        });
    };
    if critical {
        damage += throw(Modifier(0)).unwrap_or(0);
    }
    if odds.backstab || strike.tumbling {
        damage *= 2;
        table.tell(Event::Doubled { who: who.clone(), tumbling: strike.tumbling });
    }
    let mark = attack.range.is_none()
        && target.surprised
        && target.kind(battle.content).is_some_and(|kind| kind.nature == Nature::People);
    let against = SaveKind::Death;
    if mark
        && table.second_chance(attacker, ClassSkill::Assassinate, battle.content)
        && !table.passes(Purpose::Save(against), Some(target.name), target.save(against))
    {
        damage = damage.max(target.hit_points.now);
    }
    let damage = damage.max(1).cast_unsigned();
    table.tell(Event::Hit { who, whom, verb: attack.verb.clone(), critical, damage });
    let venom = (attack.rider.is_none() && attacker.is(Condition::Venomous)).then_some(Rider::Poison);
    if venom.is_some() {
        commands.entity(attacker.entity).cure(Condition::Venomous);
    }
    let blow =
        Blow { from: Some(attacker.id), critical, rider: attack.rider.or(venom), ..Blow::plain(target.id, damage) };
    let follow_through = odds.deed_die.map(|_| Step::FollowThrough { strike, mighty });
    steps.next([Step::Threaten(blow)].into_iter().chain(follow_through));
}
