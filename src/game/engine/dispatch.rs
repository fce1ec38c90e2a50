//! Each step goes to the domain that it belongs to. The match is exhaustive, here and in each domain's `run`.

use super::after_command;
use crate::game::{
    model::{GmTable, Step, Steps},
    rules::{
        character, combat, common::runner::Runner, dungeon, encounter, gm_table, items, magic, people, solo, story,
        town, wilderness,
    },
};

/// Takes steps until the player must be asked something, or none is left.
pub fn run_steps(runner: &mut Runner) {
    let is_on_paper = runner.world.contains_resource::<GmTable>();
    while let Some(step) = next_step(runner) {
        let step = if is_on_paper { gm_table::intercept(step, runner) } else { Some(step) };
        match step {
            None => {}
            Some(Step::Ask(prompt)) => return runner.push(prompt),
            Some(Step::Item(step)) => items::run(step, runner),
            Some(Step::Character(step)) => character::run(step, runner),
            Some(Step::Wilderness(step)) => wilderness::run(step, runner),
            Some(Step::Dungeon(step)) => dungeon::run(step, runner),
            Some(Step::Magic(step)) => magic::run(step, runner),
            Some(Step::Encounter(step)) => encounter::run(step, runner),
            Some(Step::Combat(step)) => combat::run(step, runner),
            Some(Step::Story(step)) => story::run(step, runner),
            Some(Step::Town(step)) => town::run(step, runner),
            Some(Step::Gm(command)) => gm_table::run(command, runner),
            Some(Step::Solo(tool)) => solo::run(tool, runner),
        }
    }
}

/// When no step is left, the consequences of the command may bring more.
fn next_step(runner: &mut Runner) -> Option<Step> {
    let pop = |runner: &mut Runner| runner.world.resource_mut::<Steps>().0.pop();
    pop(runner).or_else(|| {
        people::keep_up(runner);
        runner.run_schedule(after_command::consequences);
        pop(runner)
    })
}
