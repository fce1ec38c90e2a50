//! The reasons to go anywhere: rumours, quests, scenes, the factions' moves, and the larger threat.

pub mod closing;
pub mod news;
pub mod quests;
pub mod rumours;
pub mod scene_choices;
pub mod scene_effects;
pub mod scenes;
pub mod threat;

use rumours::RumourWanted;

use crate::game::{
    model::{ClosingChoice, StoryStep},
    rules::{character::inheritance, common::runner::Runner},
};

pub fn run(step: StoryStep, runner: &mut Runner) {
    match step {
        StoryStep::HearRumour => runner.run_with(rumours::hear, RumourWanted::Yes),
        StoryStep::OverhearRumour => runner.run_with(rumours::hear, RumourWanted::UnlessPlenty),
        StoryStep::AcceptQuest(index) => runner.run_with(quests::accept, index),
        StoryStep::Choose(index) => runner.run_with(scene_choices::choose, index),
        StoryStep::ConcludeScene { choice, who, went_well } => {
            runner.run_with(scenes::conclude, (choice, who, went_well))
        }
        StoryStep::ApplyEffect(who, effect) => runner.run_with(scene_effects::apply, (who, effect)),
        StoryStep::Close(choice) => {
            if choice == ClosingChoice::NewParty {
                runner.run(inheritance::bury_the_party);
                runner.run(closing::start_from_home);
            }
            runner.run_with(closing::close_or_reopen, choice);
        }
    }
}
