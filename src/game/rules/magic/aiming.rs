//! Whom a power can be aimed at, whom it then catches, and their saves.

use bevy::ecs::prelude::*;

use crate::{
    content::{Aim, Content, CreatureType, Effect, Power},
    game::{
        model::{
            ActorId, CombatStep, Drain, Field, Life, MagicStep, PendingPower, PowerSource, Refusal, Remains,
            RollPurpose, Scenario, Side, Steps,
        },
        rules::{
            common::{
                actor_queries::{Fighter, FighterData},
                dice_roller::DiceRoller,
                plan::require,
                roster::Roster,
            },
            items::equipping,
        },
    },
    region::HexNumber,
};

pub fn power_of<'c>(source: &PowerSource, user: &Fighter, content: &'c Content) -> Option<&'c Power> {
    match source {
        PowerSource::Spell(spell) => content.spells.get(spell).map(|spell| &spell.power),
        &PowerSource::Creature(index) => user.kind(content)?.powers.get(index).map(|known| &known.power),
        PowerSource::Item(item) => content.items.get(item)?.power.as_ref(),
    }
}

fn would_help(power: &Power, friend: &Fighter) -> bool {
    power.effects.iter().any(|effect| match *effect {
        Effect::Raise => friend.health.life == Life::Dead(Remains::Carried),
        _ if friend.health.is_gone() => false,
        Effect::Heal(_) | Effect::HealALevel(_) => friend.health.is_hurt(),
        Effect::Cure(condition) => friend.has_condition(condition),
        Effect::LiftCurse => friend.stats.bears_a_curse,
        Effect::Restore => friend.drain.is_some_and(Drain::is_felt),
        _ => true,
    })
}

/// A power is refused if it would do a friend no good.
pub fn check_target(
    power: &Power,
    user: &Fighter,
    target: &Fighter,
    fighters: &Roster<Fighter>,
) -> Result<(), Refusal> {
    let is_a_friend = user.side() == target.side();
    let (fits, is_useful) = match power.aim {
        Aim::Caster => (user.id() == target.id(), would_help(power, user)),
        Aim::Friends => (user.id() == target.id(), fighters.side(user.side()).any(|friend| would_help(power, friend))),
        Aim::Friend => (is_a_friend, would_help(power, target)),
        Aim::Foe | Aim::Foes(_) | Aim::Burst(_) | Aim::Line | Aim::Cone => {
            (!is_a_friend && target.is_up() && target.can_be_hurt(), true)
        }
    };
    require(fits, Refusal::NoSuchTarget)?;
    if is_useful { Ok(()) } else { Err(Refusal::NoNeed(target.name.clone())) }
}

fn is_susceptible(power: &Power, fighter: &Fighter, content: &Content) -> bool {
    let nature = fighter.kind(content).map_or(CreatureType::People, |kind| kind.nature);
    (power.only.is_empty() || power.only.contains(&nature))
        && power.strongest.is_none_or(|most| fighter.stats.level <= most.into())
}

/// Where a hex lies against the line to a target, in whole numbers.
struct Ray {
    /// This is twice the dot product.
    along: i32,
    /// This is the cross product, in units of √3 / 2.
    across: i32,
    length_squared: i32,
}

/// Gives nothing for a hex that is not ahead.
fn ray(from: HexNumber, target: HexNumber, at: HexNumber) -> Option<Ray> {
    let [a, b] = [target, at].map(|hex| Field::LAYOUT.axial(hex) - Field::LAYOUT.axial(from));
    let along = 2 * a.x * b.x + 2 * a.y * b.y + a.x * b.y + a.y * b.x;
    (along > 0).then_some(Ray {
        along,
        across: a.x * b.y - a.y * b.x,
        length_squared: a.x * a.x + a.x * a.y + a.y * a.y,
    })
}

/// Gives everyone within the power's aim whom it can affect, nearest the target first.
pub fn caught<'r, 'a>(
    power: &Power,
    user: &Fighter,
    target: &Fighter,
    fighters: &'r Roster<Fighter<'a>>,
    content: &Content,
) -> Vec<&'r Fighter<'a>> {
    let is_near = |other: &Fighter, centre: HexNumber, radius: u8| {
        other.state.position.is_some_and(|at| Field::distance(at, centre) <= radius.into())
    };
    let ahead =
        |other: &Fighter| ray(user.at(), target.at(), other.at()).filter(|_| is_near(other, user.at(), power.range));
    let is_within = |other: &&Fighter| match power.aim {
        Aim::Caster | Aim::Friend | Aim::Foe => other.id() == target.id(),
        Aim::Friends => other.side() == user.side() && !other.health.is_gone(),
        _ if !other.can_be_hurt() || !other.is_up() && other.side() == Side::Foes => false,
        Aim::Foes(radius) => other.side() == target.side() && other.is_up() && is_near(other, target.at(), radius),
        Aim::Burst(radius) => is_near(other, target.at(), radius),
        // A line catches what is within half a hex of it, and a cone what is within 30 degrees.
        Aim::Line => ahead(other).is_some_and(|ray| 3 * ray.across.pow(2) <= ray.length_squared),
        Aim::Cone => ahead(other).is_some_and(|ray| 3 * ray.across.abs() <= ray.along),
    };
    let mut caught: Vec<_> =
        fighters.iter().filter(is_within).filter(|other| is_susceptible(power, other, content)).collect();
    caught.sort_by_key(|other| Field::distance(other.at(), target.at()));
    caught
}

pub fn release(
    In((user, source, target)): In<(ActorId, PowerSource, ActorId)>,
    fighters: Query<FighterData>,
    scenario: Res<Scenario>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
) {
    let fighters = Roster::of(&fighters);
    let Some((user, target)) = fighters.get(user).zip(fighters.get(target)) else { return };
    let Some(power) = power_of(&source, user, &scenario.content) else { return };
    let mut victims = caught(power, user, target, &fighters, &scenario.content);
    if let Some(hit_dice) = power.hit_dice {
        let mut left = dice.amount(RollPurpose::HitDice, hit_dice);
        victims.retain(|victim| {
            victim.is_able() && left.checked_sub(victim.stats.level).map(|rest| left = rest).is_some()
        });
    }
    let mut saves = |victim: &Fighter| {
        power.save.is_some_and(|kind| dice.passes(RollPurpose::Save(kind), Some(victim.name), victim.save(kind)))
    };
    let (saved, failed): (Vec<&Fighter>, Vec<_>) = victims.iter().partition(|victim| saves(victim));
    let has_a_plus =
        |victim: &&Fighter| power.save.is_some() && equipping::magic_shield(victim, victim.equipment).is_some();
    let ids = |fighters: &[&Fighter]| fighters.iter().map(|fighter| fighter.id()).collect();
    steps.push_all_next(failed.into_iter().filter(has_a_plus).map(|victim| CombatStep::OfferPlus(victim.id()))).then(
        MagicStep::TakeEffect(PendingPower { user: user.id(), source, caught: ids(&victims), saved: ids(&saved) }),
    );
}
