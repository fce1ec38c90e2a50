//! Light: someone with a free hand carries it, and a new torch or flask is lit as it is needed.

use bevy::ecs::prelude::*;

use super::dungeon_context::{DungeonContext, Underground};
use crate::{
    content::Condition,
    game::{
        model::{
            DarkCause, DungeonAction, DungeonEvent, DungeonRefusal, DungeonStep, EquipSlot, ItemInstance, Journey,
            Refusal, Scenario, Seen, StandingOrders,
        },
        rules::common::{
            actor_queries::Carrier,
            event_log::EventLog,
            plan::{Plan, require},
        },
    },
};

const LANTERN: &str = "lantern";

/// Gives those with a hand free, from the rear. The first carries the light, and the next can draw a map.
pub fn free_handed<'b, 'a>(below: &'b DungeonContext<'a>) -> impl Iterator<Item = &'b Carrier<'a>> {
    let fills_both_hands = |item: &ItemInstance| match item.slot {
        Some(EquipSlot::Hand) => item.data(below.content).is_two_handed(),
        slot => matches!(slot, Some(EquipSlot::Shield | EquipSlot::OffHand)),
    };
    let file = below.party.in_marching_order().into_iter().rev();
    file.filter(move |member| member.is_able() && !member.items().iter().any(fills_both_hands))
}

fn burns_oil(below: &DungeonContext) -> bool {
    below.supplies.oil > 0 && below.carries(LANTERN)
}

pub fn is_by_a_spell(below: &DungeonContext) -> bool {
    below.party.party_has_condition(Condition::Lit)
}

/// Gives the turns of light in all that could be burnt.
pub fn fuel(below: &DungeonContext) -> u32 {
    let rules = &below.content.rules.dungeons;
    let oil = if burns_oil(below) { below.supplies.oil.saturating_mul(rules.lantern_turns.get().into()) } else { 0 };
    let torches = below.supplies.torches.saturating_mul(rules.torch_turns.get().into());
    torches.saturating_add(oil).saturating_add(below.visit.flame.into())
}

/// Nobody is the bearer while nothing burns.
pub fn bearer<'b, 'a>(below: &'b DungeonContext<'a>) -> Option<&'b Carrier<'a>> {
    let is_burning = !below.visit.doused && fuel(below) > 0 && !is_by_a_spell(below);
    is_burning.then(|| free_handed(below).next())?
}

/// Gives why it is dark, if it is.
pub fn darkness(below: &DungeonContext) -> Option<DarkCause> {
    if is_by_a_spell(below) || bearer(below).is_some() {
        None
    } else if fuel(below) == 0 {
        Some(DarkCause::NoFuel)
    } else if below.visit.doused {
        Some(DarkCause::Doused)
    } else {
        Some(DarkCause::NoFreeHand)
    }
}

pub fn is_lit(below: &DungeonContext) -> bool {
    darkness(below).is_none()
}

pub fn check_lit(below: &DungeonContext) -> Result<(), Refusal> {
    darkness(below).map_or(Ok(()), |cause| Err(DungeonRefusal::Dark(cause).into()))
}

/// A room that was entered in the dark is seen when a light is made.
pub fn check_set_light(below: &DungeonContext, lit: bool) -> Result<Plan, Refusal> {
    require(below.visit.doused == lit, Refusal::Pointless)?;
    let first_sight = (lit && below.room_state().seen < Seen::Yes).then_some(DungeonStep::ReachRoom(below.visit.room));
    Ok(Plan::step(DungeonStep::Act(DungeonAction::Light(lit))).then_all(first_sight))
}

pub fn set_light(In(lit): In<bool>, mut journey: ResMut<Journey>, events: EventLog) {
    if let Some(visit) = &mut journey.below {
        visit.doused = !lit;
        events.push(DungeonEvent::LightSet { lit });
    }
}

pub fn burn(
    mut underground: Underground,
    scenario: Res<Scenario>,
    mut orders: ResMut<StandingOrders>,
    events: EventLog,
) {
    let burning = underground.context().filter(|below| bearer(below).is_some());
    let Some((oil, fuel)) = burning.map(|below| (burns_oil(&below), fuel(&below))) else { return };
    let Some(visit) = &mut underground.current.journey.below else { return };
    if visit.flame == 0 {
        let rules = &scenario.content.rules.dungeons;
        let supplies = &mut *underground.supplies;
        let (stock, turns) =
            if oil { (&mut supplies.oil, rules.lantern_turns) } else { (&mut supplies.torches, rules.torch_turns) };
        *stock -= 1;
        visit.flame = turns.get();
        events.push(DungeonEvent::LightKindled { oil, left: *stock });
    }
    visit.flame -= 1;
    if fuel == 1 {
        orders.interrupt();
        events.push(DungeonEvent::LightRanOut);
    }
}
