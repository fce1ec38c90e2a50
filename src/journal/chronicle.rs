//! This module picks out the few major events that go in a campaign's chronicle.

use crate::{
    content::Work,
    english::{capitalised, indefinite},
    game::{CharacterEvent, CombatEvent, DungeonEvent, Event, Fate, Scenario, StoryEvent, TownEvent, WildernessEvent},
};

#[derive(Debug, Clone, PartialEq)]
pub struct ChronicleLine {
    pub day: u32,
    pub text: String,
}

pub fn is_for_the_chronicle(event: &Event, scenario: &Scenario) -> Option<String> {
    let content = &scenario.content;
    Some(capitalised(&match event {
        Event::Wilderness(WildernessEvent::SetOut { place }) => format!("set out from {place}."),
        Event::Story(StoryEvent::NewParty(_)) => "a new party set out.".into(),
        Event::Wilderness(WildernessEvent::SiteFound { name: Some(name), .. })
            if *name == scenario.called(scenario.region.start) =>
        {
            return None;
        }
        Event::Wilderness(WildernessEvent::SiteFound { kind, name: Some(name), .. })
            if content.features[kind].notable || content.features[kind].settlement =>
        {
            format!("came to {name}.")
        }
        &Event::Wilderness(WildernessEvent::LairCleared(at)) => format!("cleared {}.", scenario.called(at)),
        Event::Story(StoryEvent::QuestFinished(quest)) => {
            format!("earned the thanks of {}, for {}.", quest.patron, scenario.called(quest.to))
        }
        &Event::Story(StoryEvent::Clue { number: 1.., from, .. }) => {
            format!("found a clue at {}.", scenario.called(from))
        }
        Event::Story(StoryEvent::ThreatEnded { .. }) => format!("ended {}.", scenario.region.threat.as_ref()?.name),
        Event::Character(CharacterEvent::Advanced { who, level, .. }) => format!("{who} reached level {level}."),
        Event::Dungeon(DungeonEvent::FateRolled { who, fate: Fate::Dead, .. }) => format!("{who} died in a retreat."),
        Event::Dungeon(DungeonEvent::FateRolled { who, fate: Fate::Captured(captors, _), .. }) => {
            format!("{who} was taken by {captors}.")
        }
        Event::Dungeon(DungeonEvent::Rescued { who }) => format!("rescued {who}."),
        Event::Dungeon(DungeonEvent::Ransomed { who }) => format!("ransomed {who}."),
        Event::Combat(CombatEvent::Died { who }) => format!("{who} died."),
        Event::Combat(CombatEvent::LeftBehind { who }) => format!("{who} was left behind."),
        Event::Combat(CombatEvent::Rose { who, creature }) => {
            format!("{who} rose as {}.", indefinite(&content.creatures[creature].name))
        }
        Event::Character(CharacterEvent::SeatFilled { who, whom, .. }) => format!("{who} took the place of {whom}."),
        Event::Story(StoryEvent::StageCame { place, .. }) => {
            format!("{} took {place}.", scenario.region.threat.as_ref()?.name)
        }
        Event::Story(StoryEvent::StageRepelled { place }) => format!("the garrison held {place}."),
        Event::Story(StoryEvent::OutpostTaken { place }) => format!("took back {place}."),
        Event::Story(StoryEvent::LeaderFell { name, .. }) => format!("{name} fell."),
        Event::Story(StoryEvent::AllyWon) => "won an ally.".into(),
        &Event::Town(TownEvent::Built { work: Work::Base, at }) => format!("made a base of {}.", scenario.called(at)),
        Event::Story(StoryEvent::Retired) => "retired.".into(),
        _ => return None,
    }))
}
