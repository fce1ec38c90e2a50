//! What a spell, a breath or a gaze does to those it catches. A save halves damage, and escapes all else.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::aiming;
use crate::{
    content::{Abilities, Condition, ConditionDuration, Content, Effect, Element, Item},
    game::{
        model::{
            ActorId, Blow, CharacterEvent, Clock, CombatEvent, CombatStep, Conditions, Drain, Equipment, Event, Fight,
            Health, ItemEvent, ItemStep, Life, MagicEvent, Name, PendingPower, PowerSource, Remains, RollPurpose,
            Scenario, Step, Steps, Until, WildernessStep,
        },
        rules::common::{
            actor_queries::{Fighter, FighterData},
            dice_roller::DiceRoller,
            edits::Edits,
            event_log::EventLog,
            roster::Roster,
        },
    },
};

const MOST_LEVELS_OF_DAMAGE: u32 = 10;

/// A scroll is never weaker than the least caster who could have written it.
fn caster_level(source: &PowerSource, user: &Fighter, content: &Content) -> u32 {
    let written =
        if let PowerSource::Item(item) = source { content.items.get(item).and_then(Item::written_spell) } else { None };
    written.map_or(0, |spell| (2 * u32::from(content.spells[spell].level)).saturating_sub(1)).max(user.stats.level)
}

/// At its worst the power would put the victim out of the fight.
pub fn could_fell(pending: &PendingPower, victim: ActorId, fighters: &Roster<Fighter>, content: &Content) -> bool {
    let Some((user, victim)) = fighters.get(pending.user).zip(fighters.get(victim)) else { return false };
    let throws = caster_level(&pending.source, user, content).min(MOST_LEVELS_OF_DAMAGE).cast_signed();
    let hit_points = victim.health.hit_points.now;
    let mut effects = aiming::power_of(&pending.source, user, content).into_iter().flat_map(|power| &power.effects);
    effects.any(|effect| match *effect {
        Effect::Damage(dice, _) => dice.greatest() >= hit_points,
        Effect::DamageALevel(dice, _) => dice.greatest().saturating_mul(throws) >= hit_points,
        Effect::Give(condition, _) => condition.is_helpless(),
        Effect::Slay => true,
        _ => false,
    })
}

fn after_resistance(damage: u32, element: Element, victim: &Fighter, content: &Content) -> u32 {
    if victim.kind(content).is_some_and(|kind| kind.immune.contains(&element)) {
        0
    } else if victim.has_condition(Condition::Resistant(element)) {
        damage / 2
    } else {
        damage
    }
}

fn ends_at(lasting: ConditionDuration, clock: Clock, round: u32) -> Until {
    match lasting {
        ConditionDuration::Rounds(rounds) => Until::Round(round + u32::from(rounds)),
        ConditionDuration::Fight => Until::FightEnds,
        ConditionDuration::Hours(hours) => Until::Time(clock.after_hours(hours.into())),
    }
}

/// Changes each of these, and gives their names if there are any.
fn affect<'r, 'a: 'r>(
    fighters: impl Iterator<Item = &'r Fighter<'a>>,
    mut change: impl FnMut(&Fighter),
) -> Option<Vec<Name>> {
    let names: Vec<_> = fighters.inspect(|fighter| change(fighter)).map(|fighter| fighter.name.clone()).collect();
    (!names.is_empty()).then_some(names)
}

/// What a power can change directly. Damage and healing are steps of their own.
#[derive(SystemParam)]
pub struct PowerEdits<'w, 's> {
    conditions: Edits<'w, 's, Conditions>,
    health: Edits<'w, 's, Health>,
    abilities: Edits<'w, 's, Abilities>,
    drain: Edits<'w, 's, Drain>,
    equipment: Edits<'w, 's, Equipment>,
}

impl PowerEdits<'_, '_> {
    fn raise(&mut self, body: &Fighter) {
        self.health.change(body, |health| {
            health.life = Life::Up;
            health.hit_points.now = 1;
        });
    }

    fn restore(&mut self, friend: &Fighter) {
        let drain = friend.drain.cloned().unwrap_or_default();
        self.abilities.change(friend, move |abilities| *abilities = drain.undone(*abilities));
        self.drain.change(friend, |drain| *drain = Drain::default());
    }

    fn lift_curse(&mut self, friend: &Fighter, content: &Content) {
        let items = friend.equipment.into_iter().flat_map(|equipment| &equipment.items);
        for id in items.filter(|item| item.data(content).cursed).map(|item| item.id) {
            self.equipment.change(friend, move |equipment| equipment.change(id, |item| item.slot = None));
        }
    }
}

