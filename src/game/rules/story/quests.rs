//! Quests: what people in settlements ask of the party, and pay for.

use bevy::ecs::prelude::*;

use super::rumours;
use crate::{
    content::{Goal, Gold, Id, QuestKind},
    game::{
        model::{
            Acquaintances, CharacterStep, Clock, Dealing, DealingKind, Factions, Feat, Journey, PartyMap, Quest,
            QuestProgress, Refusal, Scenario, StandingOrders, Steps, StoryEvent, StoryRefusal, StoryState, StoryStep,
            Supplies, XpSource,
        },
        rules::{
            common::{
                event_log::EventLog,
                game_state::GameState,
                plan::{Plan, require},
            },
            country::{factions, lairs, people},
        },
    },
    region::{HexNumber, Region, WrittenQuest},
};

/// A settlement keeps so many quests open at once.
const ON_OFFER: usize = 2;
/// A quest's place is within so many steps of its patron.
const RANGE: u32 = 8;

/// Gives the quests that the region's author has written.
pub fn written(region: &Region) -> Vec<Quest> {
    let each =
        region.quests.iter().enumerate().map(|(place, &WrittenQuest { ref patron, from, to, reward, .. })| Quest {
            kind: WrittenQuest::id(place),
            patron: patron.clone(),
            from,
            to,
            reward,
            progress: QuestProgress::Offered,
            taken_on: None,
        });
    each.collect()
}

/// Gives each quest that can be accepted here, with its number.
pub fn on_offer(story: &StoryState, at: HexNumber) -> impl Iterator<Item = (u16, &Quest)> {
    (1..=u16::MAX)
        .zip(&story.quests)
        .filter(move |(_, quest)| quest.from == at && quest.progress == QuestProgress::Offered)
}

fn is_met(goal: Goal, at: HexNumber, map: &PartyMap, scenario: &Scenario) -> bool {
    match goal {
        Goal::Clear => !lairs::is_occupied(scenario, map, at),
        Goal::Find if scenario.sites(at).is_empty() => map.has_visited(at),
        Goal::Find => scenario.sites(at).iter().any(|site| map.has_found(at, site)),
        Goal::Reach => false,
    }
}

fn could_be_asked(goal: Goal, (at, steps): (HexNumber, u32), map: &PartyMap, scenario: &Scenario) -> bool {
    let content = &*scenario.content;
    let lone_site = || match scenario.sites(at) {
        [site] if site.is_notable(content) && !site.is_hidden(content) => Some(site),
        _ => None,
    };
    match goal {
        Goal::Reach => steps >= 3 && scenario.is_settled(at),
        Goal::Find => steps >= 3 && lone_site().is_some_and(|site| site.lair.is_none()) && !map.has_visited(at),
        Goal::Clear => {
            steps >= 2
                && lone_site().is_some()
                && lairs::is_occupied(scenario, map, at)
                && scenario.region.factions.iter().all(|faction| faction.seat != at)
        }
    }
}

fn reward(goal: Goal, (to, steps): (HexNumber, u32), scenario: &Scenario) -> Gold {
    let rules = &scenario.content.rules.story;
    match goal {
        Goal::Clear => rules.reward_to_clear * scenario.band(to).riches.into(),
        Goal::Find => rules.reward_to_find * scenario.band(to).riches.into(),
        Goal::Reach => rules.reward_a_hex * steps,
    }
}

