//! Entering a hex shows all that is in the open there, and a sign of what is hidden.

use bevy::ecs::prelude::*;

use super::landmarks;
use crate::{
    game::{
        model::{
            Clock, CurrentWeather, EncounterStep, GmTable, HexKnowledge, Journey, PartyMap, Scenario, SiteKnowledge,
            StandingOrders, Steps, WildernessEvent, WildernessStep,
        },
        rules::common::event_log::EventLog,
    },
    region::HexNumber,
};

pub fn arrive(
    In(at): In<HexNumber>,
    (scenario, weather, journey): (Res<Scenario>, Res<CurrentWeather>, Res<Journey>),
    mut map: ResMut<PartyMap>,
    mut orders: ResMut<StandingOrders>,
    mut steps: ResMut<Steps>,
    gm_table: Option<Res<GmTable>>,
    (clock, events): (Res<Clock>, EventLog),
) {
    let content = &scenario.content;
    let is_setting_out = map.hexes.is_empty();
    let is_first_visit = map.reveal(at, HexKnowledge::Visited, &scenario);
    map.hazards_seen.remove(&at);
    if map.areas.remove(&at).is_some() || map.outposts.contains_key(&at) {
        orders.interrupt();
    }
    orders.destination.take_if(|destination| *destination == at);
    // A shore is plain to see, and the party must know not to walk into the water.
    for beside in scenario.layout().neighbours(at).into_iter().filter(|&beside| scenario.terrain(beside).water) {
        map.reveal(beside, HexKnowledge::Scouted, &scenario);
    }
    match scenario.name(at) {
        name if is_setting_out => {
            learn_home(&scenario, &mut map);
            events.push(WildernessEvent::SetOut { place: name.map_or(format!("hex {at}"), String::from) });
        }
        Some(place) if !is_first_visit => events.push(WildernessEvent::Returned { place: place.into() }),
        _ => {
            let terrain = journey.ground(&scenario).clone();
            let is_more_of_it = journey.came_from.is_some_and(|from| *scenario.terrain_id(from) == terrain);
            events.push(WildernessEvent::Entered { at, terrain, is_more_of_it });
        }
    }
    landmarks::sight_new_ones(at, &weather, &scenario, &mut map, &events);

    let Some(key) = scenario.key(at) else { return };
    if is_first_visit {
        // A site with no name of its own is told under the hex's name, when it is found.
        let has_a_site_to_name = key.sites.iter().any(|site| site.name.is_none() && !site.is_hidden(content));
        let name = key.name_seen_on_entry(content).filter(|_| !has_a_site_to_name).map(String::from);
        let text = key.read_aloud();
        if name.is_some() || text.is_some() {
            events.push(WildernessEvent::Described { name, text });
        }
    }
    // The party knows where to look for a hidden site that it has been told the way to.
    let unfound = key.sites.iter().filter(|site| !map.has_found(at, site));
    let (hidden, in_the_open): (Vec<_>, Vec<_>) =
        unfound.partition(|site| site.is_hidden(content) && map.site(at, site).is_none());
    for site in hidden.into_iter().filter(|_| is_first_visit) {
        events.push(WildernessEvent::SiteHinted(site.kind.clone()));
    }
    steps.push_all_next(in_the_open.into_iter().map(|site| WildernessStep::Discover(site.reference(at))));

    let (first, later) = content.campaign.written_hexes;
    let odds = if is_first_visit { first } else { later };
    if key.is_only_words()
        && gm_table.is_none()
        && !is_setting_out
        && scenario.fixed_dice(at, clock.hour_stamp()).die(6) <= odds.0.into()
    {
        steps.push_next(EncounterStep::Wander);
    }

    let hazard = key.hazard.as_ref().filter(|_| !map.hazards_passed.contains(&at));
    if let Some(hazard) = hazard {
        events.push(WildernessEvent::HazardMet(hazard.clone()));
    }
    if hazard.is_some() || is_first_visit && !key.is_blank() {
        orders.interrupt();
    }
}

/// The party starts out knowing what is common knowledge in the hexes near home.
fn learn_home(scenario: &Scenario, map: &mut PartyMap) {
    let Scenario { region, content, .. } = scenario;
    map.hazards_passed.insert(region.start);
    let near_home = region.layout.within(region.start, content.rules.wilderness.home_known_within.into()).skip(1);
    for hex in near_home.filter(|&hex| !region.is_withheld(hex)) {
        map.reveal(hex, HexKnowledge::Familiar, scenario);
        let known = region.sites(hex).iter().filter(|site| site.is_common_knowledge(content));
        map.sites.extend(known.map(|site| (site.reference(hex), SiteKnowledge::Sighted)));
    }
}
