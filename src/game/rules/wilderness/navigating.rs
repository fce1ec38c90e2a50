//! Navigating finds the way if the party is lost, and otherwise takes bearings, which last while the weather holds.
//! Bearings that are taken in a lead's area also narrow it, once.

use bevy::ecs::prelude::*;

use super::{task_rule, task_rule::TaskRule, travel_context::TravelContext};
use crate::game::{
    model::{
        Goods, Informant, ItemEvent, Journey, Name, PartyMap, Refusal, Scenario, TaskSuccess, WildernessEvent,
        WildernessRefusal,
    },
    rules::{
        common::{event_log::EventLog, plan::require},
        country::areas,
    },
};

/// It has no roll of its own. A lost party makes the roll for getting lost again, and finds the way unless it strays.
pub const RULE: TaskRule = TaskRule {
    check,
    roll: |_| None,
    encounter_rolls: 1,
    on_success: |runner, success| runner.run_with(navigate, success),
};

fn check(travel: &TravelContext) -> Result<(), Refusal> {
    if travel.journey.lost || travel.procedure().veers {
        return Ok(());
    }
    let has_a_lead_to_plot = || !areas::to_plot_from(travel.journey.at, travel.map, travel.scenario).is_empty();
    require(!travel.journey.bearings || has_a_lead_to_plot(), WildernessRefusal::HasBearings)?;
    require(!travel.weather.hides_the_country(), WildernessRefusal::NothingToTakeBearingsFrom)
}

fn navigate(
    In(success): In<TaskSuccess>,
    scenario: Res<Scenario>,
    mut journey: ResMut<Journey>,
    mut map: ResMut<PartyMap>,
    events: EventLog,
) {
    if std::mem::take(&mut journey.lost) {
        events.push(WildernessEvent::FoundWay { who: success.who });
    } else {
        journey.bearings = true;
        events.push(task_rule::task_done(success, &journey, &scenario));
        for place in areas::to_plot_from(journey.at, &map, &scenario) {
            map.areas.entry(place).and_modify(|area| area.is_plotted = true);
            areas::narrow(place, Informant::Bearings, journey.at, &mut map, &scenario, &events);
        }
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
