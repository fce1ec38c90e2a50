//! Stopping a friend's bleeding, binding wounds after a fight, and sleeping them off.

use bevy::ecs::prelude::*;

use super::{Actor, Actors, Bloodied, Dying, Supplies, bleed};
use crate::{
    content::{Ability, Difficulty, Options, Rules},
    dice::{Check, DiceExpr, Edge, Modifier},
    game::{
        Event, Purpose, Setting,
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::Fatigue,
    },
};

/// By default first aid needs no roll.
pub fn aid_check(helper: &Actor, options: Options, fatigue: &Fatigue, rules: &Rules) -> Option<Check> {
    let sheet = helper.sheet.filter(|_| options.hard_first_aid)?;
    Some(sheet.check(Ability::Wisdom, Difficulty::Hard, rules).with(fatigue.edge()))
}

/// Whether the bleeding stops.
pub fn give_aid(
    helper: &Actor,
    patient: &Actor,
    check: Option<Check>,
    table: &mut Table,
    commands: &mut Commands,
) -> bool {
    let stopped = check.is_none_or(|check| table.passes(Purpose::FirstAid, Some(helper.name), check));
    if stopped {
        commands.entity(patient.entity).insert(Dying::STABLE);
    }
    table.tell(Event::Aided { who: helper.name.clone(), whom: patient.name.clone(), stopped });
    stopped
}

/// Rounds go on until nobody is bleeding. In each, everyone able gives aid.
pub fn tend_the_dying(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, options): (Res<Setting>, Res<Options>),
    actors: Actors,
    fatigue: Single<&Fatigue>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Tend);
    let company = actors.company();
    if company.living_party().next().is_none() {
        let any_missing = company.party().any(|actor| actor.remains == Some(super::Dead::Missing));
        return if any_missing { steps.push(Step::TurnUp) } else { table.tell(Event::TheEnd) };
    }
    let mut bleeding: Vec<_> = company.party().filter(|actor| actor.is_bleeding()).copied().collect();
    if bleeding.is_empty() {
        return;
    }
    bleeding.sort_by_key(|actor| -actor.hit_points.now);
    for helper in company.able_party() {
        bleeding.pop_if(|worst| {
            give_aid(
                helper,
                worst,
                aid_check(helper, *options, &fatigue, &setting.content.rules),
                &mut table,
                &mut commands,
            )
        });
    }
    bleed(&bleeding.into_iter().collect(), &mut table, &mut commands);
    steps.push(Step::Tend);
}

pub fn bind_wounds(
    mut steps: ResMut<Steps>,
    mut table: Table,
    actors: Actors,
    mut supplies: Single<&mut Supplies>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Bind(patient));
    let Some(patient) = actors.get(patient) else { return };
    supplies.dressings = supplies.dressings.saturating_sub(1);
    commands.entity(patient.entity).remove::<Bloodied>();
    table.tell(Event::Bound { who: patient.name.clone() });
    let amount = table.total(Purpose::Healing, None, DiceExpr::new(1, 4), Modifier(1), Edge::NONE);
    steps.push(Step::Heal(patient.id, amount.cast_unsigned()));
}

pub fn recover(mut steps: ResMut<Steps>, mut table: Table, setting: Res<Setting>, actors: Actors) {
    take_step!(steps, Step::Recover(sleeper));
    let Some(sheet) = actors.get(sleeper).and_then(|sleeper| sleeper.sheet) else { return };
    let hit_die = setting.content.classes[&sheet.career.class].hit_die;
    let constitution = sheet.modifier(Ability::Constitution, &setting.content.rules);
    let amount = table.total(Purpose::Healing, None, hit_die, constitution, Edge::NONE);
    steps.push(Step::Heal(sleeper, amount.max(1).cast_unsigned()));
}
