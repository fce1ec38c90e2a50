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
        EncounterStep::TellRow(text) => runner.run_with(wanderers::tell_row, text),
        EncounterStep::Approach(approach) => runner.run_with(approaches::try_approach, approach),
        EncounterStep::Befriend(creature) => runner.run_with(people::befriend, creature),
        EncounterStep::Part => {
            runner.run(dwellers::settle_the_encounter);
            runner.run(meeting::part);
        }
    }
}

/// A third of a lair's dwellers are out if the party has tracked them. If it has scouted a lair in the open, an outpost
/// or a leader's lair, they are surprised, once. Otherwise a leader is ready, and it always attacks. Its sentries may
/// surprise a party that has not scouted them.
fn meet(meeting: Meeting, runner: &mut Runner) {
    let opening = runner.world.resource_mut::<Scenes>().opening.take();
    let (map, journey) = (runner.world.resource::<PartyMap>(), runner.world.resource::<Journey>());
    let at = journey.at;
    let is_held =
        journey.below.is_none() && (meeting.lair.is_some() || opening.is_some() && map.outposts.contains_key(&at));
    let is_scouted = map.surveyed.contains(&at);
    let is_tracked = meeting.lair.is_some() && map.tracked.contains(&at);
    let opening = opening.or(is_tracked.then_some(Opening::Scattered));
    let meeting =
        leaders::as_met(meeting::as_opened(meeting, opening), runner.world.resource(), runner.world.resource());
    runner.run_with(meeting::spawn_foes, meeting.clone());
    let leader = meeting.lair.is_some().then(|| runner.ask_with(leaders::reinforce, meeting.clone())).flatten();
    let is_unwarned = (is_held || leader.is_some()) && runner.world.resource_mut::<ThreatState>().on_guard.insert(at);
    let readiness = match leader {
        _ if is_scouted && is_unwarned && opening != Some(Opening::Caught) => (true, Some(Opening::Ambush)),
        Some(_) => (is_scouted, Some(Opening::Caught)),
        None => (meeting.party_aware, opening),
    };
    let mut surprise = runner.ask_with(surprise::roll_surprise, readiness);
    surprise.is_caught |= leader.is_some();
    runner.run_with(meeting::begin_encounter, (meeting, surprise, leader));
}
