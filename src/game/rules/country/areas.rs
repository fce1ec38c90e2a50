//! Leads that are areas. The party knows roughly where a place is, and narrows that down.

use bevy::ecs::prelude::*;

use crate::{
    content::WayKind,
    game::{
        model::{Area, HexKnowledge, Informant, Journey, PartyMap, Scenario, StoryEvent, Waymark},
        rules::common::event_log::EventLog,
    },
    region::HexNumber,
};

/// This keeps the choice of a centre apart from the hex's other fixed rolls.
const CENTRE_OCCASION: u32 = 0x00a2_ea00;

/// Gives an area round a place, which lies anywhere in it.
pub fn around(place: HexNumber, radius: u8, scenario: &Scenario) -> Area {
    let ways = &scenario.region.ways;
    let is_by_water = scenario.layout().neighbours(place).into_iter().any(|hex| scenario.terrain(hex).water);
    let waymarks = [
        ways.has(place, WayKind::River).then_some(Waymark::River),
        is_by_water.then_some(Waymark::Shore),
        ways.has_road_or_trail(place).then_some(Waymark::Way),
    ];
    Area {
        centre: pick_centre(place, radius, scenario, |_| true),
        radius,
        terrain: scenario.terrain_id(place).clone(),
        beside: waymarks.into_iter().flatten().next(),
        is_plotted: false,
    }
}

fn pick_centre(place: HexNumber, radius: u8, scenario: &Scenario, is_allowed: impl Fn(HexNumber) -> bool) -> HexNumber {
    let near = scenario.layout().within(place, radius.into());
    let centres: Vec<_> = near.filter(|&hex| scenario.is_on_map(hex) && is_allowed(hex)).collect();
    scenario.fixed_dice(place, CENTRE_OCCASION + u32::from(radius)).pick(&centres).copied().unwrap_or(place)
}

/// The party has neither been to the hex nor seen it to be empty, and its terrain is right or unknown.
pub fn could_be(at: HexNumber, area: &Area, map: &PartyMap, scenario: &Scenario) -> bool {
    scenario.layout().distance(area.centre, at) <= area.radius.into()
        && scenario.is_on_map(at)
        && !map.surveyed.contains(&at)
        && map.hex(at).is_none_or(|known| known != HexKnowledge::Visited && *scenario.terrain_id(at) == area.terrain)
}

pub fn possible_hexes<'a>(
    area: &'a Area,
    map: &'a PartyMap,
    scenario: &'a Scenario,
) -> impl Iterator<Item = HexNumber> + 'a {
    scenario.layout().within(area.centre, area.radius.into()).filter(|&at| could_be(at, area, map, scenario))
}

/// Makes a place's area smaller by a ring of hexes. It does nothing if the place's hex is known already.
pub fn narrow(
    place: HexNumber,
    by: Informant,
    from: HexNumber,
    map: &mut PartyMap,
    scenario: &Scenario,
    events: &EventLog,
) {
    let Some(area) = map.areas.get_mut(&place) else { return };
    let old_centre = area.centre;
    area.radius = area.radius.saturating_sub(1);
    area.centre = pick_centre(place, area.radius, scenario, |hex| scenario.layout().distance(hex, old_centre) <= 1);
    events.push(StoryEvent::LeadNarrowed { place, by, from, centre: area.centre, radius: area.radius });
    if area.radius == 0 {
        map.areas.remove(&place);
    }
}

/// Gives the places whose areas come within reach of local knowledge, the nearest first.
pub fn known_of_at(at: HexNumber, map: &PartyMap, scenario: &Scenario) -> Vec<HexNumber> {
    let reach = u32::from(scenario.content.campaign.leads.known_within);
    let each = map.areas.iter().map(|(&place, area)| (scenario.layout().distance(at, area.centre), place));
    let mut near: Vec<_> = each.filter(|&(distance, _)| distance <= reach).collect();
    near.sort_unstable();
    near.into_iter().map(|(_, place)| place).collect()
}

/// A guide knows of every place nearby, and anyone else of the nearest.
pub fn narrow_nearby(
    In(by): In<Informant>,
    scenario: Res<Scenario>,
    journey: Res<Journey>,
    mut map: ResMut<PartyMap>,
    events: EventLog,
) {
    let most = if by == Informant::Guide { usize::MAX } else { 1 };
    for place in known_of_at(journey.at, &map, &scenario).into_iter().take(most) {
        narrow(place, by, journey.at, &mut map, &scenario, &events);
    }
}

/// Gives the places whose areas the party is in, and has not yet taken bearings in.
pub fn to_plot_from(at: HexNumber, map: &PartyMap, scenario: &Scenario) -> Vec<HexNumber> {
    let is_inside = |area: &Area| scenario.layout().distance(area.centre, at) <= area.radius.into();
    map.areas.iter().filter(|(_, area)| !area.is_plotted && is_inside(area)).map(|(&place, _)| place).collect()
}

/// The party sees that these hexes are empty of what it seeks, or else sees just where that is.
pub fn survey(hexes: impl Iterator<Item = HexNumber>, from: HexNumber, map: &mut PartyMap, events: &EventLog) {
    for hex in hexes {
        map.surveyed.insert(hex);
        pinpoint(hex, from, map, events);
    }
}

pub fn pinpoint(place: HexNumber, from: HexNumber, map: &mut PartyMap, events: &EventLog) {
    if map.areas.remove(&place).is_some() && place != from {
        events.push(StoryEvent::LeadNarrowed { place, by: Informant::Sighting, from, centre: place, radius: 0 });
    }
}

/// Notes that the party has heard roughly where a place is, unless it knows better already. A lead or a quest that
/// the region's author wrote is exact.
pub fn hear_of(place: HexNumber, radius: u8, map: &mut PartyMap, scenario: &Scenario) {
    let is_known = map.has_visited(place)
        || map.surveyed.contains(&place)
        || scenario.sites(place).iter().any(|site| map.site(place, site).is_some())
        || scenario.region.leads.iter().any(|lead| lead.to == place)
        || scenario.region.quests.iter().any(|quest| quest.to == place);
    if radius > 0 && !is_known {
        map.areas.entry(place).or_insert_with(|| around(place, radius, scenario));
    }
}
