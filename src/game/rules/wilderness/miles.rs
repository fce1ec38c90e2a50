//! The day's miles: what each action costs, and the forced march.

use bevy::ecs::prelude::*;

use super::{gathering, hazards, moving, travel_context::TravelContext};
use crate::{
    content::Miles,
    game::{
        model::{
            GmTable, Journey, March, Pace, Refusal, Scenario, Turn, TurnAction, TurnOutcome, WildernessEvent,
            WildernessRefusal, WildernessStep,
        },
        rules::common::{
            event_log::EventLog,
            plan::{Plan, require},
        },
    },
    region::{Procedure, TaskCost, TravelUnit},
};

/// Gives the day's miles at a given pace.
pub fn allowance(journey: &Journey, pace: &Pace) -> Miles {
    match journey.march {
        March::Ordinary => pace.miles,
        March::Forced => pace.miles + forced_march_bonus(pace),
        March::Recovering => Miles(0),
    }
}

pub fn left_today(travel: &TravelContext) -> Miles {
    match travel.own_weather() {
        Some(weather) if weather.stops_travel => Miles(0),
        _ => allowance(travel.journey, travel.pace) - travel.journey.miles_today,
    }
}

/// Gives the most that one turn can pay toward an action.
pub fn payable(travel: &TravelContext) -> Miles {
    let left = left_today(travel);
    if travel.procedure().travel.unit == TravelUnit::Watches { left.min(Miles(1)) } else { left }
}

/// This turn does not pay all that is owing for its action.
pub fn falls_short(travel: &TravelContext, turn: &Turn) -> bool {
    turn.miles < cost(travel, turn.action) - travel.journey.paid_toward(turn.action)
}

/// A task costs as much as entering the hex that it is done in.
pub fn cost(travel: &TravelContext, action: TurnAction) -> Miles {
    match action {
        TurnAction::Move(to) => {
            moving::miles_to_enter(travel, to, travel.scenario.terrain(to), travel.known_way(travel.journey.at, to))
        }
        TurnAction::Task(_) => match gathering::cost_of(action, travel.procedure()) {
            Some(TaskCost::Nothing | TaskCost::Watch) => Miles(0),
            Some(TaskCost::TravelWatch) => travel.procedure().travel_in_a_watch(travel.pace.miles),
            Some(TaskCost::Day) => travel.pace.miles,
            Some(TaskCost::Hex) | None => {
                travel.procedure().cost_to_enter(travel.terrain(), None, travel.content) + travel.delay_by_weather()
            }
        },
        TurnAction::CrossHazard => hazards::miles_to_cross(travel),
        TurnAction::Raid | TurnAction::Rest | TurnAction::SmallJobs(_) => Miles(0),
    }
}

/// It costs no travel, and leaves an unfinished action as it was.
pub fn keeps_progress(action: TurnAction, procedure: &Procedure) -> bool {
    matches!(action, TurnAction::Rest | TurnAction::SmallJobs(_))
        || matches!(gathering::cost_of(action, procedure), Some(TaskCost::Nothing | TaskCost::Watch))
}

/// The miles paid toward an unfinished action are kept until the party does something else, other than rest.
pub fn spend_miles(
    turn: Res<Turn>,
    scenario: Res<Scenario>,
    table: Option<Res<GmTable>>,
    mut journey: ResMut<Journey>,
) {
    if keeps_progress(turn.action, scenario.procedure(table.is_some())) {
        return;
    }
    journey.miles_today += turn.miles;
    let paid = journey.paid_toward(turn.action) + turn.miles;
    journey.progress = (turn.outcome == TurnOutcome::Unfinished).then_some((turn.action, paid));
}

/// A forced march gives half as many miles again today, and none at all tomorrow.
pub fn forced_march_bonus(pace: &Pace) -> Miles {
    Miles(pace.miles.0 / 2)
}

pub fn check_forced_march(journey: &Journey) -> Result<Plan, Refusal> {
    require(journey.march == March::Ordinary, WildernessRefusal::MarchForced)?;
    Ok(Plan::step(WildernessStep::ForceMarch))
}

pub fn force_march(mut journey: ResMut<Journey>, events: EventLog) {
    journey.march = March::Forced;
    events.push(WildernessEvent::ForcedMarch);
}
