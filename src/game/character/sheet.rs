//! What a player character has that a monster lacks.

use bevy::ecs::{prelude::*, query::QueryItem};
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Abilities, Ability, ArmourWeight, Class, ClassSkill, Content, Difficulty, Form, Gift, Icon, Id, ReadyCharacter,
        Rules, Skill, Spell, UnknownId,
    },
    dice::{Check, InSix, Modifier},
    game::{
        character::{Drain, Loyalty, Post},
        gear::Equipment,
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
    pub post: Post,
}

#[derive(Component, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Career {
    pub level: u8,
    /// Abilities that a level has raised.
    pub raised: Vec<Ability>,
    /// One entry for each class skill point.
    pub skills: Vec<ClassSkill>,
    /// Spells that they have failed to learn at this level.
    pub beyond_them: Vec<Id<Spell>>,
    /// One entry for each good week of training toward a skill's next point.
    pub lessons: Vec<Skill>,
    /// A retainer's.
    pub loyalty: Option<Loyalty>,
    pub class: Id<Class>,
    pub xp: u32,
    pub portrait: Icon,
}

/// One entry for each point.
#[derive(Component, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Skills(pub Vec<Skill>);

/// Days since the last ration.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Hunger(pub u8);

impl Character {
    pub(super) fn at_first_level(member: &ReadyCharacter, equipment: Equipment, content: &Content) -> Self {
        let in_mail =
            equipment.worn().any(|thing| matches!(thing.item(content).form, Form::Armour(_, ArmourWeight::Heavy)));
        let post = Post { rank: (!in_mail).into(), keeps_watch: true };
        Self {
            career: Career {
                class: member.class.clone(),
                level: 1,
                raised: Vec::new(),
                beyond_them: Vec::new(),
                lessons: Vec::new(),
                loyalty: None,
                skills: member.class_skills.clone(),
                xp: 0,
                portrait: member.portrait.clone(),
            },
            abilities: member.abilities,
            skills: Skills(member.skills.clone()),
            equipment,
            post,
            slots: SpellSlots::default(),
            book: SpellBook(member.spells.clone()),
            drain: Drain::default(),
            hunger: Hunger(0),
        }
    }

    pub fn check_ids(&self, content: &Content) -> Result<(), UnknownId> {
        content.classes.check([&self.career.class])?;
        content.items.check(self.equipment.things.iter().map(|thing| &thing.kind))?;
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
    &'static Post,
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
    pub post: Post,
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
            post: sheet.post,
        }
    }
}

impl<'a> Sheet<'a> {
    pub(super) fn from(
        (career, abilities, skills, equipment, slots, &hunger, book, drain, &post): QueryItem<'a, '_, SheetParts>,
    ) -> Self {
        Self { career, abilities, skills, equipment, slots, hunger, book, drain, post }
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
        let points = self.skills.0.iter().filter(|&&trained| trained == skill).count().min(u8::MAX.into()) as i32;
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
