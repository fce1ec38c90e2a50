//! The party as one traveller: its pace, and the skills of those who are able.

use std::cmp::Reverse;

use bevy::ecs::prelude::*;
use strum::VariantArray;

use super::skills;
use crate::{
    content::{Abilities, ArmourWeight, ClassSkill, Condition, Content, Form, Gold, Miles, Options, Skill},
    game::{
        model::{
            ActorId, Career, Conditions, EquipSlot, Equipment, Health, Life, Movement, Pace, PartySkills, Remains,
            Scenario, Skills, Supplies,
        },
        rules::{
            common::{
                actor_queries::{Adventurer, AdventurerData, Carrier, CarrierData},
                class_skills,
                roster::Roster,
            },
            items::encumbrance,
        },
    },
};

const SLOWEST_STEP: usize = 3;

/// Gives a place in the rules' `speed_steps`. Magic armour is a step faster.
fn speed_step(equipment: &Equipment, laden: bool, content: &Content) -> usize {
    let armour = equipment.in_slot(EquipSlot::Body).map(|armour| armour.data(content));
    let worn = match armour.map(|armour| &armour.form) {
        Some(Form::Armour(_, ArmourWeight::Light)) => 1,
        Some(Form::Armour(_, ArmourWeight::Heavy)) => 2,
        _ => 0,
    };
    let is_magical = armour.is_some_and(|armour| armour.magical && !armour.cursed);
    (worn + usize::from(laden)).saturating_sub(is_magical.into()).min(SLOWEST_STEP)
}

pub fn refresh_party_skills(
    adventurers: Query<AdventurerData>,
    scenario: Res<Scenario>,
    mut party_skills: ResMut<PartySkills>,
) {
    let content = &scenario.content;
    let party = Roster::of(&adventurers);
    let odds = |member: &Adventurer| std::array::from_fn(|index| skills::odds(member, Skill::VARIANTS[index], content));
    let conditions = party.living_party().flat_map(|member| member.conditions.iter());
    *party_skills = PartySkills {
        members: party.able_party().map(|member| (member.name.clone(), odds(member))).collect(),
        has_missile: party.able_party().any(|member| member.stats.missile().is_some()),
        climbers: class_skills::group_check(&party, ClassSkill::Climb, content),
        rope_walkers: class_skills::group_check(&party, ClassSkill::Tightrope, content),
        conditions: conditions.filter(|condition| condition.is_travel_only()).collect(),
    };
}

pub fn refresh_pace(
    carriers: Query<CarrierData>,
    mut movements: Query<&mut Movement>,
    scenario: Res<Scenario>,
    options: Res<Options>,
    supplies: Res<Supplies>,
    party_skills: Res<PartySkills>,
    mut pace: ResMut<Pace>,
) {
    let content = &scenario.content;
    let speed_steps = &content.rules.characters.speed_steps;
    let party = Roster::of(&carriers);
    let loads = encumbrance::loads(&party, &supplies, content);
    let has_a_load =
        |member: &Carrier| loads.iter().any(|load| load.bearer == member.id() && load.is_significant(content));

    // Nobody is picked up in a fight until the party runs, so only treasure slows a fighter.
    for member in party.iter() {
        if let Ok(mut movement) = movements.get_mut(member.entity) {
            movement.0 = speed_steps[speed_step(member.equipment, has_a_load(member), content)].speed;
        }
    }

    let fallen = party.fallen().count();
    let borne = fallen + party.seats().filter(|seat| seat.health.life == Life::Dead(Remains::Carried)).count();
    let mut able: Vec<_> = party.able_party().collect();
    able.sort_by_key(|member| speed_step(member.equipment, false, content));
    let each = able.iter().enumerate().map(|(rank, member)| {
        let laden = has_a_load(member) || rank < borne;
        (speed_step(member.equipment, laden, content), laden, member.name)
    });
    let slowest = each.min_by_key(|&(step, ..)| Reverse(step));
    let step = speed_steps[slowest.map_or(SLOWEST_STEP, |(step, ..)| step)];
    let mounted = supplies.mounts as usize >= party.living_party().count().max(1);
    let miles = if mounted { content.rules.towns.mounted[options.pace as usize] } else { step.miles(options.pace) };
    let halves = if party_skills.conditions.contains(&Condition::Swift) { 3 } else { 2 };
    *pace = Pace {
        speed: step.speed,
        mounted,
        miles: Miles(miles.0.saturating_mul(halves) / 2),
        slowest: slowest.map(|(.., name)| name.clone()),
        laden: slowest.is_some_and(|(_, laden, _)| laden),
        stranded: fallen > able.len() && (!mounted || able.is_empty()),
    };
}

/// Health and supplies change all the time, and only this much of them bears on the party's numbers.
#[derive(Default, PartialEq)]
pub struct Headcount {
    /// Each seat has a bit in these two.
    living: u32,
    standing: u32,
    bodies: u32,
    gold: Gold,
    mules: u32,
    mounts: u32,
}

/// This run condition spares deriving the party's numbers again when nothing that they rest on has changed.
pub fn party_has_changed(
    altered: Query<
        (),
        (
            With<Career>,
            Or<(Changed<Career>, Changed<Abilities>, Changed<Skills>, Changed<Equipment>, Changed<Conditions>)>,
        ),
    >,
    members: Query<(&ActorId, &Health), With<Career>>,
    supplies: Res<Supplies>,
    options: Res<Options>,
    mut last: Local<Headcount>,
) -> bool {
    let mut now =
        Headcount { gold: supplies.gold, mules: supplies.mules, mounts: supplies.mounts, ..Headcount::default() };
    for (&id, health) in members {
        let ActorId::Seat(seat) = id else { continue };
        now.living |= u32::from(!health.is_gone()) << seat;
        now.standing |= u32::from(health.is_up()) << seat;
        now.bodies += u32::from(health.life == Life::Dead(Remains::Carried));
    }
    std::mem::replace(&mut *last, now) != *last || options.is_changed() || !altered.is_empty()
}
