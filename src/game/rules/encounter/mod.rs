//! Meeting something: what it is, who is surprised, how it reacts, and all that avoids a fight.

pub mod approaches;
pub mod evasion;
pub mod meeting;
pub mod reaction;
pub mod surprise;
pub mod wanderers;

use wanderers::WanderersDue;

use crate::game::{
    model::{EncounterStep, Journey},
    rules::{
        common::runner::Runner,
        country::people,
        dungeon::{dwellers, wandering_monsters},
    },
};

pub fn run(step: EncounterStep, runner: &mut Runner) {
    match step {
        EncounterStep::Wander if runner.world.resource::<Journey>().below.is_some() => {
            runner.run(wandering_monsters::draw_wanderers);
        }
        EncounterStep::Wander => {
            if runner.ask(wanderers::draw_from_table_or_scenes) == WanderersDue::Yes {
                runner.run(wanderers::draw_creature);
            }
        }
        EncounterStep::Meet(meeting) => {
            runner.run_with(meeting::spawn_foes, meeting.clone());
            let surprise = runner.ask_with(surprise::roll_surprise, meeting.party_aware);
            runner.run_with(meeting::begin_encounter, (meeting, surprise));
        }
        EncounterStep::Approach(approach) => runner.run_with(approaches::try_approach, approach),
        EncounterStep::Befriend(creature) => runner.run_with(people::befriend, creature),
        EncounterStep::Part => {
            runner.run(dwellers::settle_the_encounter);
            runner.run(meeting::part);
        }
    }
}
