//! The choices that a newcomer makes on joining, as the first party did before it set out.

use bevy::ecs::prelude::*;
use strum::VariantArray;

use super::{skills, spell_slots};
use crate::{
    content::{Abilities, Ability, Content, Skill},
    game::{
        model::{
            ActorId, Career, CharacterEvent, CharacterRefusal, CharacterStep, Health, HitPoints, Name, Prompt, Refusal,
            Scenario, Skills, SpellBook, SpellSlots, Steps,
        },
        rules::common::{
            actor_queries::{Adventurer, AdventurerData},
            dice_roller::DiceRoller,
            event_log::EventLog,
            game_state::GameState,
            plan::{Plan, require},
            roster::{ActorLookup, Actors, Roster},
        },
    },
};

/// Gives the abilities that another could pay for.
pub fn swappable(member: &Adventurer, content: &Content) -> Vec<Ability> {
    let class = member.career.class(content);
    Ability::VARIANTS
        .iter()
        .copied()
        .filter(|&raised| !class.abilities_to_lower_for(raised, member.abilities).is_empty())
        .collect()
}

pub fn check_swap(state: &GameState, who: ActorId, raised: Ability) -> Result<Plan, Refusal> {
    let swappable = swappable(state.adventurers().target(who)?, state.content);
    require(swappable.contains(&raised), CharacterRefusal::CannotSwap)?;
    Ok(Plan::answer(CharacterStep::SwapAbility(who, raised)))
}

pub fn swap_ability(
    In((who, raised)): In<(ActorId, Ability)>,
    mut members: Actors<(&Name, &Career, &mut Abilities, &mut Health, &mut SpellSlots, &mut SpellBook)>,
    scenario: Res<Scenario>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let Some((name, career, mut abilities, mut health, mut slots, mut book)) = members.by_id_mut(who) else { return };
    let content = &scenario.content;
    let class = career.class(content);
    let Some(lowered) = dice.pick(class.abilities_to_lower_for(raised, &abilities)) else { return };
    *abilities = abilities.changed(raised, 1).changed(lowered, -1);
    // A spell for a high ability may have come or gone.
    slots.0.clear();
    spell_slots::fill(&mut slots, &mut book, (career, &abilities), content, |sides| dice.pick(1..=sides).unwrap_or(1));
    health.hit_points = HitPoints::full(class.first_hit_points(&abilities, &content.rules));
    events.push(CharacterEvent::AbilitySwapped { who: name.clone(), raised, lowered });
}

/// Gives the skills that could take one of a character's first points, those of the wilderness first.
pub fn learnable(member: &Adventurer, content: &Content) -> Vec<Skill> {
    let is_due = member.skills.0.len() < content.rules.skill_points(member.abilities.intelligence);
    Skill::VARIANTS
        .iter()
        .rev()
        .copied()
        .filter(|&skill| is_due && skills::odds(member, skill, content).0 < 5)
        .collect()
}

pub fn offer_skills(
    In(who): In<ActorId>,
    adventurers: Query<AdventurerData>,
    scenario: Res<Scenario>,
    mut steps: ResMut<Steps>,
) {
    if Roster::of(&adventurers).get(who).is_some_and(|member| !learnable(member, &scenario.content).is_empty()) {
        steps.push_next(Prompt::LearnSkill(who)).then(CharacterStep::OfferSkills(who));
    }
}

pub fn check_learn(state: &GameState, who: ActorId, skill: Skill) -> Result<Plan, Refusal> {
    let learnable = learnable(state.adventurers().target(who)?, state.content);
    require(learnable.contains(&skill), CharacterRefusal::NothingToLearn)?;
    Ok(Plan::answer(CharacterStep::LearnSkill(who, skill)))
}

pub fn learn_skill(
    In((who, skill)): In<(ActorId, Skill)>,
    mut members: Actors<(&Name, &mut Skills)>,
    events: EventLog,
) {
    if let Some((name, mut skills)) = members.by_id_mut(who) {
        skills.0.push(skill);
        events.push(CharacterEvent::SkillLearnt { who: name.clone(), skill });
    }
}
