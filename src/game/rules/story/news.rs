//! What the factions take as the weeks pass, and the news of it that waits in the next settlement.

use bevy::ecs::prelude::*;

use crate::{
    game::{
        model::{
            CharacterStep, Clock, FactionId, Factions, Journey, News, PartyMap, Scenario, Steps, StoryEvent,
            StoryState, ThreatState,
        },
        rules::{
            common::event_log::EventLog,
            country::{factions, lairs},
        },
    },
    region::Site,
};

const MOST_HOLDINGS: usize = 5;
/// Only so many of the latest pieces of news are kept to be told.
const FRESH_NEWS: usize = 3;

/// One time in three, or whenever it holds all that it can, a faction seizes its rival's latest holding.
/// Otherwise it takes the nearest place that is worth having.
fn make_a_move(all: &mut Factions, faction: FactionId, map: &PartyMap, scenario: &Scenario) -> Option<News> {
    let content = &*scenario.content;
    let seat = scenario.faction(faction).seat;
    let is_full = all.states[faction.0].holdings.len() >= MOST_HOLDINGS;
    let is_contested =
        |&rival: &FactionId| rival != faction && (is_full || scenario.fixed_dice(seat, all.week).die(3) == 1);
    if let Some(rival) = factions::rival_of(faction, scenario).filter(is_contested)
        && let Some(at) = all.states[rival.0].holdings.pop()
    {
        all.states[faction.0].holdings.push(at);
        return Some(News::Seizure(faction, at));
    }
    if is_full {
        return None;
    }
    let is_worth_having =
        |site: &Site| site.is_settlement(content) || site.is_notable(content) && !site.is_hidden(content);
    let is_a_prize = |at| {
        scenario.sites(at).iter().any(is_worth_having)
            && !lairs::is_occupied(scenario, map, at)
            && factions::holder_of(all, at, scenario).is_none()
    };
    let (at, _) = scenario
        .region
        .walk(seat, factions::HEARS_WITHIN, false, content)
        .into_iter()
        .find(|&(at, _)| is_a_prize(at))?;
    all.states[faction.0].holdings.push(at);
    Some(News::Gain(faction, at))
}

/// Each faction moves every other week, and the threat shows itself as often. Wages are due every week.
pub fn pass_the_weeks(
    scenario: Res<Scenario>,
    clock: Res<Clock>,
    map: Res<PartyMap>,
    threat: Res<ThreatState>,
    mut all: ResMut<Factions>,
    mut steps: ResMut<Steps>,
) {
    if all.week >= clock.week() {
        return;
    }
    all.week = clock.week();
    let week = all.week as usize;
    for index in (week % 2..all.states.len()).step_by(2) {
        if !factions::is_broken(&all.states[index]) {
            let news = make_a_move(&mut all, FactionId(index), &map, &scenario);
            all.news.extend(news);
        }
    }
    let active_threat = scenario.region.threat.as_ref().filter(|_| !threat.is_ended);
    let omens = active_threat.map_or(0, |active| scenario.content.threats[&active.kind].omens.len());
    if week % 2 == 1 && week / 2 < omens {
        all.news.push(News::Omen(week / 2));
    }
    let stale = all.news.len().saturating_sub(FRESH_NEWS);
    all.news.drain(..stale);
    steps.push_last(CharacterStep::PayWages);
}

/// A settlement has talk for the party on its arrival and once a week after, when all else is settled.
pub fn is_talk_due(
    steps: Res<Steps>,
    scenario: Res<Scenario>,
    story: Res<StoryState>,
    clock: Res<Clock>,
    journey: Res<Journey>,
    map: Res<PartyMap>,
) -> bool {
    story.visit != Some((journey.at, clock.week()))
        && steps.is_empty()
        && journey.below.is_none()
        && map.is_settled(journey.at, &scenario)
}

pub fn tell_the_news(
    scenario: Res<Scenario>,
    story: Res<StoryState>,
    journey: Res<Journey>,
    mut all: ResMut<Factions>,
    events: EventLog,
) {
    let has_just_arrived = story.visit.is_none_or(|(at, _)| at != journey.at);
    if let Some(faction) = factions::holder_of(&all, journey.at, &scenario).filter(|_| has_just_arrived) {
        all.states[faction.0].is_heard_of = true;
        events.push(StoryEvent::FactionMet {
            faction,
            regard: factions::regard(&all.states[faction.0]),
            in_town: true,
        });
    }
    for news in std::mem::take(&mut all.news) {
        if let News::Gain(faction, _) | News::Seizure(faction, _) = news {
            all.states[faction.0].is_heard_of = true;
        }
        events.push(StoryEvent::News(news));
    }
    for state in all.states.iter_mut().filter(|state| state.is_heard_of) {
        state.holdings_heard_of.clone_from(&state.holdings);
    }
}

pub fn note_the_visit(mut story: ResMut<StoryState>, clock: Res<Clock>, journey: Res<Journey>) {
    story.visit = Some((journey.at, clock.week()));
}

pub fn note_the_leaving(mut story: ResMut<StoryState>, journey: Res<Journey>) {
    story.visit.take_if(|(at, _)| *at != journey.at);
}
