//! Below ground everyone tries a skill at the ordinary odds, and a class skill is a second chance.

use super::{dungeon_context::DungeonContext, light};
use crate::{
    content::{ClassSkill, Condition, Skill},
    dice::{Advantage, Chance, Check},
    game::{
        model::{GroupCheck, Name, RollPurpose},
        rules::{
            character::skills,
            common::{actor_queries::Adventurer, class_skills, dice_roller::DiceRoller, roster::Roster},
        },
    },
};

/// The button's odds and the system both use this.
pub struct TwoChances {
    pub skill: Option<(Skill, GroupCheck)>,
    pub class_skill: Option<(ClassSkill, GroupCheck)>,
}

impl TwoChances {
    /// The dark hinders all but listening and forcing doors.
    pub fn new(
        below: &DungeonContext,
        party: &Roster<Adventurer>,
        skill: Option<Skill>,
        edge: Advantage,
        class_skill: Option<ClassSkill>,
    ) -> Self {
        let needs_light = !matches!(skill, Some(Skill::Listening | Skill::StuckDoors));
        let hindrance = Advantage::DISADVANTAGE.when(needs_light && !light::is_lit(below)) + below.fatigue.edge();
        let everyone = |skill| {
            let edge = edge + hindrance + Advantage::ADVANTAGE.when(party.party_has_condition(Condition::Keen(skill)));
            let check = |member| Check::in_six(skills::odds(member, skill, below.content)).with(edge);
            (skill, party.able_party().map(|member| (member.name.clone(), check(member))).collect())
        };
        let the_skilled = |skill| {
            let GroupCheck(checks) = class_skills::group_check(party, skill, below.content);
            let hindered: GroupCheck = checks.into_iter().map(|(who, check)| (who, check.with(hindrance))).collect();
            (!hindered.is_empty()).then_some((skill, hindered))
        };
        Self { skill: skill.map(everyone), class_skill: class_skill.and_then(the_skilled) }
    }

    pub fn chance(&self) -> Chance {
        let first = self.skill.iter().map(|(_, group)| group.chance());
        Chance::any(first.chain(self.class_skill.iter().map(|(_, group)| group.chance())))
    }

    /// Gives who succeeds, if anyone does.
    pub fn roll(&self, dice: &mut DiceRoller) -> Option<Name> {
        let first = self.skill.iter().map(|(skill, group)| (RollPurpose::Skill(*skill), group));
        let second = self.class_skill.iter().map(|(skill, group)| (RollPurpose::ClassSkill(*skill), group));
        first.chain(second).find_map(|(purpose, group)| dice.roll_for_each(purpose, group).into_iter().next())
    }
}