/// No place is asked about twice, and no story is told twice while there are others.
pub fn post_quests(
    (scenario, clock): (Res<Scenario>, Res<Clock>),
    (map, journey): (Res<PartyMap>, Res<Journey>),
    mut story: ResMut<StoryState>,
    mut known: ResMut<Acquaintances>,
    events: EventLog,
) {
    let content = &*scenario.content;
    let from = journey.at;
    let is_open =
        |quest: &&Quest| quest.from == from && !matches!(quest.progress, QuestProgress::Paid | QuestProgress::Lapsed);
    let mut wanted = ON_OFFER.saturating_sub(story.quests.iter().filter(is_open).count());
    if wanted == 0 || !scenario.region.people.contains_key(&from) {
        return;
    }
    let country = scenario.region.walk(from, RANGE, false, content);
    let mut dice = scenario.fixed_dice(from, clock.week() + 1);
    let mut goals = [Goal::Clear, Goal::Find, Goal::Reach];
    dice.shuffle(&mut goals);
    for goal in goals {
        let fits = |&place: &(HexNumber, u32)| {
            could_be_asked(goal, place, &map, &scenario)
                && !rumours::is_spoken_of(&story, place.0, &scenario)
                && !map.outposts.contains_key(&place.0)
                && !map.taken_by_rivals.contains(&place.0)
        };
        let Some(place) = country.iter().copied().find(fits) else { continue };
        let uses = |kind: &Id<QuestKind>| story.quests.iter().filter(|quest| quest.kind == *kind).count();
        let kinds = content.quests.iter().filter(|(_, kind)| kind.goal == goal && !kind.reserved);
        let Some((kind, _)) = kinds.min_by_key(|&(kind, _)| (uses(kind), dice.die(1000))) else { continue };
        let Some(patron) = people::next_speaker(&mut known, from, &scenario) else { return };
        let reward = reward(goal, place, &scenario);
        let quest = Quest {
            kind: kind.clone(),
            patron: patron.name,
            from,
            to: place.0,
            reward,
            progress: QuestProgress::Offered,
            taken_on: None,
        };
        events.push(StoryEvent::QuestOffered(Quest { patron: patron.styled, ..quest.clone() }));
        story.quests.push(quest);
        wanted -= 1;
        if wanted == 0 {
            return;
        }
    }
}

pub fn check_accept(state: &GameState, number: u16) -> Result<Plan, Refusal> {
    require(on_offer(state.story, state.journey.at).any(|(offered, _)| offered == number), StoryRefusal::NoSuchQuest)?;
    Ok(Plan::step(StoryStep::AcceptQuest(usize::from(number) - 1)))
}

pub fn accept(In(index): In<usize>, mut story: ResMut<StoryState>, clock: Res<Clock>, events: EventLog) {
    if let Some(quest) = story.quests.get_mut(index) {
        quest.progress = QuestProgress::Taken;
        quest.taken_on = Some(clock.day());
        events.push(StoryEvent::QuestTaken(quest.clone()));
    }
}

/// A delivery is paid for where it ends, and any other quest by its patron.
pub fn advance_quests(
    (scenario, map, journey): (Res<Scenario>, Res<PartyMap>, Res<Journey>),
    (mut story, mut all_factions): (ResMut<StoryState>, ResMut<Factions>),
    mut supplies: ResMut<Supplies>,
    mut orders: ResMut<StandingOrders>,
    mut steps: ResMut<Steps>,
    events: EventLog,
) {
    for quest in story.quests.iter_mut().filter(|quest| [quest.to, quest.from].contains(&journey.at)) {
        let goal = scenario.content.quests[&quest.kind].goal;
        let is_payable = match goal {
            Goal::Reach => journey.at == quest.to,
            Goal::Clear | Goal::Find => journey.at == quest.from && quest.progress == QuestProgress::Achieved,
        };
        match quest.progress {
            QuestProgress::Offered if is_met(goal, quest.to, &map, &scenario) => quest.progress = QuestProgress::Lapsed,
            QuestProgress::Taken if is_met(goal, quest.to, &map, &scenario) => {
                quest.progress = QuestProgress::Achieved;
                events.push(StoryEvent::QuestAchieved(quest.clone()));
            }
            QuestProgress::Taken | QuestProgress::Achieved if is_payable => {
                quest.progress = QuestProgress::Paid;
                orders.interrupt();
                supplies.gold += quest.reward;
                events.push(StoryEvent::QuestFinished(quest.clone()));
                steps.push_last(CharacterStep::Earn(XpSource::Feat(Feat::Quest)));
                let service = Dealing { kind: DealingKind::Served, at: quest.from };
                factions::tell_the_nearest(&mut all_factions, service, &scenario, &events);
            }
            _ => {}
        }
    }
}
