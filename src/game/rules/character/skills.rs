//! The skills that everyone has. Each starts at 1-in-6, and none passes 5-in-6.

use crate::{
    content::{Abilities, ClassAbility, Content, Skill},
    dice::InSix,
    game::{
        model::{Career, Skills},
        rules::common::actor_queries::Adventurer,
    },
};

pub fn points(skills: &Skills, skill: Skill) -> i32 {
    skills.0.iter().filter(|&&trained| trained == skill).count().min(u8::MAX.into()) as i32
}

/// Strength counts toward forcing doors, and a class may have a talent.
pub fn odds_from(career: &Career, abilities: &Abilities, skills: &Skills, skill: Skill, content: &Content) -> InSix {
    let strength = if skill == Skill::StuckDoors { content.rules.modifier(abilities.strength).0 } else { 0 };
    InSix(1).adjusted(points(skills, skill) + strength + i32::from(career.has(ClassAbility::Talent(skill), content)))
}

pub fn odds(member: &Adventurer, skill: Skill, content: &Content) -> InSix {
    odds_from(member.career, member.abilities, member.skills, skill, content)
}

/// Good dexterity adds 1 to the odds of climbing or creeping.
pub fn nimble_odds(member: &Adventurer, base: InSix) -> InSix {
    base.adjusted((member.stats.dexterity.0 > 0).into())
}
