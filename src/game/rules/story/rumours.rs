//! Rumours are word of real places. Most give only an area, and one may make light of the danger.

use bevy::ecs::prelude::*;

use crate::{
    dice::Check,
    english::indefinite,
    game::{
        model::{
            Acquaintances, CharacterStep, DungeonStep, Feat, HexKnowledge, Informant, Journey, PartyMap, Rumour,
            RumourSubject, Scenario, Steps, StoryEvent, StoryState, StoryStep, XpSource,
        },
        rules::{
            common::event_log::EventLog,
            country::{areas, lairs, people},
        },
    },
    region::{HexNumber, Lead},
};

/// Talk is of what lies within the first of these numbers of steps, while there is any.
const RANGES: [u32; 2] = [5, 18];
/// A settlement's gossip brings the open rumours up to this many.
const ALWAYS_IN_HAND: usize = 2;
/// With so many in hand, talk narrows a lead nearby sooner than giving a new one.
const ENOUGH_TO_CHOOSE_FROM: usize = 4;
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
    Rumour { text: text.clone(), label: text.clone(), to, danger, remains: false }
}

pub fn of_remains(text: String, at: HexNumber, scenario: &Scenario) -> Rumour {
    Rumour { remains: true, danger: scenario.danger(at), ..written(&Lead { to: at, text }, scenario) }
}

/// It may make light of the danger.
fn as_told(to: HexNumber, subject: &RumourSubject, scenario: &Scenario) -> Rumour {
    let content = &scenario.content;
    let place = scenario.called_vaguely(to);
    let has_a_name = place == scenario.called(to);
    let text = match subject {
        RumourSubject::Lair(dwellers) => format!("{dwellers} at {place}"),
        RumourSubject::Place(kind) | RumourSubject::Settlement(kind) if has_a_name => {
            format!("{place}, {}", indefinite(&content.features[kind].name))
        }
        _ => place.clone(),
    };
    let rumour = written(&Lead { to, text }, scenario);
    let is_garbled = scenario.fixed_dice(to, 0).test(Check::in_six(content.rules.story.garbled)).succeeded();
    Rumour { label: place, danger: rumour.danger.shifted(-isize::from(is_garbled)), ..rumour }
}

/// A farther place is known more roughly. A settlement, and a lead that the region's author wrote, are exact.
fn radius(to: HexNumber, from: HexNumber, subject: &RumourSubject, scenario: &Scenario) -> u8 {
    let rules = &scenario.content.campaign.leads;
    match subject {
        RumourSubject::Settlement(_) | RumourSubject::Written => 0,
        _ => (scenario.layout().distance(from, to) / u32::from(rules.hexes_a_radius.get())).min(rules.widest.into())
            as u8,
    }
}

/// A rumour, a quest or the threat's trail already has a claim on the hex.
pub fn is_spoken_of(story: &StoryState, at: HexNumber, scenario: &Scenario) -> bool {
    story.rumours.iter().any(|rumour| rumour.to == at)
        || story.quests.iter().any(|quest| quest.to == at)
        || scenario.is_on_the_threats_trail(at)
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
        _ => !is_spoken_of(story, at, scenario) && !map.taken_by_rivals.contains(&at),
    };
    RANGES.into_iter().find_map(|range| {
        let country = scenario.region.walk(journey.at, range, journey.boat.is_some(), &scenario.content);
        let (at, subject) = country
            .iter()
            .find_map(|&(at, _)| Some((at, subject_of(at, scenario).filter(|subject| is_news(at, subject))?)))?;
        Some((as_told(at, &subject, scenario), subject))
    })
}

fn would_narrow_a_lead(story: &StoryState, journey: &Journey, map: &PartyMap, scenario: &Scenario) -> bool {
    story.rumours.len() >= ENOUGH_TO_CHOOSE_FROM && !areas::known_of_at(journey.at, map, scenario).is_empty()
}

pub fn has_more_to_tell(story: &StoryState, journey: &Journey, map: &PartyMap, scenario: &Scenario) -> bool {
    would_narrow_a_lead(story, journey, map, scenario) || next_rumour(story, journey, map, scenario).is_some()
}

pub fn hear(
    In(wanted): In<RumourWanted>,
    (scenario, journey): (Res<Scenario>, Res<Journey>),
    (mut story, mut map): (ResMut<StoryState>, ResMut<PartyMap>),
    mut known: ResMut<Acquaintances>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    if journey.below.is_some() {
        steps.push_next(DungeonStep::LearnSecret);
    } else if would_narrow_a_lead(&story, &journey, &map, &scenario) {
        steps.push_next(StoryStep::NarrowLeads(Informant::Talk));
    } else if (wanted == RumourWanted::Yes || story.rumours.len() < PLENTY)
        && let Some((rumour, subject)) = next_rumour(&story, &journey, &map, &scenario)
    {
        let teller = people::next_speaker(&mut known, journey.at, &scenario).map(|speaker| speaker.styled);
        let place = scenario.called_vaguely(rumour.to);
        if subject == RumourSubject::Written {
            map.areas.remove(&rumour.to);
        }
        areas::hear_of(rumour.to, radius(rumour.to, journey.at, &subject, &scenario), &mut map, &scenario);
        let (centre, radius) = map.whereabouts(rumour.to);
        events.push(StoryEvent::RumourHeard {
            teller,
            subject,
            place,
            from: journey.at,
            rumour: rumour.clone(),
            centre,
            radius,
        });
        story.rumours.push(rumour);
    }
}

pub fn gossip(story: Res<StoryState>, mut steps: ResMut<Steps>) {
    for _ in story.rumours.len()..ALWAYS_IN_HAND {
        steps.push_last(StoryStep::HearRumour);
    }
}

/// A rumour is confirmed by standing at its place, though a hidden site must still be searched for.
/// One that is only a hex out is put right on reaching the middle of its area.
pub fn confirm_rumours(
    (scenario, journey): (Res<Scenario>, Res<Journey>),
    (mut story, mut map): (ResMut<StoryState>, ResMut<PartyMap>),
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let at = journey.at;
    let is_found = || scenario.sites(at).is_empty() || scenario.sites(at).iter().any(|site| map.has_found(at, site));
    for confirmed in story.rumours.extract_if(.., |rumour| rumour.to == at && (rumour.remains || is_found())) {
        match confirmed.remains {
            true => events.push(StoryEvent::RemainsFound),
            false => steps.push_last(CharacterStep::Earn(XpSource::Feat(Feat::Rumour))),
        }
    }
    for rumour in &story.rumours {
        if map.whereabouts(rumour.to) == (at, 1) {
            map.areas.remove(&rumour.to);
            events.push(StoryEvent::RumourAstray {
                text: rumour.text.clone(),
                toward: scenario.layout().bearing(at, rumour.to),
            });
        }
    }
}
