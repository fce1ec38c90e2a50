//! Scouting shows the terrain of the six hexes round about.

use bevy::ecs::prelude::*;

use super::{task_rule, task_rule::TaskRule, travel_context::TravelContext};
use crate::{
    content::Skill,
    dice::Advantage,
    game::{
        model::{
            GroupCheck, HexKnowledge, Journey, PartyMap, Refusal, Scenario, TaskSuccess, WildernessEvent,
            WildernessRefusal,
        },
        rules::common::{event_log::EventLog, plan::require},
    },
};

pub const RULE: TaskRule =
    TaskRule { check, roll, encounter_rolls: 1, on_success: |runner, success| runner.run_with(scout, success) };

fn check(travel: &TravelContext) -> Result<(), Refusal> {
    travel.check_not_lost()?;
    let mut around = travel.scenario.layout().neighbours(travel.journey.at).into_iter();
    let is_unknown = |hex| travel.map.hex(hex).is_none() && travel.scenario.is_on_map(hex);
    require(around.any(is_unknown), WildernessRefusal::NothingToScout)
}

/// From high ground in clear weather it needs no roll.
fn roll(travel: &TravelContext) -> Option<GroupCheck> {
    let is_certain = travel.terrain().vantage && travel.weather.clear;
    (!is_certain).then(|| travel.skill_check(Skill::Scouting, Advantage::NONE))
}

fn scout(
    In(success): In<TaskSuccess>,
    scenario: Res<Scenario>,
    journey: Res<Journey>,
    mut map: ResMut<PartyMap>,
    events: EventLog,
) {
    events.push(task_rule::task_done(success, &journey, &scenario));
    let layout = scenario.layout();
    let news =
        layout.neighbours(journey.at).into_iter().filter(|&hex| map.reveal(hex, HexKnowledge::Scouted, &scenario));
    let seen = news.map(|hex| (layout.bearing(journey.at, hex), scenario.terrain_id(hex).clone()));
    events.push(WildernessEvent::Scouted(seen.collect()));
}
