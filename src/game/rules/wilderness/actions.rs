//! Which actions a turn may be spent on now.

use super::{hazards, miles, moving, raiding, routes, tasks, travel_context::TravelContext};
use crate::game::{
    model::{Command, Order, Refusal, Task, TurnAction, WildernessRefusal, WildernessStep},
    rules::common::{
        game_state::GameState,
        plan::{Plan, require},
    },
};

/// Gives the action that a command spends one turn on.
pub fn action_of(state: &GameState, command: &Command) -> Result<TurnAction, Refusal> {
    Ok(match *command {
        Command::Move(toward) => {
            let to = state.scenario.layout().neighbour(state.journey.at, toward);
            TurnAction::Move(to.ok_or(WildernessRefusal::NoSuchNeighbour)?)
        }
        Command::Task(task) => TurnAction::Task(task),
        Command::FindWay => TurnAction::Task(Task::Navigate),
        Command::Cross => TurnAction::CrossHazard,
        Command::Raid => TurnAction::Raid,
        Command::Camp | Command::Rest => TurnAction::Rest,
        _ => return Err(state.not_now()),
    })
}

fn check_action(travel: &TravelContext, action: TurnAction) -> Result<(), Refusal> {
    match action {
        TurnAction::Rest | TurnAction::SmallJobs(_) => return Ok(()),
        TurnAction::Raid => return raiding::check(travel),
        TurnAction::Move(to) => moving::check(travel, to)?,
        TurnAction::CrossHazard => hazards::check(travel)?,
        TurnAction::Task(task) => (tasks::rule(task).check)(travel)?,
    }
    require(miles::left_today(travel).0 > 0 || miles::cost(travel, action).0 == 0, WildernessRefusal::NoMiles)
}

pub fn check(state: &GameState, command: &Command) -> Result<Plan, Refusal> {
    let travel = &TravelContext::of(state);
    let plan = match *command {
        Command::March => return miles::check_forced_march(state.journey),
        Command::Travel(to) => return routes::check_journey(travel, to),
        Command::FindWay if !state.journey.lost => return Err(WildernessRefusal::NotLost.into()),
        Command::Camp => Plan::order(Order::Camp { from_day: state.clock.day() }),
        Command::Rest => Plan::order(Order::Rest { until: state.clock.after_a_turn().after_a_turn() }),
        _ => Plan::default(),
    };
    let action = action_of(state, command)?;
    check_action(travel, action)?;
    Ok(plan.then(WildernessStep::BeginTurn(action)))
}
