//! Paralysis, poison, stone and energy drain: what a hit does beside its damage.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Actor, ActorId, Actors, Affect, Blow, Company, DEATH, Dead, HitPoints, Monster, Supplies, Until};
use crate::{
    content::{Abilities, Ability, Condition, Content, DrainOption, Element, Gift, Nature, Options, Rider, SaveKind},
    dice::{DiceExpr, Modifier},
    game::{
        Clock, Event, Name, Purpose, Setting, Side, Watch,
        combat::Position,
        orders::Standing,
        steps::{Step, Steps, take_step},
        table::Table,
    },
};

const HOURS_AS_STONE: u32 = 7 * 24;
const A_POISONERS_EDGE: Modifier = Modifier(-2);

/// What the undead have taken, and is yet to come back.
#[derive(Component, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Drain {
    /// One entry for each point.
    pub points: Vec<Ability>,
    /// Experience to be earned back before any more counts.
    pub deficit: u32,
}

impl Drain {
    pub fn is_felt(&self) -> bool {
        !self.points.is_empty() || self.deficit > 0
    }

    pub fn undone(&self, abilities: Abilities) -> Abilities {
        self.points.iter().fold(abilities, |abilities, &ability| abilities.changed(ability, 1))
    }
}

pub fn suffer_rider(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, options, clock): (Res<Setting>, Res<Options>, Res<Clock>),
    mut standing: ResMut<Standing>,
    actors: Actors,
    mut commands: Commands,
) {
    take_step!(steps, Step::Afflict { victim, rider, from });
    let (content, company) = (&*setting.content, actors.company());
    let Some(victim) =
        company.get(victim).filter(|victim| victim.is_up() || victim.is_flesh() && matches!(rider, Rider::Drain(..)))
    else {
        return;
    };
    let against = match rider {
        Rider::Paralysis | Rider::Petrifaction => Some(SaveKind::Paralysis),
        Rider::Poison | Rider::Venom(_) | Rider::DeadlyPoison => Some(SaveKind::Death),
        Rider::Drain(..) => None,
    };
    if rider == Rider::Paralysis && (!victim.is_able() || victim.has(Gift::ProofAgainstParalysis, content)) {
        return;
    }
    let is_poison = against == Some(SaveKind::Death);
    if is_poison
        && victim
            .kind(content)
            .is_some_and(|kind| kind.nature == Nature::Undead || kind.immune.contains(&Element::Poison))
    {
        return;
    }
    let poisoner =
        from.and_then(|from| company.get(from)).filter(|from| is_poison && from.has(Gift::Poisoner, content));
    let potency = poisoner.map_or(Modifier(0), |_| A_POISONERS_EDGE);
    if against.is_some_and(|kind| table.passes(Purpose::Save(kind), Some(victim.name), victim.save(kind).plus(potency)))
    {
        return table.tell(Event::ShookOff { who: victim.name.clone(), rider });
    }
    standing.order = None;
    let (condition, until) = match rider {
        Rider::Paralysis => (Condition::Paralysed, Until::FightEnds),
        Rider::Petrifaction => (Condition::Petrified, Until::Time(clock.after_hours(HOURS_AS_STONE))),
        Rider::Poison => {
            (Condition::Poisoned, Until::Time(clock.after_hours(4 * table.amount(Purpose::TurnsAway, DiceExpr::D6))))
        }
        Rider::Venom(dice) => {
            let damage = table.amount(Purpose::Damage, dice);
            table.tell(Event::Envenomed { who: victim.name.clone(), damage: Some(damage) });
            return steps.push(Step::Wound(Blow { element: Element::Poison, ..Blow::plain(victim.id, damage) }));
        }
        Rider::DeadlyPoison => {
            table.tell(Event::Envenomed { who: victim.name.clone(), damage: None });
            return steps.push(Step::Wound(Blow::fatal(victim)));
        }
        Rider::Drain(dice, ability) => {
            if drain(victim, (dice, ability), options.drain, content, &mut table, &mut commands) {
                rise(victim, from.and_then(|from| company.get(from)), &company, content, &mut table, &mut commands);
            }
            return;
        }
    };
    commands.entity(victim.entity).give(condition, until);
    table.tell(Event::Affected { who: vec![victim.name.clone()], condition });
}

/// Whether nothing is left.
fn drain(
    victim: &Actor,
    (dice, ability): (DiceExpr, Ability),
    option: DrainOption,
    content: &Content,
    table: &mut Table,
    commands: &mut Commands,
) -> bool {
    let Some(sheet) = victim.sheet else { return false };
    let (who, mut drain) = (victim.name.clone(), sheet.drain.clone());
    if option == DrainOption::Experience {
        let lost = sheet.career.span(content);
        drain.deficit = drain.deficit.saturating_add(lost);
        commands.entity(victim.entity).insert(drain);
        table.tell(Event::Drained { who, ability: None, by: lost });
        return false;
    }
    let score = sheet.abilities.score(ability);
    let lost = table.amount(Purpose::Drain, dice).min(score.into());
    drain.points.extend(std::iter::repeat_n(ability, lost as usize));
    commands.entity(victim.entity).insert((sheet.abilities.changed(ability, -lost.cast_signed()), drain));
    table.tell(Event::Drained { who, ability: Some(ability), by: lost });
    lost == u32::from(score)
}

fn rise(
    victim: &Actor,
    slayer: Option<&Actor>,
    company: &Company,
    content: &Content,
    table: &mut Table,
    commands: &mut Commands,
) {
    commands
        .entity(victim.entity)
        .insert((Dead::Lost, super::Conditions::default(), HitPoints { now: DEATH, ..victim.hit_points }))
        .remove::<super::Dying>();
    let Some(Monster { kind, .. }) = slayer.and_then(|slayer| slayer.monster) else { return };
    table.tell(Event::Rose { who: victim.name.clone(), creature: kind.clone() });
    if let Some(letter) = ('a'..='z').nth(company.side(Side::Foes).count()) {
        let name = Name::from(format!("what was {}", victim.name).as_str());
        let body = Monster::new(kind.clone()).with_its_numbers(content);
        commands.spawn((
            ActorId::Foe(letter),
            name,
            HitPoints::full(victim.hit_points.most),
            Position(victim.at()),
            body,
        ));
    }
}

pub fn treat_poison(
    mut steps: ResMut<Steps>,
    mut table: Table,
    actors: Actors,
    mut supplies: Single<&mut Supplies>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Treat(patient));
    let Some(patient) = actors.get(patient) else { return };
    supplies.dressings = supplies.dressings.saturating_sub(1);
    commands.entity(patient.entity).cure(Condition::Poisoned);
    table.tell(Event::Treated { who: patient.name.clone() });
}

/// A drained point returns each dawn.
pub fn recover_from_drain(mut table: Table, clock: Res<Clock>, actors: Actors, mut commands: Commands) {
    if clock.watch() != Watch::Dawn {
        return;
    }
    for (actor, sheet) in actors.company().living_party().filter_map(|actor| Some((actor, actor.sheet?))) {
        let mut drain = sheet.drain.clone();
        if let Some(ability) = drain.points.pop() {
            commands.entity(actor.entity).insert((sheet.abilities.changed(ability, 1), drain));
            table.tell(Event::Regained { who: actor.name.clone(), ability });
        }
    }
}
