//! An event together with the text that narrates it.

use serde::Serialize;

use super::kinds::kind_of;
use crate::game::{CharacterEvent, CombatEvent, DungeonEvent, Event, ItemEvent, StoryEvent, WildernessEvent};

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct NarratedEvent {
    pub kind: &'static str,
    pub text: String,
    #[serde(skip)]
    pub role: Role,
}

/// A role lets a screen show only some of the narration.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Heading,
    Dice,
    /// The text is a place's own description.
    Description,
    /// The event ends a fight or a retreat, or grants a new level.
    Ending,
    /// The event is a gain or a loss for the party.
    Outcome,
    Story,
}

impl Role {
    fn of(event: &Event) -> Self {
        match event {
            Event::Roll { .. } => Self::Dice,
            Event::Wilderness(WildernessEvent::Described { .. })
            | Event::Wilderness(WildernessEvent::SiteFound { .. }) => Self::Description,
            Event::Combat(CombatEvent::FightEnded { .. })
            | Event::Dungeon(DungeonEvent::Retreated { .. })
            | Event::Character(CharacterEvent::Advanced { .. }) => Self::Ending,
            Event::Dungeon(DungeonEvent::FateRolled { .. })
            | Event::Dungeon(DungeonEvent::Overlooked { .. })
            | Event::Dungeon(DungeonEvent::Rescued { .. })
            | Event::Character(CharacterEvent::Earned { .. })
            | Event::Story(StoryEvent::RegardChanged { .. })
            | Event::Item(ItemEvent::Looted(_))
            | Event::Item(ItemEvent::LeftLying(_))
            | Event::Character(CharacterEvent::FightExperience(_))
            | Event::Item(ItemEvent::Gained(_))
            | Event::Item(ItemEvent::Lost(_))
            | Event::Wilderness(WildernessEvent::LairCleared(_))
            | Event::Combat(CombatEvent::Died { .. })
            | Event::Combat(CombatEvent::LeftBehind { .. }) => Self::Outcome,
            _ => Self::Story,
        }
    }
}

impl NarratedEvent {
    pub(super) fn of(event: &Event, text: String) -> Self {
        Self { kind: kind_of(event), text, role: Role::of(event) }
    }
}
