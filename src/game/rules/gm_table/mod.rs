//! The GM's table runs the wilderness turn for a party whose characters are on paper.
//! The world then has no actors, and whatever would befall one is left to the players.

mod fog;
pub mod gm_commands;
mod parties;
mod region_changes;
pub mod table_encounters;

use crate::game::{
    model::{
        CharacterStep, CombatStep, EncounterStep, GmCommand, GmTable, ItemStep, PartyMap, Scenario, Step,
        WildernessStep,
    },
    rules::{common::runner::Runner, wilderness::own_procedure},
};

pub fn run(command: GmCommand, runner: &mut Runner) {
    match command.clone() {
        GmCommand::Settle { cleared } => runner.run_with(table_encounters::settle, Some(cleared)),
        GmCommand::Dismiss => runner.run_with(table_encounters::settle, None),
        GmCommand::RollWeather => runner.run(own_procedure::draw_weather),
        GmCommand::Retreat(precautions) => runner.run_with(gm_commands::roll_retreat, precautions),
        GmCommand::Reveal(hexes) => runner.run_with(fog::reveal, hexes),
        GmCommand::Hide(hexes) => runner.run_with(fog::hide, hexes),
        GmCommand::SetPlace(at) => runner.run_with(gm_commands::set_place, at),
        GmCommand::SetTime(now) => runner.run_with(gm_commands::set_time, now),
        GmCommand::SetSupplies(food, gold) => runner.run_with(gm_commands::set_supplies, (food, gold)),
        GmCommand::SetStore(name, held) => _ = runner.world.resource_mut::<GmTable>().record.stores.insert(name, held),
        GmCommand::SetParty(party) => runner.world.resource_mut::<GmTable>().party = party,
        GmCommand::SetLost(lost) => runner.run_with(gm_commands::set_lost, lost),
        GmCommand::PassTime(minutes) => runner.push(WildernessStep::PassTime(minutes)),
        GmCommand::SetWeather(weather) => runner.push(WildernessStep::SetWeather(weather)),
        GmCommand::Find(site) => runner.push(WildernessStep::Discover(site)),
        GmCommand::RevealAll => {
            let all = runner.world.resource::<Scenario>().region.ground.hexes().map(|hex| hex.0).collect();
            runner.run_with(fog::reveal, all);
        }
        GmCommand::ResetFog => {
            let known = runner.world.resource::<PartyMap>().hexes.keys().copied().collect();
            runner.run_with(fog::hide, known);
        }
        GmCommand::UseRealDice(is_so) => runner.world.resource_mut::<GmTable>().uses_real_dice = is_so,
        GmCommand::Meet(creature) => runner.run_with(table_encounters::meet, creature),
        GmCommand::RollOn(table) => runner.run_with(table_encounters::roll_on, table),
        GmCommand::Roll(dice) => runner.run_with(gm_commands::roll, dice),
        GmCommand::Amend(change) => runner.run_with(table_encounters::amend, change),
        GmCommand::RollMorale => runner.run(table_encounters::roll_morale),
        GmCommand::NoteChange(at, text) => runner.run_with(region_changes::note, (at, text)),
        GmCommand::ForgetChange(at, place) => runner.run_with(region_changes::forget, (at, place)),
        GmCommand::Clear(at) => runner.run_with(region_changes::clear, at),
        GmCommand::Advance(power, at, text) => {
            runner.run_with(region_changes::advance, power);
            if let Some(at) = at.filter(|_| !text.is_empty()) {
                runner.run_with(region_changes::note, (at, text));
            }
        }
        GmCommand::Postpone(power, days) => runner.run_with(region_changes::postpone, (power, days)),
        GmCommand::AddParty(name) => runner.run_with(parties::add, name),
        GmCommand::SwitchTo(number) => runner.run_with(parties::switch_to, number),
        GmCommand::NameParty(name) => runner.world.resource_mut::<GmTable>().record.name = name,
        GmCommand::HandOut(handout) => runner.world.resource_mut::<GmTable>().record.handouts.push(handout),
        GmCommand::Withdraw(place) => drop(runner.world.resource_mut::<GmTable>().record.handouts.remove(place)),
        GmCommand::EndEvening(recap) => runner.world.resource_mut::<GmTable>().record.recap = recap,
        // The journal has it from the event.
        GmCommand::Tell(_) => {}
    }
    runner.run_with(gm_commands::log_command, command);
}

/// Takes a step that differs for a party on paper, and gives back any other.
pub fn intercept(step: Step, runner: &mut Runner) -> Option<Step> {
    match step {
        Step::Encounter(EncounterStep::Meet(meeting)) => runner.run_with(table_encounters::roll_up, meeting),
        Step::Encounter(EncounterStep::TellRow(text)) => runner.run_with(table_encounters::roll_up_unlisted, text),
        // What characters would earn, find or suffer is left to the players.
        Step::Character(CharacterStep::Earn(_))
        | Step::Wilderness(WildernessStep::GainBoon(_))
        | Step::Item(ItemStep::TakeLoot(_))
        | Step::Combat(CombatStep::TendTheDying) => {}
        other => return Some(other),
    }
    None
}
