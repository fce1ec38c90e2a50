//! A ten-minute turn: the action, first aid, the light and wandering monsters, and then the time.

use super::{doors, dungeon_context::DungeonContext, entering, hoards, light, listening, mapping, traps, walking};
use crate::game::{
    model::{
        CombatStep, Command, DungeonAction, DungeonRefusal, DungeonStep, Minutes, Mode, Order, Refusal, Task,
        WildernessStep,
    },
    rules::common::{
        game_state::GameState,
        plan::{Plan, require},
    },
};

/// Adds the end of so many turns to a plan. A walk that ends no turn still meets a room's own dwellers.
pub fn with_turns(plan: Plan, turns: u32) -> Plan {
    let endings = (0..turns.max(1)).map(|_| if turns == 0 { DungeonStep::MeetDwellers } else { DungeonStep::EndTurn });
    plan.then(CombatStep::TendTheDying).then_all(endings).then(WildernessStep::PassTime(Minutes::dungeon_turns(turns)))
}

/// Below ground, some commands of the open air mean their nearest equivalent.
pub fn action_of(command: &Command) -> Option<DungeonAction> {
    Some(match *command {
        Command::Dungeon(action) => action,
        Command::Task(Task::Search) => DungeonAction::Search,
        Command::Rest => DungeonAction::Rest,
        Command::Raid => DungeonAction::Attack,
        Command::Retreat => DungeonAction::Retreat,
        _ => return None,
    })
}

pub fn check_enter(state: &GameState) -> Result<Plan, Refusal> {
    entering::check_enter(state)?;
    Ok(with_turns(Plan::step(DungeonStep::Act(DungeonAction::Enter)), 1))
}

pub fn check_action(state: &GameState, below: &DungeonContext, action: DungeonAction) -> Result<Plan, Refusal> {
    let plan = Plan::step(DungeonStep::Act(action));
    match action {
        DungeonAction::Enter => Err(Refusal::NotNow(Mode::Dungeon)),
        DungeonAction::Go(to) => {
            return doors::check_go(below, to).map(|()| with_turns(plan, walking::walk_one_room(below).turns));
        }
        DungeonAction::Light(lit) => return light::check_set_light(below, lit),
        DungeonAction::Attack => {
            return require(below.room_state().dwellers.is_some(), Refusal::NoSuchTarget).map(|()| plan);
        }
        DungeonAction::Retreat => return Ok(plan),
        DungeonAction::Exit => require(below.room().exit, DungeonRefusal::NoExit),
        DungeonAction::Search => require(!below.room_state().searched, Refusal::SearchedOut),
        DungeonAction::Listen => listening::check(below),
        DungeonAction::Force(to) => doors::check_force(below, to),
        DungeonAction::Pick(to) => doors::check_pick(below, &state.adventurers(), to),
        DungeonAction::Wedge(to, wedge) => doors::check_wedge(below, to, wedge),
        DungeonAction::WedgeAll => doors::check_wedge_all(below),
        DungeonAction::Disarm => traps::check_disarm(below),
        DungeonAction::Loot => hoards::check(below),
        DungeonAction::Map => mapping::check(below),
        DungeonAction::Rest => Ok(()),
    }?;
    Ok(with_turns(plan, 1))
}

/// A walk to a room that is not next door becomes a standing order.
pub fn check(state: &GameState, below: &DungeonContext, command: &Command) -> Result<Plan, Refusal> {
    let action = action_of(command).ok_or(Refusal::NotNow(Mode::Dungeon))?;
    let DungeonAction::Go(to) = action else { return check_action(state, below, action) };
    require(to != below.visit.room, Refusal::AlreadyThere)?;
    check_action(state, below, action)
        .or_else(|refusal| below.route(|room| room == to).map(|route| Plan::order(Order::Walk(route))).ok_or(refusal))
}
