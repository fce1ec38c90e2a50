//! Navigating finds the way if the party is lost, and otherwise takes bearings, which last while the weather holds.

use bevy::ecs::prelude::*;

use super::{task_rule, task_rule::TaskRule, travel_context::TravelContext};
use crate::game::{
    model::{Goods, ItemEvent, Journey, Name, Refusal, Scenario, TaskSuccess, WildernessEvent, WildernessRefusal},
    rules::common::{event_log::EventLog, plan::require},
};

/// It has no roll of its own. A lost party makes the roll for getting lost again, and finds the way unless it strays.
pub const RULE: TaskRule = TaskRule {
    check,
    roll: |_| None,
    encounter_rolls: 1,
    on_success: |runner, success| runner.run_with(navigate, success),
};

fn check(travel: &TravelContext) -> Result<(), Refusal> {
    if travel.journey.lost {
        return Ok(());
    }
    require(!travel.journey.bearings, WildernessRefusal::HasBearings)?;
    require(!travel.weather.hides_the_country(), WildernessRefusal::NothingToTakeBearingsFrom)
}

fn navigate(In(success): In<TaskSuccess>, scenario: Res<Scenario>, mut journey: ResMut<Journey>, events: EventLog) {
    if std::mem::take(&mut journey.lost) {
        events.push(WildernessEvent::FoundWay { who: success.who });
    } else {
        journey.bearings = true;
        events.push(task_rule::task_done(success, &journey, &scenario));
    }
}

/// A spell does both at once: the way is found if it was lost, and the next move is sure.
pub fn show_the_way(In(who): In<Name>, mut journey: ResMut<Journey>, events: EventLog) {
    journey.bearings = true;
    if std::mem::take(&mut journey.lost) {
        events.push(WildernessEvent::FoundWay { who });
    } else {
        events.push(ItemEvent::Gained(Goods::Bearings));
    }
}
