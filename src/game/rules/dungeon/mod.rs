//! Below ground: the ten-minute turn, and the retreat. `turn.rs` has the order of a turn.

pub mod attempts;
pub mod doors;
pub mod dungeon_context;
pub mod dwellers;
pub mod entering;
pub mod fates;
pub mod hoards;
pub mod light;
pub mod listening;
pub mod mapping;
pub mod ransom;
pub mod rescue;
pub mod retreat;
pub mod room_search;
pub mod traps;
pub mod turn;
pub mod walking;
pub mod wandering_monsters;

use doors::Opening;
use wandering_monsters::TurnEnds;

use crate::game::{
    model::{DungeonAction, DungeonStep, Fatigue},
    rules::common::runner::Runner,
};

pub fn run(step: DungeonStep, runner: &mut Runner) {
    match step {
        DungeonStep::Act(action) => act(action, runner),
        DungeonStep::ReachRoom(room) => runner.run_with(walking::reach_room, room),
        DungeonStep::SpringTrap => runner.run(traps::spring),
        DungeonStep::LearnSecret => runner.run(room_search::learn_a_secret),
        DungeonStep::MeetDwellers => runner.run_with(wandering_monsters::roll_wandering_monsters, TurnEnds::No),
        DungeonStep::EndTurn => {
            // Time below breaks a night's rest.
            runner.world.resource_mut::<Fatigue>().half_rested = false;
            runner.run(light::burn);
            runner.run_with(wandering_monsters::roll_wandering_monsters, TurnEnds::Yes);
        }
        DungeonStep::RollFate(who) => {
            if let Some(fate) = runner.ask_with(fates::roll_fate, who) {
                runner.run_with(fates::suffer_fate, (who, fate));
            }
        }
        DungeonStep::PayRansom(who) => runner.run_with(ransom::pay, who),
        DungeonStep::WaitForTheMissing => runner.run(rescue::wait_for_the_missing),
    }
}

fn act(action: DungeonAction, runner: &mut Runner) {
    match action {
        DungeonAction::Enter => runner.run(entering::enter),
        DungeonAction::Exit => runner.run(entering::exit),
        DungeonAction::Go(to) => runner.run_with(walking::cross_the_room, to),
        DungeonAction::Search => runner.run(room_search::search),
        DungeonAction::Listen => runner.run(listening::listen),
        DungeonAction::Force(to) => runner.run_with(doors::open, (to, Opening::Force)),
        DungeonAction::Pick(to) => runner.run_with(doors::open, (to, Opening::Pick)),
        DungeonAction::Wedge(to, wedge) => runner.run_with(doors::wedge, Some((to, wedge))),
        DungeonAction::WedgeAll => runner.run_with(doors::wedge, None),
        DungeonAction::Disarm => runner.run(traps::disarm),
        DungeonAction::Loot => runner.run(hoards::loot),
        DungeonAction::Map => runner.run(mapping::draw_map),
        DungeonAction::Rest => runner.run(wandering_monsters::keep_quiet),
        DungeonAction::Light(lit) => runner.run_with(light::set_light, lit),
        DungeonAction::Attack => runner.run(dwellers::confront),
        DungeonAction::Retreat => runner.run(retreat::roll_to_retreat),
    }
}
