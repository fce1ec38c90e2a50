//! The reasons to go anywhere: rumours, quests, scenes, the factions' moves, and the larger threat.

pub mod closing;
pub mod clues;
pub mod news;
pub mod people_effects;
pub mod quests;
pub mod rumours;
pub mod scene_casting;
pub mod scene_choices;
pub mod scene_conditions;
pub mod scene_drawing;
pub mod scene_effects;
pub mod scene_triggers;
pub mod scenes;
pub mod story_effects;
pub mod story_scenes;
pub mod threat_clock;

use rumours::RumourWanted;

use crate::game::{
    model::{ClosingChoice, Scenes, StoryStep},
    rules::{character::inheritance, common::runner::Runner, country::areas},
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
        StoryStep::ApplyStoryEffect(effect, cast) => story_effects::apply(effect, cast, runner),
        StoryStep::SceneOrCreature => runner.run(scene_triggers::scene_or_creature),
        StoryStep::Parted(foes) => runner.run_with(scene_triggers::scene_at_parting, foes),
        StoryStep::OpenScene(source, cast) => runner.run_with(scenes::open, (source, cast)),
        StoryStep::CloseScene => runner.world.resource_mut::<Scenes>().close_happening(),
        StoryStep::FightWon => runner.run(scene_triggers::schedule_victory_scene),
        StoryStep::NarrowLeads(by) => runner.run_with(areas::narrow_nearby, by),
        StoryStep::Close(choice) => {
            if choice == ClosingChoice::NewParty {
                runner.run(inheritance::bury_the_party);
                runner.run(closing::start_from_home);
            }
            runner.run_with(closing::close_or_reopen, choice);
        }
    }
}
