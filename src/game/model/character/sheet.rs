//! What a character has that a monster lacks.

use crate::content::Looks;
use bevy::ecs::prelude::*;

use super::health::Drain;
use crate::{
    content::{Abilities, Ability, Class, ClassAbility, ClassSkill, Content, Icon, Id, Skill, Spell},
    game::model::items::Equipment,
};

#[derive(Bundle, Debug, Clone, PartialEq)]
pub struct Character {
    pub career: Career,
    pub abilities: Abilities,
    pub skills: Skills,
    pub equipment: Equipment,
    pub slots: SpellSlots,
    pub book: SpellBook,
    pub hunger: Hunger,
    pub drain: Drain,
    pub place: MarchingPlace,
}

#[derive(Component, Debug, Clone, PartialEq)]
pub struct Career {
    pub class: Id<Class>,
    pub level: u8,
    pub xp: u32,
    /// A level has raised each of these abilities.
    pub raised: Vec<Ability>,
    /// There is one entry for each class skill point.
    pub skills: Vec<ClassSkill>,
    /// The character has failed to learn these at this level.
    pub failed_spells: Vec<Id<Spell>>,
    /// There is one entry for each good week of training toward a skill's next point.
    pub lessons: Vec<Skill>,
    /// Only a retainer has this.
    pub loyalty: Option<Loyalty>,
    pub portrait: Icon,
    /// Until these are chosen, they go by the name and `portrait`.
    pub looks: Option<Looks>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Loyalty {
    pub score: u8,
    /// The retainer has run from a fight since the last payday.
    pub shaken: bool,
}

/// There is one entry for each point.
#[derive(Component, Debug, Clone, PartialEq)]
pub struct Skills(pub Vec<Skill>);

/// It counts the days since the last ration.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Hunger(pub u8);

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub struct MarchingPlace {
    /// The lowest rank leads.
    pub rank: u8,
    pub keeps_watch: bool,
}

#[derive(Component, Debug, Clone, Default, PartialEq, derive_more::Deref)]
pub struct SpellSlots(pub Vec<SpellSlot>);

#[derive(Debug, Clone, PartialEq)]
pub struct SpellSlot {
    pub spell: Id<Spell>,
    pub spent: bool,
    /// This spell takes its place after the next sleep.
    pub next: Option<Id<Spell>>,
}

/// It has all that an arcane caster knows. For a divine caster it has only the spells that are prepared by default.
#[derive(Component, Debug, Clone, Default, PartialEq)]
pub struct SpellBook(pub Vec<Id<Spell>>);

impl Career {
    pub fn class<'c>(&self, content: &'c Content) -> &'c Class {
        &content.classes[&self.class]
    }

    pub fn has(&self, gift: ClassAbility, content: &Content) -> bool {
        self.class(content).has(gift)
    }
}

impl SpellSlot {
    pub fn fresh(spell: Id<Spell>) -> Self {
        Self { spell, spent: false, next: None }
    }
}

impl SpellSlots {
    pub fn ready(&self) -> impl Iterator<Item = &Id<Spell>> {
        self.iter().filter(|slot| !slot.spent).map(|slot| &slot.spell)
    }

    pub fn spend(&mut self, spell: &Id<Spell>) {
        if let Some(slot) = self.0.iter_mut().find(|slot| !slot.spent && slot.spell == *spell) {
            slot.spent = true;
        }
    }
}
