//! The steps of a dungeon turn.

use super::visit::DungeonAction;
use crate::{game::model::common::ActorId, region::RoomNumber};

#[derive(Debug, Clone, PartialEq)]
pub enum DungeonStep {
    Act(DungeonAction),
    ReachRoom(RoomNumber),
    SpringTrap,
    /// Tells the party of the nearest secret, in place of a rumour.
    LearnSecret,
    /// A room's own dwellers are met, part way through a turn.
    MeetDwellers,
    /// The light burns, and something may come.
    EndTurn,
    RollFate(ActorId),
    PayRansom(ActorId),
    /// The days pass until the first of the missing finds the way out.
    WaitForTheMissing,
}
