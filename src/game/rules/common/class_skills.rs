//! Class skills start at 1-in-6, and most are a second chance after an ordinary roll has failed.

use super::{actor_queries::Adventurer, dice_roller::DiceRoller, roster::Roster};
use crate::{
    content::{ClassSkill, Content},
    dice::{Check, InSix},
    game::model::{Career, GroupCheck, Name},
};

/// Gives nothing if the class lacks the skill.
pub fn odds(career: &Career, skill: ClassSkill, content: &Content) -> Option<InSix> {
    let points = || career.skills.iter().filter(|&&held| held == skill).count().min(5) as i32;
    career.class(content).skills.contains(&skill).then(|| InSix(1).adjusted(points()))
}

pub fn check(career: &Career, skill: ClassSkill, content: &Content) -> Option<Check> {
    odds(career, skill, content).map(Check::in_six)
}

/// Gives the rolls of all who are able and have the skill.
pub fn group_check(party: &Roster<Adventurer>, skill: ClassSkill, content: &Content) -> GroupCheck {
    party.able_party().filter_map(|member| Some((member.name.clone(), check(member.career, skill, content)?))).collect()
}

/// Rolls the skill for one character, who fails without a roll if they lack it.
pub fn roll(dice: &mut DiceRoller, who: &Name, career: &Career, skill: ClassSkill, content: &Content) -> bool {
    check(career, skill, content)
        .is_some_and(|check| dice.second_chance(skill, &GroupCheck(vec![(who.clone(), check)])))
}
