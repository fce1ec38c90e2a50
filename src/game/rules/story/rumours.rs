//! Rumours are word of real places. One may be a hex out, or make light of the danger.

use bevy::ecs::prelude::*;

use crate::{
    dice::Check,
    english::indefinite,
    game::{
        model::{
            Acquaintances, CharacterStep, DungeonStep, Feat, HexKnowledge, Journey, PartyMap, Rumour, RumourSubject,
            Scenario, StandingOrders, Steps, StoryEvent, StoryState, StoryStep, XpSource,
        },
        rules::{
            common::event_log::EventLog,
            country::{lairs, people},
        },
    },
    region::{HexNumber, Lead},
};

/// Talk is of what lies within the first of these numbers of steps, while there is any.
const RANGES: [u32; 2] = [5, 18];
/// A settlement's gossip brings the open rumours up to this many.
const ALWAYS_IN_HAND: usize = 2;
const PLENTY: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum RumourWanted {
    Yes,
    UnlessPlenty,
}

/// Gives what there is to say of a hex, if it is worth a journey.
fn subject_of(at: HexNumber, scenario: &Scenario) -> Option<RumourSubject> {
    let content = &*scenario.content;
    let key = scenario.key(at)?;
    Some(match key.sites.iter().find(|site| site.is_notable(content) || site.is_settlement(content)) {
        Some(site) if site.is_settlement(content) => RumourSubject::Settlement(site.kind.clone()),
        Some(site) => lairs::dwellers_in_words(scenario, at, site)
            .map_or(RumourSubject::Place(site.kind.clone()), RumourSubject::Lair),
        None => key.name.as_ref().map(|_| RumourSubject::Named)?,
    })
}

/// A lead that the region's author has written is exact.
pub fn written(&Lead { to, ref text }: &Lead, scenario: &Scenario) -> Rumour {
    let danger = lairs::danger_of_hex(scenario, to, matches!(subject_of(to, scenario), Some(RumourSubject::Lair(_))));
    Rumour { text: text.clone(), label: text.clone(), to, danger, true_hex: to, remains: false }
}

pub fn of_remains(text: String, at: HexNumber, scenario: &Scenario) -> Rumour {
    Rumour { remains: true, danger: scenario.danger(at), ..written(&Lead { to: at, text }, scenario) }
}

/// Only a place with a name can be put in the wrong hex, and a settlement never is.
fn as_told(true_hex: HexNumber, subject: &RumourSubject, country: &[(HexNumber, u32)], scenario: &Scenario) -> Rumour {
    let content = &scenario.content;
    let place = scenario.called(true_hex);
    let has_a_name = !place.ends_with(&true_hex.to_string());
    let text = match subject {
        RumourSubject::Lair(dwellers) => format!("{dwellers} at {place}"),
        RumourSubject::Place(kind) | RumourSubject::Settlement(kind) if has_a_name => {
            format!("{place}, {}", indefinite(&content.features[kind].name))
        }
        _ => place.clone(),
    };
    let mut rumour = Rumour { label: place, ..written(&Lead { to: true_hex, text }, scenario) };
    let mut dice = scenario.fixed_dice(true_hex, 0);
    let mut is_garbled = || dice.test(Check::in_six(content.rules.story.garbled)).succeeded();
    let is_astray = is_garbled() && has_a_name && !matches!(subject, RumourSubject::Settlement(_));
    rumour.danger = rumour.danger.shifted(-isize::from(is_garbled()));
    let is_beside =
        |&&(hex, steps): &&(HexNumber, u32)| is_astray && steps > 1 && scenario.layout().distance(hex, true_hex) == 1;
    rumour.to = dice.pick(&country.iter().filter(is_beside).collect::<Vec<_>>()).map_or(true_hex, |wrong| wrong.0);
    rumour
}

