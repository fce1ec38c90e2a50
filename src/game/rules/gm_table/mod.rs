//! The GM's table runs the wilderness turn for a party whose characters are on paper.
//! The world then has no actors, and whatever would befall one is left to the players.

pub mod gm_commands;
pub mod table_encounters;

use crate::game::{
    model::{CharacterStep, CombatStep, EncounterStep, GmCommand, GmTable, ItemStep, Journey, Step, WildernessStep},
    rules::common::runner::Runner,
};

pub fn run(command: GmCommand, runner: &mut Runner) {
    match command.clone() {
        GmCommand::Settle { cleared } => runner.run_with(table_encounters::settle, cleared),
        GmCommand::Retreat(precautions) => runner.run_with(gm_commands::roll_retreat, precautions),
        GmCommand::Reveal(hexes) => runner.run_with(gm_commands::reveal, hexes),
        GmCommand::Hide(hexes) => runner.run_with(gm_commands::hide, hexes),
        GmCommand::SetPlace(at) => runner.run_with(gm_commands::set_place, at),
        GmCommand::SetTime(now) => runner.run_with(gm_commands::set_time, now),
        GmCommand::SetSupplies(food, gold) => runner.run_with(gm_commands::set_supplies, (food, gold)),
        GmCommand::SetParty(party) => runner.world.resource_mut::<GmTable>().party = party,
        GmCommand::SetLost(lost) => runner.world.resource_mut::<Journey>().lost = lost,
        GmCommand::PassTime(minutes) => runner.push(WildernessStep::PassTime(minutes)),
        GmCommand::SetWeather(weather) => runner.push(WildernessStep::SetWeather(weather)),
        GmCommand::Find(site) => runner.push(WildernessStep::Discover(site)),
    }
    runner.run_with(gm_commands::log_command, command);
}

/// Takes a step that differs for a party on paper, and gives back any other.
pub fn intercept(step: Step, runner: &mut Runner) -> Option<Step> {
    match step {
        Step::Encounter(EncounterStep::Meet(meeting)) => runner.run_with(table_encounters::roll_up, meeting),
        // What characters would earn, find or suffer is left to the players.
        Step::Character(CharacterStep::Earn(_))
        | Step::Wilderness(WildernessStep::GainBoon(_))
        | Step::Item(ItemStep::TakeLoot(_))
        | Step::Combat(CombatStep::TendTheDying) => {}
        other => return Some(other),
    }
    None
}
