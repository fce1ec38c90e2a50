//! The steps of rumours, quests, scenes and endings.

use super::state::ClosingChoice;
use crate::{content::SceneEffect, game::model::common::ActorId};

#[derive(Debug, Clone, PartialEq)]
pub enum StoryStep {
    HearRumour,
    /// Nobody asked for this rumour, so it is let go by if the party has plenty.
    OverhearRumour,
    /// It has the quest's place among all the quests.
    AcceptQuest(usize),
    /// It has the choice's place in the open scene.
    Choose(usize),
    ConcludeScene {
        choice: usize,
        who: ActorId,
        went_well: bool,
    },
    /// Applies one effect of a scene or a trap.
    ApplyEffect(ActorId, SceneEffect),
    Close(ClosingChoice),
}
