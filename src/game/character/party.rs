//! The party as one traveller. Wilderness systems read these components, and never its members.

use std::cmp::Reverse;

use bevy::ecs::prelude::*;
use strum::VariantArray;

use super::{Actor, ActorId, Actors, Career, Conditions, Dead, Dying, Hunger, Name, Sheet, Supplies, sheet::Skills};
use crate::{
    content::{Abilities, ArmourWeight, ClassSkill, Condition, Content, Form, Miles, Options, Skill, Speed},
    dice::InSix,
    game::{
        Setting,
        gear::{Equipment, Place, loads},
        table::Trial,
    },
};

#[derive(Component)]
#[require(Pace, PartySkills, Census)]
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
    let borne = fallen + company.seats().filter(|seat| seat.remains == Some(Dead::Body)).count();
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
        let laden = rich(actor) || rank < borne;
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

/// What the last muster rested on, of all that change detection cannot see.
#[derive(Component, Default, PartialEq)]
pub struct Census {
    /// A bit for each seat.
    living: u32,
    standing: u32,
    borne: u32,
    /// Gold, mules and mounts.
    burdens: [u32; 3],
}

type Members<'w, 's> = Query<'w, 's, (&'static ActorId, Has<Dying>, Option<&'static Dead>), With<Career>>;

impl Census {
    fn of(members: &Members, supplies: &Supplies) -> Self {
        let mut census = Self { burdens: [supplies.gold.0, supplies.mules, supplies.mounts], ..Self::default() };
        for (&id, is_dying, remains) in members {
            census.borne += u32::from(remains == Some(&Dead::Body));
            let bit = if let (ActorId::Seat(seat), None) = (id, remains) { 1 << seat } else { 0 };
            census.living |= bit;
            census.standing |= if is_dying { 0 } else { bit };
        }
        census
    }
}

pub fn take_the_census(members: Members, mut party: Single<(&Supplies, &mut Census)>) {
    *party.1 = Census::of(&members, party.0);
}

pub fn has_changed(
    altered: Query<
        (),
        (
            With<Career>,
            Or<(Changed<Career>, Changed<Abilities>, Changed<Skills>, Changed<Equipment>, Changed<Conditions>)>,
        ),
    >,
    members: Members,
    party: Single<(&Supplies, &Census)>,
    options: Res<Options>,
) -> bool {
    options.is_changed() || !altered.is_empty() || Census::of(&members, party.0) != *party.1
}

/// For a meal or a shield.
pub fn is_anyone_wanting(members: Query<(&Hunger, &Equipment)>) -> bool {
    members.iter().any(|(hunger, gear)| hunger.0 > 0 || gear.shield_splintered)
}
