//! What happens in an encounter.

use std::cmp::Ordering;

use super::state::Mood;
use crate::{
    content::{Creature, Gold, Id, Leader},
    game::model::common::Name,
};

#[derive(Debug, Clone, PartialEq)]
pub enum EncounterEvent {
    /// It has an entry of the region's own encounter table.
    TableEntry(String),
    Signs(Id<Creature>),
    /// What has been found is too strong for the party.
    Warned,
    OnWatch {
        who: Name,
    },
    /// The distance is in yards, or in feet below ground.
    Met {
        creature: Id<Creature>,
        count: u8,
        distance: u32,
        below: bool,
        led: Option<LedGroup>,
    },
    Surprised(Vec<Name>),
    Unnoticed {
        them: Name,
    },
    Reacted {
        them: Name,
        mood: Mood,
    },
    Talked {
        who: Name,
        them: Name,
        shift: Ordering,
    },
    Said(Id<Creature>),
    Terms {
        them: Name,
        price: Gold,
        in_a_fight: bool,
    },
    Bribed {
        them: Name,
        taken: bool,
    },
    Distracted {
        them: Name,
        stopped: bool,
    },
    Hid {
        them: Name,
        unseen: bool,
    },
    Evaded {
        them: Name,
        escaped: bool,
    },
    CaughtStealing {
        them: Name,
    },
    Parted {
        them: Name,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub struct LedGroup {
    pub name: Name,
    pub whole_group: String,
    pub leader: Option<Id<Leader>>,
}
