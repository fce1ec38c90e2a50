//! What a player character has that a monster lacks.

use bevy::ecs::{prelude::*, query::QueryItem};
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Abilities, Ability, Armour, Attack, Class, Content, Difficulty, Icon, Id, ReadyCharacter, Rules, Skill,
        UnknownId,
    },
    dice::{Check, InSix, Modifier},
    game::magic::SpellSlots,
};

#[derive(Bundle, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Character {
    pub career: Career,
    pub abilities: Abilities,
    pub skills: Skills,
    pub equipment: Equipment,
    pub slots: SpellSlots,
    pub hunger: Hunger,
}

#[derive(Component, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Career {
    pub class: Id<Class>,
    pub xp: u32,
    pub portrait: Icon,
}

/// One entry for each point.
#[derive(Component, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Skills(pub Vec<Skill>);

#[derive(Component, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Equipment {
    pub weapons: Vec<Id<Attack>>,
    pub armour: Option<Id<Armour>>,
    pub shield: Shield,
    pub helmet: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shield {
    Unused,
    OnArm,
    /// Its bearer takes up a spare when there is one.
    Splintered,
}

/// Days since the last ration.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Hunger(pub u8);

impl Career {
    pub fn level(&self, content: &Content) -> u8 {
        content.classes[&self.class].level_for(self.xp)
    }
}

impl Character {
    pub fn ready_made(member: &ReadyCharacter) -> Self {
        Self {
            career: Career { class: member.class.clone(), xp: member.xp, portrait: member.portrait.clone() },
            abilities: member.abilities,
            skills: Skills(member.skills.clone()),
            equipment: Equipment {
                weapons: member.weapons.clone(),
                armour: member.armour.clone(),
                shield: if member.shield { Shield::OnArm } else { Shield::Unused },
                helmet: member.helmet,
            },
            slots: SpellSlots::fresh(member.spells.iter().cloned()),
            hunger: Hunger(0),
        }
    }

    pub fn check_ids(&self, content: &Content) -> Result<(), UnknownId> {
        content.classes.check([&self.career.class])?;
        content.weapons.check(&self.equipment.weapons)?;
        content.armours.check(&self.equipment.armour)?;
        content.spells.check(self.slots.iter().map(|slot| &slot.spell))
    }
}

pub type SheetParts =
    (&'static Career, &'static Abilities, &'static Skills, &'static Equipment, &'static SpellSlots, &'static Hunger);

/// A `Character`, borrowed from its entity.
#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub career: &'a Career,
    pub abilities: &'a Abilities,
    pub skills: &'a Skills,
    pub equipment: &'a Equipment,
    pub slots: &'a SpellSlots,
    pub hunger: Hunger,
}

impl From<Sheet<'_>> for Character {
    fn from(sheet: Sheet) -> Self {
        Self {
            career: sheet.career.clone(),
            abilities: *sheet.abilities,
            skills: sheet.skills.clone(),
            equipment: sheet.equipment.clone(),
            slots: sheet.slots.clone(),
            hunger: sheet.hunger,
        }
    }
}

impl<'a> Sheet<'a> {
    pub(super) fn from((career, abilities, skills, equipment, slots, &hunger): QueryItem<'a, '_, SheetParts>) -> Self {
        Self { career, abilities, skills, equipment, slots, hunger }
    }

    pub fn modifier(&self, ability: Ability, rules: &Rules) -> Modifier {
        rules.modifier(self.abilities.score(ability))
    }

    pub fn check(&self, ability: Ability, difficulty: Difficulty, rules: &Rules) -> Check {
        Check::d20(self.modifier(ability, rules), difficulty.class())
    }

    pub fn skill(&self, skill: Skill, rules: &Rules) -> InSix {
        let points = self.skills.0.iter().filter(|&&trained| trained == skill).count().min(5) as i32;
        let talent = if skill == Skill::StuckDoors { self.modifier(Ability::Strength, rules).0 } else { 0 };
        InSix(1).adjusted(points + talent)
    }

    /// What the prime ability adds to XP earned, in percent.
    pub fn xp_bonus(&self, content: &Content) -> i32 {
        let prime = content.classes[&self.career.class].prime;
        self.modifier(prime, &content.rules).0 * i32::from(content.rules.characters.xp_percent_a_point)
    }
}
