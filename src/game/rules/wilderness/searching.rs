//! Searching a hex finds whatever is hidden in it, or proves that nothing is.

use bevy::ecs::prelude::*;

use super::{task_rule, task_rule::TaskRule, travel_context::TravelContext};
use crate::{
    content::Skill,
    dice::Advantage,
    game::{
        model::{Journey, PartyMap, Refusal, Scenario, Steps, TaskSuccess, WildernessEvent, WildernessStep},
        rules::common::{event_log::EventLog, plan::require},
    },
};

pub const RULE: TaskRule = TaskRule {
    check,
    roll: |travel| Some(travel.skill_check(Skill::Searching, Advantage::NONE)),
    encounter_rolls: 1,
    on_success: |runner, success| runner.run_with(search, success),
};

fn check(travel: &TravelContext) -> Result<(), Refusal> {
    travel.check_not_lost()?;
    require(!travel.map.searched.contains(&travel.journey.at), Refusal::SearchedOut)
}

fn search(
    In(success): In<TaskSuccess>,
    scenario: Res<Scenario>,
    journey: Res<Journey>,
    mut map: ResMut<PartyMap>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let at = journey.at;
    map.searched.insert(at);
    let unfound: Vec<_> = scenario.sites(at).iter().filter(|site| !map.has_found(at, site)).collect();
    if unfound.is_empty() {
        return events.push(WildernessEvent::NothingHidden);
    }
    events.push(task_rule::task_done(success, &journey, &scenario));
    steps.push_all_next(unfound.into_iter().map(|site| WildernessStep::Discover(site.reference(at))));
}
