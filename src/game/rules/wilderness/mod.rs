//! The four-hour turn over six-mile hexes. `turn.rs` has the order of a turn.

pub mod actions;
pub mod arriving;
pub mod boons;
pub mod discovering;
pub mod encounter_checks;
pub mod food;
pub mod foraging;
pub mod fresh_food;
pub mod gathering;
pub mod getting_lost;
pub mod hazards;
pub mod hunting;
pub mod landmarks;
pub mod miles;
pub mod moving;
pub mod navigating;
pub mod own_procedure;
pub mod raiding;
pub mod routes;
pub mod scouting;
pub mod searching;
pub mod sleep;
pub mod task_rule;
pub mod tasks;
pub mod time;
pub mod tracking;
pub mod travel_context;
pub mod turn;
pub mod veering;
pub mod weather;

use crate::game::{
    model::{GmTable, Turn, WildernessStep},
    rules::common::runner::Runner,
};

pub fn run(step: WildernessStep, runner: &mut Runner) {
    match step {
        WildernessStep::BeginTurn(action) => {
            *runner.world.resource_mut() = Turn::new(action);
            runner.run_schedule(turn::schedule);
        }
        WildernessStep::ResumeTurn => runner.run_schedule(turn::schedule),
        WildernessStep::FinishTask(success) => (tasks::rule(success.task).on_success)(runner, success),
        WildernessStep::Arrive(at) => {
            if runner.world.contains_resource::<GmTable>() {
                runner.run(veering::notice_the_truth);
            }
            runner.run_with(arriving::arrive, at);
            runner.run(tracking::cross_tracks);
            if runner.world.contains_resource::<GmTable>() {
                runner.run(veering::draw_what_is_new);
            }
        }
        WildernessStep::Discover(site) => runner.run_with(discovering::discover, site),
        WildernessStep::GainBoon(boon) => runner.run_with(boons::gain_boon, boon),
        WildernessStep::ForceMarch => runner.run(miles::force_march),
        WildernessStep::SetWeather(weather) => runner.run_with(weather::set_weather, weather),
        WildernessStep::ShowTheWay(who) => runner.run_with(navigating::show_the_way, who),
        WildernessStep::HealInSleep(who) => runner.run_with(sleep::heal_in_sleep, who),
        WildernessStep::PassTime(minutes) => runner.run_with(time::pass_minutes, minutes),
    }
}
