//! Scouting shows the terrain of the six hexes round about, with their hazards and the smoke of those who live there.
//! It also settles whether any lead is in them, and from high ground in clear weather in the ring beyond.

use super::raiding;
use bevy::ecs::prelude::*;

use super::{
    task_rule,
    task_rule::TaskRule,
    travel_context::{Travel, TravelContext},
};
use crate::{
    content::Skill,
    dice::Advantage,
    game::{
        model::{
            GmTable, GroupCheck, HexKnowledge, Journey, PartyMap, Refusal, Scenario, SiteKnowledge, TaskSuccess,
            WildernessEvent, WildernessRefusal,
        },
        rules::{
            common::{event_log::EventLog, plan::require},
            country::areas,
        },
    },
    region::{HexNumber, Site},
};

pub const RULE: TaskRule =
    TaskRule { check, roll, encounter_rolls: 1, on_success: |runner, success| runner.run_with(scout, success) };

fn check(travel: &TravelContext) -> Result<(), Refusal> {
    travel.check_not_lost()?;
    let mut around = travel.scenario.layout().neighbours(travel.journey.at).into_iter();
    let is_unknown =
        |hex| !travel.map.surveyed.contains(&hex) && !travel.map.has_visited(hex) || travel.map.hex(hex).is_none();
    let at = travel.journey.at;
    let has_a_lair_to_look_over = has_a_camp_to_look_over(travel)
        || !travel.map.surveyed.contains(&at) && travel.scenario.is_on_the_threats_trail(at);
    require(
        has_a_lair_to_look_over || around.any(|hex| travel.scenario.is_on_map(hex) && is_unknown(hex)),
        WildernessRefusal::NothingToScout,
    )
}

/// This hex has an outpost, or a lair in the open, and has not been scouted.
pub fn has_a_camp_to_look_over(travel: &TravelContext) -> bool {
    let TravelContext { scenario, map, journey, .. } = *travel;
    !map.surveyed.contains(&journey.at)
        && (map.outposts.contains_key(&journey.at) || raiding::lair_here(scenario, map, journey.at).is_some())
}

fn has_a_vantage(travel: &TravelContext) -> bool {
    travel.terrain().vantage && travel.weather.clear
}

pub fn signs_seen_within(travel: &TravelContext) -> u32 {
    1 + u32::from(has_a_vantage(travel))
}

/// From high ground in clear weather it needs no roll.
fn roll(travel: &TravelContext) -> Option<GroupCheck> {
    (!has_a_vantage(travel)).then(|| travel.skill_check(Skill::Scouting, Advantage::NONE))
}

fn scout(
    In(success): In<TaskSuccess>,
    scenario: Res<Scenario>,
    journey: Res<Journey>,
    table: Option<Res<GmTable>>,
    mut party: ParamSet<(Travel, ResMut<PartyMap>)>,
    events: EventLog,
) {
    let range = signs_seen_within(&party.p0().context());
    let mut map = party.p1();
    events.push(task_rule::task_done(success, &journey, &scenario));
    let layout = scenario.layout();
    let news =
        layout.neighbours(journey.at).into_iter().filter(|&hex| map.reveal(hex, HexKnowledge::Scouted, &scenario));
    let seen = news.map(|hex| (layout.bearing(journey.at, hex), scenario.terrain_id(hex).clone()));
    events.push(WildernessEvent::Scouted(seen.collect()));
    // At the table it is for the GM to say what else a scout sees.
    if table.is_none() {
        layout
            .neighbours(journey.at)
            .into_iter()
            .for_each(|hex| note_signs(hex, journey.at, &scenario, &mut map, &events));
        areas::survey(layout.within(journey.at, range), journey.at, &mut map, &events);
    }
}

fn note_signs(hex: HexNumber, from: HexNumber, scenario: &Scenario, map: &mut PartyMap, events: &EventLog) {
    let Some(key) = scenario.key(hex).filter(|_| !map.has_visited(hex)) else { return };
    let toward = scenario.layout().bearing(from, hex);
    let is_lived_in = |site: &&Site| {
        (site.lair.is_some() || site.is_settlement(&scenario.content)) && !site.is_hidden(&scenario.content)
    };
    for site in key.sites.iter().filter(is_lived_in) {
        if map.site(hex, site).is_none() {
            map.sites.insert(site.reference(hex), SiteKnowledge::Sighted);
            events.push(WildernessEvent::SiteSighted { kind: site.kind.clone(), toward });
        }
    }
    if let Some(hazard) = &key.hazard
        && map.hazards_seen.insert(hex, hazard.clone()).is_none()
    {
        events.push(WildernessEvent::HazardSighted { hazard: hazard.clone(), toward });
    }
}
