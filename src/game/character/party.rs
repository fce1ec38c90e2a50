//! The party as one traveller. Wilderness systems read these components, and never its members.

use std::cmp::Reverse;

use bevy::ecs::prelude::*;
use strum::VariantArray;

use super::{Actor, Actors, Name, Sheet, Supplies};
use crate::{
    content::{ArmourWeight, ClassSkill, Condition, Content, Form, Miles, Options, Skill, Speed},
    dice::InSix,
    game::{
        Setting,
        gear::{Place, loads},
        table::Trial,
    },
};

#[derive(Component)]
#[require(Pace, PartySkills)]
pub struct Party;

#[derive(Component, Debug, Clone, Copy)]
pub struct Stride(pub Speed);

/// That of the slowest member, with the fallen carried by the fastest.
#[derive(Component, Debug, Clone, Default)]
pub struct Pace {
    pub speed: Speed,
    pub miles: Miles,
    pub slowest: Option<Name>,
    /// The slowest carries treasure or a companion.
    pub laden: bool,
    pub mounted: bool,
    /// More have fallen than can be carried.
    pub stranded: bool,
}

/// The skills of those who are able.
#[derive(Component, Debug, Clone, Default)]
pub struct PartySkills {
    pub members: Vec<(Name, [InSix; Skill::VARIANTS.len()])>,
    pub has_missile: bool,
    pub climbers: Trial,
    pub rope_walkers: Trial,
    /// The spells that serve the whole party.
    pub charms: Vec<Condition>,
}

const SLOWEST_STEP: usize = 3;

/// A place in the rules' `speed_steps`.
fn speed_step(sheet: &Sheet, laden: bool, content: &Content) -> usize {
    let armour = sheet.equipment.at(Place::Body).map(|armour| armour.item(content));
    let worn = match armour.map(|armour| &armour.form) {
        Some(Form::Armour(_, ArmourWeight::Light)) => 1,
        Some(Form::Armour(_, ArmourWeight::Heavy)) => 2,
        _ => 0,
    };
    (worn + usize::from(laden))
        .saturating_sub(armour.is_some_and(|armour| armour.magical && !armour.cursed).into())
        .min(SLOWEST_STEP)
}

pub fn muster_party(
    setting: Res<Setting>,
    options: Res<Options>,
    actors: Actors,
    party: Single<(&Supplies, &mut Pace, &mut PartySkills)>,
    mut commands: Commands,
) {
    let (supplies, mut pace, mut skills) = party.into_inner();
    let (content, company) = (&*setting.content, actors.company());
    let rules = &content.rules;
    let mut able: Vec<_> = company.able_party().filter_map(|actor| Some((actor, actor.sheet?))).collect();
    skills.has_missile = able.iter().any(|(actor, _)| actor.missile().is_some());
    skills.climbers = company.class_trial(ClassSkill::Climb, content);
    skills.rope_walkers = company.class_trial(ClassSkill::Tightrope, content);
    skills.charms =
        company.living_party().flat_map(Actor::influences).filter(|charm| charm.is_for_the_trail()).collect();
    let swiftness = if skills.charms.contains(&Condition::Swift) { 3 } else { 2 };
    let odds = |sheet: &Sheet| std::array::from_fn(|skill| sheet.skill(Skill::VARIANTS[skill], content));
    skills.members = able.iter().map(|(actor, sheet)| (actor.name.clone(), odds(sheet))).collect();

    let fallen = company.fallen().count();
    let loads = loads(&company, supplies, content);
    let rich = |actor: &Actor| loads.iter().any(|load| load.bearer == actor.id && load.is_significant(content));
    able.sort_by_key(|(_, sheet)| speed_step(sheet, false, content));
    // Nobody is picked up in a fight until the party runs, so only treasure slows a fighter.
    for (actor, sheet) in company.party().filter_map(|actor| Some((actor, actor.sheet?))) {
        let stride = rules.characters.speed_steps[speed_step(&sheet, rich(actor), content)].speed;
        if stride != actor.speed {
            commands.entity(actor.entity).insert(Stride(stride));
        }
    }
    let steps = able.iter().enumerate().map(|(rank, (actor, sheet))| {
        let laden = rich(actor) || rank < fallen;
        (speed_step(sheet, laden, content), laden, actor.name)
    });
    let slowest = steps.min_by_key(|&(step, ..)| Reverse(step));
    let step = rules.characters.speed_steps[slowest.map_or(SLOWEST_STEP, |slowest| slowest.0)];
    let mounted = supplies.mounts as usize >= company.living_party().count().max(1);
    let miles = if mounted { rules.towns.mounted[options.pace as usize] } else { step.miles(options.pace) };
    *pace = Pace {
        speed: step.speed,
        mounted,
        miles: Miles(miles.0.saturating_mul(swiftness) / 2),
        slowest: slowest.map(|slowest| slowest.2.clone()),
        laden: slowest.is_some_and(|slowest| slowest.1),
        stranded: fallen > able.len() && (!mounted || able.is_empty()),
    };
}
