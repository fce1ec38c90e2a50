//! Meeting something: what it is, who is surprised, how it reacts, and all that avoids a fight.

pub mod approaches;
pub mod evasion;
pub mod meeting;
pub mod reaction;
pub mod surprise;
pub mod wanderers;

use crate::game::{
    model::{EncounterStep, Journey, Scenes},
    rules::{
        common::runner::Runner,
        country::{last_fight, people},
        dungeon::{dwellers, wandering_monsters},
    },
};

pub fn run(step: EncounterStep, runner: &mut Runner) {
    match step {
        EncounterStep::Wander if runner.world.resource::<Journey>().below.is_some() => {
            runner.run(wandering_monsters::draw_wanderers);
        }
        EncounterStep::Wander => runner.run(wanderers::draw_from_any_table),
        EncounterStep::DrawCreature => runner.run(wanderers::draw_creature),
        EncounterStep::Meet(meeting) => {
            let opening = runner.world.resource_mut::<Scenes>().opening.take();
            let meeting = last_fight::as_met(
                meeting::as_opened(meeting, opening),
                runner.world.resource(),
                runner.world.resource(),
            );
            runner.run_with(meeting::spawn_foes, meeting.clone());
            if meeting.lair.is_some() {
                runner.run_with(last_fight::reinforce, meeting.clone());
            }
            let surprise = runner.ask_with(surprise::roll_surprise, (meeting.party_aware, opening));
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
