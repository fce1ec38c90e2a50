//! This module teaches the game through the goals of the first expedition, and through hints that appear when they are
//! needed.

mod hints;
mod reference;
#[cfg(test)]
mod tests;

pub use hints::Hint;
pub use reference::{Reference, Topic};
use strum::VariantArray;

use crate::game::{DungeonEvent, Event, View, WildernessEvent};

/// With this seed, a party that follows the goals gets lost once and wins both its fights.
pub const SEED: u64 = 575;

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Lesson {
    Road,
    Wood,
    Lair,
    Barrow,
    Hoard,
    Home,
    Farewell,
}

/// These are the lessons still to be learnt. Only the guided expedition has any.
#[derive(Debug, Clone, Default)]
pub struct Lessons(pub Vec<Lesson>);

impl Lesson {
    pub fn goal(self) -> &'static str {
        match self {
            Self::Road => "Take the road: click the hex north-east of the party.",
            Self::Wood => "Leave the road for the Fold, the upper red ring. Click it for a route, and again to go.",
            Self::Lair => {
                "Enter the lair at the Fold, and fight the rats. Begin the round, then click a rat to attack it."
            }
            Self::Barrow => "Go on to Sallow Howe, the next red ring, and go below.",
            Self::Hoard => "Click the doors and passages to explore, and take the treasure.",
            Self::Home => {
                "Get out, and carry the treasure home: click Ansty, and again to go. Only there does it earn experience, and Brother Osk is close to a level."
            }
            Self::Farewell => {
                "That is the whole craft: out, down, and home again. A campaign starts afresh, with more country and a threat that will not wait."
            }
        }
    }

    fn is_learnt(self, events: &[Event], view: &View) -> bool {
        let has_come = |wanted: fn(&Event) -> bool| events.iter().any(wanted);
        match self {
            Self::Road => has_come(|event| matches!(event, Event::Wilderness(WildernessEvent::Moved { .. }))),
            Self::Wood => view.hex(view.at()).is_some_and(|hex| hex.sites.iter().any(|site| site.lair.is_some())),
            Self::Lair => has_come(|event| matches!(event, Event::Wilderness(WildernessEvent::LairCleared(_)))),
            Self::Barrow => view.is_below(),
            Self::Hoard => has_come(|event| matches!(event, Event::Dungeon(DungeonEvent::HoardOpened(_)))),
            Self::Home | Self::Farewell => false,
        }
    }
}

impl Lessons {
    pub fn all() -> Self {
        Self(Lesson::VARIANTS.into())
    }

    /// Returns the next lesson and its number, counting from 1.
    pub fn next(&self) -> Option<(usize, Lesson)> {
        self.0.first().map(|&lesson| (lesson as usize + 1, lesson))
    }

    /// Lessons may be learnt in any order, except that returning home comes last.
    pub fn tick_off(&mut self, events: &[Event], view: &View) {
        self.0.retain(|lesson| !lesson.is_learnt(events, view));
        if self.0.first() == Some(&Lesson::Home) && view.is_in_town() {
            self.0.remove(0);
        }
    }
}
