//! Where the events of one command are collected.

use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::ecs::{prelude::*, system::SystemParam};

use crate::game::model::{Event, GivenRoll, RollPurpose, WildernessEvent};

/// A system may both roll dice and push events, so the two share the list through a lock.
#[derive(Resource, Default)]
pub struct CommandLog {
    events: Mutex<Vec<Event>>,
    /// So many of the events have been looked over for what people will remember.
    pub events_noted: usize,
    pub given_rolls: Vec<GivenRoll>,
}

impl CommandLog {
    pub fn events(&self) -> MutexGuard<'_, Vec<Event>> {
        self.events.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(SystemParam)]
pub struct EventLog<'w>(Res<'w, CommandLog>);

impl EventLog<'_> {
    pub fn push(&self, event: impl Into<Event>) {
        self.0.events().push(event.into());
    }

    pub fn has_rolled_this_turn(&self, wanted: RollPurpose) -> bool {
        let events = self.0.events();
        let mut this_turn = events
            .iter()
            .rev()
            .take_while(|event| !matches!(event, Event::Wilderness(WildernessEvent::TurnBegan { .. })));
        this_turn.any(|event| matches!(event, Event::Roll { purpose, .. } if *purpose == wanted))
    }
}
