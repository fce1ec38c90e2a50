//! Drinking a potion, pointing a wand, and reading out a scroll. To use an item is to identify it.

use bevy::ecs::prelude::*;

use super::aiming;
use crate::{
    content::{Condition, Form, Power, Uses},
    game::{
        model::{
            ActorId, CombatRefusal, CombatState, Conditions, Equipment, ItemEvent, ItemId, ItemInstance, ItemKnowledge,
            ItemRefusal, ItemState, MagicRefusal, MagicStep, Name, PowerSource, Prompt, Refusal, Scenario, Side, Steps,
        },
        rules::{
            common::{
                actor_queries::{CarrierData, Fighter},
                edits::Edits,
                event_log::EventLog,
                game_state::GameState,
                plan::require,
                roster::{ActorLookup, Actors, Roster},
            },
            items::{
                identifying,
                inventory::{Inventory, KnownItems},
            },
        },
    },
};

/// Gives who would use it.
pub fn check_user(inventory: &Inventory, bearer: ActorId, item: &ItemInstance) -> Result<ActorId, Refusal> {
    let data = item.data(inventory.content);
    let is_known = inventory.known.knows(item);
    let looks_usable = matches!(data.form, Form::Potion | Form::Wand | Form::Wonder | Form::Scroll(_));
    require((looks_usable || is_known) && data.power.is_some(), Refusal::Pointless)?;
    require(is_known || data.written_spell().is_none(), ItemRefusal::Unread)?;
    require(item.state != ItemState::Charges(0), ItemRefusal::SpentForToday)?;
    let reader = inventory.someone(bearer, |career| identifying::can_read(career, data, inventory.content));
    Ok(reader.ok_or(ItemRefusal::WrongKindOfCaster)?)
}

/// Gives the item's power, if this is a time and a target for it.
pub fn check_target<'a>(
    state: &GameState<'a>,
    fighters: &Roster<Fighter>,
    user: &Fighter,
    item: &ItemInstance,
    target: &Fighter,
) -> Result<&'a Power, Refusal> {
    let data = item.data(state.content);
    let power = data.power.as_ref().ok_or(Refusal::Pointless)?;
    require(user.state.casting.is_none(), CombatRefusal::Casting(user.name.clone()))?;
    // Refusing what is unknown for the usual reasons would give away what it does.
    if !KnownItems::of(state).knows(item) {
        let is_a_friend = target.side() == Side::Party && !target.health.is_gone();
        require(is_a_friend && (data.form == Form::Potion || target.id() == user.id()), Refusal::NoSuchTarget)?;
        return Ok(power);
    }
    let is_timely = match state.prompt() {
        Some(Prompt::Act(_)) => power.works_in_combat(),
        Some(Prompt::Encounter) => power.works_in_combat() && !power.aim.is_hostile(),
        _ => power.works_outside_combat(),
    };
    require(is_timely, MagicRefusal::WrongTime(state.mode()))?;
    aiming::check_target(power, user, target, fighters)?;
    Ok(power)
}

/// What is unknown, and is no potion, is only tried out. That may use a charge, and has no effect.
pub fn use_item(
    In((user, id, target)): In<(ActorId, ItemId, ActorId)>,
    (carriers, names, mut states): (Query<CarrierData>, Actors<&Name>, Query<&mut CombatState>),
    scenario: Res<Scenario>,
    mut knowledge: ResMut<ItemKnowledge>,
    (mut equipment, mut conditions): (Edits<Equipment>, Edits<Conditions>),
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let party = Roster::of(&carriers);
    // A parting blow on the way to a friend can still prevent it.
    let Some(user) = party.get(user).filter(|user| user.is_able()) else { return };
    let Some(((bearer, item), whom)) = party.holding(id).zip(names.by_id(target)) else { return };
    let data = item.data(&scenario.content);
    let known = KnownItems::new(&scenario, &knowledge);
    let only_tried = !known.knows(item) && data.form != Form::Potion;
    let whom = (target != user.id()).then(|| whom.clone());
    events.push(ItemEvent::Used {
        who: user.name.clone(),
        whom,
        item: known.name(item),
        kind: item.kind.clone(),
        only_tried,
    });
    identifying::identify(item, &scenario, &mut knowledge, &events);
    if let Ok(mut state) = states.get_mut(user.entity) {
        state.readiness = None;
    }
    conditions.cure(user, Condition::Exposed);
    match item.state {
        ItemState::Charges(charges) if charges > 1 || data.uses == Uses::Daily => {
            equipment.change(bearer, move |equipment| {
                equipment.change(id, |item| item.state = ItemState::Charges(charges - 1))
            });
        }
        ItemState::Whole if only_tried => {}
        ItemState::Whole => equipment.remove(bearer, id),
        _ => {
            events.push(ItemEvent::UsedUp(item.kind.clone()));
            equipment.remove(bearer, id);
        }
    }
    if !only_tried {
        steps.push_next(MagicStep::Release { user: user.id(), source: PowerSource::Item(item.kind.clone()), target });
    }
}
