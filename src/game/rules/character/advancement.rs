//! Gaining a level, and the choices that come with one.

use bevy::ecs::prelude::*;
use strum::VariantArray;

use super::spell_slots;
use crate::{
    content::{Abilities, Ability, ClassSkill, Content, Tradition},
    game::{
        model::{
            ActorId, Career, CharacterEvent, CharacterRefusal, CharacterStep, Drain, Health, Name, Prompt, Refusal,
            RollPurpose, Scenario, SpellBook, SpellSlots, Steps,
        },
        rules::common::{
            dice_roller::DiceRoller,
            event_log::EventLog,
            game_state::GameState,
            plan::{Plan, require},
            roster::{ActorLookup, Actors},
        },
    },
};

/// After this level a class gains a fixed number of hit points, and none for constitution.
const LAST_HIT_DIE: u8 = 9;
const LAST_RAISE: u8 = 18;

fn is_due(career: &Career, content: &Content) -> bool {
    career.class(content).level_for(career.xp) > career.level
}

/// Gives the class skills that could take a point that is due.
pub fn improvable(career: &Career, content: &Content) -> Vec<ClassSkill> {
    career.class(content).open_skills(&career.skills, career.level)
}

/// Every third level raises one of these abilities. Each is raised only once.
pub fn raisable(career: &Career) -> Vec<Ability> {
    let is_due = (career.level + 1).is_multiple_of(3) && career.level < LAST_RAISE;
    Ability::VARIANTS.iter().copied().filter(|ability| is_due && !career.raised.contains(ability)).collect()
}

/// Gives the hit points gained. `hit_die` is thrown only at a level that has one.
pub fn advance(
    (career, abilities): (&mut Career, &mut Abilities),
    drain: &Drain,
    raise: Option<Ability>,
    content: &Content,
    hit_die: impl FnOnce() -> i32,
) -> i32 {
    career.level += 1;
    career.failed_spells.clear();
    if let Some(ability) = raise {
        *abilities = abilities.changed(ability, 1);
        career.raised.push(ability);
    }
    if career.level > LAST_HIT_DIE {
        return career.class(content).hit_points_after_nine.into();
    }
    (hit_die() + content.rules.modifier(drain.undone(*abilities).constitution).0).max(1)
}

/// Levels that are earned outside a fight are taken once all else is settled.
pub fn call_for_levels(members: Query<(&Career, &Health)>, scenario: Res<Scenario>, mut steps: ResMut<Steps>) {
    if steps.is_empty() && members.iter().any(|(career, health)| !health.is_gone() && is_due(career, &scenario.content))
    {
        steps.push_next(CharacterStep::OfferLevels);
    }
}

pub fn offer_levels(members: Actors<(&Career, &Health)>, scenario: Res<Scenario>, mut steps: ResMut<Steps>) {
    let content = &scenario.content;
    let living = members.iter().filter(|(_, (_, health))| !health.is_gone());
    let questions = living.filter_map(|(&id, (career, _))| match improvable(career, content).is_empty() {
        false => Some((id, Prompt::ClassSkillPoint(id))),
        true => is_due(career, content).then_some((id, Prompt::Level(id))),
    });
    if let Some((_, prompt)) = questions.min_by_key(|&(id, _)| id) {
        steps.push_next(prompt).then(CharacterStep::OfferLevels);
    }
}

pub fn check_level(state: &GameState, who: ActorId, raise: Option<Ability>) -> Result<Plan, Refusal> {
    let raisable = raisable(state.adventurers().target(who)?.career);
    require(raise.map_or(raisable.is_empty(), |ability| raisable.contains(&ability)), CharacterRefusal::CannotRaise)?;
    Ok(Plan::answer(CharacterStep::GainLevel(who, raise)))
}

pub fn gain_level(
    In((who, raise)): In<(ActorId, Option<Ability>)>,
    mut members: Actors<(&Name, &mut Health, &mut Career, &mut Abilities, &Drain, &mut SpellSlots, &mut SpellBook)>,
    scenario: Res<Scenario>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let Some((name, mut health, mut career, mut abilities, drain, mut slots, mut book)) = members.by_id_mut(who) else {
        return;
    };
    let content = &scenario.content;
    let class = career.class(content);
    let hit_die = || dice.amount(RollPurpose::HitDice, class.hit_die).cast_signed();
    let gained = advance((&mut career, &mut abilities), drain, raise, content, hit_die);
    let known_before = book.0.len();
    spell_slots::fill(&mut slots, &mut book, (&career, &abilities), content, |sides| dice.pick(1..=sides).unwrap_or(1));
    let learnt = if class.tradition == Some(Tradition::Arcane) { book.0[known_before..].to_vec() } else { Vec::new() };
    events.push(CharacterEvent::Advanced { who: name.clone(), level: career.level, hit_points: gained, raise, learnt });
    health.hit_points.most += gained;
    // The fallen must still be healed awake.
    if health.is_up() {
        health.hit_points.now += gained;
    }
}

pub fn check_class_skill(state: &GameState, who: ActorId, skill: ClassSkill) -> Result<Plan, Refusal> {
    let improvable = improvable(state.adventurers().target(who)?.career, state.content);
    require(improvable.contains(&skill), CharacterRefusal::CannotImprove)?;
    Ok(Plan::answer(CharacterStep::ImproveClassSkill(who, skill)))
}

pub fn improve_class_skill(
    In((who, skill)): In<(ActorId, ClassSkill)>,
    mut members: Actors<(&Name, &mut Career)>,
    events: EventLog,
) {
    if let Some((name, mut career)) = members.by_id_mut(who) {
        career.skills.push(skill);
        events.push(CharacterEvent::ClassSkillImproved { who: name.clone(), skill });
    }
}
