//! Which spells a caster knows, and which are prepared.

use bevy::ecs::prelude::*;

use crate::{
    content::{Abilities, Class, Content, Id, Spell, Tradition},
    game::{
        model::{
            ActorId, Career, CharacterEvent, CharacterRefusal, CharacterStep, Clock, Name, Refusal, SpellBook,
            SpellSlot, SpellSlots, Watch,
        },
        rules::common::{
            actor_queries::Caster,
            event_log::EventLog,
            game_state::GameState,
            plan::{Plan, require},
            roster::{ActorLookup, Actors},
        },
    },
};

/// These scores give one more spell of levels 1, 2 and 3.
const BONUS_FROM: [u8; 3] = [13, 16, 18];

fn of_tradition<'a>(class: &Class, level: u8, content: &'a Content) -> impl Iterator<Item = &'a Id<Spell>> + use<'a> {
    let tradition = class.tradition;
    let fits =
        move |spell: &Spell| spell.level == level && tradition.is_some_and(|own| spell.traditions.contains(&own));
    content.spells.iter().filter(move |(_, spell)| fits(spell)).map(|(id, _)| id)
}

/// Gives the spells of one level that a caster may prepare, or at level 0 may cast.
pub fn known_spells<'a>(caster: &Caster, level: u8, content: &'a Content) -> Vec<&'a Id<Spell>> {
    let class = caster.career.class(content);
    let needs_the_book = class.tradition == Some(Tradition::Arcane) && level > 0;
    of_tradition(class, level, content).filter(|spell| !needs_the_book || caster.book.0.contains(spell)).collect()
}

/// Adds the slots that the level gives, and learns enough spells to leave a choice for them.
pub fn fill(
    slots: &mut SpellSlots,
    book: &mut SpellBook,
    (career, abilities): (&Career, &Abilities),
    content: &Content,
    mut die: impl FnMut(u32) -> u32,
) {
    let class = career.class(content);
    let score = if class.tradition == Some(Tradition::Divine) { abilities.wisdom } else { abilities.intelligence };
    for (&base, level) in class.slots_at(career.level).iter().zip(1_u8..).filter(|slots| *slots.0 > 0) {
        let has_a_bonus = BONUS_FROM.get(usize::from(level) - 1).is_some_and(|&least| score >= least);
        let due = usize::from(base) + usize::from(has_a_bonus);
        let of_level = |spell: &&Id<Spell>| content.spells[*spell].level == level;
        let enough = match class.tradition {
            Some(Tradition::Arcane) => due + 1,
            _ if level > 1 => due,
            _ => 1,
        };
        let mut unlearnt: Vec<_> =
            of_tradition(class, level, content).filter(|spell| !book.0.contains(spell)).collect();
        while book.0.iter().filter(of_level).count() < enough && !unlearnt.is_empty() {
            book.0.push(unlearnt.remove(die(unlearnt.len() as u32) as usize - 1).clone());
        }
        for _ in slots.iter().map(|slot| &slot.spell).filter(of_level).count()..due {
            let copies = |spell: &&Id<Spell>| slots.iter().filter(|slot| slot.spell == **spell).count();
            let spell = book.0.iter().filter(of_level).min_by_key(copies).cloned();
            slots.0.extend(spell.map(SpellSlot::fresh));
        }
    }
    for knack in class.knacks.iter().filter(|knack| knack.from_level <= career.level) {
        let held = slots.iter().filter(|slot| slot.spell == knack.spell).count();
        slots
            .0
            .extend((held..knack.uses.unwrap_or(career.level).into()).map(|_| SpellSlot::fresh(knack.spell.clone())));
    }
    slots.0.sort_by_key(|slot| content.spells[&slot.spell].level);
}

/// Gives whether any slot was spent or was waiting to change.
pub fn restore(slots: &mut SpellSlots) -> bool {
    let mut any = false;
    for slot in slots.0.iter_mut().filter(|slot| slot.spent || slot.next.is_some()) {
        *slot = SpellSlot::fresh(slot.next.take().unwrap_or_else(|| slot.spell.clone()));
        any = true;
    }
    any
}

/// Gives the spells that could be prepared in a slot, which is counted from 0. A knack's slot cannot be changed.
pub fn choices<'a>(caster: &Caster, slot: usize, content: &'a Content) -> Vec<&'a Id<Spell>> {
    let level = caster.slots.get(slot).map(|slot| content.spells[&slot.spell].level).filter(|&level| level > 0);
    level.map(|level| known_spells(caster, level, content)).unwrap_or_default()
}

pub fn check_prepare(state: &GameState, caster: ActorId, number: usize, spell: &Id<Spell>) -> Result<Plan, Refusal> {
    let slot = number.wrapping_sub(1);
    let is_known =
        state.casters().get(caster).is_some_and(|caster| choices(caster, slot, state.content).contains(&spell));
    require(is_known, CharacterRefusal::CannotPrepare)?;
    Ok(Plan::step(CharacterStep::PrepareSpell { caster, slot, spell: spell.clone() }))
}

/// At dawn an unspent slot changes at once. Any other waits for the next sleep.
pub fn prepare(
    In((caster, slot, spell)): In<(ActorId, usize, Id<Spell>)>,
    mut casters: Actors<(&Name, &mut SpellSlots)>,
    clock: Res<Clock>,
    events: EventLog,
) {
    let Some((name, mut slots)) = casters.by_id_mut(caster) else { return };
    let Some(slot) = slots.0.get_mut(slot) else { return };
    let at_once = !slot.spent && (clock.watch() == Watch::Dawn || slot.spell == spell);
    if at_once {
        slot.spell = spell.clone();
    }
    slot.next = Some(spell.clone()).filter(|spell| *spell != slot.spell);
    events.push(CharacterEvent::SpellPrepared { who: name.clone(), spell, at_once });
}
