//! Landmarks are seen from afar, unless the weather blinds.

use super::travel_context::TravelContext;
use crate::{
    game::{
        model::{CurrentWeather, HexKnowledge, PartyMap, Scenario, SiteKnowledge, WildernessEvent},
        rules::{common::event_log::EventLog, country::areas},
    },
    region::HexNumber,
};

/// Gives the hexes within sight that have a landmark which the party has seen.
pub fn in_sight(travel: &TravelContext) -> impl Iterator<Item = HexNumber> {
    let range = if travel.weather.blinding { 0 } else { travel.content.rules.wilderness.landmarks_seen_within };
    travel.scenario.layout().within(travel.journey.at, range.into()).filter(|&hex| {
        travel
            .scenario
            .sites(hex)
            .iter()
            .any(|site| site.is_landmark(travel.content) && travel.map.site(hex, site).is_some())
    })
}

pub fn sight_new_ones(
    from: HexNumber,
    weather: &CurrentWeather,
    scenario: &Scenario,
    map: &mut PartyMap,
    events: &EventLog,
) {
    let content = &scenario.content;
    if content.weathers[&weather.0].blinding {
        return;
    }
    for hex in scenario.layout().within(from, content.rules.wilderness.landmarks_seen_within.into()).skip(1) {
        for site in scenario.sites(hex).iter().filter(|site| site.is_landmark(content)) {
            if map.site(hex, site).is_none() && !scenario.region.is_withheld(hex) {
                map.sites.insert(site.reference(hex), SiteKnowledge::Sighted);
                map.reveal(hex, HexKnowledge::Scouted, scenario);
                let toward = scenario.layout().bearing(from, hex);
                events.push(WildernessEvent::LandmarkSighted { kind: site.kind.clone(), toward });
                areas::pinpoint(hex, from, map, events);
            }
        }
    }
}
