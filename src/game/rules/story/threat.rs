//! Danger that grows with distance, and the trail of clues to the worst of it.

use bevy::ecs::prelude::*;

use crate::{
    game::{
        model::{
            CharacterStep, Closing, Factions, Feat, ItemStep, Journey, News, PartyMap, Scenario, SiteKnowledge,
            StandingOrders, Steps, StoryEvent, StoryState, XpSource,
        },
        rules::{common::event_log::EventLog, country::lairs},
    },
    region::HexNumber,
};

const WAY_TO_THE_LAIR: u8 = 4;
const ENDED: u8 = 5;

/// Gives the hex of the next clue, or that of the lair.
pub fn trail_leads_to(story: &StoryState, scenario: &Scenario) -> Option<HexNumber> {
    scenario.region.threat.as_ref()?.trail().get(usize::from(story.clues_known).checked_sub(1)?).copied()
}

pub fn is_ended(story: &StoryState) -> bool {
    story.clues_known >= ENDED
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

/// A clue is found by standing where it is, once its guards are gone. The last comes with the threat's relic.
pub fn follow_the_trail(
    (scenario, journey): (Res<Scenario>, Res<Journey>),
    mut story: ResMut<StoryState>,
    mut map: ResMut<PartyMap>,
    mut orders: ResMut<StandingOrders>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let Some(threat) = &scenario.region.threat else { return };
    let is_at_a_clue = story.clues_known < WAY_TO_THE_LAIR
        && trail_leads_to(&story, &scenario) == Some(journey.at)
        && !lairs::is_occupied(&scenario, &map, journey.at);
    if story.clues_known > 0 && !is_at_a_clue {
        return;
    }
    events.push(StoryEvent::Clue { number: story.clues_known, from: journey.at });
    story.clues_known += 1;
    orders.interrupt();
    if story.clues_known == WAY_TO_THE_LAIR {
        steps.push_last(ItemStep::Receive(scenario.content.threats[&threat.kind].relic.clone()));
        for site in scenario.sites(threat.lair).iter().filter(|site| site.lair.is_some()) {
            map.sites.entry(site.reference(threat.lair)).or_insert(SiteKnowledge::Sighted);
        }
    }
    if is_at_a_clue {
        steps.push_last(CharacterStep::Earn(XpSource::Feat(Feat::Clue)));
    }
}

pub fn close_with_victory(
    (scenario, map, journey): (Res<Scenario>, Res<PartyMap>, Res<Journey>),
    mut story: ResMut<StoryState>,
    mut all_factions: ResMut<Factions>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    let is_at_its_lair = scenario.region.threat.as_ref().is_some_and(|threat| threat.lair == journey.at);
    if is_at_its_lair && steps.is_empty() && !is_ended(&story) && !lairs::is_occupied(&scenario, &map, journey.at) {
        story.clues_known = ENDED;
        story.closed = Some(Closing::Won);
        all_factions.news.retain(|news| !matches!(news, News::Omen(_)));
        events.push(StoryEvent::ThreatEnded);
        steps.push_next(CharacterStep::Earn(XpSource::Feat(Feat::Threat)));
    }
}
