//! The steps of rumours, quests, scenes and endings.

use super::{
    scenes::{Cast, Foes, SceneSource},
    state::ClosingChoice,
};
use crate::{
    content::{SceneEffect, StoryEffect},
    game::model::{common::ActorId, wilderness::Informant},
};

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
    ApplyStoryEffect(StoryEffect, Cast),
    /// Something wanders by, which may be a scene.
    SceneOrCreature,
    /// The party has left these without a fight.
    Parted(Foes),
    OpenScene(SceneSource, Cast),
    /// The situation that the open scene was for is over.
    CloseScene,
    FightWon,
    NarrowLeads(Informant),
    Close(ClosingChoice),
}
