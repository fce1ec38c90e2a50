//! Which spells a caster knows, and which are prepared.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Ability, Class, Content, Id, Spell, Tradition},
    game::{
        Clock, Event, Watch,
        character::{Actors, Character},
        steps::{Step, Steps, take_step},
        table::Table,
    },
};

/// The scores that give one more spell of levels 1, 2 and 3.
const BONUS_FROM: [u8; 3] = [13, 16, 18];

#[derive(Component, Debug, Clone, Default, PartialEq, Serialize, Deserialize, derive_more::Deref)]
#[serde(transparent)]
pub struct SpellSlots(pub Vec<Slot>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    pub spell: Id<Spell>,
    pub spent: bool,
    /// Chosen to take its place after the next sleep.
    pub next: Option<Id<Spell>>,
}

/// All that an arcane caster knows. For a divine caster, only those that come first to mind.
#[derive(Component, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SpellBook(pub Vec<Id<Spell>>);

impl SpellSlots {
    pub fn rested(&self) -> Self {
        let fresh =
            |slot: &Slot| Slot { spell: slot.next.as_ref().unwrap_or(&slot.spell).clone(), spent: false, next: None };
        Self(self.iter().map(fresh).collect())
    }

    pub fn ready(&self) -> impl Iterator<Item = &Id<Spell>> {
        self.iter().filter(|slot| !slot.spent).map(|slot| &slot.spell)
    }

    pub fn without(&self, spell: &Id<Spell>) -> Self {
        let mut slots = self.clone();
        if let Some(slot) = slots.0.iter_mut().find(|slot| !slot.spent && slot.spell == *spell) {
            slot.spent = true;
        }
        slots
    }
}

fn of_tradition<'a>(class: &Class, level: u8, content: &'a Content) -> impl Iterator<Item = &'a Id<Spell>> + use<'a> {
    let tradition = class.tradition;
    let fits =
        move |spell: &Spell| spell.level == level && tradition.is_some_and(|own| spell.traditions.contains(&own));
    content.spells.iter().filter(move |(_, spell)| fits(spell)).map(|(id, _)| id)
}

/// Those of one level that a caster may prepare, or at level 0 may cast.
pub fn known_spells<'a>(class: &Class, book: &SpellBook, level: u8, content: &'a Content) -> Vec<&'a Id<Spell>> {
    let from_the_book = class.tradition == Some(Tradition::Arcane) && level > 0;
    of_tradition(class, level, content).filter(|spell| !from_the_book || book.0.contains(spell)).collect()
}

impl Character {
    /// Adds the slots that the level gives, and learns enough spells to leave a choice for them.
    pub fn fill_slots(&mut self, content: &Content, mut die: impl FnMut(u32) -> u32) {
        let class = &content.classes[&self.career.class];
        let score = self.abilities.score(if class.tradition == Some(Tradition::Divine) {
            Ability::Wisdom
        } else {
            Ability::Intelligence
        });
        for (&base, level) in class.slots_at(self.career.level).iter().zip(1_u8..).filter(|slots| *slots.0 > 0) {
            let due = usize::from(base)
                + usize::from(BONUS_FROM.get(usize::from(level) - 1).is_some_and(|&least| score >= least));
            let of_level = |spell: &&Id<Spell>| content.spells[*spell].level == level;
            let enough = if class.tradition == Some(Tradition::Arcane) {
                due + 1
            } else if level > 1 {
                due
            } else {
                1
            };
            let mut unlearnt: Vec<_> =
                of_tradition(class, level, content).filter(|spell| !self.book.0.contains(spell)).collect();
            while self.book.0.iter().filter(of_level).count() < enough && !unlearnt.is_empty() {
                self.book.0.push(unlearnt.remove(die(unlearnt.len() as u32) as usize - 1).clone());
            }
            for _ in self.slots.iter().map(|slot| &slot.spell).filter(of_level).count()..due {
                let copies = |spell: &&Id<Spell>| self.slots.iter().filter(|slot| slot.spell == **spell).count();
                let spell = self.book.0.iter().filter(of_level).min_by_key(copies).cloned();
                self.slots.0.extend(spell.map(|spell| Slot { spell, spent: false, next: None }));
            }
        }
        for knack in class.knacks.iter().filter(|knack| knack.from_level <= self.career.level) {
            let held = self.slots.iter().filter(|slot| slot.spell == knack.spell).count();
            self.slots.0.extend((held..knack.uses.unwrap_or(self.career.level).into()).map(|_| Slot {
                spell: knack.spell.clone(),
                spent: false,
                next: None,
            }));
        }
        self.slots.0.sort_by_key(|slot| content.spells[&slot.spell].level);
    }
}

/// At dawn an unspent slot changes at once. Any other waits for the next sleep.
pub fn prepare_spell(
    mut steps: ResMut<Steps>,
    mut table: Table,
    clock: Res<Clock>,
    actors: Actors,
    mut commands: Commands,
) {
    take_step!(steps, Step::Prepare { caster, slot, spell });
    let Some((caster, sheet)) = actors.get(caster).and_then(|caster| Some((caster, caster.sheet?))) else { return };
    let mut slots = sheet.slots.clone();
    let Some(slot) = slots.0.get_mut(slot) else { return };
    let at_once = !slot.spent && (clock.watch() == Watch::Dawn || slot.spell == spell);
    if at_once {
        slot.spell = spell.clone();
    }
    slot.next = Some(spell.clone()).filter(|spell| *spell != slot.spell);
    table.tell(Event::Prepared { who: caster.name.clone(), spell, at_once });
    commands.entity(caster.entity).insert(slots);
}
