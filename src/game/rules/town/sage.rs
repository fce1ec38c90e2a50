//! A sage identifies items, and teaches spells. Studying takes a day and a fee for each level of the spell.

use bevy::ecs::prelude::*;

use super::market::Market;
use crate::{
    content::{Abilities, Ability, Content, Difficulty, Form, Gold, Id, Spell},
    dice::Check,
    game::{
        model::{
            ActorId, Career, Fatigue, ItemId, ItemInstance, ItemKnowledge, MagicEvent, MagicRefusal, Name, Order,
            Refusal, RollPurpose, Scenario, SpellBook, TownStep, Trade,
        },
        rules::{
            common::{
                actor_queries::CarrierData,
                dice_roller::DiceRoller,
                event_log::EventLog,
                game_state::GameState,
                plan::{Plan, require},
                roster::{ActorLookup, Actors, Roster},
            },
            items::{identifying, inventory::Inventory, stores::Stores},
            magic::spell_books,
        },
    },
};

pub fn identifying_fee(item: &ItemInstance, content: &Content) -> Gold {
    let fees = &content.rules.prices.identifying;
    match item.data(content).form {
        Form::Potion => fees.potion,
        Form::Scroll(_) => fees.scroll,
        Form::Weapon { .. } | Form::Armour(..) | Form::Shield | Form::Helmet => fees.arms,
        Form::Ring | Form::Wand => fees.ring_or_wand,
        _ => fees.other,
    }
}

pub fn check_identify(state: &GameState, inventory: &Inventory, item: &ItemInstance) -> Result<(), Refusal> {
    require(!inventory.known.knows(item), Refusal::Pointless)?;
    Market::here(state)?.check_has(Trade::Sage, state.content)?;
    state.check_can_pay(identifying_fee(item, state.content))
}

pub fn identify(
    In(id): In<ItemId>,
    carriers: Query<CarrierData>,
    scenario: Res<Scenario>,
    mut knowledge: ResMut<ItemKnowledge>,
    mut stores: Stores,
    events: EventLog,
) {
    if let Some((_, item)) = Roster::of(&carriers).holding(id) {
        stores.pay(identifying_fee(item, &scenario.content));
        identifying::identify(item, &scenario, &mut knowledge, &events);
    }
}

pub fn study_fee(spell: &Spell, content: &Content) -> Gold {
    content.rules.prices.study_a_level * spell.level.into()
}

/// The button's odds and the system both use this.
pub fn study_odds(student: &Abilities, fatigue: &Fatigue, content: &Content) -> Check {
    Check::d20(content.rules.modifier(student.intelligence), Difficulty::Normal.class()).with(fatigue.edge())
}

/// One who has failed at a spell cannot try again until the next level.
pub fn student_of(state: &GameState, spell: &Id<Spell>) -> Result<ActorId, Refusal> {
    spell_books::scribe(&state.casters(), spell, None, state.content, |student| {
        match student.career.failed_spells.contains(spell) {
            true => Err(MagicRefusal::FailedToLearn(student.name.clone())),
            false => Ok(()),
        }
    })
}

pub fn check_study(state: &GameState, id: &Id<Spell>) -> Result<Plan, Refusal> {
    let student = student_of(state, id)?;
    let spell = &state.content.spells[id];
    Market::here(state)?.check_has(Trade::Sage, state.content)?;
    state.check_can_pay(study_fee(spell, state.content))?;
    Ok(Plan::order(Order::Rest { until: state.clock.after_hours(24 * u32::from(spell.level)) })
        .then(TownStep::Study(student, id.clone())))
}

pub fn study(
    In((student, spell)): In<(ActorId, Id<Spell>)>,
    mut students: Actors<(&Name, &Abilities, &mut Career, &mut SpellBook)>,
    scenario: Res<Scenario>,
    fatigue: Res<Fatigue>,
    mut stores: Stores,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let Some((name, abilities, mut career, mut book)) = students.by_id_mut(student) else { return };
    let content = &scenario.content;
    stores.pay(study_fee(&content.spells[&spell], content));
    if dice.passes(RollPurpose::Check(Ability::Intelligence), Some(name), study_odds(abilities, &fatigue, content)) {
        spell_books::write_in_book(&mut book, name, &spell, &events);
    } else {
        career.failed_spells.push(spell.clone());
        events.push(MagicEvent::NotLearnt { who: name.clone(), spell });
    }
}
