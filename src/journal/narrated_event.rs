//! An event in words.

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

/// For screens that show only some of what is told.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Heading,
    Dice,
    /// A place's own text.
    Description,
    /// Of a fight or a retreat, or a new level.
    Ending,
    /// What the party is the better or the worse for.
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
