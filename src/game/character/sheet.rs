//! What a player character has that a monster lacks.

use bevy::ecs::{prelude::*, query::QueryItem};
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Abilities, Ability, Armour, Attack, Class, ClassSkill, Content, Difficulty, Gift, Icon, Id, ReadyCharacter,
        Rules, Skill, UnknownId,
    },
    dice::{Check, InSix, Modifier},
    game::{
        character::Drain,
        magic::{SpellBook, SpellSlots},
    },
};

#[derive(Bundle, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Character {
    pub career: Career,
    pub abilities: Abilities,
    pub skills: Skills,
    pub equipment: Equipment,
    pub slots: SpellSlots,
    pub hunger: Hunger,
    pub book: SpellBook,
    pub drain: Drain,
}

#[derive(Component, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Career {
    pub level: u8,
    /// Abilities that a level has raised.
    pub raised: Vec<Ability>,
    /// One entry for each class skill point.
    pub skills: Vec<ClassSkill>,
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
    pub off_hand: Option<Id<Attack>>,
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

impl Character {
    pub(super) fn at_first_level(member: &ReadyCharacter) -> Self {
        Self {
            career: Career {
                class: member.class.clone(),
                level: 1,
                raised: Vec::new(),
                skills: member.class_skills.clone(),
                xp: 0,
                portrait: member.portrait.clone(),
            },
            abilities: member.abilities,
            skills: Skills(member.skills.clone()),
            equipment: Equipment {
                weapons: member.weapons.clone(),
                off_hand: member.off_hand.clone(),
                armour: member.armour.clone(),
                shield: if member.shield { Shield::OnArm } else { Shield::Unused },
                helmet: member.helmet,
            },
            slots: SpellSlots::default(),
            book: SpellBook(member.spells.clone()),
            drain: Drain::default(),
            hunger: Hunger(0),
        }
    }

    pub fn check_ids(&self, content: &Content) -> Result<(), UnknownId> {
        content.classes.check([&self.career.class])?;
        content.weapons.check(self.equipment.weapons.iter().chain(&self.equipment.off_hand))?;
        content.armours.check(&self.equipment.armour)?;
        content
            .spells
            .check(self.slots.iter().flat_map(|slot| slot.next.iter().chain([&slot.spell])).chain(&self.book.0))
    }
}

pub type SheetParts = (
    &'static Career,
    &'static Abilities,
    &'static Skills,
    &'static Equipment,
    &'static SpellSlots,
    &'static Hunger,
    &'static SpellBook,
    &'static Drain,
);

/// A `Character`, borrowed from its entity.
#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub career: &'a Career,
    pub abilities: &'a Abilities,
    pub skills: &'a Skills,
    pub equipment: &'a Equipment,
    pub slots: &'a SpellSlots,
    pub book: &'a SpellBook,
    pub drain: &'a Drain,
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
            book: sheet.book.clone(),
            drain: sheet.drain.clone(),
        }
    }
}

impl<'a> Sheet<'a> {
    pub(super) fn from(
        (career, abilities, skills, equipment, slots, &hunger, book, drain): QueryItem<'a, '_, SheetParts>,
    ) -> Self {
        Self { career, abilities, skills, equipment, slots, hunger, book, drain }
    }

    pub fn modifier(&self, ability: Ability, rules: &Rules) -> Modifier {
        rules.modifier(self.abilities.score(ability))
    }

    pub fn check(&self, ability: Ability, difficulty: Difficulty, rules: &Rules) -> Check {
        Check::d20(self.modifier(ability, rules), difficulty.class())
    }

    /// None if the class lacks it.
    pub fn class_skill(&self, skill: ClassSkill, content: &Content) -> Option<InSix> {
        let points = self.career.skills.iter().filter(|&&held| held == skill).count().min(5) as i32;
        content.classes[&self.career.class].skills.contains(&skill).then(|| InSix(1).adjusted(points))
    }

    pub fn skill(&self, skill: Skill, content: &Content) -> InSix {
        let rules = &content.rules;
        let points = self.skills.0.iter().filter(|&&trained| trained == skill).count().min(5) as i32;
        let talent = if skill == Skill::StuckDoors { self.modifier(Ability::Strength, rules).0 } else { 0 };
        InSix(1).adjusted(points + talent + i32::from(content.classes[&self.career.class].has(Gift::Talent(skill))))
    }

    /// What the prime ability adds to XP earned, in percent.
    pub fn xp_bonus(&self, content: &Content) -> i32 {
        let class = &content.classes[&self.career.class];
        Modifier::average(
            class.second_prime.into_iter().chain([class.prime]).map(|prime| self.modifier(prime, &content.rules)),
        )
        .0 * i32::from(content.rules.characters.xp_percent_a_point)
    }
}
