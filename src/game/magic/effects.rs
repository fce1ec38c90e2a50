//! What a spell, a breath or a gaze does to those it catches.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::caught;
use crate::{
    content::{Condition, Content, Effect, Element, Id, Item, Power, Spell},
    game::{
        Actor, ActorId, Clock, Event, Name, Purpose, Setting,
        character::{Actors, Affect, Blow, Company, Dead, Drain, HitPoints, Until},
        combat::Fight,
        gear::refit,
        steps::{Step, Steps, take_step},
        table::Table,
    },
};

const MOST_LEVELS_OF_DAMAGE: u32 = 10;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Spell(Id<Spell>),
    /// Its place among the user's powers.
    Creature(usize),
    Item(Id<Item>),
}

impl Source {
    pub fn power<'a>(&self, user: &Actor, content: &'a Content) -> Option<&'a Power> {
        match self {
            Self::Spell(spell) => content.spells.get(spell).map(|spell| &spell.power),
            &Self::Creature(index) => user.kind(content)?.powers.get(index).map(|known| &known.power),
            Self::Item(item) => content.items.get(item)?.power.as_ref(),
        }
    }

    /// A scroll is never weaker than the least caster who could have written it.
    fn level(&self, user: &Actor, content: &Content) -> u32 {
        let written =
            if let Self::Item(item) = self { content.items.get(item).and_then(Item::written_spell) } else { None };
        written
            .map_or(0, |spell| (2 * u32::from(content.spells[spell].level)).saturating_sub(1))
            .max(user.prowess.level)
    }
}

/// A power between its saves and its effects.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Impact {
    pub user: ActorId,
    pub source: Source,
    caught: Vec<ActorId>,
    pub saved: Vec<ActorId>,
}

impl Impact {
    pub fn could_fell(&self, victim: ActorId, company: &Company, content: &Content) -> bool {
        let (Some(user), Some(victim)) = (company.get(self.user), company.get(victim)) else { return false };
        let throws = self.source.level(user, content).min(MOST_LEVELS_OF_DAMAGE).cast_signed();
        self.source.power(user, content).into_iter().flat_map(|power| &power.effects).any(|effect| match *effect {
            Effect::Damage(dice, _) => dice.greatest() >= victim.hit_points.now,
            Effect::DamageALevel(dice, _) => dice.greatest().saturating_mul(throws) >= victim.hit_points.now,
            Effect::Give(condition, _) => condition.is_helpless(),
            Effect::Slay => true,
            _ => false,
        })
    }
}

fn withstood(damage: u32, element: Element, victim: &Actor, content: &Content) -> u32 {
    if victim.kind(content).is_some_and(|kind| kind.immune.contains(&element)) {
        0
    } else if victim.is(Condition::Resistant(element)) {
        damage / 2
    } else {
        damage
    }
}

pub fn unleash(mut steps: ResMut<Steps>, mut table: Table, setting: Res<Setting>, actors: Actors) {
    take_step!(steps, Step::Unleash { user, source, target });
    let (content, company) = (&*setting.content, actors.company());
    let (Some(user), Some(target)) = (company.get(user), company.get(target)) else { return };
    let Some(power) = source.power(user, content) else { return };
    let mut victims = caught(power, user, target, &company, content);
    if let Some(dice) = power.hit_dice {
        let mut left = table.amount(Purpose::HitDice, dice);
        victims.retain(|victim| {
            victim.is_able() && left.checked_sub(victim.prowess.level).map(|rest| left = rest).is_some()
        });
    }
    let mut saves = |victim: &Actor| {
        power.save.is_some_and(|kind| table.passes(Purpose::Save(kind), Some(victim.name), victim.save(kind)))
    };
    let (saved, failed): (Vec<&Actor>, Vec<_>) = victims.iter().partition(|victim| saves(victim));
    let ids = |actors: &[&Actor]| actors.iter().map(|actor| actor.id).collect();
    steps.push(Step::TakeEffect(Impact { user: user.id, source, caught: ids(&victims), saved: ids(&saved) }));
    let shielded = failed.iter().filter(|victim| power.save.is_some() && victim.magic_shield().is_some());
    steps.next(shielded.map(|victim| Step::OfferPlus(victim.id)));
}

