//! Beginning a spell, paying for it, and letting it go.

use crate::{content::Condition, game::character::Affect};
use std::fmt;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Source, known_spells};
use crate::{
    content::{ClassSkill, Content, Id, Spell},
    game::{
        Actor, ActorId, Event, Purpose, Setting,
        character::{Actors, Blow, Company},
        combat::Readiness,
        steps::{Step, Steps, take_step},
        table::Table,
    },
};

/// The spell declared for this round.
#[derive(Component, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Casting(pub Id<Spell>);

/// A spell, and for a minor one what is given for it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Incantation {
    pub spell: Id<Spell>,
    pub price: Option<Price>,
    /// Who casts it, where several could.
    pub by: Option<ActorId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Price {
    /// A hit die of damage.
    Blood,
    Spell(Id<Spell>),
}

impl Incantation {
    pub fn plain(spell: &Id<Spell>) -> Self {
        Self { spell: spell.clone(), price: None, by: None }
    }
}

impl fmt::Display for Price {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Blood => f.write_str("blood"),
            Self::Spell(spell) => spell.fmt(f),
        }
    }
}

/// Those free to begin a spell, with each way that they could.
pub fn castable<'a>(company: &'a Company, content: &Content) -> Vec<(&'a Actor<'a>, Incantation)> {
    let mut all = Vec::new();
    for caster in company
        .able_party()
        .filter(|caster| (caster.position.is_none() || caster.is_ready()) && caster.casting.is_none())
    {
        let Some(sheet) = caster.sheet.filter(|sheet| !sheet.slots.is_empty()) else { continue };
        let mut ready: Vec<_> = sheet.slots.ready().collect();
        ready.sort_by_key(|&spell| (content.spells[spell].level, spell));
        ready.dedup();
        all.extend(ready.iter().map(|spell| (caster, Incantation::plain(spell))));
        // Minor spells come with true ones, and a knack cannot pay for them.
        ready.retain(|&spell| content.spells[spell].level > 0);
        if sheet.slots.iter().all(|slot| content.spells[&slot.spell].level == 0) {
            continue;
        }
        for minor in known_spells(&content.classes[&sheet.career.class], sheet.book, 0, content) {
            let prices = [Price::Blood].into_iter().chain(ready.iter().map(|&spell| Price::Spell(spell.clone())));
            all.extend(
                prices.map(|price| (caster, Incantation { spell: minor.clone(), price: Some(price), by: None })),
            );
        }
    }
    let is_shared = |wanted: &Incantation| all.iter().filter(|other| other.1 == *wanted).count() > 1;
    all.iter()
        .map(|(caster, wanted)| (*caster, Incantation { by: is_shared(wanted).then_some(caster.id), ..wanted.clone() }))
        .collect()
}

/// Nothing absorbs a price in blood.
pub fn pay_price(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    actors: Actors,
    mut commands: Commands,
) {
    take_step!(steps, Step::Pay(caster, price));
    let Some((caster, sheet)) = actors.get(caster).and_then(|caster| Some((caster, caster.sheet?))) else { return };
    let who = caster.name.clone();
    match price {
        Price::Spell(spell) => {
            commands.entity(caster.entity).insert(sheet.slots.without(&spell));
            table.tell(Event::GaveUp { who, spell });
        }
        Price::Blood => {
            let damage = table.amount(Purpose::Damage, setting.content.classes[&sheet.career.class].hit_die);
            table.tell(Event::PaidInBlood { who, damage });
            steps.push(Step::Wound(Blow::plain(caster.id, damage)));
        }
    }
}

/// The class skill that this caster must roll to work a spell.
pub fn knack_skill(caster: &Actor, spell: &Id<Spell>, content: &Content) -> Option<ClassSkill> {
    content.classes[&caster.sheet?.career.class].knacks.iter().find(|knack| knack.spell == *spell)?.skill
}

pub fn cast_spell(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    actors: Actors,
    mut commands: Commands,
) {
    take_step!(steps, Step::Cast { caster, spell, target });
    let (Some(caster), Some(target)) = (actors.get(caster).filter(Actor::is_able), actors.get(target)) else { return };
    // A parting blow on the way to a touch can still spoil it.
    let Some(sheet) = caster.sheet.filter(|_| caster.position.is_none() || caster.casting == Some(&spell)) else {
        return;
    };
    commands
        .entity(caster.entity)
        .insert(sheet.slots.without(&spell))
        .remove::<(Casting, Readiness)>()
        .cure(Condition::Exposed);
    table.tell(Event::Cast { who: caster.name.clone(), whom: target.name.clone(), spell: spell.clone() });
    if knack_skill(&caster, &spell, &setting.content)
        .is_some_and(|skill| !table.second_chance(&caster, skill, &setting.content))
    {
        return table.tell(Event::NoEffect);
    }
    steps.push(Step::Unleash { user: caster.id, source: Source::Spell(spell), target: target.id });
}
