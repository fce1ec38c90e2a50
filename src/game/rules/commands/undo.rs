//! A command can be taken back only if it taught the player nothing.

use crate::game::model::Prompt;
use crate::game::{
    model::{CombatAction, CombatEvent, Command, Event, ItemAction, ItemEvent, Service, StoryEvent},
    rules::{common::game_state::GameState, items::inventory::Inventory},
};

/// This is asked before the command is given.
pub fn can_undo(state: &GameState, command: &Command) -> bool {
    match *command {
        Command::Item(id, ItemAction::Equip | ItemAction::OffHand | ItemAction::Stow | ItemAction::Sell) => {
            let inventory = Inventory::of(state);
            inventory.find(id).is_some_and(|item| inventory.known.knows(item))
        }
        Command::Item(_, ItemAction::Give(_) | ItemAction::Drop | ItemAction::Take)
        | Command::Service(Service::Restock(_) | Service::Mule | Service::Mounts | Service::Boat | Service::Guide)
        | Command::Act(CombatAction::Step(_) | CombatAction::Close(_))
        | Command::Select(_)
        | Command::Place(..)
        | Command::Buy(_)
        | Command::DropGold(_)
        | Command::Name(..)
        | Command::Rank(..)
        | Command::KeepWatch(..)
        | Command::Prepare(..) => true,
        _ => false,
    }
}

/// This is asked afterwards. It holds if no die was thrown, no item was identified, and no foe has acted.
pub fn has_revealed_nothing(state: &GameState, events: &[Event]) -> bool {
    let is_telling = |event: &Event| {
        matches!(
            event,
            Event::Roll { .. }
                | Event::Story(StoryEvent::LeadNarrowed { .. })
                | Event::Combat(CombatEvent::RoundBegan(_))
                | Event::Item(ItemEvent::Identified { .. })
        )
    };
    !events.iter().any(is_telling)
        && (state.fight.is_none() || matches!(state.prompt(), Some(Prompt::Act(_) | Prompt::DeclareSpells)))
}
