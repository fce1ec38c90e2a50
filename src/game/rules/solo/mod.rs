//! The solo player's own storytelling: writing, notes, dice, the oracle, and rulings.

pub mod oracle;
pub mod rulings;
pub mod trying_a_scene;
pub mod writing;

use crate::game::{
    model::{Refusal, SoloRefusal, SoloTool},
    rules::{
        common::{
            game_state::GameState,
            plan::{Plan, require},
            runner::Runner,
        },
        people::enrolling,
    },
};

/// All but a ruling can be had at any time, even after the campaign has closed.
pub fn check(state: &GameState, tool: &SoloTool) -> Result<Plan, Refusal> {
    match tool {
        SoloTool::Write(text) => writing::check_length(text, 1),
        SoloTool::Note(at, text) => writing::check_note(state, *at, text),
        SoloTool::Oracle(_, question) => writing::check_length(question, 0),
        SoloTool::Roll(_) => Ok(()),
        SoloTool::Peek => require(state.gm_table.is_none(), SoloRefusal::NotSolo),
        SoloTool::Describe(who, change) => enrolling::check_change(state, *who, change),
        SoloTool::Scene(id) => trying_a_scene::check(state, id),
        SoloTool::Rule(ruling) => rulings::check(state, ruling),
    }?;
    Ok(Plan::step(tool.clone()))
}

pub fn run(tool: SoloTool, runner: &mut Runner) {
    match tool {
        SoloTool::Write(text) => runner.run_with(writing::write, text),
        SoloTool::Note(at, text) => runner.run_with(writing::pin_note, (at, text)),
        SoloTool::Oracle(likelihood, question) => runner.run_with(oracle::ask, (likelihood, question)),
        SoloTool::Describe(who, change) => runner.run_with(enrolling::change, (who, change)),
        SoloTool::Scene(id) => runner.run_with(trying_a_scene::open, id),
        SoloTool::Peek => runner.run(writing::open_key),
        SoloTool::Roll(dice) => runner.run_with(oracle::roll_any_dice, dice),
        SoloTool::Rule(ruling) => runner.run_with(rulings::apply, ruling),
    }
}
