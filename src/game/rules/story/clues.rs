//! The clues to the threat, and its end. Each clue narrows the way to the next and to the lair.

use bevy::ecs::prelude::*;

use crate::{
    content::Danger,
    game::{
        model::{
            Ally, CharacterStep, Closing, Factions, Feat, Informant, ItemStep, Journey, News, PartyMap, Scenario,
            Scenes, SiteKnowledge, StandingOrders, Steps, StoryEvent, StoryState, ThreatForm, ThreatState, XpSource,
        },
        rules::{
            common::event_log::EventLog,
            country::{areas, lairs, last_fight, last_fight::RELIC_CLUE},
        },
    },
    region::HexNumber,
};

/// The ally lives in the settlement that is nearest to this many steps from home.
const ALLY_STEPS: u32 = 6;

/// Gives the numbers of the clues that the party could find now, from 0.
pub fn open_clues(state: &ThreatState) -> impl Iterator<Item = usize> + '_ {
    let unfound =
        (0..state.clues_found.len()).filter(|&clue| state.is_announced && !state.is_ended && !state.clues_found[clue]);
    unfound.take(if state.form == ThreatForm::Web { usize::MAX } else { 1 })
}

/// The party knows, at least roughly, where the lair is.
pub fn has_a_lead_to_the_lair(state: &ThreatState) -> bool {
    state.is_announced && !state.is_ended && (state.form == ThreatForm::Web || state.clues_found[RELIC_CLUE])
}

pub fn warn_of_danger(
    scenario: Res<Scenario>,
    journey: Res<Journey>,
    mut story: ResMut<StoryState>,
    mut orders: ResMut<StandingOrders>,
    events: EventLog,
) {
    let danger = scenario.danger(journey.at);
    if danger > story.farthest {
        story.farthest = danger;
        orders.interrupt();
        events.push(StoryEvent::DangerRose(danger));
    }
}

fn ally_settlement(scenario: &Scenario) -> Option<HexNumber> {
    let country = scenario.region.walk(scenario.region.start, 2 * ALLY_STEPS, false, &scenario.content);
    let settled = country.into_iter().filter(|&(at, _)| scenario.is_settled(at));
    settled.min_by_key(|&(_, steps)| steps.abs_diff(ALLY_STEPS)).map(|(at, _)| at)
}

fn told(
    number: u8,
    next: HexNumber,
    from: HexNumber,
    (state, map): (&ThreatState, &PartyMap),
    scenario: &Scenario,
) -> StoryEvent {
    let danger = match usize::from(number) {
        clue @ ..=RELIC_CLUE => last_fight::danger_of_clue(clue, state, map, scenario),
        _ if state.form == ThreatForm::Web => Danger::Deadly,
        _ => lairs::danger_of_hex(scenario, next, true),
    };
    let (centre, radius) = map.whereabouts(next);
    StoryEvent::Clue { number, from, danger, centre, radius }
}

pub fn is_unannounced(scenario: Res<Scenario>, state: Res<ThreatState>) -> bool {
    !state.is_announced && scenario.region.threat.is_some()
}

pub fn announce(
    scenario: Res<Scenario>,
    journey: Res<Journey>,
    mut state: ResMut<ThreatState>,
    mut map: ResMut<PartyMap>,
    events: EventLog,
) {
    let Some(threat) = &scenario.region.threat else { return };
    state.is_announced = true;
    if state.form == ThreatForm::Web {
        let rules = &scenario.content.campaign.leads;
        threat.clues.into_iter().for_each(|clue| areas::hear_of(clue, rules.clue_radius, &mut map, &scenario));
        areas::hear_of(threat.lair, rules.lair_radius, &mut map, &scenario);
        state.ally = ally_settlement(&scenario).map_or(Ally::None, Ally::WaitingAt);
    }
    events.push(told(0, threat.clues[0], journey.at, (&state, &map), &scenario));
}

/// A clue is found by standing where it is, once its guards are gone. The last comes with the relic, and gives the lair.
pub fn find_clue(
    (scenario, journey): (Res<Scenario>, Res<Journey>),
    mut state: ResMut<ThreatState>,
    mut map: ResMut<PartyMap>,
    mut orders: ResMut<StandingOrders>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let Some(threat) = &scenario.region.threat else { return };
    let at = journey.at;
    let Some(clue) =
        open_clues(&state).find(|&clue| threat.clues[clue] == at && !lairs::is_occupied(&scenario, &map, at))
    else {
        return;
    };
    state.clues_found[clue] = true;
    orders.interrupt();
    if clue == RELIC_CLUE {
        map.areas.remove(&threat.lair);
        let doors = scenario.sites(threat.lair).iter().filter(|site| site.lair.is_some());
        // On a web, a hidden door must still be searched for, or tracked to.
        for site in doors.filter(|_| state.form == ThreatForm::Trail) {
            map.sites.entry(site.reference(threat.lair)).or_insert(SiteKnowledge::Sighted);
        }
        steps.push_last(ItemStep::Receive(scenario.content.threats[&threat.kind].relic.clone()));
    }
    let next = threat.trail()[clue + 1];
    events.push(told(clue as u8 + 1, next, at, (&state, &map), &scenario));
    for place in [next, threat.lair] {
        areas::narrow(place, Informant::Clue, at, &mut map, &scenario, &events);
    }
    steps.push_last(CharacterStep::Earn(XpSource::Feat(Feat::Clue)));
}

pub fn make_peace(
    In(how): In<String>,
    scenario: Res<Scenario>,
    mut state: ResMut<ThreatState>,
    mut map: ResMut<PartyMap>,
) {
    let Some(threat) = &scenario.region.threat else { return };
    let lairs = scenario.sites(threat.lair).iter().filter(|site| site.lair.is_some());
    map.sites.extend(lairs.map(|site| (site.reference(threat.lair), SiteKnowledge::Cleared)));
    state.peace = Some(how);
}

/// Its outposts are abandoned with it.
pub fn close_with_victory(
    (scenario, journey): (Res<Scenario>, Res<Journey>),
    (mut story, mut state, mut map): (ResMut<StoryState>, ResMut<ThreatState>, ResMut<PartyMap>),
    (mut all_factions, mut scenes): (ResMut<Factions>, ResMut<Scenes>),
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let Some(threat) = scenario.threat_with_its_lair_at(journey.at) else { return };
    if steps.is_empty() && !state.is_ended && !lairs::is_occupied(&scenario, &map, journey.at) {
        state.is_ended = true;
        state.next_stage = None;
        story.closed = Some(Closing::Won);
        map.outposts.clear();
        scenes.sequels.retain(|sequel| !scenario.content.happenings[&sequel.scene].scene.is_of_the_threat());
        map.areas.retain(|place, _| !threat.clues.contains(place));
        all_factions.news.retain(|news| !matches!(news, News::Omen(_)));
        events.push(StoryEvent::ThreatEnded { peace: state.peace.clone() });
        steps.push_next(CharacterStep::Earn(XpSource::Feat(Feat::Threat)));
    }
}
