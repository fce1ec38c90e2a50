//! Casting a spell. A prepared one spends its slot, and a minor one is paid for with blood or with another spell.

use bevy::ecs::prelude::*;

use super::aiming;
use crate::{
    content::{ClassSkill, Condition, Content, Id, Spell},
    game::{
        model::{
            ActorId, Blow, Career, CombatState, CombatStep, Conditions, Health, MagicEvent, MagicRefusal, MagicStep,
            Name, PowerSource, Refusal, RollPurpose, Scenario, SpellChoice, SpellPrice, SpellSlots, Steps,
        },
        rules::{
            character::spell_slots,
            common::{
                actor_queries::Caster,
                class_skills,
                dice_roller::DiceRoller,
                event_log::EventLog,
                game_state::GameState,
                plan::Plan,
                roster,
                roster::{ActorLookup, Actors, Roster},
            },
        },
    },
};

/// Gives each way in which a caster could begin a spell now.
pub fn choices(caster: &Caster, content: &Content) -> Vec<SpellChoice> {
    let has_yet_to_act = caster.state.position.is_none() || caster.state.readiness.is_some();
    if caster.slots.is_empty() || !caster.is_able() || !has_yet_to_act || caster.state.casting.is_some() {
        return Vec::new();
    }
    let level = |spell: &Id<Spell>| content.spells[spell].level;
    let mut ready: Vec<_> = caster.slots.ready().collect();
    ready.sort_by_key(|&spell| (level(spell), spell));
    ready.dedup();
    let mut choices: Vec<_> = ready.iter().map(|spell| SpellChoice::plain(spell)).collect();
    // Minor spells come with true ones, and a knack cannot pay for them.
    if caster.slots.iter().any(|slot| level(&slot.spell) > 0) {
        let spells = ready.iter().filter(|spell| level(spell) > 0).map(|&spell| SpellPrice::Spell(spell.clone()));
        let prices = [SpellPrice::Blood].into_iter().chain(spells);
        for minor in spell_slots::known_spells(caster, 0, content) {
            choices.extend(prices.clone().map(|price| SpellChoice { price: Some(price), ..SpellChoice::plain(minor) }));
        }
    }
    choices
}

/// Gives every caster's choices. One that several share names its caster.
pub fn all_choices(casters: &Roster<Caster>, content: &Content) -> Vec<(ActorId, SpellChoice)> {
    let each =
        casters.iter().flat_map(|caster| choices(caster, content).into_iter().map(|choice| (caster.id(), choice)));
    let all: Vec<_> = each.collect();
    let is_shared = |choice: &SpellChoice| all.iter().filter(|other| other.1 == *choice).count() > 1;
    all.iter()
        .map(|(id, choice)| (*id, SpellChoice { by: is_shared(choice).then_some(*id), ..choice.clone() }))
        .collect()
}

/// Of several who could cast it, gives the one that is named, or else the one preferred, or else the first.
pub fn caster_of(state: &GameState, wanted: &SpellChoice, preferred: Option<ActorId>) -> Result<ActorId, Refusal> {
    let is_it = |choice: &SpellChoice| choice.spell == wanted.spell && choice.price == wanted.price;
    let casters = state.casters();
    let named = casters.iter().filter(|caster| wanted.by.is_none_or(|by| by == caster.id()));
    let able = named.filter(|caster| choices(caster, state.content).iter().any(is_it));
    Ok(able.map(|caster| caster.id()).min_by_key(|&id| Some(id) != preferred).ok_or(MagicRefusal::NoSuchSpell)?)
}

/// With nothing to interrupt it, the spell goes off even if its price fells the caster.
pub fn check_outside_a_fight(state: &GameState, wanted: &SpellChoice, target: ActorId) -> Result<Plan, Refusal> {
    let caster = caster_of(state, wanted, Some(target))?;
    let power = &state.content.spells[&wanted.spell].power;
    if !power.works_outside_combat() || state.prompt().is_some() && !power.works_in_combat() {
        return Err(MagicRefusal::WrongTime(state.mode()).into());
    }
    let fighters = state.fighters();
    aiming::check_target(power, fighters.target(caster)?, fighters.target(target)?, &fighters)?;
    Ok(Plan::step(MagicStep::Cast { caster, spell: wanted.spell.clone(), target })
        .then_all(wanted.price.clone().map(|price| MagicStep::PayPrice(caster, price)))
        .then(CombatStep::TendTheDying))
}

/// No shield can take a price in blood.
pub fn pay_price(
    In((caster, price)): In<(ActorId, SpellPrice)>,
    mut casters: Actors<(&Name, &Career, &mut SpellSlots)>,
    scenario: Res<Scenario>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let Some((name, career, mut slots)) = casters.by_id_mut(caster) else { return };
    let who = name.clone();
    match price {
        SpellPrice::Spell(spell) => {
            slots.spend(&spell);
            events.push(MagicEvent::GaveUp { who, spell });
        }
        SpellPrice::Blood => {
            let damage = dice.amount(RollPurpose::Damage, career.class(&scenario.content).hit_die);
            events.push(MagicEvent::PaidInBlood { who, damage });
            steps.push_next(CombatStep::Wound(Blow::plain(caster, damage)));
        }
    }
}

/// Gives the class skill that must be rolled to work a spell which is one of the class's knacks.
pub fn knack_skill(career: &Career, spell: &Id<Spell>, content: &Content) -> Option<ClassSkill> {
    career.class(content).knacks.iter().find(|knack| knack.spell == *spell)?.skill
}

pub fn cast(
    In((caster, spell, target)): In<(ActorId, Id<Spell>, ActorId)>,
    mut casters: Actors<(&Name, &Health, &Career, &mut Conditions, &mut SpellSlots, &mut CombatState)>,
    names: Actors<&Name>,
    scenario: Res<Scenario>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let Some((name, health, career, mut conditions, mut slots, mut state)) = casters.by_id_mut(caster) else { return };
    let Some(whom) = names.by_id(target) else { return };
    // A parting blow on the way to a touch can still spoil it.
    if !roster::is_able(health, &conditions) || state.position.is_some() && state.casting.as_ref() != Some(&spell) {
        return;
    }
    slots.spend(&spell);
    state.casting = None;
    state.readiness = None;
    conditions.cure(Condition::Exposed);
    events.push(MagicEvent::Cast { who: name.clone(), whom: whom.clone(), spell: spell.clone() });
    let content = &scenario.content;
    if knack_skill(career, &spell, content)
        .is_some_and(|skill| !class_skills::roll(&mut dice, name, career, skill, content))
    {
        return events.push(MagicEvent::NoEffect);
    }
    steps.push_next(MagicStep::Release { user: caster, source: PowerSource::Spell(spell), target });
}
