//! A monster's breath, gaze, spell or great blow. It is shown as the round begins, takes the place of the monster's
//! action, and lands as the round ends, so the party always has a turn in which to answer it.

use bevy::ecs::prelude::*;

use super::{
    battle::{Battle, Battlefield},
    combat_spells, tactics,
};
use crate::{
    content::{Condition, Effect, Power, Tactics},
    game::{
        model::{
            Blow, CombatEvent, CombatState, CombatStep, Field, Fight, MagicEvent, MagicStep, Monster, PowerSource,
            RollPurpose, Side, StandingOrders, Steps, WindUp, WindUpKind,
        },
        rules::{
            common::{actor_queries::Fighter, dice_roller::DiceRoller, edits::Edits, event_log::EventLog},
            magic::aiming,
        },
    },
};

/// A touch that would need a move has no target.
pub fn target_of<'b, 'a>(battle: &'b Battle<'a>, foe: &Fighter, power: &Power) -> Option<&'b Fighter<'a>> {
    let target = battle.fighters.get(tactics::best_target(battle, foe, power)?)?;
    (combat_spells::check_power(battle, foe, power, target) == Ok(None)).then_some(target)
}

fn choose_power(battle: &Battle, foe: &Fighter, dice: &mut DiceRoller) -> Option<WindUpKind> {
    let used = &foe.monster?.powers_used;
    let uses = |index| used.iter().filter(|&&used| used == index).count();
    let mut left =
        foe.kind(battle.content)?.powers.iter().enumerate().filter(|&(index, known)| uses(index) < known.uses.into());
    let chosen =
        left.find(|(_, known)| target_of(battle, foe, &known.power).is_some() && dice.passes_secretly(known.chance));
    chosen.map(|(index, _)| WindUpKind::Power(index))
}

/// A great blow falls on a character's hex, and on the next one round.
fn choose_smash(battle: &Battle, foe: &Fighter, dice: &mut DiceRoller) -> Option<WindUpKind> {
    let is_beside = |at| Field::distance(at, foe.at()) == 1;
    let target =
        battle.enemies_of(foe).find(|enemy| battle.tactics_of(foe) == Tactics::Smash && is_beside(enemy.at()))?.at();
    let sides = Field::LAYOUT.neighbours(target).into_iter().filter(|&at| is_beside(at) && battle.field().is_open(at));
    let other =
        sides.max_by_key(|&at| battle.occupant(at).map_or(1, |other| 2 * u8::from(other.side() == Side::Party)));
    dice.passes_secretly(battle.content.campaign.fights.smashes)
        .then_some(WindUpKind::Smash([target, other.unwrap_or(target)]))
}

fn would_wound_several(battle: &Battle, foe: &Fighter, power: &Power) -> bool {
    let wounds = power.effects.iter().any(|effect| matches!(effect, Effect::Damage(..) | Effect::DamageALevel(..)));
    let caught = |target| aiming::caught(power, foe, target, &battle.fighters, battle.content).len();
    wounds && target_of(battle, foe, power).is_some_and(|target| caught(target) > 1)
}

/// "Fight on" stops for a power that would wound several, and for a great blow that could take half of what someone
/// has left.
pub fn wind_up(
    mut fight: ParamSet<(Battlefield, If<ResMut<Fight>>)>,
    mut states: Edits<CombatState>,
    mut orders: ResMut<StandingOrders>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let battlefield = fight.p0();
    let battle = battlefield.battle();
    let mut wind_ups = Vec::new();
    for foe in battle.fighters.side(Side::Foes).filter(|foe| foe.is_ready() && !foe.has_condition(Condition::Fleeing)) {
        let Some(kind) = choose_power(&battle, foe, &mut dice).or_else(|| choose_smash(&battle, foe, &mut dice)) else {
            continue;
        };
        let power = match kind {
            WindUpKind::Power(index) => foe.kind(battle.content).map(|creature| {
                let known = &creature.powers[index];
                if would_wound_several(&battle, foe, &known.power) {
                    orders.interrupt();
                }
                known.name.clone()
            }),
            WindUpKind::Smash(hexes) => {
                let most: i32 = blows_of(foe).map(|dice| dice.greatest()).sum();
                if battle
                    .enemies_of(foe)
                    .any(|enemy| hexes.contains(&enemy.at()) && 2 * most >= enemy.health.hit_points.now)
                {
                    orders.interrupt();
                }
                None
            }
        };
        events.push(CombatEvent::WoundUp { who: foe.name.clone(), power });
        states.change(foe, |state| state.readiness = None);
        wind_ups.push(WindUp { who: foe.id(), kind });
    }
    fight.p1().wind_ups = wind_ups;
}

/// A great blow cannot miss, and has the damage of all the creature's attacks in melee.
pub fn blows_of<'f>(foe: &'f Fighter) -> impl Iterator<Item = crate::dice::DiceExpr> + 'f {
    foe.stats.attacks.iter().filter(|attack| attack.range.is_none()).map(|attack| attack.damage)
}

pub fn release(
    mut fight: ParamSet<(Battlefield, If<ResMut<Fight>>)>,
    mut monsters: Edits<Monster>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let Some(WindUp { who, kind }) = fight.p1().wind_ups.pop() else { return };
    steps.push_next(CombatStep::Release);
    let battlefield = fight.p0();
    let battle = battlefield.battle();
    let Some(foe) = battle.fighters.get(who).filter(|foe| foe.is_able() && !foe.has_condition(Condition::Fleeing))
    else {
        return;
    };
    match kind {
        WindUpKind::Power(index) => {
            let Some(known) = foe.kind(battle.content).and_then(|creature| creature.powers.get(index)) else { return };
            let Some(target) = target_of(&battle, foe, &known.power) else { return };
            monsters.change(foe, move |monster| monster.powers_used.push(index));
            events.push(MagicEvent::CreaturePowerUsed {
                who: foe.name.clone(),
                whom: target.name.clone(),
                verb: known.verb.clone(),
            });
            steps.push_next(MagicStep::Release {
                user: who,
                source: PowerSource::Creature(index),
                target: target.id(),
            });
        }
        WindUpKind::Smash(hexes) => {
            let is_under_it = |other: &&Fighter| {
                hexes.contains(&other.at()) && other.is_up() && other.can_be_hurt() && other.id() != who
            };
            let victims: Vec<_> = battle.occupants().filter(is_under_it).collect();
            events.push(CombatEvent::Smashed {
                who: foe.name.clone(),
                whom: victims.iter().map(|victim| victim.name.clone()).collect(),
            });
            for victim in victims {
                let damage = blows_of(foe).map(|blow| dice.amount(RollPurpose::Damage, blow)).sum::<u32>().max(1);
                events.push(CombatEvent::Hurt { who: victim.name.clone(), damage });
                steps.push_next(CombatStep::OfferShield(Blow { from: Some(who), ..Blow::plain(victim.id(), damage) }));
            }
        }
    }
}