pub fn take_effect(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, clock): (Res<Setting>, Res<Clock>),
    fight: Option<Res<Fight>>,
    actors: Actors,
    mut commands: Commands,
) {
    take_step!(steps, Step::TakeEffect(Impact { user, source, caught, saved }));
    let (content, company) = (&*setting.content, actors.company());
    let Some((user, power)) = company.get(user).and_then(|user| Some((user, source.power(user, content)?))) else {
        return;
    };
    let level = source.level(user, content);
    let victims: Vec<_> = caught.iter().filter_map(|id| Some((company.get(*id)?, saved.contains(id)))).collect();
    let unsaved = || victims.iter().filter(|(_, saved)| !saved).map(|&(victim, _)| victim);
    let (mut next, mut told) = (Vec::new(), false);
    let mut tell_of = |names: Vec<Name>, event: &dyn Fn(Vec<Name>) -> Event, table: &mut Table| {
        told |= !names.is_empty();
        if !names.is_empty() {
            table.tell(event(names));
        }
    };
    for effect in &power.effects {
        match *effect {
            Effect::Damage(dice, element) | Effect::DamageALevel(dice, element) => {
                let throws = if matches!(effect, Effect::Damage(..)) { 1 } else { level.min(MOST_LEVELS_OF_DAMAGE) };
                let full: u32 = (0..throws).map(|_| table.amount(Purpose::Damage, dice)).sum();
                for &(victim, saved) in &victims {
                    let damage = withstood(if saved { full / 2 } else { full }, element, victim, content);
                    if damage > 0 {
                        table.tell(Event::Hurt { who: victim.name.clone(), damage });
                        next.push(Step::Threaten(Blow {
                            from: Some(user.id),
                            element,
                            ..Blow::plain(victim.id, damage)
                        }));
                    }
                }
            }
            Effect::HealALevel(points) => {
                next.extend(unsaved().map(|friend| Step::Heal(friend.id, u32::from(points) * level)))
            }
            Effect::Slay => next.extend(unsaved().map(|victim| Step::Wound(Blow::fatal(victim)))),
            Effect::Heal(dice) => {
                next.extend(
                    unsaved()
                        .filter(|friend| friend.is_hurt())
                        .map(|friend| Step::Heal(friend.id, table.amount(Purpose::Healing, dice))),
                );
            }
            Effect::Give(condition, lasting) => {
                let until = Until::after(lasting, *clock, fight.as_ref().map_or(0, |fight| fight.round));
                let proof = |victim: &Actor| {
                    condition == Condition::Poisoned && withstood(1, Element::Poison, victim, content) == 0
                };
                let takers =
                    || unsaved().filter(|victim| (victim.is_up() || !power.aim.is_hostile()) && !proof(victim));
                for victim in takers() {
                    commands.entity(victim.entity).give(condition, until);
                }
                tell_of(
                    takers().map(|victim| victim.name.clone()).collect(),
                    &|who| Event::Affected { who, condition },
                    &mut table,
                );
            }
            Effect::Cure(condition) => {
                let sufferers = || unsaved().filter(|friend| friend.is(condition));
                for friend in sufferers() {
                    commands.entity(friend.entity).cure(condition);
                }
                tell_of(
                    sufferers().map(|friend| friend.name.clone()).collect(),
                    &|who| Event::Freed { who, condition },
                    &mut table,
                );
            }
            Effect::Raise => {
                let bodies = || unsaved().filter(|friend| friend.remains == Some(Dead::Body));
                for body in bodies() {
                    commands.entity(body.entity).remove::<Dead>().insert(HitPoints { now: 1, ..body.hit_points });
                }
                tell_of(bodies().map(|body| body.name.clone()).collect(), &Event::Raised, &mut table);
            }
            Effect::Restore => {
                let drained = || {
                    unsaved().filter_map(|friend| Some((friend, friend.sheet.filter(|sheet| sheet.drain.is_felt())?)))
                };
                for (friend, sheet) in drained() {
                    commands.entity(friend.entity).insert((sheet.drain.undone(*sheet.abilities), Drain::default()));
                }
                tell_of(drained().map(|(friend, _)| friend.name.clone()).collect(), &Event::Restored, &mut table);
            }
            Effect::LiftCurse => {
                let cursed = || unsaved().filter(|friend| friend.prowess.bears_a_curse);
                for friend in cursed() {
                    let content = setting.content.clone();
                    refit(friend, &mut commands, move |gear| {
                        for thing in gear.things.iter_mut().filter(|thing| thing.item(&content).cursed) {
                            thing.place = None;
                        }
                    });
                }
                tell_of(cursed().map(|friend| friend.name.clone()).collect(), &Event::Uncursed, &mut table);
            }
            Effect::ReadMagic => next.push(Step::ReadMagic),
            Effect::Gain(boon) => next.push(Step::Gain(boon)),
            Effect::Weather(ref weather) => next.push(Step::CallWeather(weather.clone())),
            Effect::FindTheWay => next.push(Step::FindTheWay(user.name.clone())),
        }
    }
    if !told && next.is_empty() {
        table.tell(Event::NoEffect);
    }
    steps.next(next);
}
