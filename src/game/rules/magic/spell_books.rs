//! Copying a spell into a book takes an hour for each of its levels. Only an interruption can spoil it.

use bevy::ecs::prelude::*;

use crate::{
    content::{Content, Form, Id, Item, Spell, Tradition},
    game::{
        model::{
            ActorId, EncounterStep, ItemId, ItemInstance, ItemRefusal, MagicEvent, MagicRefusal, MagicStep, Minutes,
            Name, Order, Refusal, RollPurpose, SpellBook, Steps, WildernessStep,
        },
        rules::{
            common::{
                actor_queries::{CarrierData, Caster},
                dice_roller::DiceRoller,
                event_log::EventLog,
                game_state::GameState,
                plan::{Plan, require},
                roster::{ActorLookup, Actors, Roster},
            },
            dungeon::{dungeon_context::DungeonContext, light},
            items::{identifying, inventory::Inventory},
            wilderness::{encounter_checks, travel_context::Travel},
        },
    },
};

/// Gives someone who could write a spell into their book: the one preferred, or else the first.
pub fn scribe(
    casters: &Roster<Caster>,
    spell: &Id<Spell>,
    preferred: Option<ActorId>,
    content: &Content,
    check: impl Fn(&Caster) -> Result<(), MagicRefusal>,
) -> Result<ActorId, Refusal> {
    let written =
        content.spells.get(spell).filter(|spell| spell.level > 0 && spell.traditions.contains(&Tradition::Arcane));
    let level = written.ok_or(MagicRefusal::NotInBooks)?.level;
    let arcane =
        casters.able_party().filter(|caster| caster.career.class(content).tradition == Some(Tradition::Arcane));
    let verdicts = arcane.map(|caster| {
        if caster.book.0.contains(spell) {
            Err(MagicRefusal::AlreadyInBook(caster.name.clone()))
        } else if caster.career.class(content).slots_at(caster.career.level).len() < level.into() {
            Err(MagicRefusal::LevelTooHigh(caster.name.clone()))
        } else {
            check(caster).map(|()| caster.id())
        }
    });
    let best = verdicts.min_by_key(|verdict| verdict.as_ref().map_or(2, |&id| u8::from(Some(id) != preferred)));
    Ok(best.ok_or(ItemRefusal::WrongKindOfCaster)??)
}

/// Gives who would copy it.
pub fn check_copier(
    state: &GameState,
    inventory: &Inventory,
    bearer: ActorId,
    item: &ItemInstance,
) -> Result<ActorId, Refusal> {
    let content = state.content;
    let spell = item.data(content).written_spell().filter(|_| identifying::is_arcane_writing(item, content));
    let spell = spell.ok_or(Refusal::Pointless)?;
    require(inventory.known.knows(item), ItemRefusal::Unread)?;
    let scribe = scribe(&state.casters(), spell, Some(bearer), content, |_| Ok(()))?;
    require(
        inventory.party.items().any(|tool| tool.data(content).form == Form::WritingKit),
        MagicRefusal::NoWritingKit,
    )?;
    Ok(scribe)
}

pub fn hours_to_copy(item: &Item, content: &Content) -> Option<u32> {
    item.written_spell().map(|spell| content.spells[spell].level.into())
}

/// Below ground it takes light, and goes on a turn at a time as a standing order.
pub fn plan_copying(state: &GameState, item: &ItemInstance, by: ActorId) -> Result<Plan, Refusal> {
    let Some(below) = DungeonContext::of(state) else { return Ok(Plan::step(MagicStep::CopySpell(item.id, by))) };
    light::check_lit(&below)?;
    let hours = hours_to_copy(item.data(state.content), state.content).ok_or(Refusal::Pointless)?;
    Ok(Plan::order(Order::Copy { item: item.id, until: state.clock.after_hours(hours) })
        .telling(MagicEvent::BeganCopying))
}

pub fn write_in_book(book: &mut SpellBook, who: &Name, spell: &Id<Spell>, events: &EventLog) {
    book.0.push(spell.clone());
    events.push(MagicEvent::Learnt { who: who.clone(), spell: spell.clone() });
}

/// The scroll or book that is copied from is none the worse.
pub fn copy_spell(
    In((id, by)): In<(ItemId, ActorId)>,
    travel: Travel,
    carriers: Query<CarrierData>,
    mut books: Actors<(&Name, &mut SpellBook)>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let travel = travel.context();
    let spell = Roster::of(&carriers).holding(id).and_then(|(_, item)| item.data(travel.content).written_spell());
    let Some((spell, (who, mut book))) = spell.zip(books.by_id_mut(by)) else { return };
    // Below ground its hours have gone by already.
    if travel.journey.below.is_none() {
        steps.push_next(WildernessStep::PassTime(Minutes::hours(travel.content.spells[spell].level.into())));
        if encounter_checks::interruption(&travel).is_some_and(|check| dice.passes(RollPurpose::Encounter, None, check))
        {
            steps.push_next(EncounterStep::Wander);
            return events.push(MagicEvent::CopyingInterrupted { who: who.clone() });
        }
    }
    write_in_book(&mut book, who, spell, &events);
}
