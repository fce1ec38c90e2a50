//! Work in progress. A schedule cannot pause for the player, so what remains to be done waits on a stack.

use bevy::ecs::prelude::*;

use crate::game::model::{
    character::{CharacterStep, Inheritance},
    combat::{Blow, CombatStep, Strike},
    common::{ActorId, Minutes},
    dungeon::DungeonStep,
    encounter::EncounterStep,
    gm_table::GmCommand,
    items::ItemStep,
    magic::{MagicStep, PendingPower},
    solo::SoloTool,
    story::StoryStep,
    town::TownStep,
    wilderness::WildernessStep,
};

#[derive(Debug, Clone, PartialEq, derive_more::From)]
pub enum Step {
    Ask(Prompt),
    Item(ItemStep),
    Character(CharacterStep),
    Wilderness(WildernessStep),
    Dungeon(DungeonStep),
    Magic(MagicStep),
    Encounter(EncounterStep),
    Combat(CombatStep),
    Story(StoryStep),
    Town(TownStep),
    Gm(GmCommand),
    Solo(SoloTool),
}

/// A question for the player. With no step left, the question is what to do with the next turn.
#[derive(Debug, Clone, PartialEq)]
pub enum Prompt {
    /// The party has met something, and may try an approach or fight.
    Encounter,
    DeclareSpells,
    Act(ActorId),
    /// A shield or a helmet could take this blow.
    Shield(Blow),
    /// A magic shield's plus could make this character's save good.
    Plus(ActorId),
    MightyDeed(Strike),
    Deathblow(Strike),
    /// The party could go after the turned.
    Chase,
    Aftermath,
    Level(ActorId),
    ClassSkillPoint(ActorId),
    /// A new party needs someone for this seat.
    Successor(ActorId, Box<Inheritance>),
    /// A newcomer may raise one ability at the cost of another.
    SwapAbility(ActorId),
    /// A newcomer has a skill point to spend.
    LearnSkill(ActorId),
    /// The GM is running an encounter at the table.
    GmEncounter,
}

/// The last step in the list is taken first.
#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct Steps(pub Vec<Step>);

impl Steps {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        if let Step::Ask(prompt) = self.0.last()? { Some(prompt) } else { None }
    }

    /// This step comes before all that are waiting.
    pub fn push_next(&mut self, step: impl Into<Step>) -> StepSequence<'_> {
        self.push_all_next([step])
    }

    /// These steps come, in this order, before all that are waiting.
    pub fn push_all_next(&mut self, steps: impl IntoIterator<Item: Into<Step>>) -> StepSequence<'_> {
        StepSequence { start: self.0.len(), stack: &mut self.0 }.then_all(steps)
    }

    /// This step comes after all that are waiting.
    pub fn push_last(&mut self, step: impl Into<Step>) {
        self.0.insert(0, step.into());
    }

    /// The time passes after all that are waiting, together with any that was to pass then.
    pub fn pass_time_last(&mut self, minutes: Minutes) {
        match self.0.first_mut() {
            Some(Step::Wilderness(WildernessStep::PassTime(waiting))) => waiting.0 += minutes.0,
            // It falls within the turn that is under way.
            Some(Step::Wilderness(WildernessStep::ResumeTurn)) => {}
            _ => self.push_last(WildernessStep::PassTime(minutes)),
        }
    }

    pub fn pending_power(&self) -> Option<&PendingPower> {
        self.0.iter().rev().find_map(|step| match step {
            Step::Magic(MagicStep::TakeEffect(power)) => Some(power),
            _ => None,
        })
    }
}

/// It adds steps that follow those just added, and still come before those that were waiting.
pub struct StepSequence<'a> {
    stack: &'a mut Vec<Step>,
    start: usize,
}

impl StepSequence<'_> {
    pub fn then(self, step: impl Into<Step>) -> Self {
        self.then_all([step])
    }

    pub fn then_all(self, steps: impl IntoIterator<Item: Into<Step>>) -> Self {
        for step in steps {
            self.stack.insert(self.start, step.into());
        }
        self
    }
}
