//! Some commands run on for several turns or rounds, by giving the plain commands themselves.

use super::{fighting_on, item_actions, routing};
use crate::{
    game::{
        model::{Command, DungeonAction, ItemAction, MagicStep, Order, OrderEvent, Prompt, TurnAction, WildernessStep},
        rules::{
            combat::{battle::Battle, weapons},
            common::{
                game_state::GameState,
                plan::{OrderChange, Plan},
            },
            dungeon,
            dungeon::dungeon_context::DungeonContext,
            items::inventory::Inventory,
            wilderness::{moving, sleep, travel_context::TravelContext},
        },
    },
    region::HexNumber,
};

fn rest() -> Plan {
    Plan::step(WildernessStep::BeginTurn(TurnAction::Rest))
}

/// Gives what the party does next without being told, if anything.
pub fn carry_on(state: &GameState) -> Option<Plan> {
    let is_anyone_awake = state.gm_table.is_some() || state.anyone_able();
    let is_building = state.orders.building_until.is_some_and(|until| state.clock < until);
    let is_free = state.prompt().is_none() && state.journey.below.is_none() && !state.has_a_pressing_scene();
    if is_building && is_free && state.closing().is_none() {
        return Some(rest());
    }
    if is_anyone_awake && state.orders.order.is_none() || state.closing().is_some() {
        return None;
    }
    // With nobody able, the turns pass until someone wakes.
    if !is_anyone_awake && state.prompt().is_none() {
        return Some(rest());
    }
    match (state.orders.order.as_ref()?, state.prompt()) {
        (&Order::Camp { from_day }, None) => (state.clock.day() == from_day || state.fatigue.exhausted).then(rest),
        (&Order::Rest { until }, None) => (state.clock < until).then(rest),
        (Order::Travel(route), None) => travel_on(state, route),
        (Order::Walk(route), None) => {
            let below = DungeonContext::of(state)?;
            let next = *route.iter().skip_while(|&&room| room != below.visit.room).nth(1)?;
            dungeon::turn::check_action(state, &below, DungeonAction::Go(next)).ok()
        }
        (&Order::Copy { until, .. }, None) if state.clock < until => {
            Some(dungeon::turn::with_turns(Plan::default(), 1))
        }
        (&Order::Copy { item, .. }, None) => {
            let by = item_actions::doer(state, &Inventory::of(state), item, ItemAction::Copy).ok()?;
            Some(Plan::step(MagicStep::CopySpell(item, by)).changing(OrderChange::Finish))
        }
        (&Order::FightOn { until_round }, Some(Prompt::DeclareSpells | Prompt::Act(_))) => {
            let battle =
                Battle::of(state).filter(|battle| battle.fight.round < until_round && weapons::can_win(battle))?;
            routing::plan(state, &fighting_on::next_command(state, &battle)?).ok()
        }
        _ => None,
    }
}

fn travel_on(state: &GameState, route: &[HexNumber]) -> Option<Plan> {
    let travel = TravelContext::of(state);
    let next = *route.iter().skip_while(|&&hex| hex != state.journey.at).nth(1)?;
    Some(match moving::check(&travel, next) {
        Ok(()) if sleep::is_needed(&travel) => rest(),
        Ok(()) => Plan::step(WildernessStep::BeginTurn(TurnAction::Move(next))),
        // The unknown has turned out to be water, or the like, so another route is sought.
        Err(_) => routing::plan(state, &Command::Travel(*route.last()?)).unwrap_or_else(|refusal| {
            Plan::default().changing(OrderChange::GiveUpJourney).telling(OrderEvent::JourneyHalted(refusal))
        }),
    })
}
