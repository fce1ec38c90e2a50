//! What each wilderness task's file provides. A task takes one turn and the miles of its hex.

use super::travel_context::TravelContext;
use crate::game::{
    model::{GroupCheck, Journey, Refusal, Scenario, TaskSuccess, WildernessEvent},
    rules::common::runner::Runner,
};

pub struct TaskRule {
    /// Says why the task cannot be tried here, apart from a want of miles.
    pub check: fn(&TravelContext) -> Result<(), Refusal>,
    /// Gives the roll that the button's odds and the system both use. With no roll, the task succeeds.
    pub roll: fn(&TravelContext) -> Option<GroupCheck>,
    pub encounter_rolls: u8,
    /// Runs the task's own system. That tells of the success, and gives what it brings.
    pub on_success: fn(&mut Runner, TaskSuccess),
}

/// Gives the event that most tasks tell of a success with.
pub fn task_done(success: TaskSuccess, journey: &Journey, scenario: &Scenario) -> WildernessEvent {
    WildernessEvent::TaskDone { task: success.task, who: success.who, terrain: journey.ground(scenario).clone() }
}