pub fn take_effect(
    In(PendingPower { user, source, caught, saved }): In<PendingPower>,
    fighters: Query<FighterData>,
    (scenario, clock, fight): (Res<Scenario>, Res<Clock>, Option<Res<Fight>>),
    mut edits: PowerEdits,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let content = &*scenario.content;
    let fighters = Roster::of(&fighters);
    let Some(user) = fighters.get(user) else { return };
    let Some(power) = aiming::power_of(&source, user, content) else { return };
    let level = caster_level(&source, user, content);
    let victims = || caught.iter().filter_map(|&id| fighters.get(id));
    let unsaved = || victims().filter(|victim| !saved.contains(&victim.id()));
    let mut next: Vec<Step> = Vec::new();
    let mut has_told = false;
    let mut tell = |event: Option<Event>| {
        has_told |= event.is_some();
        event.into_iter().for_each(|event| events.push(event));
    };
    for effect in &power.effects {
        match *effect {
            Effect::Damage(damage, element) | Effect::DamageALevel(damage, element) => {
                let throws = if matches!(effect, Effect::Damage(..)) { 1 } else { level.min(MOST_LEVELS_OF_DAMAGE) };
                let full: u32 = (0..throws).map(|_| dice.amount(RollPurpose::Damage, damage)).sum();
                for victim in victims() {
                    let rolled = if saved.contains(&victim.id()) { full / 2 } else { full };
                    let damage = after_resistance(rolled, element, victim, content);
                    if damage > 0 {
                        events.push(CombatEvent::Hurt { who: victim.name.clone(), damage });
                        let blow = Blow { from: Some(user.id()), element, ..Blow::plain(victim.id(), damage) };
                        next.push(CombatStep::OfferShield(blow).into());
                    }
                }
            }
            Effect::Slay => {
                next.extend(unsaved().map(|victim| CombatStep::Wound(Blow::fatal(victim.id(), victim.health)).into()))
            }
            Effect::HealALevel(points) => {
                next.extend(unsaved().map(|friend| CombatStep::Heal(friend.id(), u32::from(points) * level).into()));
            }
            Effect::Heal(healing) => {
                let hurt = unsaved().filter(|friend| friend.health.is_hurt());
                next.extend(
                    hurt.map(|friend| CombatStep::Heal(friend.id(), dice.amount(RollPurpose::Healing, healing)).into()),
                );
            }
            Effect::Give(condition, lasting) => {
                let until = ends_at(lasting, *clock, fight.as_ref().map_or(0, |fight| fight.round));
                let resists = |victim: &Fighter| {
                    victim.conditions.shrug_off(condition)
                        || condition == Condition::Poisoned
                            && after_resistance(1, Element::Poison, victim, content) == 0
                };
                let takers =
                    unsaved().filter(|&victim| (victim.is_up() || !power.aim.is_hostile()) && !resists(victim));
                let who = affect(takers, |victim| edits.conditions.give(victim, condition, until));
                tell(who.map(|who| CharacterEvent::ConditionGained { who, condition }.into()));
            }
            Effect::Cure(condition) => {
                let sufferers = unsaved().filter(|friend| friend.has_condition(condition));
                let who = affect(sufferers, |friend| edits.conditions.cure(friend, condition));
                tell(who.map(|who| CharacterEvent::ConditionEnded { who, condition }.into()));
            }
            Effect::Raise => {
                let bodies = unsaved().filter(|friend| friend.health.life == Life::Dead(Remains::Carried));
                tell(affect(bodies, |body| edits.raise(body)).map(|who| MagicEvent::Raised(who).into()));
            }
            Effect::Restore => {
                let drained = unsaved().filter(|friend| friend.drain.is_some_and(Drain::is_felt));
                tell(affect(drained, |friend| edits.restore(friend)).map(|who| MagicEvent::Restored(who).into()));
            }
            Effect::LiftCurse => {
                let cursed = unsaved().filter(|friend| friend.stats.bears_a_curse);
                tell(
                    affect(cursed, |friend| edits.lift_curse(friend, content))
                        .map(|who| ItemEvent::Uncursed(who).into()),
                );
            }
            Effect::ReadMagic => next.push(ItemStep::ReadMagic.into()),
            Effect::Gain(boon) => next.push(WildernessStep::GainBoon(boon).into()),
            Effect::Weather(ref weather) => next.push(WildernessStep::SetWeather(weather.clone()).into()),
            Effect::FindTheWay => next.push(WildernessStep::ShowTheWay(user.name.clone()).into()),
        }
    }
    if !has_told && next.is_empty() {
        events.push(MagicEvent::NoEffect);
    }
    steps.push_all_next(next);
}
