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
        model::{EncounterStep, Journey, Meeting, PartyMap, Scenes, ThreatState},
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

/// A third of a lair's dwellers are out if the party has tracked them. A leader always attacks, and is surprised only
/// once, if the party has scouted its lair.
fn meet(meeting: Meeting, runner: &mut Runner) {
    let map = runner.world.resource::<PartyMap>();
    let [is_tracked, is_scouted] =
        [&map.tracked, &map.surveyed].map(|hexes| meeting.lair.as_ref().is_some_and(|lair| hexes.contains(&lair.0)));
    let opening = runner.world.resource_mut::<Scenes>().opening.take().or(is_tracked.then_some(Opening::Scattered));
    let meeting =
        leaders::as_met(meeting::as_opened(meeting, opening), runner.world.resource(), runner.world.resource());
    runner.run_with(meeting::spawn_foes, meeting.clone());
    let leader = meeting.lair.is_some().then(|| runner.ask_with(leaders::reinforce, meeting.clone())).flatten();
    let lair = meeting.lair.as_ref().filter(|_| leader.is_some());
    let is_unwarned = lair.is_some_and(|lair| runner.world.resource_mut::<ThreatState>().on_guard.insert(lair.0));
    let readiness = match leader {
        Some(_) => (true, Some(if is_scouted && is_unwarned { Opening::Ambush } else { Opening::Caught })),
        None => (meeting.party_aware, opening),
    };
    let mut surprise = runner.ask_with(surprise::roll_surprise, readiness);
    surprise.is_caught |= leader.is_some();
    runner.run_with(meeting::begin_encounter, (meeting, surprise, leader));
}
