//! Meeting something: what it is, who is surprised, how it reacts, and all that avoids a fight.

pub mod approaches;
pub mod evasion;
pub mod meeting;
pub mod reaction;
pub mod surprise;
pub mod wanderers;

use crate::{
    content::Opening,
    game::{
        model::{EncounterStep, Journey, Meeting, Scenes},
        rules::{
            common::runner::Runner,
            country::{leaders, people},
            dungeon::{dwellers, wandering_monsters},
        },
    },
};

pub fn run(step: EncounterStep, runner: &mut Runner) {
    match step {
        EncounterStep::Wander if runner.world.resource::<Journey>().below.is_some() => {
            runner.run(wandering_monsters::draw_wanderers);
        }
        EncounterStep::Wander => runner.run(wanderers::draw_from_any_table),
        EncounterStep::DrawCreature => runner.run(wanderers::draw_creature),
        EncounterStep::Meet(meeting) => meet(meeting, runner),
        EncounterStep::Approach(approach) => runner.run_with(approaches::try_approach, approach),
        EncounterStep::Befriend(creature) => runner.run_with(people::befriend, creature),
        EncounterStep::Part => {
            runner.run(dwellers::settle_the_encounter);
            runner.run(meeting::part);
        }
    }
}

/// A leader has been expecting the party, and attacks. Neither side is then surprised.
fn meet(meeting: Meeting, runner: &mut Runner) {
    let opening = runner.world.resource_mut::<Scenes>().opening.take();
    let meeting =
        leaders::as_met(meeting::as_opened(meeting, opening), runner.world.resource(), runner.world.resource());
    runner.run_with(meeting::spawn_foes, meeting.clone());
    let leader = meeting.lair.is_some().then(|| runner.ask_with(leaders::reinforce, meeting.clone())).flatten();
    let readiness = if leader.is_some() { (true, Some(Opening::Caught)) } else { (meeting.party_aware, opening) };
    let surprise = runner.ask_with(surprise::roll_surprise, readiness);
    runner.run_with(meeting::begin_encounter, (meeting, surprise, leader));
}
