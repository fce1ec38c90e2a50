//! An event in words.

use serde::Serialize;

use crate::game::Event;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Told {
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
        use Event::*;
        match event {
            Roll { .. } => Self::Dice,
            Described { .. } | Found { .. } => Self::Description,
            FightEnded { .. } | Retreated { .. } | Advanced { .. } => Self::Ending,
            Befell { .. }
            | Overlooked { .. }
            | Rescued { .. }
            | Earned { .. }
            | Swayed { .. }
            | Looted(_)
            | LeftLying(_)
            | Experience(_)
            | Gained(_)
            | Lost(_)
            | LairCleared(_)
            | Died { .. }
            | LeftBehind { .. } => Self::Outcome,
            _ => Self::Story,
        }
    }
}

impl Told {
    pub(super) fn of(event: &Event, text: String) -> Self {
        Self { kind: event.into(), text, role: Role::of(event) }
    }
}