/// A rumour, a quest or the threat's trail already has a claim on the hex.
pub fn is_spoken_of(story: &StoryState, at: HexNumber, scenario: &Scenario) -> bool {
    story.rumours.iter().any(|rumour| rumour.true_hex == at)
        || story.quests.iter().any(|quest| quest.to == at)
        || scenario.region.threat.as_ref().is_some_and(|threat| threat.trail().contains(&at))
}

/// The region's own rumours come first. Then comes the nearest place that the party has neither seen nor heard of.
pub fn next_rumour(
    story: &StoryState,
    journey: &Journey,
    map: &PartyMap,
    scenario: &Scenario,
) -> Option<(Rumour, RumourSubject)> {
    let is_untold =
        |lead: &&Lead| !map.has_visited(lead.to) && story.rumours.iter().all(|known| known.text != lead.text);
    let untold = scenario.region.rumours.iter().filter(is_untold);
    if let Some(lead) = untold.min_by_key(|lead| scenario.layout().distance(journey.at, lead.to)) {
        return Some((written(lead, scenario), RumourSubject::Written));
    }
    let is_news = |at, subject: &RumourSubject| match map.hex(at) {
        Some(HexKnowledge::Visited) => false,
        Some(HexKnowledge::Familiar) if matches!(subject, RumourSubject::Settlement(_)) => false,
        _ => !is_spoken_of(story, at, scenario),
    };
    RANGES.into_iter().find_map(|range| {
        let country = scenario.region.walk(journey.at, range, journey.boat.is_some(), &scenario.content);
        let (at, subject) = country
            .iter()
            .find_map(|&(at, _)| Some((at, subject_of(at, scenario).filter(|subject| is_news(at, subject))?)))?;
        Some((as_told(at, &subject, &country, scenario), subject))
    })
}

pub fn hear(
    In(wanted): In<RumourWanted>,
    (scenario, map, journey): (Res<Scenario>, Res<PartyMap>, Res<Journey>),
    mut story: ResMut<StoryState>,
    mut known: ResMut<Acquaintances>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    if journey.below.is_some() {
        steps.push_next(DungeonStep::LearnSecret);
    } else if (wanted == RumourWanted::Yes || story.rumours.len() < PLENTY)
        && let Some((rumour, subject)) = next_rumour(&story, &journey, &map, &scenario)
    {
        let teller = people::next_speaker(&mut known, journey.at, &scenario).map(|speaker| speaker.styled);
        let place = scenario.called(rumour.true_hex);
        events.push(StoryEvent::RumourHeard { teller, subject, place, from: journey.at, rumour: rumour.clone() });
        story.rumours.push(rumour);
    }
}

pub fn gossip(story: Res<StoryState>, mut steps: ResMut<Steps>) {
    for _ in story.rumours.len()..ALWAYS_IN_HAND {
        steps.push_last(StoryStep::HearRumour);
    }
}

/// A rumour is confirmed by standing at its place, though a hidden site must still be searched for.
/// One that was a hex out is put right on reaching the hex that it gave.
pub fn confirm_rumours(
    (scenario, map, journey): (Res<Scenario>, Res<PartyMap>, Res<Journey>),
    mut story: ResMut<StoryState>,
    mut orders: ResMut<StandingOrders>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let at = journey.at;
    let is_found = || scenario.sites(at).is_empty() || scenario.sites(at).iter().any(|site| map.has_found(at, site));
    for confirmed in story.rumours.extract_if(.., |rumour| rumour.true_hex == at && (rumour.remains || is_found())) {
        match confirmed.remains {
            true => events.push(StoryEvent::RemainsFound),
            false => steps.push_last(CharacterStep::Earn(XpSource::Feat(Feat::Rumour))),
        }
    }
    for rumour in story
        .rumours
        .iter_mut()
        .filter(|rumour| rumour.to != rumour.true_hex && [rumour.to, rumour.true_hex].contains(&at))
    {
        rumour.to = rumour.true_hex;
        if rumour.true_hex != at {
            orders.interrupt();
            events.push(StoryEvent::RumourAstray {
                text: rumour.text.clone(),
                toward: scenario.layout().bearing(at, rumour.true_hex),
            });
        }
    }
}
