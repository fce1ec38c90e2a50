//! The rival company, which travels the map and takes the leads that the party leaves.

use bevy::ecs::prelude::*;

use crate::{
    content::Recent,
    game::{
        model::{
            Clock, Company, Journey, Occasion, PartyMap, PeopleEvent, Rivals, Rumour, Scenario, Scenes, SiteKnowledge,
            StoryState,
        },
        rules::common::event_log::EventLog,
    },
    region::{HexNumber, Site},
    worldgen::person_name,
};

/// They are first heard of on this day.
const FIRST_DAY: u32 = 5;
const HEXES_A_DAY: u32 = 2;
/// No other roll at home has this.
const CAPTAINS_SALT: u32 = 0x7FFF_0001;
/// They leave alone a lead that the party is within so many hexes of.
const TOO_NEAR_THE_PARTY: u32 = 2;

pub fn have_a_turn(
    scenario: Res<Scenario>,
    clock: Res<Clock>,
    journey: Res<Journey>,
    (company, story): (Res<Company>, Res<StoryState>),
) -> bool {
    let is_beaten = |goal| goal == journey.at && story.rumours.iter().all(|rumour| rumour.to != goal);
    let is_due = |rivals: &Rivals| rivals.moved_on_day < clock.day() || rivals.goal.is_some_and(is_beaten);
    scenario.content.campaign.people.stories && clock.day() >= FIRST_DAY && company.rivals.as_ref().is_none_or(is_due)
}

/// They meddle with no settlement, no dungeon, and nothing that the region's author has described.
fn would_take(rumour: &Rumour, from: HexNumber, scenario: &Scenario) -> bool {
    let is_plain = |site: &Site| site.dungeon.is_none() && !site.is_settlement(&scenario.content);
    !rumour.remains
        && !scenario.is_described(rumour.to)
        && !scenario.is_on_the_threats_trail(rumour.to)
        && scenario.layout().distance(from, rumour.to) > TOO_NEAR_THE_PARTY
        && scenario.region.factions.iter().all(|faction| faction.seat != rumour.to)
        && scenario.sites(rumour.to).iter().all(is_plain)
}

/// They stop a hex short, and keep to the land.
fn walk_toward(to: HexNumber, hexes: u32, rivals: &mut Rivals, scenario: &Scenario) {
    let layout = scenario.layout();
    for _ in 0..hexes.min(layout.distance(rivals.at, to).saturating_sub(1)) {
        let land = layout
            .neighbours(rivals.at)
            .into_iter()
            .filter(|&hex| scenario.is_on_map(hex) && !scenario.terrain(hex).water);
        rivals.at = land.min_by_key(|&hex| layout.distance(hex, to)).unwrap_or(rivals.at);
    }
}

pub fn take_their_turn(
    (scenario, clock, journey): (Res<Scenario>, Res<Clock>, Res<Journey>),
    (mut company, mut story): (ResMut<Company>, ResMut<StoryState>),
    (mut map, mut scenes): (ResMut<PartyMap>, ResMut<Scenes>),
    events: EventLog,
) {
    let today = clock.day();
    let days = u32::from(scenario.content.campaign.people.rivals_days);
    let captain = company.rivals.is_none().then(|| {
        let mut dice = scenario.fixed_dice(scenario.region.start, CAPTAINS_SALT);
        company.new_name(|| person_name(&scenario.content, &mut dice))
    });
    let Company { rivals, lately, .. } = &mut *company;
    let rivals = rivals.get_or_insert_with(|| Rivals {
        captain: captain.unwrap_or_default(),
        at: scenario.region.start,
        goal: None,
        until_day: today,
        moved_on_day: today,
        regard: 0,
        leads_taken: 0,
        races_lost: 0,
    });
    let days_passed = today.saturating_sub(std::mem::replace(&mut rivals.moved_on_day, today));
    walk_toward(rivals.goal.unwrap_or(journey.at), days_passed.saturating_mul(HEXES_A_DAY), rivals, &scenario);

    let Some(goal) = rivals.goal else {
        let lead =
            story.rumours.iter().find(|rumour| today >= rivals.until_day && would_take(rumour, journey.at, &scenario));
        if let Some(rumour) = lead {
            rivals.goal = Some(rumour.to);
            rivals.until_day = today + days.max(scenario.layout().distance(rivals.at, rumour.to) / HEXES_A_DAY);
            events.push(PeopleEvent::RivalsSetOut {
                rivals: rivals.name(),
                place: scenario.called_vaguely(rumour.to),
                day: rivals.until_day,
            });
        }
        return;
    };
    let place = scenario.called_vaguely(goal);
    let race = Occasion { what: format!("the race to {place}"), day: today };
    // A hidden place is still to be had until it is found.
    if story.rumours.iter().all(|rumour| rumour.to != goal) {
        rivals.races_lost = rivals.races_lost.saturating_add(1);
        lately.insert(Recent::RivalsBeaten, race);
        events.push(PeopleEvent::RivalsBeaten { rivals: rivals.name(), place });
    } else if today >= rivals.until_day && journey.at != goal {
        (rivals.at, rivals.leads_taken) = (goal, rivals.leads_taken.saturating_add(1));
        story.rumours.retain(|rumour| rumour.to != goal);
        map.areas.remove(&goal);
        map.taken_by_rivals.insert(goal);
        for site in scenario.sites(goal) {
            scenes.sites.insert(site.reference(goal), false);
            map.sites.insert(
                site.reference(goal),
                if site.lair.is_some() { SiteKnowledge::Cleared } else { SiteKnowledge::Found },
            );
        }
        lately.insert(Recent::RivalsWon, race);
        events.push(PeopleEvent::RivalsWon { rivals: rivals.name(), place });
    } else {
        return;
    }
    (rivals.goal, rivals.until_day) = (None, today + days);
}
