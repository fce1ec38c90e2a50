//! What follows every command: its consequences, and bringing derived numbers up to date.

use bevy::ecs::{prelude::*, schedule::ScheduleLabel};

use crate::{
    content::Work,
    game::{
        model::{
            Career, Conditions, Equipment, Fight, GmTable, Health, Hunger, Journey, PartyMap, Scenario, Steps,
            StoryState,
        },
        rules::{
            character::{advancement, combat_stats, experience, pace, retainers},
            combat::shields,
            common::{roster, runner, runner::Runner},
            dungeon::rescue,
            gm_table::gm_commands,
            items::encumbrance,
            people::rivals,
            story::{clues, news, quests, rumours, scene_triggers, story_scenes, threat_clock},
            town::{building, hiring, smith},
            wilderness::food,
        },
    },
};

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
struct AfterCommand;

/// This runs whenever no step is left, and draws the consequences of where the party is and what it has done.
/// Running it twice changes nothing more.
pub fn consequences() -> Schedule {
    let town_talk = (news::tell_the_news, quests::post_quests, rumours::gossip, news::note_the_visit).chain();
    let when_all_is_settled = (
        advancement::call_for_levels,
        clues::close_with_victory,
        story_scenes::find_one_to_open.run_if(no_step_waits),
        scene_triggers::find_scene_to_open.run_if(no_step_waits),
        threat_clock::advance.run_if(threat_clock::is_due).run_if(no_step_waits),
    )
        .chain();
    let systems = (
        retainers::bury_dead_retainers,
        hiring::release_guide,
        rescue::recover_those_left_below.run_if(rescue::anyone_left_below),
        clues::warn_of_danger,
        rumours::confirm_rumours,
        (clues::announce, threat_clock::start).chain().run_if(clues::is_unannounced),
        clues::find_clue,
        building::open_cache.run_if(building::is_at_a_cache),
        quests::advance_quests,
        experience::count_treasure.run_if(is_at_a_safe_place),
        (news::pass_the_weeks, rivals::take_their_turn.run_if(rivals::have_a_turn)).chain(),
        smith::collect_weapons.run_if(smith::has_work_in_hand),
        town_talk.run_if(news::is_talk_due),
        news::note_the_leaving,
        when_all_is_settled.run_if(no_step_waits),
    );
    let mut schedule = runner::strict_schedule(AfterCommand);
    schedule.add_systems(systems.chain().run_if(play_goes_on));
    schedule
}

fn play_goes_on(story: Res<StoryState>, members: Query<(&Health, &Conditions), With<Career>>) -> bool {
    story.closed.is_none() && members.iter().any(|(health, conditions)| roster::is_able(health, conditions))
}

fn is_at_a_safe_place(scenario: Res<Scenario>, journey: Res<Journey>, map: Res<PartyMap>) -> bool {
    journey.below.is_none() && (map.is_settled(journey.at, &scenario) || map.has_work(journey.at, Work::Base))
}

fn no_step_waits(steps: Res<Steps>) -> bool {
    steps.is_empty()
}

/// This runs before the player is asked anything, so that the view is up to date.
pub fn refresh_party(runner: &mut Runner) {
    if runner.ask(is_anyone_in_want) {
        if !runner.world.contains_resource::<Fight>() {
            runner.run(shields::ready_spare_shields);
        }
        runner.run(food::feed_the_hungry);
    }
    // Leaving gold behind is itself a change.
    while runner.ask(pace::party_has_changed) {
        runner.run(encumbrance::drop_excess_gold);
        runner.run(combat_stats::refresh);
        runner.run(pace::refresh_party_skills);
        runner.run(pace::refresh_pace);
    }
    if runner.world.contains_resource::<GmTable>() {
        runner.run(gm_commands::refresh_party);
    }
}

fn is_anyone_in_want(members: Query<(&Hunger, &Equipment)>) -> bool {
    members.iter().any(|(hunger, equipment)| hunger.0 > 0 || equipment.shield_splintered)
}
