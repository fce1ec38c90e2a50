//! Spell slots, and what each kind of spell does.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Actor, Event, Purpose, Refusal, Setting, Side,
    character::{Actors, Blow, Company, Helpless},
    combat::{Field, Readiness},
    encounter::Encounter,
    steps::{Step, Steps, take_step},
    table::Table,
};
use crate::content::{Creature, Effect, Id, Nature, SaveKind, Spell};

#[derive(Component, Debug, Clone, PartialEq, Serialize, Deserialize, derive_more::Deref)]
#[serde(transparent)]
pub struct SpellSlots(pub Vec<Slot>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    pub spell: Id<Spell>,
    pub spent: bool,
}

/// The spell declared for this round.
#[derive(Component, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Casting(pub Id<Spell>);

impl SpellSlots {
    pub fn fresh(spells: impl IntoIterator<Item = Id<Spell>>) -> Self {
        Self(spells.into_iter().map(|spell| Slot { spell, spent: false }).collect())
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

/// Those free to begin a spell, with each that they have ready.
pub fn castable<'a>(company: &'a Company) -> impl Iterator<Item = (&'a Actor<'a>, &'a Id<Spell>)> {
    let free = company.able_party().filter(|caster| !caster.surprised && caster.casting.is_none());
    free.flat_map(|caster| caster.sheet.iter().flat_map(|sheet| sheet.slots.ready()).map(move |spell| (caster, spell)))
}

pub fn caster_of<'a>(company: &'a Company, spell: &Id<Spell>) -> Option<&'a Actor<'a>> {
    castable(company).find(|(_, ready)| *ready == spell).map(|(caster, _)| caster)
}

pub fn check_target(spell: &Spell, target: &Actor) -> Result<(), Refusal> {
    match (spell.effect, target.id.side()) {
        _ if target.dead => Err(Refusal::NoSuchTarget),
        (Effect::Heal(_), Side::Party) if target.is_hurt() || target.helpless.is_some() => Ok(()),
        (Effect::Heal(_), Side::Party) => Err(Refusal::Unhurt(target.name.clone())),
        (Effect::Bolt(_) | Effect::Sleep { .. }, Side::Foes) if target.is_up() => Ok(()),
        _ => Err(Refusal::NoSuchTarget),
    }
}

/// Those that a sleep cast on `target` could take, nearest first. A group is all of one kind, so none is weaker.
pub fn drowsy<'a>(company: &'a Company, kind: &Creature, effect: Effect, target: &Actor) -> Vec<&'a Actor<'a>> {
    let Effect::Sleep { radius, strongest, .. } = effect else { return Vec::new() };
    if kind.nature == Nature::Undead || kind.level() > strongest.into() {
        return Vec::new();
    }
    let near = |foe: &&Actor| Field::distance(foe.at(), target.at()) <= radius.into();
    let mut foes: Vec<_> = company.able(Side::Foes).filter(near).collect();
    foes.sort_by_key(|foe| Field::distance(foe.at(), target.at()));
    foes
}

pub fn cast_spell(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    actors: Actors,
    encounter: Option<Res<Encounter>>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Cast { caster, spell, target });
    let company = actors.company();
    let (Some(caster), Some(target)) = (company.get(caster), company.get(target)) else { return };
    let Some(sheet) = caster.sheet else { return };
    commands.entity(caster.entity).insert(sheet.slots.without(&spell)).remove::<(Casting, Readiness)>();
    table.tell(Event::Cast { who: caster.name.clone(), whom: target.name.clone(), spell: spell.clone() });
    match setting.content.spells[&spell].effect {
        Effect::Heal(_) if target.helpless.is_some() && target.is_up() => {
            commands.entity(target.entity).remove::<Helpless>();
            table.tell(Event::Woke { who: target.name.clone() });
        }
        Effect::Heal(dice) => steps.push(Step::Heal(target.id, table.amount(Purpose::Healing, dice))),
        Effect::Bolt(dice) => {
            let damage = table.amount(Purpose::Damage, dice);
            table.tell(Event::Hurt { who: target.name.clone(), damage });
            steps.push(Step::Threaten(Blow { from: Some(caster.id), ..Blow::plain(target.id, damage) }));
        }
        effect @ Effect::Sleep { hit_dice, .. } => {
            let Some(encounter) = encounter else { return };
            let kind = &setting.content.creatures[&encounter.creature];
            let reached = table.amount(Purpose::SleepDice, hit_dice) / kind.level();
            let mut sleepers = Vec::new();
            for foe in drowsy(&company, kind, effect, target).into_iter().take(reached as usize) {
                if !table.passes(Purpose::Save(SaveKind::Spells), Some(foe.name), foe.save(SaveKind::Spells)) {
                    commands.entity(foe.entity).insert(Helpless::Asleep);
                    sleepers.push(foe.name.clone());
                }
            }
            table.tell(Event::FellAsleep(sleepers));
        }
    }
}
