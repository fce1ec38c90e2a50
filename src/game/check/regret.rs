//! Which commands may be taken back.

use crate::game::{Command, Deed, Event, Handling, Prompt, Service, View};

impl View<'_> {
    /// Asked before the command is given: whether it is of a kind that teaches the player nothing.
    pub fn may_regret(&self, command: &Command) -> bool {
        match *command {
            Command::Handle(thing, Handling::Equip | Handling::OffHand | Handling::Stow | Handling::Sell) => {
                self.known_item(thing).is_some()
            }
            Command::Handle(_, Handling::Give(_) | Handling::Drop | Handling::Take)
            | Command::Service(
                Service::Restock(_) | Service::Mule | Service::Mounts | Service::Boat | Service::Guide,
            )
            | Command::Deed(Deed::Step(_) | Deed::Close(_))
            | Command::Select(_)
            | Command::Buy(_)
            | Command::LeaveGold(_)
            | Command::Name(..)
            | Command::Rank(..)
            | Command::KeepWatch(..)
            | Command::Prepare(..) => true,
            _ => false,
        }
    }

    /// Asked afterwards: whether no die was thrown, and no foe has shown its hand.
    pub fn has_revealed_nothing(&self, events: &[Event]) -> bool {
        let is_telling =
            |event: &Event| matches!(event, Event::Roll { .. } | Event::RoundBegan(_) | Event::Identified { .. });
        !events.iter().any(is_telling) && (self.battle().is_none() || matches!(self.prompt(), Some(Prompt::Act(_))))
    }
}
